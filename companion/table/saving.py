"""Holds back each result until it has been committed, unless the disk is failing."""

import threading
from collections.abc import Callable

from companion.language.message import Message
from companion.rules.game import Game
from companion.store.games.game_store import GameStore
from companion.table.events import Event, Notice, SaveStatus
from companion.table.timing import Clock

_PATIENCE_SECONDS = 1.0
# A commit as quick as this is worth waiting for: its result then needs no frame of its own.
_SAME_FRAME_SECONDS = 0.008


class Saver:
    """Commits games in the background, and publishes when saving falls behind or catches up."""

    def __init__(self, store: GameStore, clock: Clock, publish: Callable[[Event], None]) -> None:
        self._store = store
        self._clock = clock
        self._publish = publish
        self._outstanding = 0
        self._behind = False
        self._cause: Message | None = None

    def save(self, game: Game, then: Callable[[], None]) -> None:
        """Commit the game, and call `then` once: after that, or on giving up."""
        answered = self._begin(game, then)
        answered.wait(0 if self._behind else _SAME_FRAME_SECONDS)

    def save_meanwhile(self, game: Game) -> None:
        """Commit a change that nothing has to wait for."""
        self._begin(game, lambda: None)

    def _begin(self, game: Game, then: Callable[[], None]) -> threading.Event:
        """Returns an event that is set once the store has answered."""
        waiting = [then]
        answered = threading.Event()

        def carry_on() -> None:
            patience.cancel()
            if waiting:
                waiting.pop()()

        def lose_patience() -> None:
            # After a slow frame this is overdue, though the commit may have been made long ago.
            if not answered.is_set():
                give_up()

        def give_up() -> None:
            self._set_behind(True)
            carry_on()

        def reported(failure: Message | None) -> None:
            if failure is None:
                self._outstanding -= 1
                self._set_behind(self._behind and self._outstanding > 0)
                carry_on()
                return
            if failure != self._cause:
                self._cause = failure
                self._publish(Notice(Message("games.unsaved", cause=failure)))
            give_up()

        def report(failure: Message | None) -> None:
            self._clock.call_later(0, lambda: reported(failure))
            answered.set()

        self._outstanding += 1
        patience = self._clock.call_later(0 if self._behind else _PATIENCE_SECONDS, lose_patience)
        self._store.save(game, report)
        return answered

    def _set_behind(self, behind: bool) -> None:
        if behind != self._behind:
            self._behind = behind
            self._publish(SaveStatus(behind))
        if not behind:
            self._cause = None
