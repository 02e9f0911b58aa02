""" "Change the screen": a position being put right by touch, before it becomes a log entry."""

from companion.dialogue.landmarks import whereabouts
from companion.dialogue.names import Names, sentence
from companion.dialogue.touching import nudged
from companion.rules import corrections
from companion.rules.board import HOME, START, Spot, spot_of
from companion.rules.edition import Colour
from companion.rules.position import ImpossiblePositionError, Pawn, moved
from companion.rules.turns import State


class Correction:
    """Pawns may share a square while they are moved about; `problem` is asked at the end."""

    def __init__(self, names: Names, state: State) -> None:
        self.names = names
        self._state = state
        self.pawns, self.turn, self.tokens = state.pawns, state.turn, state.tokens
        # Picked up and waiting for a place; and put down last, so that it can be nudged.
        self.held: Pawn | None = None
        self.placed: Pawn | None = None

    @property
    def is_changed(self) -> bool:
        state = self._state
        return (self.pawns, self.turn, self.tokens) != (state.pawns, state.turn, state.tokens)

    def spot(self, pawn: Pawn) -> Spot:
        return spot_of(pawn.colour, self.pawns[pawn.colour][pawn.number])

    def pick_up(self, pawn: Pawn) -> None:
        self.held, self.placed = pawn, None

    def put(self, pawn: Pawn, spot: Spot) -> str:
        """Put `pawn` down, or say why it cannot go there."""
        if spot.owner not in (None, pawn.colour):
            assert spot.owner is not None
            return f"Only {self.names.colour(spot.owner)} {self.names.pawn}s can go in there."
        self.pawns = moved(self.pawns, *pawn, spot.place)
        self.held, self.placed = None, pawn
        return ""

    def nudge(self, way: int) -> None:
        if pawn := self.placed:
            self.put(pawn, nudged(self.names.board, pawn.colour, self.spot(pawn), way))

    def cycle_tokens(self, colour: Colour) -> None:
        """One more token, and round to none: a full set is never held, only spent."""
        held = self.tokens[colour] + 1
        fits = held < self.names.board.edition.tokens.to_zoom
        self.tokens = {**self.tokens, colour: held if fits else 0}

    def problem(self) -> str:
        names, board = self.names, self.names.board
        standing: dict[Spot, Colour] = {}
        for colour, places in self.pawns.items():
            for place in places:
                if other := standing.get(spot_of(colour, place)):
                    both = f"{names.colour(other)} and {names.colour(colour)} are both"
                    who = (
                        f"Two {names.colour(colour)} {names.pawn}s are" if other == colour else both
                    )
                    return f"{who} {whereabouts(board, place)}. A space holds only one."
                if place not in (START, HOME):
                    standing[spot_of(colour, place)] = colour
        # Real tokens may already have outrun the assumed stack; that is no reason to refuse.
        most = max(board.edition.tokens.characters, sum(self._state.tokens.values()))
        if sum(self.tokens.values()) > most:
            return "That is more tokens than the set has."
        try:
            corrections.correct(board, self._state, self.pawns, self.turn, self.tokens)
        except ImpossiblePositionError as error:
            return sentence(str(error))
        return ""
