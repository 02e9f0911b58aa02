"""A backup: one SQLite file with the games, the people, the editions and the settings."""

import os
import tempfile
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path, PurePosixPath
from typing import BinaryIO, NamedTuple

import msgspec

from companion.language.message import Message
from companion.store.config import edition_files, settings
from companion.store.errors import StoreError, plain_errors
from companion.store.files import LARGEST_FILE, sync, write_synced
from companion.store.games.database import Database
from companion.store.games.records import Summary, is_same_entry
from companion.store.games.saved_games import SavedGames
from companion.store.people import People
from companion.store.repair.merging import Merger
from companion.store.upgrade.old_folders import open_any, upgrade_backup
from companion.store.upgrade.version_3 import Version3

LARGEST_BACKUP = 256 * 2**20
# A real backup's logs unpack to about 13 times its size.
_MOST_UNPACKED = 100


class Contents(NamedTuple):
    games: int
    people: int
    editions: int
    has_settings: bool

    @property
    def message(self) -> Message:
        """A list of whatever there is."""
        counts = {"games": self.games, "people": self.people, "editions": self.editions}
        parts = [Message(f"backup.{kind}", count=count) for kind, count in counts.items() if count]
        if self.has_settings:
            parts.append(Message("backup.settings"))
        return Message("backup.contents", parts=tuple(parts))


class Backup(NamedTuple):
    """One that has been verified, and is in memory."""

    games: Database
    files: dict[str, bytes]

    @property
    def contents(self) -> Contents:
        index, has_settings = self.games.index(), settings.FILE_NAME in self.files
        editions = len(self.files.keys() - {settings.FILE_NAME})
        return Contents(len(index.games), len(People(index).tallies), editions, has_settings)


class Written(NamedTuple):
    contents: Contents
    # What the owner should know besides.
    notes: list[Message]


def write_backup(games: SavedGames, path: Path) -> Written:
    """Write everything to `path`, whole or not at all, and close `games`. Raises `StoreError`."""
    with plain_errors():
        check_replaceable(path, games.folder, _is_backup)
        data, (contents, notes) = make_backup(games)
        return Written(contents, notes + put_backup(data, path))


def make_backup(games: SavedGames) -> tuple[bytes | bytearray, Written]:
    """A backup's bytes. A folder that is empty, or that cannot be read whole, is refused."""
    folder = games.folder
    with plain_errors(), closing(games):  # so that a slow stick holds up no deletion
        found = games.gather()
        if found.is_loss_possible:
            raise StoreError(Message("backup.not-whole", path=str(folder)))
        files, notes = _own_files(folder)
        contents = Backup(found.merger.database, files).contents
        if not contents.games and not contents.editions:
            raise StoreError(Message("backup.nothing", path=str(folder)))
        for name, content in files.items():
            found.merger.database.put("files", name, content)
        return found.merger.database.as_file(has_log=False), Written(contents, notes)


def put_backup(data: bytes | bytearray, path: Path) -> list[Message]:
    """Write a backup's bytes. An earlier file that has anything more is kept beside it."""
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}.new")
    try:
        write_synced(draft, data)
        notes = []
        if path.exists() and path.stat().st_size and _has_more(path, draft):
            kept = next(each for each in _kept_names(path) if not os.path.lexists(each))
            notes.append(Message("backup.kept", path=kept.name))
            path.rename(kept)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync(path.parent)
    return notes


def check_replaceable(path: Path, folder: Path, is_earlier_one: Callable[[Path], bool]) -> None:
    """Raise `StoreError` if `path` is no ordinary file, or is one that the data folder needs."""
    if not path.exists():
        return
    if not path.is_file():
        raise StoreError(Message("backup.not-a-file", path=str(path)))
    if path.resolve().is_relative_to(folder.resolve()) and not is_earlier_one(path):
        raise StoreError(Message("backup.in-the-way", path=str(path)))


