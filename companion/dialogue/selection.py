"""How far the players have got with a prompt. It counts only at Done."""

from dataclasses import dataclass, replace

from companion.editions.model import Colour, Face
from companion.language.message import Message
from companion.rules.board import Spot
from companion.rules.moves import Move
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawn, Pawns


@dataclass(frozen=True)
class Deciding:
    """A move being narrowed down. With no moves left, the player has chosen to pass."""

    moves: tuple[Move, ...]
    # The rules allow a pass in place of them.
    may_pass: bool = False
    # A helping hand has picked them out of more.
    is_best_two: bool = False
    # The settled first part of a split 7.
    first: Leg | None = None
    # The pawn touched on the screen's board, and the place it is said to have gone.
    held: Pawn | None = None
    aim: Spot | None = None
    refusal: Message | None = None
    # "Count it yourself": the moves are known but not shown.
    hidden: bool = False
    # A player who counts alone has just got it right.
    is_praised: bool = False
    # Why the robot suggests this move.
    tip: Message | None = None
    # What a grown-up could allow in spite of the refusal.
    anyway: "Deciding | None" = None
    # A dash, taken up from the call to draw, which has told the news already.
    is_aside: bool = False
    # It was on show before a break, so it may have been made on the real board.
    is_resumed: bool = False
    # A learner has dragged the pawn on the screen, and may think that that was the move.
    is_on_the_glass: bool = False
    # Where Back leads.
    earlier: "Deciding | None" = None

    @property
    def part(self) -> int:
        """Which leg of a move is being decided."""
        return 1 if self.first else 0

    def calmed(self) -> "Deciding":
        """The same, with the last verdict or hint no longer on show."""
        return replace(
            self,
            refusal=None,
            is_praised=False,
            tip=None,
            anyway=None,
            is_resumed=False,
            is_on_the_glass=False,
        )


@dataclass(frozen=True)
class PuttingBack:
    """The real board still shows `on_table`, and the game has moved on or back from there."""

    on_table: Pawns
    tokens: dict[Colour, int]
    power_ups: dict[str, Spot | None]
    # What else has changed: who is playing, or the board.
    remarks: tuple[Message, ...] = ()


@dataclass(frozen=True)
class Thinking:
    """The robot is choosing: its own move or, for a player who was `deciding`, a hint."""

    deciding: Deciding | None = None


@dataclass(frozen=True)
class Unplayable:
    """Playing for points, a card was tapped that has no move."""

    face: Face


@dataclass(frozen=True)
class NamingWinner:
    """In a game that only deals, the players are to say who has won."""


Selection = NamingWinner | Unplayable | Thinking | Deciding | PuttingBack | None
