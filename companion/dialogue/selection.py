"""How far the players have got with a prompt. None of this is saved: it counts only at Done."""

from dataclasses import dataclass

from companion.rules.board import Spot
from companion.rules.legs import Leg
from companion.rules.moves import Move
from companion.rules.position import Pawns


@dataclass(frozen=True)
class Deciding:
    """A move being narrowed down. With no moves left, the player has chosen to pass."""

    moves: tuple[Move, ...]
    # The settled first part of a split 7.
    first: Leg | None = None
    # The pawn touched on the screen's board, and the place it is said to have gone.
    held: int | None = None
    aim: Spot | None = None
    refusal: str = ""
    # Where Back leads.
    earlier: "Deciding | None" = None


@dataclass(frozen=True)
class PuttingBack:
    """The real board still shows `on_table`, and the game has moved on or back from there."""

    on_table: Pawns


Selection = Deciding | PuttingBack | None
