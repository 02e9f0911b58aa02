"""Why something is not allowed. There is no general reason: each names its rule."""

from enum import Enum, auto
from typing import NamedTuple

from companion.editions.model import Colour


class Reason(Enum):
    """The rule that stands in the way of a move."""

    # The pawn cannot do it.
    ALREADY_HOME = auto()
    NEEDS_ONE_OR_TWO = auto()
    NO_BACK_FROM_START = auto()
    NEEDS_EXACT_COUNT = auto()
    OWN_PAWN_THERE = auto()
    NOT_YOUR_PAWN = auto()
    # It went to the wrong place.
    DID_NOT_MOVE = auto()
    WRONG_COUNT = auto()
    WRONG_COUNT_BACK = auto()
    GOES_FORWARD = auto()
    GOES_BACK = auto()
    ENTERS_ON_EXIT = auto()
    NOT_INTO_START = auto()
    ANOTHERS_PLACE = auto()
    MUST_TURN_IN = auto()
    NO_BACKING_IN = auto()
    OWN_SLIDE = auto()
    ANOTHERS_SLIDE = auto()
    SLIDE_LACKS_COLOUR = auto()
    PORTAL_NEEDS_SLIDE = auto()
    ZOOM_GOES_HOME = auto()
    # Sorry!, switches and splits.
    SORRY_FROM_START = auto()
    NONE_IN_START = auto()
    SORRY_NEEDS_OPPONENT = auto()
    NOBODY_TO_BUMP = auto()
    SHELTERED = auto()
    SWITCH_FROM_TRACK = auto()
    SPLIT_HAS_NO_PARTNER = auto()
    SPLIT_NEEDS_ANOTHER = auto()
    SPLIT_WRONG_REST = auto()
    SPLIT_WRONG_TOTAL = auto()
    SPLIT_UNFINISHED = auto()
    SHIELDED = auto()
    # Fire and Ice.
    ICED = auto()
    ICE_IN_THE_WAY = auto()
    ICE_ENDS_THE_SLIDE = auto()
    ICE_NEEDS_OPPONENT = auto()
    FIRE_NEEDS_OWN = auto()
    # The rest of the position is wrong.
    MUST_MOVE = auto()
    MUST_SLIDE = auto()
    MUST_TELEPORT = auto()
    MUST_BUMP = auto()
    MUST_SWITCH_BOTH = auto()
    NOT_TOUCHED = auto()
    TOO_MANY_MOVED = auto()


class Refusal(NamedTuple):
    """A reason with its particulars: what was counted, what was needed, whose it is."""

    reason: Reason
    counted: int = 0
    needed: int = 0
    colour: Colour | None = None
