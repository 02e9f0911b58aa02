"""Measures how long this family takes from one card to the next."""

import math

from msgspec.structs import replace

from companion.rules.game import Game
from companion.table.timing import Clock

# A shorter gap is a script's, and a longer one is a break.
_SHORTEST_SECONDS, _LONGEST_SECONDS = 1.0, 180.0


class CardTimer:
    """Adds each gap between two cards to the game's notes, which are saved with the card."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._draws = 0
        self._drawn_at = -math.inf

    def interrupt(self, game: Game | None) -> None:
        """Leave out the time from the last card until the next."""
        self._draws, self._drawn_at = game.state.draws if game else 0, -math.inf

    def note(self, game: Game) -> None:
        """Call this with each change to the game, before it is saved."""
        draws, self._draws = self._draws, game.state.draws
        if self._draws <= draws:
            return
        now = self._clock.now()
        gap, self._drawn_at = now - self._drawn_at, now
        if _SHORTEST_SECONDS <= gap <= _LONGEST_SECONDS:
            notes = game.notes
            seconds = round(notes.timed_seconds + gap, 2)
            game.notes = replace(notes, timed_cards=notes.timed_cards + 1, timed_seconds=seconds)
