"""The SQLite file: its schema, and how it is opened so that a commit outlives a pulled plug."""

import fcntl
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import IO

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
    game   TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry  TEXT NOT NULL,
    PRIMARY KEY (game, number)
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


class StoreError(Exception):
    """The saved games cannot be used; the message says why."""


def lock(folder: Path) -> IO[str]:
    """Claim the folder for this process, until the returned file is closed."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file = (folder / "lock").open("a")
    except OSError as error:
        raise StoreError(f"cannot keep games in {folder}: {error.strerror}") from error
    # A self-check holds the lock for an instant, to see whether the app is running.
    for _ in range(20):
        with suppress(BlockingIOError):
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return file
        time.sleep(0.025)
    file.close()
    raise StoreError(f"another Sorry Companion is already using {folder}")


def is_locked(folder: Path) -> bool:
    try:
        with (folder / "lock").open() as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


def damage(folder: Path) -> str:
    """What is wrong with the database, or nothing."""
    try:
        if connection := open_to_read(folder):
            with closing(connection):
                verdict = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
                return "" if verdict == "ok" else "The saved games are damaged"
    except (StoreError, sqlite3.Error) as error:
        return str(error)
    return ""


def open_to_write(folder: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(folder / FILE_NAME, check_same_thread=False)
    version = _version(connection, folder)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    if version == 0:
        connection.executescript(_SCHEMA)
    return connection


def open_to_read(folder: Path) -> sqlite3.Connection | None:
    """A read-only connection, or None while no game has been saved."""
    path = (folder / FILE_NAME).absolute()
    if not path.exists():
        return None
    connection = sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)
    if _version(connection, folder) == 0:
        connection.close()
        return None
    return connection


def _version(connection: sqlite3.Connection, folder: Path) -> int:
    try:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    except sqlite3.Error as error:
        connection.close()
        raise StoreError(f"cannot read {folder / FILE_NAME}: {error}") from error
    if version > SCHEMA_VERSION:
        connection.close()
        raise StoreError(
            f"{folder / FILE_NAME} was made by a newer Sorry Companion; upgrade to open it"
        )
    return version
