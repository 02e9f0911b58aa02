"""One SQLite file of games and people. Whatever is read from it is checked."""

import os
import re
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from companion.language.message import Message
from companion.store.errors import DamageError, StoreError, plain_errors
from companion.store.files import sync
from companion.store.games.records import Index, Person, Record, Summary, is_same_entry

VERSION = 4
# The application id repeats the version, so that no flipped bit passes for a newer release.
_APPLICATION = int.from_bytes(b"SRY\0")
# SQLite does not notice a flipped bit inside a value, so each row has a checksum.
_TABLE = "CREATE TABLE {} (id TEXT, part INTEGER, data BLOB, checksum INTEGER, UNIQUE (id, part))"
_TO_WRITE = """PRAGMA writable_schema = OFF; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
    PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 250"""
# A log is compressed in parts of this many entries. A commit rewrites only the last part.
_PART = 64
# No game comes near these sizes, so a file that claims more is damaged, and is given no memory.
_LARGEST_PART, _LARGEST_LOG = 2**22, 2**25
# The two bytes of SQLite's header that say 1 for a rollback journal, and 2 for a write-ahead log.
_JOURNAL_BYTES = slice(18, 20)
# How SQLite's integrity check reports that it ran out of memory.
_OUT_OF_MEMORY = re.compile(r"error code=(7|3082)\b|[Ff]ailed to get page")


