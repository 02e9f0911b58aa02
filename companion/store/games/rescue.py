"""Sets a damaged database aside, and makes a new one from all that can still be read of it."""

import os
import shutil
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from companion.rules.game import Entry, Game, Seat, Setup
from companion.rules.position import ImpossiblePositionError, check_position, differences
from companion.store.files import sync
from companion.store.games import database, rows
from companion.store.games.database import DamageError, StoreError

_PAGE = 4096
# How many unreadable rows in a run it takes to believe that there are no more.
_LONGEST_GAP = 20_000


def rescue(folder: Path, except_for: Collection[str] = ()) -> Path:
    """Return the folder where the damaged files are kept. A pulled plug part-way loses nothing.

    The games in `except_for` are whole in memory, and the caller saves them afresh.
    """
    path, work = folder / database.FILE_NAME, folder / ".rescue"
    shutil.rmtree(work, ignore_errors=True)
    (work / "kept").mkdir(parents=True)
    try:
        for file in (path, database.companions(path)[0]):
            if file.exists():
                sync(Path(shutil.copy(file, work / "kept")))
                shutil.copy(file, work)
        fresh = work / "fresh.sqlite3"
        database.open_to_write(fresh).close()
        _mend_first_page(work / path.name, fresh)
        with closing(database.open_to_write(fresh)) as connection:
            for game in _games_in(work / path.name):
                if game.id not in except_for:
                    rows.write(connection, rows.Snapshot.of(game))
        kept = next(each for n in count(1) if not (each := folder / f"damaged-{n}").exists())
        sync(work / "kept")
        (work / "kept").rename(kept)
        sync(folder)
        for file in database.companions(path):
            file.unlink(missing_ok=True)
        fresh.replace(path)
        sync(folder)
    finally:
        shutil.rmtree(work, ignore_errors=True)
    return kept


def _mend_first_page(copy: Path, template: Path) -> None:
    """The first page holds only the header and the schema, which are the same in every file."""
    page = bytearray(template.read_bytes()[:_PAGE])
    page[28:40] = bytes(12)  # with no page count and no free list, SQLite goes by the file's size
    with copy.open("r+b") as file:
        file.write(page)
        file.truncate(-(-file.seek(0, os.SEEK_END) // _PAGE) * _PAGE)


def _games_in(copy: Path) -> Iterator[Game]:
    """The games in a scratch copy, least recently played first."""
    with closing(sqlite3.connect(copy)) as connection:
        connection.text_factory = lambda data: data.decode(errors="replace")
        with suppress(sqlite3.Error):
            # This tolerates a file that is shorter than its own log says.
            connection.execute("PRAGMA writable_schema = ON")
        headers = {
            row[0]: row[1:] for row in _readable(connection, "id, played, seed, setup", "games")
        }
        # Only the row ids are kept at first: a thousand games would not fit in a Pi's memory.
        places: dict[Any, list[int]] = {}
        for game_id, rowid in _readable(connection, "game, rowid", "entries"):
            places.setdefault(game_id, []).append(rowid)

        def played(game_id: Any) -> int:
            order = headers.get(game_id, (0,))[0]
            return order if isinstance(order, int) else 0

        for game_id in sorted(places, key=played):
            entries = _entries_at(connection, places[game_id])
            if isinstance(game_id, str) and 0 in entries:
                yield _rebuilt(game_id, headers.get(game_id), entries)


def _readable(
    connection: sqlite3.Connection, columns: str, table: str
) -> Iterator[tuple[Any, ...]]:
    """Every row that can be reached, stepping over damaged pages."""
    query = (
        f"SELECT rowid, {columns} FROM {table} NOT INDEXED WHERE rowid > ? ORDER BY rowid LIMIT ?"
    )
    last, misses, batch = 0, 0, 500
    while misses < _LONGEST_GAP:
        try:
            found = connection.execute(query, (last, batch)).fetchall()
        except (sqlite3.Error, UnicodeDecodeError, OverflowError):
            last, misses, batch = last + (batch == 1), misses + 1, 1
            continue
        if not found:
            return
        yield from (row[1:] for row in found)
        # A damaged row id must not skip the rows after it.
        last, misses, batch = (
            max(min(found[-1][0], last + _LONGEST_GAP), last + 1),
            0,
            min(batch * 2, 500),
        )


def _entries_at(connection: sqlite3.Connection, rowids: list[int]) -> dict[int, Entry]:
    entries = {}
    for rowid in rowids:
        with suppress(sqlite3.Error, StoreError):
            query = f"SELECT {rows.ENTRY_COLUMNS} FROM entries WHERE rowid = ?"
            if row := connection.execute(query, (rowid,)).fetchone():
                entries[row[0]] = rows.entry_from(*row)
    return entries


def _rebuilt(game_id: str, header: tuple[Any, ...] | None, entries: dict[int, Entry]) -> Game:
    """The log up to its first gap and then, as one correction, the last position that was read."""
    first = entries[0].state
    setup = Setup(tuple(map(Seat, first.active)), first.turn)
    with suppress(DamageError):
        setup = rows.setup_from(header[2]) if header else setup
    whole = next(number for number in count() if number not in entries)
    log = [entries[number] for number in range(whole)]
    seed = str(header[1]) if header else game_id
    game = Game(game_id, seed, setup, log)
    latest = entries[max(entries)].state
    same_board = not any(entry.edition for number, entry in entries.items() if number > 0)
    with suppress(ImpossiblePositionError):
        check_position(game.board, latest.pawns)  # an entry that changed the board may be lost
        if max(entries) < whole or not same_board:
            return game
        steps = differences(game.state.pawns, latest.pawns)
        game = Game(
            game_id, seed, setup, [*log, Entry("correction", latest, game.head, True, steps)]
        )
    return game
