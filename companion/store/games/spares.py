"""A second copy of every game, written after each commit: what the database is checked against.

A spare is a series of gzip members, each a line of JSON: the header, and the entries that are new.
"""

import gzip
import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

import msgspec

from companion.store.files import sync, write_bytes
from companion.store.games.record import Header, Record

FOLDER = "spares"
_ENDING = ".gz"
# Names the game that was saved last: if the database has lost any commit, it has lost that one.
_LATEST = "latest"
_GZIP = 31
_GULP = 4096
_lines = msgspec.json.Decoder(tuple[Header, list[msgspec.Raw]])


class Spare(NamedTuple):
    """As much as could be read, and what stopped the reading."""

    record: Record | None
    # As a pulled plug leaves it.
    is_cut_short: bool = False
    is_damaged: bool = False


class Spares:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / FOLDER

    def path(self, game_id: str) -> Path:
        return self.folder / (quote(game_id, safe="") + _ENDING)

    def ids(self) -> list[str]:
        try:
            names = sorted(path.name for path in self.folder.iterdir())
        except OSError:
            return []
        ours = (name for name in names if name.endswith(_ENDING) and name[0] != ".")
        return [unquote(name.removesuffix(_ENDING)) for name in ours if name.isascii()]

    def latest(self) -> str | None:
        with suppress(OSError):
            named = (self.folder / _LATEST).read_text(errors="replace")
            return named if named in self.ids() else None
        return None

    def read(self, game_id: str) -> Spare:
        try:
            data = memoryview(self.path(game_id).read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return Spare(None)
        except OSError:
            return Spare(None, is_damaged=True)
        record: Record | None = None
        entries: list[bytes] = []
        try:
            while data or not record:
                line, data = _first_member(data)
                header, added = _lines.decode(line)
                if (header.id, header.length) != (game_id, len(entries) + len(added)):
                    return Spare(record, is_damaged=True)
                entries += map(bytes, added)
                record = Record(header, entries)
        except EOFError:
            return Spare(record, is_cut_short=True)
        except (zlib.error, msgspec.DecodeError):
            return Spare(record, is_damaged=True)
        return Spare(record)

    def write(self, record: Record) -> None:
        self.folder.mkdir(exist_ok=True)
        write_bytes(self.path(record.header.id), _member(*record))

    def append(self, header: Header, entries: Sequence[bytes]) -> None:
        # Never created here: a spare that has gone has to be written whole.
        with self.path(header.id).open("r+b") as file:
            file.seek(0, os.SEEK_END)
            file.write(_member(header, entries))
            file.flush()
            os.fsync(file.fileno())

    def name_latest(self, game_id: str) -> None:
        self.folder.mkdir(exist_ok=True)
        write_bytes(self.folder / _LATEST, game_id.encode())

    def remove(self, game_id: str) -> None:
        with suppress(FileNotFoundError, NotADirectoryError):
            self.path(game_id).unlink()
            sync(self.folder)


def _member(header: Header, entries: Sequence[bytes]) -> bytes:
    line = msgspec.json.encode((header, list(map(msgspec.Raw, entries)))) + b"\n"
    return gzip.compress(line, compresslevel=3, mtime=0)


def _first_member(data: memoryview) -> tuple[bytes, memoryview]:
    """Fed in gulps, or each member would cost a copy of all that follows it."""
    unpacker, parts, used = zlib.decompressobj(_GZIP), [], 0
    while not unpacker.eof:
        gulp = data[used : used + _GULP]
        if not gulp:
            raise EOFError
        parts.append(unpacker.decompress(gulp))
        used += len(gulp)
    return b"".join(parts), data[used - len(unpacker.unused_data) :]
