"""Saved games: anyone may read them, and one process at a time writes."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec

from companion.rules.game import Entry, Game, Setup
from companion.store import database
from companion.store.roster import Person, people_in
from companion.store.writer import Report, Writer

_decode_setup = msgspec.json.Decoder(Setup).decode
_decode_entry = msgspec.json.Decoder(Entry).decode


class Archive:
    """Reads the games in a folder, even while the app is writing them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def latest(self) -> Game | None:
        rows = self._query("SELECT id FROM games ORDER BY played DESC LIMIT 1")
        return self.load(rows[0][0]) if rows else None

    def unfinished(self) -> list[str]:
        """The ids of the games that have no winner yet, most recently played first."""
        rows = self._query("SELECT id FROM games WHERE NOT finished ORDER BY played DESC")
        return [game_id for (game_id,) in rows]

    def all_games(self) -> list[str]:
        """The unfinished ones first, and each kind most recently played first."""
        return [
            game_id
            for (game_id,) in self._query("SELECT id FROM games ORDER BY finished, played DESC")
        ]

    def people(self) -> dict[str, Person]:
        """Everyone who has played under a name, most recent first."""
        rows = self._query("SELECT setup, winner FROM games ORDER BY played DESC")
        return people_in((_decode_setup(setup), winner) for setup, winner in rows)

    def load(self, game_id: str) -> Game:
        [(seed, setup)] = self._query("SELECT seed, setup FROM games WHERE id = ?", game_id)
        rows = self._query("SELECT entry FROM entries WHERE game = ? ORDER BY number", game_id)
        entries = (_decode_entry(entry) for (entry,) in rows)
        return Game(game_id, seed, _decode_setup(setup), entries)

    def _query(self, sql: str, *parameters: object) -> list[Any]:
        connection = database.open_to_read(self.folder)
        if connection is None:
            return []
        with closing(connection):
            return connection.execute(sql, parameters).fetchall()


class Library(Archive):
    """The app's own handle on the folder: it holds the lock and the one writing connection."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._lock = database.lock(folder)
        try:
            self._connection = database.open_to_write(folder)
        except BaseException:
            self._lock.close()
            raise
        self.writer = Writer("games")

    def save(self, game: Game, since: int, report: Report) -> None:
        """Commit the entries from number `since` on, all or none, and make this the latest game."""
        entries, finished = game.entries[since:], game.state.phase == "over"
        row = (game.id, finished, game.state.winner, game.seed, _json(game.setup))
        self.writer.submit(lambda: self._commit(row, since, entries), report)

    def delete(self, game_id: str) -> None:
        def delete() -> None:
            with self._connection as connection:
                connection.execute("DELETE FROM games WHERE id = ?", (game_id,))

        self.writer.submit(delete, lambda _failure: None)
        self.writer.wait()

    def close(self) -> None:
        self.writer.close()
        self._connection.close()
        self._lock.close()

    def _commit(self, row: tuple[object, ...], since: int, entries: Sequence[Entry]) -> None:
        with self._connection as connection:
            connection.execute(
                """INSERT INTO games (id, played, finished, winner, seed, setup)
                   VALUES (?, (SELECT coalesce(max(played), 0) + 1 FROM games), ?, ?, ?, ?)
                   ON CONFLICT (id) DO UPDATE SET
                       played = excluded.played,
                       finished = excluded.finished,
                       winner = excluded.winner,
                       setup = excluded.setup
                """,
                row,
            )
            # A commit can report failure after it has reached the disk, and is then tried again.
            connection.executemany(
                "INSERT OR IGNORE INTO entries VALUES (?, ?, ?)",
                [(row[0], number, _json(entry)) for number, entry in enumerate(entries, since)],
            )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
