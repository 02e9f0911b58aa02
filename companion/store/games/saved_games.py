"""Reads the saved games, even while the app is writing them."""

import logging
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import msgspec

from companion.language.message import Message
from companion.rules.game import Game
from companion.store.errors import DamageError, StoreError, plain_errors
from companion.store.folder_lock import reading
from companion.store.games.copies import Copies
from companion.store.games.records import SHORT_ID, Index, Record
from companion.store.opening import gather_all, open_if_sound
from companion.store.people import People
from companion.store.repair.gathering import Gathered

log = logging.getLogger(__name__)


class SavedGames:
    """Reads a folder's games, and changes nothing. Any damage is told to `on_problem`.

    From its first read until it is closed, no game is deleted and no file is replaced.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.on_problem: Callable[[Message], None] = partial(log.warning, "%s")
        self._games: Copies | Gathered | None = None
        self._lock: ExitStack | None = None
        self._told: set[Message] = set()

    def close(self) -> None:
        self._let_go()
        if self._lock:
            self._lock.close()
            self._lock = None

    def latest(self) -> Game | None:
        return next(filter(None, map(self.load, self._most_recent_first())), None)

    def unfinished(self) -> list[str]:
        """The ids of the games that are still going, most recently played first."""
        return [id for id, finished in self._most_recent_first().items() if not finished]

    def all_games(self) -> list[str]:
        """The unfinished ones first, and each kind most recently played first."""
        is_finished = self._most_recent_first()
        return sorted(is_finished, key=is_finished.__getitem__)

    def people(self) -> People:
        return People(self.index())

    def load(self, game_id: str) -> Game | None:
        """Read a game, with its names. Raises `StoreError` if it is from a newer release."""
        try:
            record = self._record(self._opened(), game_id)
        except DamageError:
            record = self._record(self.gather(), game_id)
        if record is None:
            return None
        try:
            game = record.game()
        except (ValueError, LookupError, msgspec.DecodeError) as error:
            # Its checksums hold and yet it makes no sense here, so another release wrote it.
            raise StoreError(Message("games.newer-game", id=game_id[:SHORT_ID])) from error
        self.people().put_names_in(game)
        return game

    def index(self) -> Index:
        return self._opened().index

    def gather(self) -> Gathered:
        """Verify every game, and read them from memory from now on."""
        self._hold_off_changes()
        gathered = self._gather_all()
        self._let_go()
        self._games = gathered
        if gathered.problem:
            self._tell_once(gathered.problem)
        return gathered

    def _most_recent_first(self) -> dict[str, bool]:
        games = sorted(self.index().games.values(), key=lambda game: -game.commit_number)
        return {game.id: game.finished for game in games}

    def _record(self, games: Copies | Gathered, game_id: str) -> Record | None:
        return games.record(game_id) if game_id in games.index.games else None

    def _opened(self) -> Copies | Gathered:
        if not self._games:
            self._hold_off_changes()
            self._games = open_if_sound(self.folder)
        return self._games or self.gather()

    def _let_go(self) -> None:
        """Close the files, so that the next use reads them afresh."""
        if self._games:
            self._games.close()
            self._games = None

    def _hold_off_changes(self) -> None:
        if not self._lock:
            lock = ExitStack()
            with plain_errors():
                lock.enter_context(reading(self.folder))
            self._lock = lock

    def _gather_all(self) -> Gathered:
        return gather_all(self.folder)

    def _tell_once(self, problem: Message) -> None:
        if problem not in self._told:
            self._told.add(problem)
            self.on_problem(problem)


def trouble(folder: Path) -> Message | None:
    """Verify both copies of every game, and say what is wrong."""
    with closing(SavedGames(folder)) as saved:
        saved.on_problem = lambda _problem: None
        try:
            return DamageError().message if saved.gather().problem else None
        except StoreError as error:
            return error.message
