"""A game as rows of the database, and back."""

import sqlite3
import zlib
from typing import Any, NamedTuple

import msgspec

from companion.rules.game import Entry, Game, Setup
from companion.store.games import entry_format
from companion.store.games.database import DamageError

ENTRY_COLUMNS = "number, checksum, CAST(entry AS BLOB)"

_setups = msgspec.json.Decoder(Setup)


class Snapshot(NamedTuple):
    """A game as it is now, for another thread to write later: its log only ever grows."""

    game: Game
    length: int
    finished: bool
    winner: str | None
    setup: Setup

    @classmethod
    def of(cls, game: Game) -> "Snapshot":
        state = game.state
        return cls(game, len(game.entries), state.phase == "over", state.winner, game.setup)


def write(connection: sqlite3.Connection, snapshot: Snapshot) -> None:
    """Commit whatever the database lacks of the game, and make it the latest."""
    game = snapshot.game
    with connection:
        connection.execute(
            """INSERT INTO games (id, played, finished, winner, seed, setup)
               VALUES (?, (SELECT coalesce(max(played), 0) + 1 FROM games), ?, ?, ?, ?)
               ON CONFLICT (id) DO UPDATE SET
                   played = excluded.played,
                   finished = excluded.finished,
                   winner = excluded.winner,
                   setup = excluded.setup
            """,
            (
                game.id,
                snapshot.finished,
                snapshot.winner,
                game.seed,
                msgspec.json.encode(snapshot.setup).decode(),
            ),
        )
        query = "SELECT coalesce(max(number) + 1, 0) FROM entries WHERE game = ?"
        [stored] = connection.execute(query, (game.id,)).fetchone()
        if not isinstance(stored, int):
            raise DamageError
        texts = ((n, entry_format.encoded(game.entries[n])) for n in range(stored, snapshot.length))
        connection.executemany(
            "INSERT INTO entries VALUES (?, ?, ?, ?)",
            ((game.id, number, zlib.crc32(text, number), text.decode()) for number, text in texts),
        )


def entry_from(number: Any, checksum: Any, text: Any) -> Entry:
    """The checksum covers the entry's number too."""
    try:
        if zlib.crc32(text, number) == checksum:
            return entry_format.decoded(text)
    except (TypeError, msgspec.DecodeError):
        pass
    raise DamageError


def setup_from(text: Any) -> Setup:
    try:
        return _setups.decode(text)
    except (TypeError, UnicodeDecodeError, msgspec.DecodeError) as error:
        raise DamageError from error


def read(connection: sqlite3.Connection, game_id: str) -> Game:
    row = connection.execute("SELECT seed, setup FROM games WHERE id = ?", (game_id,)).fetchone()
    query = f"SELECT {ENTRY_COLUMNS} FROM entries WHERE game = ? ORDER BY number"
    rows = connection.execute(query, (game_id,)).fetchall()
    if not row or not rows or [each[0] for each in rows] != list(range(len(rows))):
        raise DamageError
    return Game(game_id, str(row[0]), setup_from(row[1]), (entry_from(*each) for each in rows))
