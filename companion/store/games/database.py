"""The SQLite file: its schema, and how it is opened so that a commit outlives a pulled plug."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from companion.language.errors import ExplainedError, cause_of
from companion.language.message import Message

FILE_NAME = "games.sqlite3"
# A rescue's finished work. While there is one, it is the database.
RESCUED_NAME = "games.rescued.sqlite3"
SCHEMA_VERSION = 2
# From version 2 the application id repeats the version, so no flipped bit passes for an upgrade.
_APPLICATION = int.from_bytes(b"SRY\0")

# The statements that lead to each version from the one before.
_MIGRATIONS = (
    (
        """CREATE TABLE games (
            id       TEXT PRIMARY KEY,
            played   INTEGER NOT NULL UNIQUE,
            finished INTEGER NOT NULL,
            winner   TEXT,
            seed     TEXT NOT NULL,
            setup    TEXT NOT NULL
        )""",
        """CREATE TABLE entries (
            game     TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
            number   INTEGER NOT NULL,
            checksum INTEGER NOT NULL,  -- SQLite does not notice a flipped bit inside a value
            entry    TEXT NOT NULL,
            PRIMARY KEY (game, number)
        )""",
    ),
    (
        "ALTER TABLE games ADD COLUMN length INTEGER",
        "ALTER TABLE games ADD COLUMN checksum INTEGER",
    ),
)

# Our statements are fixed, so even a plain error means that the file is not as we left it.
_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_TOOBIG,
)


class StoreError(ExplainedError):
    """The saved games cannot be used; the message says why."""


class DamageError(StoreError):
    def __init__(self) -> None:
        super().__init__(Message("games.damaged"))


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn whatever SQLite or the disk raises into a `StoreError`."""
    try:
        yield
    except (UnicodeDecodeError, MemoryError, OverflowError) as error:  # a damaged length or name
        raise DamageError from error
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _SIGNS_OF_DAMAGE:
            raise DamageError from error
        raise StoreError(cause_of(error)) from error
    except OSError as error:
        raise StoreError(cause_of(error)) from error


def open_to_write(path: Path, seal: Callable[[sqlite3.Connection], None]) -> sqlite3.Connection:
    """An older file is brought up to date in one commit, in which `seal` fills the new columns."""
    # Only looking first leaves a newer file exactly as it is: closing a writer would checkpoint it.
    if reader := open_to_read(path):
        reader.close()
    connection = sqlite3.connect(path, check_same_thread=False)
    try:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA foreign_keys = ON")
        if version_of(connection) < SCHEMA_VERSION:
            with connection:
                migrate(connection)
                seal(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def migrate(connection: sqlite3.Connection) -> None:
    """It leaves a transaction open."""
    connection.execute("BEGIN")
    for statements in _MIGRATIONS[version_of(connection) :]:
        for statement in statements:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
    connection.execute(f"PRAGMA application_id = {_APPLICATION + SCHEMA_VERSION}")


def open_to_read(path: Path) -> sqlite3.Connection | None:
    """A read-only connection, or None while no game has been saved."""
    has_log = _size(companions(path)[0]) > 0
    if not _size(path):
        if has_log:
            raise DamageError  # SQLite would delete the log
        return None
    try:
        return _connect_to_read(path, "mode=ro")
    except sqlite3.OperationalError:
        # A full or read-only disk has no room for WAL's index. With no log to index, do without.
        if has_log:
            raise
        return _connect_to_read(path, "immutable=1")


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection | None]:
    """The folder's database as of one moment, or None while no game has been saved."""
    with plain_errors():
        is_rescued = (folder / RESCUED_NAME).exists()
        connection = open_to_read(folder / (RESCUED_NAME if is_rescued else FILE_NAME))
        if connection is None:
            yield None
            return
        with closing(connection):
            connection.execute("BEGIN")
            yield connection


def companions(path: Path) -> tuple[Path, Path]:
    """The write-ahead log and its index, which belong with the database."""
    return path.with_name(f"{path.name}-wal"), path.with_name(f"{path.name}-shm")


def version_of(connection: sqlite3.Connection) -> int:
    """0 for a file with nothing in it yet."""
    version, application, tables = connection.execute(
        """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
           FROM pragma_user_version, pragma_application_id"""
    ).fetchone()
    if application != (_APPLICATION + version if version > 1 else 0) or (version < 1 and tables):
        raise DamageError
    if version > SCHEMA_VERSION:
        raise StoreError(Message("games.newer"))
    return int(version)


def check_file_header(path: Path) -> None:
    """Some bytes there make SQLite refuse to write, or write elsewhere, with no word of damage.

    Closing the file drops this process's locks on it, so no connection may be open.
    """
    if _size(path):
        with plain_errors(), path.open("rb") as file:
            header = file.read(100)
        formats, vacuuming = header[18:21], header[52:56] + header[64:68]
        if formats not in (b"\1\1\0", b"\2\2\0") or any(vacuuming):
            raise DamageError


def _size(path: Path) -> int:
    return path.stat().st_size if os.path.isfile(path) else 0  # noqa: PTH113  (it never raises)


def _connect_to_read(path: Path, how: str) -> sqlite3.Connection | None:
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?{how}", uri=True)
    usable = False
    try:
        usable = version_of(connection) > 0
    finally:
        if not usable:
            connection.close()
    return connection if usable else None
