"""Saved games: anyone may read them, and one process at a time writes."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from companion.language.message import Message
from companion.rules.game import Game
from companion.store.folder_lock import FolderLock
from companion.store.games import database, rows
from companion.store.games.database import DamageError, StoreError, plain_errors
from companion.store.games.roster import Person, people_in
from companion.store.writer import Report, Writer

log = logging.getLogger(__name__)

T = TypeVar("T")


class Archive:
    """Reads the games in a folder, even while the app is writing them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def latest(self) -> Game | None:
        return next(filter(None, map(self.load, self._index())), None)

    def unfinished(self) -> list[str]:
        """The ids of the games that are still going, most recently played first."""
        return [game_id for game_id, finished in self._index().items() if not finished]

    def all_games(self) -> list[str]:
        """The unfinished ones first, and each kind most recently played first."""
        index = self._index()
        return sorted(index, key=index.__getitem__)

    def people(self) -> dict[str, Person]:
        """Everyone who has played under a name, most recent first."""

        def read(connection: sqlite3.Connection) -> dict[str, Person]:
            found = connection.execute("SELECT setup, winner FROM games ORDER BY played DESC")
            return people_in((rows.setup_from(setup), winner) for setup, winner in found)

        return self._read(read) or {}

    def load(self, game_id: str) -> Game | None:
        def read(connection: sqlite3.Connection) -> Game | None:
            # Past the index, so that a damaged one shows as damage and not as a missing game.
            listed = connection.execute("SELECT 1 FROM games NOT INDEXED WHERE id = ?", (game_id,))
            return rows.read(connection, game_id) if listed.fetchone() else None

        return self._read(read)

    def _index(self) -> dict[str, bool]:
        """Whether each game is finished, most recently played first."""

        def read(connection: sqlite3.Connection) -> dict[str, bool]:
            found = connection.execute("SELECT id, finished FROM games ORDER BY played DESC")
            return {str(game_id): bool(finished) for game_id, finished in found}

        return self._read(read) or {}

    def _read(self, read: Callable[[sqlite3.Connection], T]) -> T | None:
        with plain_errors():
            connection = database.open_to_read(self.folder / database.FILE_NAME)
            if connection is None:
                return None
            with closing(connection):
                return read(connection)


class Library(Archive):
    """The app's own handle on the folder. Only a second app is refused: all else is played through.

    What has not reached the disk is kept in memory, and `on_problem` is told from any thread.
    """

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.on_problem: Callable[[Message], None] = partial(log.warning, "%s")
        self._lock: FolderLock | None = None
        with suppress(OSError):
            self._lock = FolderLock(folder)
        self._connection: sqlite3.Connection | None = None
        self._unsaved: dict[str, rows.Snapshot] = {}
        self._in_play: rows.Snapshot | None = None
        self._deleted: set[str] = set()
        self._needs_rescue = False
        self._last_problem: Message | None = None
        self.writer = Writer("games")

    def save(self, game: Game, report: Report) -> None:
        """Commit the game as it is now, all or none, and make it the latest."""
        snapshot = self._in_play = rows.Snapshot.of(game)
        self._unsaved.pop(game.id, None)
        self._unsaved[game.id] = snapshot

        def commit() -> None:
            self._write(lambda connection: rows.write(connection, snapshot))
            if self._unsaved.get(game.id) is snapshot:
                self._unsaved.pop(game.id, None)

        self.writer.submit(commit, report)

    def delete(self, game_id: str) -> None:
        def delete(connection: sqlite3.Connection) -> None:
            with connection:
                connection.execute("DELETE FROM games WHERE id = ?", (game_id,))

        self._deleted.add(game_id)
        self.writer.submit(lambda: self._write(delete), lambda _failure: None)

    def load(self, game_id: str) -> Game | None:
        unsaved = self._unsaved.get(game_id)
        return unsaved.game if unsaved else super().load(game_id)

    def close(self) -> None:
        self.writer.close()
        self._disconnect()
        if self._lock:
            self._lock.close()
            self._lock = None

    def _index(self) -> dict[str, bool]:
        unsaved = {each.game.id: each.finished for each in reversed(list(self._unsaved.values()))}
        index = {**unsaved, **super()._index(), **unsaved}
        return {game_id: over for game_id, over in index.items() if game_id not in self._deleted}

    def _read(self, read: Callable[[sqlite3.Connection], T]) -> T | None:
        try:
            try:
                return super()._read(read)
            except DamageError:
                if not self._needs_rescue:
                    self._needs_rescue = True
                    self.writer.submit(self._rescue, lambda _failure: None)
                self.writer.wait()
                return super()._read(read)
        except StoreError as error:
            self._tell(Message("games.unopened", cause=error.message))
            return None

    # The rest runs on the writer's thread.

    def _write(self, write: Callable[[sqlite3.Connection], None]) -> None:
        try:
            self._write_once(write)
        except DamageError:
            self._rescue()
            self._write_once(write)

    def _write_once(self, write: Callable[[sqlite3.Connection], None]) -> None:
        self._lock = self._lock or FolderLock(self.folder)
        try:
            with plain_errors():
                path = self.folder / database.FILE_NAME
                self._connection = self._connection or database.open_to_write(path)
                write(self._connection)
        except StoreError:
            self._disconnect()  # a connection made on a read-only disk stays read-only
            raise

    def _rescue(self) -> None:
        from companion.store.games.rescue import rescue

        self._disconnect()
        whole = [each for each in (*list(self._unsaved.values()), self._in_play) if each]
        with plain_errors():
            kept = rescue(self.folder, except_for={each.game.id for each in whole} | self._deleted)
        self._needs_rescue = False
        self._tell(Message("games.rescued", path=kept.name))
        for snapshot in whole:
            if snapshot.game.id not in self._deleted:
                self._write_once(partial(rows.write, snapshot=snapshot))

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _tell(self, problem: Message) -> None:
        if problem != self._last_problem:
            self._last_problem = problem
            self.on_problem(problem)
