"""Reads whatever can still be read of a damaged database."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from companion.store.games import rows
from companion.store.games.database import StoreError, plain_errors
from companion.store.games.record import Header

_PAGE = 4096
# How many unreadable rows in a run it takes to believe that there are no more.
_LONGEST_GAP = 20_000
_BATCH = 500


class Salvage:
    """`copy` is a scratch copy, and `template` an empty database. `tick` is called now and then."""

    def __init__(self, copy: Path, template: Path, tick: Callable[[], None]) -> None:
        _mend_first_page(copy, template)
        self._connection, self._tick = sqlite3.connect(copy), tick
        self._connection.text_factory = lambda data: data.decode(errors="replace")
        with suppress(sqlite3.Error):
            # This tolerates a file that is shorter than its own log says.
            self._connection.execute("PRAGMA writable_schema = ON")
        self.headers: dict[str, Header] = {}
        # Only the row ids are kept: a thousand games would not fit in a Pi's memory.
        self._places: dict[Any, list[int]] = {}

    def survey(self) -> list[str]:
        """Find the headers and the entries, and return the id of each game that has some."""
        for _, *row in self._readable("*", "games"):
            with suppress(StoreError):
                header = rows.header_from(row, may_be_version_1=True)
                if header.played > self.headers.setdefault(header.id, header).played:
                    self.headers[header.id] = header
        for rowid, game_id in self._readable("game", "entries"):
            self._places.setdefault(game_id, []).append(rowid)
        # A lone entry is one whose own id is damaged.
        orphans = (id for id, found in self._places.items() if isinstance(id, str) and found[1:])
        return list(dict.fromkeys((*self.headers, *orphans)))

    def entries(self, game_id: str) -> dict[int, bytes]:
        """By number, less those that fail their checksums."""
        if header := self.headers.get(game_id):
            with suppress(StoreError), plain_errors():
                whole = rows.with_entries(self._connection, header).entries
                if len(whole) >= len(self._places.get(game_id, ())):
                    return dict(enumerate(whole))
        entries = {}
        query = f"SELECT {rows.ENTRY_COLUMNS} FROM entries WHERE rowid = ?"
        for rowid in self._places.get(game_id, ()):
            with suppress(StoreError), plain_errors():
                if row := self._connection.execute(query, (rowid,)).fetchone():
                    entries[row[0]] = rows.entry_from(*row)
        return entries

    def close(self) -> None:
        self._connection.close()

    def _readable(self, columns: str, table: str) -> Iterator[tuple[Any, ...]]:
        """Every row that can be reached, after its row id, stepping over damaged pages."""
        query = (
            f"SELECT rowid, {columns} FROM {table} NOT INDEXED"
            " WHERE rowid > ? ORDER BY rowid LIMIT ?"
        )
        last, misses, batch = 0, 0, _BATCH
        while misses < _LONGEST_GAP:
            self._tick()
            try:
                with plain_errors():
                    found = self._connection.execute(query, (last, batch)).fetchall()
            except StoreError:
                last, misses, batch = last + (batch == 1), misses + 1, 1
                continue
            if not found:
                return
            yield from found
            # A damaged row id must not skip the rows after it.
            last = max(min(found[-1][0], last + _LONGEST_GAP), last + 1)
            misses, batch = 0, min(batch * 2, _BATCH)


def _mend_first_page(copy: Path, template: Path) -> None:
    """The first page holds only the header and the schema, which are the same in every file."""
    page = bytearray(template.read_bytes()[:_PAGE])
    page[28:40] = bytes(12)  # with no page count and no free list, SQLite goes by the file's size
    copy.touch()
    with copy.open("r+b") as file:
        file.write(page)
        file.truncate(-(-file.seek(0, os.SEEK_END) // _PAGE) * _PAGE)
