"""Reads the saved games, even while the app is writing them."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec

from companion.language.message import Message
from companion.rules.game import Game
from companion.store.errors import DamageError, StoreError
from companion.store.games.copies import Copies
from companion.store.games.database import Database
from companion.store.games.records import SHORT_ID, Index, Record
from companion.store.people import People

log = logging.getLogger(__name__)


class SavedGames:
    """Reads a folder's games, and changes nothing. Any damage is told to `on_problem`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.on_problem: Callable[[Message], None] = partial(log.warning, "%s")
        self._copies: Copies | None = None
        self._told: set[Message] = set()

    def close(self) -> None:
        if self._copies:
            self._copies.close()
            self._copies = None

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
            record = self._record(self._reopened(), game_id)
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

    def gather(self) -> Database:
        """Verify every game, and return them all in a database in memory."""
        gathered = self._reopened().gathered
        assert gathered is not None
        return gathered.merger.database

    def _most_recent_first(self) -> dict[str, bool]:
        games = sorted(self.index().games.values(), key=lambda game: -game.commit_number)
        return {game.id: game.finished for game in games}

    def _record(self, copies: Copies, game_id: str) -> Record | None:
        return copies.record(game_id) if game_id in copies.index.games else None

    def _opened(self) -> Copies:
        return self._copies or self._reopened(check_all=False)

    def _reopened(self, *, check_all: bool = True) -> Copies:
        copies = self._read_folder(check_all=check_all)
        SavedGames.close(self)
        self._copies = copies
        if copies.gathered and copies.gathered.problem:
            self._tell_once(copies.gathered.problem)
        return copies

    def _read_folder(self, *, check_all: bool) -> Copies:
        return Copies(self.folder, check_all=check_all)

    def _tell_once(self, problem: Message) -> None:
        if problem not in self._told:
            self._told.add(problem)
            self.on_problem(problem)


def trouble(folder: Path) -> Message | None:
    """Verify both copies of every game, and say what is wrong."""
    try:
        gathered = Copies(folder, check_all=True).gathered
    except StoreError as error:
        return error.message
    return DamageError().message if gathered and gathered.problem else None
