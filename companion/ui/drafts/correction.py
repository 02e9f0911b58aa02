""" "Change the screen": a position being put right by touch, before it becomes a log entry."""

from msgspec.structs import replace

from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.board import Spot, spot_of
from companion.rules.position import Pawn, moved
from companion.rules.turns import State
from companion.words.names import Names


class Correction:
    """Holds the position being edited. Pawns may share a square until the table judges it."""

    def __init__(self, names: Names, state: State) -> None:
        self.names = names
        self._state = state
        self.pawns, self.turn, self.tokens = state.pawns, state.turn, state.tokens
        self.power_ups = state.power_ups
        # The power-up that goes to the next pawn to be touched.
        self.carried: str | None = None
        # Picked up and waiting for a place; and put down last, so that it can be nudged.
        self.held: Pawn | None = None
        self.placed: Pawn | None = None

    @property
    def is_changed(self) -> bool:
        """In a game that only dealt, even the same position is news."""
        state = self._state
        return not state.tracked or (self.pawns, self.turn, self.tokens, self.power_ups) != (
            state.pawns,
            state.turn,
            state.tokens,
            state.power_ups,
        )

    def spot(self, pawn: Pawn) -> Spot:
        return spot_of(pawn.colour, self.pawns[pawn.colour][pawn.number])

    def pick_up(self, pawn: Pawn) -> None:
        self.held, self.placed, self.carried = pawn, None, None

    def carry(self, power: str) -> None:
        """Lift a power-up off its pawn, so that a second tap leaves it in the middle."""
        if self.power_ups:
            self.power_ups = replace(self.power_ups, **{power: None})
            self.held, self.carried = None, None if self.carried == power else power

    def give(self, pawn: Pawn | None) -> Message | None:
        """Put the carried power-up on that pawn or in the middle, or say why it cannot go there."""
        power = self.carried
        assert power is not None
        assert self.power_ups is not None
        given = replace(self.power_ups, **{power: pawn}).on(self.pawns)
        if getattr(given, power) != pawn:
            return self.names.message("cannot-hold", power=power)
        self.power_ups, self.carried = given, None
        return None

    def put(self, pawn: Pawn, spot: Spot) -> Message | None:
        """Put `pawn` down, or say why it cannot go there."""
        if spot.owner not in (None, pawn.colour):
            assert spot.owner is not None
            return self.names.about(spot.owner, "reason-anothers-place")
        self.pawns = moved(self.pawns, *pawn, spot.place)
        self.held, self.placed = None, pawn
        return None

    def nudge(self, way: int) -> None:
        if pawn := self.placed:
            self.put(pawn, self.names.board.nudged(pawn.colour, self.spot(pawn), way))

    def cycle_tokens(self, colour: Colour) -> None:
        """One more token, and round to none: a full set is never held, only spent."""
        held = self.tokens[colour] + 1
        fits = held < self.names.board.edition.tokens.to_zoom
        self.tokens = {**self.tokens, colour: held if fits else 0}