class Database:
    """Reads and writes one file. What cannot be read is left out, and sets `is_damaged`."""

    version: ClassVar[int] = VERSION
    tables: ClassVar[tuple[str, ...]] = ("games", "logs", "people", "files", "counters")

    def __init__(self, path: Path | None = None) -> None:
        """Open `path` to read it as it is at this moment, or make an empty one in memory.

        Raises `StoreError` if the file is from a newer release, or the machine fails.
        """
        self.path, self.is_damaged, self._is_writable = path, False, False
        self._our_schema = {name: _TABLE.format(name) for name in self.tables}
        self.schema: dict[str, str] = {}
        with plain_errors():
            self.connection = sqlite3.connect(":memory:", check_same_thread=False)
            # Small pages waste less beside each part of a log, and make a commit smaller.
            self.connection.executescript(
                f"""PRAGMA page_size = 1024; PRAGMA temp_store = MEMORY;
                {";".join(self._our_schema.values())}; PRAGMA user_version = {self.version};
                PRAGMA application_id = {_APPLICATION + self.version}"""
            )
        if path:
            with self._noting_damage():
                self._open(path)

    def close(self) -> None:
        self.connection.close()

    @property
    def is_ours(self) -> bool:
        """Whether the file has the tables of this version."""
        return self.schema == self._our_schema

    def index(self) -> Index:
        games = (self._summary_in(data) for *_, data in self.rows("games"))
        people = (msgspec.json.decode(data, type=Person) for *_, data in self.rows("people"))
        index, last_place = Index({}, {}), 0
        with self._noting_damage():
            index.games.update((each.id, each) for each in games)
            index.people.update((each.id, each) for each in people)
            last_place = self.last_place()
        return index._replace(last_place=last_place)

    def summary(self, game_id: str) -> Summary | None:
        with self._noting_damage():
            for *_, data in self.rows("games", game_id):
                return self._summary_in(data)
        return None

    def last_place(self) -> int:
        for *_, data in self.rows("counters", "place"):
            return msgspec.json.decode(data, type=int)
        return 0

    def lines(self, game_id: str, first: int = 0) -> dict[int, bytes]:
        """The entries that can be read, by number, from the part that holds number `first`."""
        lines: dict[int, bytes] = {}
        size = 0
        for _, part, data in self.rows("logs", game_id, first // _PART):
            with self._noting_damage():
                text = zlib.decompressobj().decompress(data, _LARGEST_PART)
                size += len(text)
                if size > _LARGEST_LOG:
                    self.is_damaged = True
                    break
                lines.update(enumerate(text.split(b"\n", _PART - 1), part * _PART))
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
            is_a_row = (type(key), type(number), type(data)) == (str, int, bytes)
            if is_a_row and checksum == _row_checksum(key, number, data):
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
        verdict = self.query("PRAGMA integrity_check(1)")
        if _OUT_OF_MEMORY.search(str(verdict)):
            raise MemoryError
        if verdict != [("ok",)]:
            self.is_damaged = True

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
                if is_read_only and _is_marked_read_only(self.path):
                    raise DamageError from error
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
        self.save_summary(summary)
        return summary

    def save_summary(self, summary: Summary) -> None:
        self.put("games", summary.id, msgspec.json.encode(summary))
        if result := summary.result or summary.taken_back:
            self.save_last_place(result.decided)

    def save_last_place(self, place: int) -> None:
        """Record the latest place that a result has been given. It never falls."""
        if place > self.last_place():
            self.put("counters", "place", msgspec.json.encode(place))

    def save_record(self, record: Record) -> None:
        self._remove_game(record.summary.id)
        self.save(record.summary, lambda first: record.lines[first:])

    def save_person(self, person: Person) -> None:
        self.put("people", person.id, msgspec.json.encode(person))

    def put(self, table: str, id: str, data: bytes, part: int = 0) -> None:
        row = id, part, data, _row_checksum(id, part, data)
        self.connection.execute(f"REPLACE INTO {table} VALUES (?, ?, ?, ?)", row)

    def erase(self, ids: set[str]) -> None:
        """Remove the games and people that have those ids, and overwrite what they held."""
        staying = [row for row in self.rows("people") if row[0] not in ids]
        # A page may keep a stale copy of a row that has moved, so all the names are written afresh.
        self.connection.execute("DELETE FROM people")
        for id, _, data in staying:
            self.put("people", id, data)
        for id in ids:
            self._remove_game(id)

    def empty_the_log(self) -> None:
        """Move all that is committed into the file itself. Raises `StoreError`."""
        with self.transaction():
            is_blocked, *_ = self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        if is_blocked:
            raise StoreError(Message("games.busy"))
        if self.path:
            with plain_errors():
                sync(files_of(self.path)[1])  # or a power cut could bring back what it held

    def as_file(self, *, has_log: bool) -> bytearray:
        """The bytes of a file that holds this database, which must be in memory."""
        with plain_errors():
            self.connection.commit()
            self.connection.execute("VACUUM")  # or a free page could still hold a removed name
            try:
                data = bytearray(self.connection.serialize())
            except sqlite3.OperationalError as error:  # it gives no cause, and has only this one
                raise MemoryError from error
        data[_JOURNAL_BYTES] = (2, 2) if has_log else (1, 1)
        return data

    def _summary_in(self, data: bytes) -> Summary:
        return msgspec.json.decode(data, type=Summary)

    def _remove_game(self, id: str) -> None:
        for table in ("games", "logs"):
            self.connection.execute(f"DELETE FROM {table} WHERE id = ?", (id,))

    def _open(self, path: Path) -> None:
        has_log = size_of(files_of(path)[1]) > 0
        if not size_of(path):
            self.is_damaged = has_log  # SQLite would delete that log
            return
        try:
            version, application = self._connect(path, "mode=ro")
        except sqlite3.OperationalError:
            # A full or read-only disk has no room for the log's index, so it is made in memory.
            how = "mode=ro&readonly_shm=1" if has_log else "immutable=1"
            version, application = self._connect(path, how)
        if version > VERSION and application == _APPLICATION + version:
            raise StoreError(Message("games.newer"))
        is_labelled = (version, application) == (self.version, _APPLICATION + self.version)
        self.is_damaged = not (self.is_ours and is_labelled) and bool(self.schema or version)

    def _connect(self, path: Path, how: str) -> tuple[int, int]:
        """Returns the file's version and application id."""
        address = f"{path.absolute().as_uri()}?{how}"
        connection = sqlite3.connect(address, uri=True, check_same_thread=False)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LARGEST_PART)
        self.connection.close()
        self.connection = connection
        # This lets SQLite read what is left of a file that has been cut short.
        connection.executescript("PRAGMA writable_schema = ON; BEGIN")
        self.schema = dict(connection.execute("SELECT name, sql FROM sqlite_master WHERE sql > ''"))
        [version] = connection.execute("PRAGMA user_version").fetchone()
        [application] = connection.execute("PRAGMA application_id").fetchone()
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


def size_of(path: Path) -> int:
    with suppress(FileNotFoundError, NotADirectoryError):
        return path.stat().st_size
    return 0


def _is_marked_read_only(path: Path) -> bool:
    """A flipped bit in the header can tell SQLite not to write to a file."""
    with path.open("rb") as file:
        return file.read(_JOURNAL_BYTES.stop)[_JOURNAL_BYTES.start] > 2


def _row_checksum(id: object, part: object, data: bytes) -> int:
    return zlib.crc32(data, zlib.crc32(f"{id} {part}".encode()))


def _checksum(lines: list[bytes], so_far: int = 0) -> int:
    return zlib.crc32(b"".join(lines), so_far)
