"""What each card allows. This table is the only place that gives a face a meaning."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.editions.model import Face, Rules

TurnStep = Literal["draw", "ice", "fire", "move", "bonus", "token", "zoom"]
Power = Literal["ice", "fire", "dash", "bonus"]
_SORRY_FORWARD = 4


class Card(Struct, frozen=True):
    """One row of the table. A spinner's wedge is a card too, and the zoom is one with no face."""

    face: Face | None
    forward: int = 0
    back: int = 0
    # Puts a pawn from Start on the exit, with no counting.
    enters: bool = False
    # Its forward count may be shared between two pawns.
    splits: bool = False
    switches: bool = False
    # If not, a player whose only moves are switches may pass.
    must_switch: bool = False
    bumps_from_start: bool = False
    zooms: bool = False
    # Whether the player draws again, after playing it and after passing it.
    again: bool = False
    again_unplayed: bool = False
    # What drawing it adds to the turn.
    steps: tuple[TurnStep, ...] = ("move",)
    # The power-up that it moves first, in a game that has them.
    power_up: Literal["ice", "fire"] | None = None
    # Set on the rows below that are no card, but a decision that a power-up brings.
    power: Power | None = None

    @property
    def places(self) -> bool:
        """Whether it puts a power-up on a pawn, and moves no pawn."""
        return self.power in ("ice", "fire")

    @property
    def takes_opponent(self) -> bool:
        """Whether it can be aimed at another colour's pawn, as a switch or a Sorry! is."""
        return self.switches or self.bumps_from_start

    @property
    def only_goes_back(self) -> bool:
        """Whether it has a backward count and no forward one."""
        return bool(self.back and not self.forward)

    @property
    def needs_explaining(self) -> bool:
        """Whether it offers more than its number says."""
        return self.splits or self.takes_opponent or bool(self.forward and self.back)


ZOOM = Card(None, zooms=True)
PRINTED: dict[Face | None, Card] = {
    card.face: card
    for card in (
        Card("1", forward=1, enters=True, power_up="ice"),
        Card("2", forward=2, enters=True, again=True, power_up="fire"),
        Card("3", forward=3),
        Card("4", back=4),
        Card("5", forward=5),
        Card("7", forward=7, splits=True),
        Card("8", forward=8),
        Card("10", forward=10, back=1),
        Card("11", forward=11, switches=True),
        Card("12", forward=12),
        Card("sorry", bumps_from_start=True),
        ZOOM,
    )
}


DASH = Card(None, power="dash")
# What is decided at each step of a turn but the card's own move.
STEP_CARDS: dict[str, Card] = {
    "draw": DASH,
    "zoom": ZOOM,
    "bonus": Card(None, zooms=True, power="bonus"),
    **{
        card.power_up: Card(face, power=card.power_up)
        for face, card in PRINTED.items()
        if card.power_up
    },
}


def cards_under(rules: Rules) -> dict[Face | None, Card]:
    """The table as an edition's house rules change it."""
    return {face: _under(rules, card) for face, card in PRINTED.items()}


def _under(rules: Rules, card: Card) -> Card:
    again = card.again and rules.two_goes_again
    may_count = card.bumps_from_start and rules.sorry_may_go_four
    return replace(
        card,
        forward=_SORRY_FORWARD if may_count else card.forward,
        enters=card.enters and rules.leave_start == "one-or-two",
        must_switch=card.switches and rules.must_switch,
        again=again,
        again_unplayed=again and rules.unplayed_two_goes_again,
    )
