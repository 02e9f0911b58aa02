"""A backup: one SQLite file with the games, the people, the editions and the settings."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from companion.language.message import Message
from companion.store.config import edition_files, settings
from companion.store.errors import StoreError, plain_errors
from companion.store.files import LARGEST_FILE, write_bytes
from companion.store.games.database import Database
from companion.store.games.game_store import GameStore
from companion.store.games.merging import Merger
from companion.store.games.records import Record
from companion.store.games.saved_games import SavedGames

LARGEST_BACKUP = 256 * 2**20


class Contents(NamedTuple):
    games: int
    people: int
    editions: int
    has_settings: bool

    @property
    def message(self) -> Message:
        return Message("backup.contents", **self._asdict())


class Backup(NamedTuple):
    """One that has been verified, and is in memory."""

    games: Database
    files: dict[str, bytes]


def write_backup(games: SavedGames, path: Path) -> Contents:
    """Write everything to `path`, whole or not at all. Raises `StoreError`."""
    folder = games.folder
    with plain_errors():
        check_replaceable(path, folder, _is_backup)
        files = [folder / settings.FILE_NAME, *edition_files.own_files(folder).values()]
        files = [file for file in files if file.is_file() and file.stat().st_size <= LARGEST_FILE]
        database = games.gather()
        if not files and not database.index().games:
            raise StoreError(Message("backup.nothing", path=str(folder)))
        for file in files:
            name = os.fsencode(file.relative_to(folder)).decode(errors="replace")
            database.put("files", name, file.read_bytes())
    database.copy_to(path.resolve(), journal="DELETE")
    has_settings = folder / settings.FILE_NAME in files
    people = len(games.people().tallies)
    return Contents(len(games.index().games), people, len(files) - has_settings, has_settings)


def check_replaceable(path: Path, folder: Path, is_earlier_one: Callable[[Path], bool]) -> None:
    """Raise `StoreError` if `path` is no ordinary file, or is one that the data folder needs."""
    if not path.exists():
        return
    if not path.is_file():
        raise StoreError(Message("backup.not-a-file", path=str(path)))
    if path.resolve().is_relative_to(folder.resolve()) and not is_earlier_one(path):
        raise StoreError(Message("backup.in-the-way", path=str(path)))


def restore_backup(store: GameStore, backup: Backup) -> Contents:
    """Add what the folder lacks, and return how much that was. Raises `StoreError`."""
    before, known = store.index(), store.people().tallies
    store.rewrite(lambda merger: _add(backup.games, merger))
    with plain_errors():
        added = [name for name, data in backup.files.items() if _add_file(store.folder, name, data)]
    lengths = {(game.id, game.length) for game in before.games.values()}
    games = [each for each in store.index().games.values() if (each.id, each.length) not in lengths]
    people = store.people().tallies.keys() - known.keys()
    has_settings = settings.FILE_NAME in added
    return Contents(len(games), len(people), len(added) - has_settings, has_settings)


def _is_backup(path: Path) -> bool:
    with closing(Database(path)) as database:
        return database.is_ours and database.query("PRAGMA journal_mode") == [("delete",)]


def read_backup(path: Path) -> Backup:
    """Verify a backup, before anything in the folder is changed. Raises `StoreError`."""
    if not path.is_file():
        raise StoreError(Message("backup.not-a-file", path=str(path)))
    if path.stat().st_size > LARGEST_BACKUP:
        raise StoreError(Message("backup.too-large", path=str(path), most=LARGEST_BACKUP // 2**20))
    with closing(Database(path)) as database:
        if not database.is_ours:
            raise StoreError(Message("backup.foreign", path=str(path)))
        merger = Merger()
        merger.add_all([database])
        files = {name: data for name, _, data in database.rows("files")}
        if database.is_damaged or not all(map(_is_allowed, files, files.values())):
            raise StoreError(Message("backup.damaged", path=str(path)))
    return Backup(merger.database, files)


def _is_allowed(name: str, data: bytes) -> bool:
    path = PurePosixPath(name)
    is_edition = str(path.parent) == edition_files.FOLDER and path.suffix.lower() == ".toml"
    is_named_well = name == settings.FILE_NAME or (is_edition and "\0" not in name)
    return is_named_well and len(data) <= LARGEST_FILE


def _add(backup: Database, merger: Merger) -> None:
    """The backup's games go before the folder's own, so that the latest game stays the latest."""
    ours, theirs = merger.database.index(), backup.index()
    merger.add_people(person for id, person in theirs.people.items() if id not in ours.people)
    earliest = min((game.commit_number for game in ours.games.values()), default=1)
    shift = earliest - 1 - max((game.commit_number for game in theirs.games.values()), default=0)
    for summary, lines in filter(None, map(backup.record, theirs.games)):
        merger.add(Record(replace(summary, commit_number=summary.commit_number + shift), lines))


def _add_file(folder: Path, name: str, data: bytes) -> bool:
    """An edition whose name is taken by a different one gets a number. Settings never do."""
    for path in _names_for(folder / name):
        if not os.path.lexists(path):
            path.parent.mkdir(exist_ok=True)
            write_bytes(path, data)
            return True
        if name == settings.FILE_NAME or (path.is_file() and path.read_bytes() == data):
            break
    return False


def _names_for(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))
