"""Writes the database and the spares, and mends either from the other. One thread at a time."""

import logging
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from companion.language.message import Message
from companion.store.folder_lock import FolderLock
from companion.store.games import checking, database, rows
from companion.store.games.database import DamageError, StoreError, plain_errors
from companion.store.games.record import Header, Record, Snapshot
from companion.store.games.spares import Spares

log = logging.getLogger(__name__)
T = TypeVar("T")


class Keeper:
    """Raises `StoreError` if another app has the folder."""

    def __init__(self, folder: Path, tell: Callable[[Message], None]) -> None:
        self._folder, self._tell = folder, tell
        self._path, self._spares = folder / database.FILE_NAME, Spares(folder)
        self._lock: FolderLock | None = None
        with suppress(OSError):
            self._lock = FolderLock(folder)
        self._connection: sqlite3.Connection | None = None
        self._files_opened: list[int | None] = []
        self._is_examined = False
        # The header that ends the spare of the game in play, which is therefore safe to append to.
        self._spared: Header | None = None

    def examine(self) -> None:
        """Look for what a first write would cover up. Raises `DamageError`."""
        if not self._is_examined:
            checking.headers(self._folder)
            if not (self._folder / database.RESCUED_NAME).exists():
                database.check_file_header(self._path)
            checking.check_latest(self._folder)
            self._is_examined = True

    def save(self, snapshot: Snapshot) -> Header:
        return self._write(lambda connection: rows.save(connection, snapshot))

    def delete(self, game_id: str) -> None:
        def delete(connection: sqlite3.Connection) -> None:
            self._spares.remove(game_id)  # first, or it would bring the game back
            with connection:
                connection.execute("DELETE FROM games WHERE id = ?", (game_id,))

        self._write(delete)

    def copy_to_spare(self, snapshot: Snapshot, header: Header) -> None:
        """A failure costs only the second copy, which the next save writes whole."""
        spared, self._spared = self._spared, None
        try:
            if not spared or spared.id != header.id:
                self._spares.name_latest(header.id)
            # A finished game is packed as one piece, which takes a tenth of the room.
            if spared and spared.id == header.id and not header.finished:
                self._spares.append(header, snapshot.entries(spared.length))
            else:
                self._spares.write(self._record_of(snapshot, header))
            self._spared = header
        except OSError as error:
            log.warning("could not write the spare copy: %s", error)

    def keep_in_spares(self, snapshots: Iterable[Snapshot]) -> None:
        """For games that go on while the database is being rescued."""
        for snapshot in snapshots:
            last = self._spared
            if not last or last.id != snapshot.game.id:
                spare = self._spares.read(snapshot.game.id)
                last = spare.record.header if spare.record else None
            if not last or snapshot.header(last.played) != last:
                self.copy_to_spare(snapshot, snapshot.header(last.played + 1 if last else 1))

    def mend_spare(self, game_id: str) -> None:
        from companion.store.games.rescue import set_aside

        record, spare = checking.copies(self._folder, game_id)
        if record is None or spare == (record, False, False):
            return
        self._hold_folder()
        path, self._spared = self._spares.path(game_id), None
        # The last game's may be cut short by a pulled plug, which is no damage.
        is_torn = spare.is_cut_short and spare.record and game_id == self._spares.latest()
        if (spare.is_damaged or spare.is_cut_short) and not is_torn:
            self._tell(Message("games.mended", path=set_aside(self._folder, [path]).name))
        self._spares.write(record)

    def rescue(self, progress: Callable[[float], None]) -> None:
        from companion.store.games.rescue import rescue

        self._hold_folder()
        with plain_errors():
            kept, hurt = rescue(self._folder, self._disconnect, progress)
        self._is_examined = True
        id = "games.rescued" if hurt else "games.mended" if kept else "games.brought-back"
        self._tell(Message(id, path=kept.name if kept else "", count=hurt))

    def close(self) -> None:
        self._disconnect()
        if self._lock:
            self._lock.close()
            self._lock = None

    def _record_of(self, snapshot: Snapshot, header: Header) -> Record:
        """As the database has it if it can be, since an older release encoded entries otherwise."""
        with suppress(StoreError), plain_errors():
            if self._connection:
                return rows.with_entries(self._connection, header)
        return snapshot.record(header.played)

    def _write(self, write: Callable[[sqlite3.Connection], T]) -> T:
        self._hold_folder()
        if self._connection and self._files() != self._files_opened:
            # SQLite would go on committing to a file that nobody can open again.
            self._disconnect()
            self._is_examined = False
        try:
            with plain_errors():
                return write(self._connection or self._connect())
        except DamageError:
            raise  # the rescue disconnects, once it has its copy
        except StoreError:
            self._disconnect()  # a connection made on a read-only disk stays read-only
            raise

    def _connect(self) -> sqlite3.Connection:
        self.examine()
        self._connection = database.open_to_write(self._path, rows.seal_version_1)
        self._files_opened = self._files()
        return self._connection

    def _hold_folder(self) -> None:
        if self._lock and not self._lock.is_current():
            self.close()
            self._is_examined, self._spared = False, None
            self._tell(Message("games.folder-gone"))
        self._lock = self._lock or FolderLock(self._folder)
        if (self._folder / database.RESCUED_NAME).exists():
            from companion.store.games.rescue import finish

            self._disconnect()
            finish(self._folder)

    def _files(self) -> list[int | None]:
        files = (self._path, database.companions(self._path)[0])
        return [file.stat().st_ino if file.exists() else None for file in files]

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
