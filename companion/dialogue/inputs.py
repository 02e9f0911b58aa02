"""What players can do, and what the dialogue can ask the table to do in return."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from companion.rules.board import Spot
from companion.rules.edition import Colour, Face
from companion.rules.moves import Move
from companion.rules.position import Pawn
from companion.rules.turns import Token


class Control(Enum):
    DONE = auto()
    BACK = auto()
    UNDO = auto()
    REDO = auto()
    REPEAT = auto()
    SKIP = auto()
    RELEASE = auto()
    ROLL_CALL = auto()
    HINT = auto()


@dataclass(frozen=True)
class Press:
    """The button. On a box with one for each player, it has a colour."""

    colour: Colour | None = None
    # From a button that can be held.
    still_down: Callable[[], bool] | None = None


@dataclass(frozen=True)
class Choose:
    index: int


@dataclass(frozen=True)
class Tap:
    """A tap on the screen's board: the place under the finger, and any pawn close to it."""

    spot: Spot
    near: Pawn | None = None


@dataclass(frozen=True)
class Drag:
    pawn: Pawn
    spot: Spot


@dataclass(frozen=True)
class Decided:
    """The computer's move, for itself or as a hint; None is a pass."""

    move: Move | None


Input = Decided | Control | Press | Choose | Tap | Drag


@dataclass(frozen=True)
class Play:
    """A confirmed move, or with None a confirmed pass."""

    move: Move | None


@dataclass(frozen=True)
class RealFace:
    face: Face


@dataclass(frozen=True)
class RealToken:
    token: Token | None


Command = Play | RealFace | RealToken