def read_backup_from(stream: BinaryIO) -> Backup:
    """The same as `read_backup`, by way of a file that is gone afterwards."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "backup")
        with path.open("wb") as file:
            while file.tell() <= LARGEST_BACKUP and (piece := stream.read(2**20)):
                file.write(piece)
        return read_backup(path, "standard input")


def read_backup(path: Path, called: str = "") -> Backup:
    """Verify a backup, before anything in the folder is changed. Raises `StoreError`."""
    called = called or str(path)
    if not path.is_file():
        raise StoreError(Message("backup.not-a-file", path=called))
    size = path.stat().st_size
    if size > LARGEST_BACKUP:
        raise StoreError(Message("backup.too-large", path=called, most=LARGEST_BACKUP // 2**20))
    with plain_errors(), closing(open_any(path)) as database:
        if not database.is_ours:
            raise StoreError(Message("backup.foreign", path=called))
        database.check_structure()
        backup = None if database.is_damaged else _verified(database, size * _MOST_UNPACKED)
        if not backup:
            raise StoreError(Message("backup.damaged", path=called))
        if isinstance(database, Version3):
            upgrade_backup(backup.games, backup.files.get(settings.FILE_NAME, b""))
        return backup


def _verified(database: Database, most_bytes: int) -> Backup | None:
    """None at the first thing that no release would have written."""
    index, merger = database.index(), Merger()
    merger.add_people(index.people.values())
    merger.database.save_last_place(index.last_place)
    for game_id in index.games:
        record = database.record(game_id)
        most_bytes -= sum(map(len, record.lines)) if record else 0
        if not record or most_bytes < 0:
            return None
        try:
            record.game()
            if record.summary.result:
                record.summary.result.read_feats()
        except (ValueError, LookupError, msgspec.DecodeError):
            return None
        merger.add(record)
    files = {name: data for name, _, data in database.rows("files")}
    if database.is_damaged or not all(map(_is_allowed, files, files.values())):
        return None
    return Backup(merger.database, files)


def _is_allowed(name: str, data: bytes) -> bool:
    path = PurePosixPath(name)
    is_edition = str(path.parent) == edition_files.FOLDER and path.suffix.lower() == ".toml"
    is_named_well = name == settings.FILE_NAME or (is_edition and "\0" not in name)
    return is_named_well and len(data) <= LARGEST_FILE


def _own_files(folder: Path) -> tuple[dict[str, bytes], list[Message]]:
    """The settings and editions by name, and a note of each that is too large to be one."""
    with suppress(FileNotFoundError, NotADirectoryError):
        list((folder / edition_files.FOLDER).iterdir())  # raises if it may not be read
    files, notes = {}, []
    for file in (folder / settings.FILE_NAME, *edition_files.own_files(folder).values()):
        name = os.fsencode(file.relative_to(folder)).decode(errors="replace")
        if file.is_file() and file.stat().st_size > LARGEST_FILE:
            notes.append(Message("backup.left-out", path=name))
        elif file.is_file():
            files[name] = file.read_bytes()
    return files, notes


def _is_backup(path: Path) -> bool:
    with closing(open_any(path)) as database:
        return database.is_ours and database.query("PRAGMA journal_mode") == [("delete",)]


def _has_more(earlier: Path, new: Path) -> bool:
    """Whether `earlier` has a game, a turn or a file that `new` lacks, or cannot be read."""
    try:
        theirs = open_any(earlier)
    except StoreError as error:
        if error.message.id == "games.newer":
            return True
        raise
    with closing(theirs), closing(Database(new)) as ours:
        if not theirs.is_ours:
            return True
        histories: dict[str, list[Summary]] = {}
        for game in ours.index().games.values():
            histories.setdefault(game.origin, []).append(game)
        for game in theirs.index().games.values():
            later = histories.get(game.origin, [])
            if not any(_continues(ours, each, theirs, game) for each in later):
                return True
        return bool(_file_names(theirs) - _file_names(ours)) or theirs.is_damaged


def _continues(ours: Database, later: Summary, theirs: Database, earlier: Summary) -> bool:
    if (later.length, later.log_checksum) == (earlier.length, earlier.log_checksum):
        return True
    new, old = ours.record(later.id), theirs.record(earlier.id)
    if not new or not old or later.length < earlier.length:
        return False
    return all(map(is_same_entry, new.lines, old.lines))


def _file_names(database: Database) -> set[str]:
    return {name for name, _, _ in database.rows("files")}


def _kept_names(path: Path) -> Iterator[Path]:
    return (path.with_stem(f"{path.stem}.kept-{number}") for number in count(1))
