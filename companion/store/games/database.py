"""The SQLite file: its schema, and how it is opened so that a commit outlives a pulled plug."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from companion.language.errors import ExplainedError, cause_of
from companion.language.message import Message

FILE_NAME = "games.sqlite3"
SCHEMA_VERSION = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE games (
    id       TEXT PRIMARY KEY,
    played   INTEGER NOT NULL UNIQUE,  -- orders games by last use; a Pi has no clock to trust
    finished INTEGER NOT NULL,         -- this and the winner repeat the log's last word
    winner   TEXT,
    seed     TEXT NOT NULL,
    setup    TEXT NOT NULL
);
CREATE TABLE entries (
    game     TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    checksum INTEGER NOT NULL,         -- SQLite does not notice a flipped bit inside a value
    entry    TEXT NOT NULL,
    PRIMARY KEY (game, number)
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
# Our statements are fixed, so even a plain error means that the file is not as we left it.
_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_CONSTRAINT,
)


class StoreError(ExplainedError):
    """The saved games cannot be used; the message says why."""


class DamageError(StoreError):
    def __init__(self) -> None:
        super().__init__(Message("games.damaged"))


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn whatever SQLite raises into a `StoreError`."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise DamageError from error
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _SIGNS_OF_DAMAGE:
            raise DamageError from error
        raise StoreError(cause_of(error)) from error


def open_to_write(path: Path) -> sqlite3.Connection:
    # Only looking first leaves a newer file exactly as it is: closing a writer would checkpoint it.
    if reader := open_to_read(path):
        reader.close()
    connection = sqlite3.connect(path, check_same_thread=False)
    try:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA foreign_keys = ON")
        if not _has_schema(connection):
            connection.executescript(_SCHEMA)
    except BaseException:
        connection.close()
        raise
    return connection


def open_to_read(path: Path) -> sqlite3.Connection | None:
    """A read-only connection, or None while no game has been saved."""
    if not path.is_file():
        return None
    try:
        return _connect_to_read(path, "mode=ro")
    except sqlite3.OperationalError:
        # A full or read-only disk has no room for WAL's index. With no log to index, do without.
        with suppress(FileNotFoundError):
            if companions(path)[0].stat().st_size:
                raise
        return _connect_to_read(path, "immutable=1")


def companions(path: Path) -> tuple[Path, Path]:
    """The write-ahead log and its index, which belong with the database."""
    return path.with_name(f"{path.name}-wal"), path.with_name(f"{path.name}-shm")


def trouble(folder: Path) -> Message | None:
    """What is wrong with the database, or nothing. It reads the whole file."""
    try:
        with plain_errors():
            if connection := open_to_read(folder / FILE_NAME):
                with closing(connection):
                    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                        raise DamageError
    except StoreError as error:
        return error.message
    return None


def _connect_to_read(path: Path, how: str) -> sqlite3.Connection | None:
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?{how}", uri=True)
    usable = False
    try:
        usable = _has_schema(connection)
    finally:
        if not usable:
            connection.close()
    return connection if usable else None


def _has_schema(connection: sqlite3.Connection) -> bool:
    version, tables = connection.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > SCHEMA_VERSION:
        raise StoreError(Message("games.newer"))
    if version < 1 and tables:
        raise DamageError
    return bool(version)
