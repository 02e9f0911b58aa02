"""What players can do, and the outcomes that their answers can come to."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec import Struct

from companion.editions.model import Colour, Face
from companion.rules.board import Spot
from companion.rules.moves import Move
from companion.rules.position import Pawn
from companion.rules.turns import Token


class Control(Enum):
    DONE = auto()
    BACK = auto()
    UNDO = auto()
    REPEAT = auto()
    SKIP = auto()
    RELEASE = auto()
    ROLL_CALL = auto()
    HINT = auto()
    # In a game that only deals: somebody has won.
    WINNER = auto()


class Press(Struct, frozen=True):
    """The button. On a box with one for each player, it has a colour."""

    colour: Colour | None = None
    # From a button that can be held.
    still_down: Callable[[], bool] | None = None


class Choose(Struct, frozen=True):
    index: int


class Tap(Struct, frozen=True):
    """A tap on the screen's board: the place under the finger, and any pawn close to it."""

    spot: Spot
    near: Pawn | None = None


class Drag(Struct, frozen=True):
    pawn: Pawn
    spot: Spot


class Decided(Struct, frozen=True):
    """The computer's move, for itself or as a hint; None is a pass."""

    move: Move | None


Input = Decided | Control | Press | Choose | Tap | Drag


class Play(Struct, frozen=True):
    """A confirmed move, or with None a confirmed pass."""

    move: Move | None
    # It is a right answer by a player who counts alone, and needed no Done.
    is_praised: bool = False
    # There was nothing to decide, so Undo goes past it.
    is_unasked: bool = False


class RealFace(Struct, frozen=True):
    face: Face


class RealToken(Struct, frozen=True):
    token: Token | None


class Discard(Struct, frozen=True):
    """Playing for points, with no card in hand that can be played."""


class Won(Struct, frozen=True):
    colour: Colour


Outcome = Play | RealFace | RealToken | Discard | Won
