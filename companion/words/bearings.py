"""What a count ends on or beside, so that a miscount on the real board is noticed at once."""

from typing import NamedTuple

from companion.language.message import Message
from companion.rules.board import Spot
from companion.rules.pawn_moves import Leg
from companion.rules.position import pawn_at
from companion.words.names import Names
from companion.words.phrases import Mark, Row


class Bearing(NamedTuple):
    """The square to look at, and what to say of it."""

    square: int
    mark: Mark
    message: Message

    @property
    def row(self) -> Row:
        return Row((self.mark,), self.message.part("title"))


def bearing_of(names: Names, leg: Leg) -> Bearing | None:
    """None if nothing stands out there, or if a bump, a slide or a token marks the place anyway."""
    board, end = names.board, leg.rest
    if not leg.count or len(leg.steps) > 1 or not isinstance(end, int):
        return None
    corners = board.corner.values()
    if end in corners:
        return Bearing(end, Mark("corner"), Message("by-corner", side="on"))
    beside = {"before": (end + 1) % board.size, "past": (end - 1) % board.size}
    for side, square in beside.items():
        if other := pawn_at(leg.after, Spot(square)):
            id = "by-own-pawn" if other.colour == leg.colour else "by-pawn"
            message = names.about(other.colour, id, side=side)
            return Bearing(square, Mark("pawn", other.colour), message)
    for side, square in beside.items():
        if square in corners:
            return Bearing(square, Mark("corner"), Message("by-corner", side=side))
    return None
