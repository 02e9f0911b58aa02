"""A game's record as rows of the database, and back. Whatever is read is checked."""

import sqlite3
import zlib
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import astuple, replace

from companion.store.games.database import DamageError, version_of
from companion.store.games.record import Header, Record, Snapshot

ENTRY_COLUMNS = "number, checksum, CAST(entry AS BLOB)"
_VERSION_1_COLUMNS = 6


def save(connection: sqlite3.Connection, snapshot: Snapshot) -> Header:
    """Commit whatever the database lacks of the game, and make it the latest."""
    played, stored = connection.execute(
        """SELECT (SELECT coalesce(max(played), 0) + 1 FROM games),
                  (SELECT coalesce(max(number) + 1, 0) FROM entries WHERE game = ?)""",
        (snapshot.game.id,),
    ).fetchone()
    if not isinstance(played, int) or not isinstance(stored, int) or stored > snapshot.length:
        raise DamageError
    header = snapshot.header(played)
    with connection:
        write(connection, header, snapshot.entries(stored))
    return header


def write(connection: sqlite3.Connection, header: Header, last_entries: Sequence[bytes]) -> None:
    connection.execute(
        """INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
               played = excluded.played, finished = excluded.finished, winner = excluded.winner,
               seed = excluded.seed, setup = excluded.setup, length = excluded.length,
               checksum = excluded.checksum""",
        (*astuple(header), header.checksum),
    )
    numbered = enumerate(last_entries, header.length - len(last_entries))
    connection.executemany(
        "INSERT INTO entries VALUES (?, ?, ?, ?)",
        ((header.id, number, zlib.crc32(text, number), text.decode()) for number, text in numbered),
    )


def seal_version_1(connection: sqlite3.Connection) -> None:
    """Give each game the length and the checksum that version 2 adds."""
    for row in connection.execute("SELECT * FROM games").fetchall():
        header = header_from(row, may_be_version_1=True)
        query = "SELECT count(*) FROM entries WHERE game = ?"
        [length] = connection.execute(query, (header.id,)).fetchone()
        write(connection, replace(header, length=length), ())


def headers(connection: sqlite3.Connection) -> dict[str, Header]:
    """By id, most recently played first. It goes past the indexes, which have no checksums."""
    is_old = version_of(connection) == 1
    found = connection.execute("SELECT * FROM games NOT INDEXED").fetchall()
    checked = [header_from(row, may_be_version_1=is_old) for row in found]
    by_id = {each.id: each for each in sorted(checked, key=lambda each: -each.played)}
    if len(by_id) != len(checked):
        raise DamageError
    return by_id


def read(connection: sqlite3.Connection, game_id: str) -> Record | None:
    row = connection.execute("SELECT * FROM games NOT INDEXED WHERE id = ?", (game_id,)).fetchone()
    if row is None:
        return None
    return with_entries(connection, header_from(row, may_be_version_1=version_of(connection) == 1))


def with_entries(connection: sqlite3.Connection, header: Header) -> Record:
    query = f"SELECT {ENTRY_COLUMNS} FROM entries WHERE game = ? ORDER BY number"
    found = connection.execute(query, (header.id,)).fetchall()
    length = header.length or len(found)
    if not found or [each[0] for each in found] != list(range(length)):
        raise DamageError
    return Record(replace(header, length=length), [entry_from(*each) for each in found])


def header_from(row: Sequence[Any], *, may_be_version_1: bool) -> Header:
    is_old = may_be_version_1 and not any(row[_VERSION_1_COLUMNS:])
    try:
        header = msgspec.convert(row[:_VERSION_1_COLUMNS] if is_old else row[:-1], Header)
        if is_old:
            msgspec.json.decode(header.setup)  # with no checksum, this is all that can be asked
    except msgspec.DecodeError as error:
        raise DamageError from error
    if not is_old and header.checksum != row[-1]:
        raise DamageError
    return header


def entry_from(number: Any, checksum: Any, text: Any) -> bytes:
    """The checksum covers the entry's number too."""
    if type(number) is int and isinstance(text, bytes) and zlib.crc32(text, number) == checksum:
        return text
    raise DamageError
