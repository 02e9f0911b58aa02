"""What players can do, and the outcomes that their answers can come to."""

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
    HINT = auto()
    # In a game that only deals: somebody has won.
    WINNER = auto()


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
    """The robot's move, for itself or as a hint; None is a pass."""

    move: Move | None


Input = Decided | Control | Choose | Tap | Drag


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
