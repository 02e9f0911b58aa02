"""Says the host's words for each scene, and speaks up once if nobody does anything."""

from collections.abc import Callable
from functools import partial

from companion.dialogue.prompt import Prompt, Stage
from companion.dialogue.selection import Selection
from companion.host.host import Host
from companion.rules.game import Game
from companion.rules.moves import Move
from companion.table.events import Announcement, Event
from companion.table.timing import Clock, Timer
from companion.words.phrases import Phrase

SILENCE_SECONDS = 45.0


class Announcing:
    def __init__(self, clock: Clock, tell: Callable[[Event], None]) -> None:
        self._clock, self._tell = clock, tell
        self._host: Host | None = None
        # Words that would be cut off if they were said now, and so go before the next.
        self._carried: tuple[Phrase, ...] = ()
        self._silence: Timer | None = None

    @property
    def has_carried(self) -> bool:
        return bool(self._carried)

    def announce(self, game: Game, selection: Selection, prompt: Prompt, *, in_full: bool) -> None:
        host, carried = self._host_of(game), self._carried
        self.stop()
        words = (host.in_full if in_full else host.announcement)(selection, prompt)
        self._tell(Announcement(carried + words))
        waits_for_a_person = not game.seat.is_robot or prompt.stage is not Stage.DRAW
        is_learning = game.state.tracked and not game.setup.knows_the_game(game.state.turn)
        if is_learning and waits_for_a_person and not in_full:
            remind = partial(self.remind, game, selection, prompt)
            self._silence = self._clock.call_later(SILENCE_SECONDS, remind)

    def note_tellings(self, game: Game) -> None:
        """Put what each learner has been told in their seat, so that it is saved with the game."""
        game.setup = self._host_of(game).setup_with_tellings()

    def carry_over(self, game: Game, selection: Selection, prompt: Prompt) -> None:
        self._carried += self._host_of(game).announcement(selection, prompt)

    def praise(self, game: Game, move: Move | None) -> None:
        self._carried = self._host_of(game).praise(move)

    def repeat(self, game: Game, selection: Selection, prompt: Prompt) -> None:
        self._tell(Announcement(self._host_of(game).in_full(selection, prompt)))

    def remind(self, game: Game, selection: Selection, prompt: Prompt) -> None:
        if words := self._host_of(game).reminder(selection, prompt):
            self._tell(Announcement(words))

    def stop_waiting(self) -> None:
        if self._silence:
            self._silence.cancel()
        self._silence = None

    def stop(self) -> None:
        self.stop_waiting()
        self._carried = ()

    def _host_of(self, game: Game) -> Host:
        if self._host is None or self._host.game is not game:
            self._host = Host(game)
        return self._host
