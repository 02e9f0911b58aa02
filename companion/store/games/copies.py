"""The two databases of a data folder, while they are sound: each change is written to both."""

import logging
import os
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from companion.store.errors import DamageError, StoreError
from companion.store.games.database import Database, files_of
from companion.store.games.records import Changes, Index, Record

log = logging.getLogger(__name__)

MAIN, SPARE = "games.sqlite3", "spare.sqlite3"


class Copies:
    """Saves and reads games. `databases` hold the same ones, and the main copy comes first.

    The spare may fall behind the main copy, and is never ahead of it. So a change counts from the
    moment that the main copy has it, wherever the power is cut.
    """

    def __init__(self, databases: list[Database], index: Index) -> None:
        self._databases, self.index = databases, index
        # The files in which a write has met damage that reading does not show.
        self.suspects: set[Path | None] = set()
        self._inodes = self._files_in_use()

    @classmethod
    def open(cls, folder: Path) -> "Copies | None":
        """Open both files. None unless both are there, and list the same games and people."""
        with ExitStack() as files:
            spare = files.enter_context(closing(Database(folder / SPARE)))
            main = files.enter_context(closing(Database(folder / MAIN)))
            if not (main.is_ours and spare.is_ours):
                return None
            index = main.index()
            if index != spare.index() or main.is_damaged or spare.is_damaged:
                return None
            files.pop_all()
        return cls([main, spare], index)

    def close(self) -> None:
        for database in self._databases:
            database.close()

    def tidy(self) -> None:
        """Open each file to write, since only a writer's close removes its log and index."""
        for database in self._databases:
            with suppress(StoreError), database.transaction():
                pass

    @property
    def has_spare(self) -> bool:
        return len(self._databases) > 1

    def have_files_gone(self) -> bool:
        """SQLite would go on committing to a removed file, which nobody can open again."""
        now = self._files_in_use()
        return any(now.get(file) != inode for file, inode in self._inodes.items())

    def record(self, game_id: str) -> Record:
        """Read a game that is in the index. Raises `DamageError`."""
        if record := self._databases[0].record(game_id):
            return record
        raise DamageError

    def commit(self, changes: Changes, saved: Callable[[], None]) -> None:
        """Write to both copies. `saved` is called after the first, whose failure alone raises."""
        self._write(self._databases[0], changes)
        saved()
        try:
            if self.has_spare:
                self._write(self._databases[1], changes)
        except StoreError as error:
            log.warning("could not write the second copy of the games: %s", error)
            self._databases.pop().close()
        self._inodes = self._files_in_use()

    def write_ahead(self, changes: Changes) -> None:
        """Write to whichever copy takes it, for a game that goes on while both are checked."""
        for database in self._databases:
            with suppress(StoreError):
                self._write(database, changes)

    def erase(self, ids: set[str], once_sure: Callable[[], None]) -> None:
        """Remove games and people from both copies. Raises `StoreError`, and then they stay.

        `once_sure` is called when only the last step is left. Open the copies afresh afterwards.
        """
        main, spare = self._databases
        main.empty_the_log()
        with spare.transaction():
            spare.erase(ids)
        spare.empty_the_log()
        once_sure()
        with main.transaction():
            main.erase(ids)
        with suppress(StoreError):  # they are gone, and a later checkpoint ends the job
            main.empty_the_log()

    def _write(self, database: Database, changes: Changes) -> None:
        try:
            with database.transaction():
                for person in changes.people:
                    database.save_person(person)
                games = [database.save(each.summary, each.lines) for each in changes.games]
                last_place = database.last_place()
        except DamageError:
            self.suspects.add(database.path)
            raise
        self.index.games.update((each.id, each) for each in games)
        self.index.people.update((each.id, each) for each in changes.people)
        self.index = self.index._replace(last_place=last_place)

    def _files_in_use(self) -> dict[Path, int]:
        """Each database and log that exists, with its inode."""
        files = (file for each in self._databases if each.path for file in files_of(each.path)[:2])
        return {file: file.stat().st_ino for file in files if os.path.lexists(file)}
