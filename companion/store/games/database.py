"""One SQLite file of games and people. Whatever is read from it is checked."""

import errno
import os
import shutil
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from companion.language.message import Message
from companion.store.errors import DamageError, StoreError, plain_errors
from companion.store.files import sync
from companion.store.games.records import Index, Person, Record, Summary, is_same_entry

VERSION = 3
# The application id repeats the version, so that no flipped bit passes for a newer release.
_APPLICATION = int.from_bytes(b"SRY\0")
# SQLite does not notice a flipped bit inside a value, so each row has a checksum.
_TABLE = "CREATE TABLE {} (id TEXT, part INTEGER, data BLOB, checksum INTEGER, UNIQUE (id, part))"
_SCHEMA = {name: _TABLE.format(name) for name in ("games", "logs", "people", "files")}
_TO_WRITE = """PRAGMA writable_schema = OFF; PRAGMA synchronous = FULL;
    PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 250"""
# A log is compressed in parts of this many entries. A commit rewrites only the last part.
_PART = 64
_LARGEST_PART = 2**22


class Database:
    """Reads and writes one file. What cannot be read is left out, and sets `is_damaged`."""

    def __init__(self, path: Path | None = None) -> None:
        """Open `path` to read it as it is at this moment, or make an empty one in memory."""
        self.path, self.is_damaged, self._is_writable = path, False, False
        self.connection = sqlite3.connect(":memory:", check_same_thread=False)
        # Small pages waste less beside each part of a log, and make a commit smaller.
        self.connection.executescript(
            f"""PRAGMA page_size = 1024; PRAGMA temp_store = MEMORY; {";".join(_SCHEMA.values())};
            PRAGMA user_version = {VERSION}; PRAGMA application_id = {_APPLICATION + VERSION}"""
        )
        self.schema: dict[str, str] = {}
        if path:
            with self._noting_damage():
                self._open(path)

    def close(self) -> None:
        self.connection.close()

    @property
    def is_ours(self) -> bool:
        """Whether the file has the tables of this version."""
        return self.schema == _SCHEMA

    def index(self) -> Index:
        games = (msgspec.json.decode(data, type=Summary) for *_, data in self.rows("games"))
        people = (msgspec.json.decode(data, type=Person) for *_, data in self.rows("people"))
        index = Index({}, {})
        with self._noting_damage():
            index.games.update((each.id, each) for each in games)
            index.people.update((each.id, each) for each in people)
        return index

    def summary(self, game_id: str) -> Summary | None:
        for *_, data in self.rows("games", game_id):
            return msgspec.json.decode(data, type=Summary)
        return None

    def lines(self, game_id: str, first: int = 0) -> dict[int, bytes]:
        """The entries that can be read, by number, from the part that holds number `first`."""
        lines: dict[int, bytes] = {}
        for _, part, data in self.rows("logs", game_id, first // _PART):
            with self._noting_damage():
                text = zlib.decompressobj().decompress(data, _LARGEST_PART)
                lines.update(enumerate(text.split(b"\n"), part * _PART))
        return lines

    def record(self, game_id: str) -> Record | None:
        """The game, if it is here and whole."""
        if summary := self.summary(game_id):
            lines = list(self.lines(game_id).values())
            if (len(lines), _checksum(lines)) == (summary.length, summary.log_checksum):
                return Record(summary, lines)
            self.is_damaged = True
        return None

    def rows(self, table: str, id: str = "", part: int = 0) -> Iterator[tuple[str, int, bytes]]:
        """The rows that pass their checksums: all of them, or those of one id from `part` on."""
        which = "WHERE id = :id AND part >= :part ORDER BY part" if id else ""
        query = f"SELECT id, part, data, checksum FROM {table} {which}"
        for key, number, data, checksum in self.query(query, id=id, part=part):
            if isinstance(data, bytes) and checksum == _row_checksum(key, number, data):
                yield key, number, data
            else:
                self.is_damaged = True

    def query(self, query: str, **values: object) -> list[Any]:
        """As many rows as can be read."""
        found: list[Any] = []
        with self._noting_damage():
            found.extend(self.connection.execute(query, values))
        return found

    def check_structure(self) -> None:
        """Run SQLite's integrity check."""
        self.is_damaged |= self.query("PRAGMA integrity_check(1)") != [("ok",)]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit what is written inside it, so that it outlives a pulled plug."""
        assert self.path is not None
        with plain_errors():
            try:
                if not self._is_writable:
                    self._connect(self.path, "mode=rw")
                    self.connection.executescript(_TO_WRITE)
                with self.connection:
                    yield
                    if self.is_damaged:
                        raise DamageError
            except sqlite3.Error as error:
                if not self._is_writable:
                    self._open(self.path)  # so that it can at least be read
                is_read_only = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_READONLY
                if is_read_only and os.access(self.path, os.W_OK):
                    raise DamageError from error  # a flipped bit can mark the file as read-only
                raise
            self._is_writable = True

    def save(self, summary: Summary, lines_from: Callable[[int], list[bytes]]) -> Summary:
        """Add what the stored log lacks. Returns the summary as it is stored."""
        old = self.summary(summary.id)
        known = old.length if old else 0
        lines = self.lines(summary.id, known - 1) if old else {}
        if old and known - 1 not in lines:
            raise DamageError
        added = lines_from(max(known - 1, 0))
        if old and not (added and is_same_entry(added.pop(0), lines[known - 1])):
            raise StoreError(Message("games.changed-elsewhere"))
        first, log = min(lines, default=0), [*lines.values(), *added]
        for at in range(0, len(log), _PART):
            data = zlib.compress(b"\n".join(log[at : at + _PART]))
            self.put("logs", summary.id, data, (first + at) // _PART)
        summary = replace(summary, log_checksum=_checksum(added, old.log_checksum if old else 0))
        self.put("games", summary.id, msgspec.json.encode(summary))
        return summary

    def save_record(self, record: Record) -> None:
        self.remove(record.summary.id)
        self.save(record.summary, lambda first: record.lines[first:])

    def save_person(self, person: Person) -> None:
        self.put("people", person.id, msgspec.json.encode(person))

    def put(self, table: str, id: str, data: bytes, part: int = 0) -> None:
        row = id, part, data, _row_checksum(id, part, data)
        self.connection.execute(f"REPLACE INTO {table} VALUES (?, ?, ?, ?)", row)

    def remove(self, id: str) -> None:
        """Remove a game or a person."""
        for table in ("games", "logs", "people"):
            self.connection.execute(f"DELETE FROM {table} WHERE id = ?", (id,))

    def copy_to(self, path: Path, journal: str = "WAL") -> None:
        """Write a database that is in memory to a file, whole or not at all."""
        draft = path.with_name(f".{path.name}.new")
        with plain_errors():
            self.connection.commit()
            self.connection.execute("VACUUM")  # or a free page could still hold a removed name
            remove_files(draft)
            [(size,)] = self.query("SELECT page_count * 1024 FROM pragma_page_count")
            if shutil.disk_usage(path.parent).free < size:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            try:
                with closing(sqlite3.connect(draft)) as copy:
                    copy.execute("PRAGMA journal_mode = OFF")
                    self.connection.backup(copy)
                    copy.execute(f"PRAGMA journal_mode = {journal}")
                sync(draft)
                draft.replace(path)
            finally:
                remove_files(draft)
            sync(path.parent)

    def _open(self, path: Path) -> None:
        has_log = _size(files_of(path)[1]) > 0
        if not _size(path):
            self.is_damaged = has_log  # SQLite would delete that log
            return
        try:
            version, application = self._connect(path, "mode=ro")
        except sqlite3.OperationalError:
            # A full or read-only disk has no room for WAL's index. With no log, it needs none.
            if has_log:
                raise
            version, application = self._connect(path, "immutable=1")
        if version > VERSION and application == _APPLICATION + version:
            raise StoreError(Message("games.newer"))
        is_current = self.is_ours and (version, application) == (VERSION, _APPLICATION + VERSION)
        self.is_damaged = not is_current and bool(self.schema or version)

    def _connect(self, path: Path, how: str) -> tuple[int, int]:
        """Returns the file's version and application id."""
        address = f"{path.absolute().as_uri()}?{how}"
        connection = sqlite3.connect(address, uri=True, check_same_thread=False)
        self.connection.close()
        self.connection = connection
        # This lets SQLite read what is left of a file that has been cut short.
        connection.executescript("PRAGMA writable_schema = ON; BEGIN")
        self.schema = dict(connection.execute("SELECT name, sql FROM sqlite_master WHERE sql > ''"))
        query = "SELECT * FROM pragma_user_version, pragma_application_id"
        version, application = connection.execute(query).fetchone()
        return version, application

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        try:
            with plain_errors():
                yield
        except DamageError:
            self.is_damaged = True


def files_of(path: Path) -> list[Path]:
    """A database, with its write-ahead log and that log's index."""
    return [path.with_name(path.name + ending) for ending in ("", "-wal", "-shm")]


def remove_files(path: Path) -> None:
    for file in filter(os.path.lexists, files_of(path)):
        file.unlink()


def _size(path: Path) -> int:
    with suppress(FileNotFoundError, NotADirectoryError):
        return path.stat().st_size
    return 0


def _row_checksum(id: object, part: object, data: bytes) -> int:
    return zlib.crc32(data, zlib.crc32(f"{id} {part}".encode()))


def _checksum(lines: list[bytes], so_far: int = 0) -> int:
    return zlib.crc32(b"".join(lines), so_far)
