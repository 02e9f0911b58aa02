"""Adds what a backup has to a data folder, and overwrites nothing."""

import os
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from companion.language.message import Message, verbatim
from companion.store.backup import Backup, Contents
from companion.store.config import settings
from companion.store.errors import plain_errors
from companion.store.files import write_bytes
from companion.store.games.database import Database
from companion.store.games.game_store import GameStore
from companion.store.games.records import Index, Record
from companion.store.people import People
from companion.store.repair.merging import Merger


def restore_backup(store: GameStore, backup: Backup) -> list[Message]:
    """Add what the folder lacks, and say what that was, if anything. Raises `StoreError`."""
    indexes: list[Index] = []

    def add(merger: Merger) -> None:
        indexes.append(merger.database.index())
        _add(backup.games, merger)
        indexes.append(merger.database.index())

    store.add(add)
    with plain_errors():
        files = [name for name, data in backup.files.items() if _add_file(store.folder, name, data)]
        before, after = indexes
        return _news(before, after, files)


def _news(before: Index, after: Index, files: list[str]) -> list[Message]:
    """Each person is named, since one of them may have been forgotten on purpose."""
    lengths = {(game.id, game.length) for game in before.games.values()}
    games = [each for each in after.games.values() if (each.id, each.length) not in lengths]
    known = People(before).tallies
    names = [each.person.name for id, each in People(after).tallies.items() if id not in known]
    had, has = (Counter(game.origin for game in each.games.values()) for each in (before, after))
    twice = [origin for origin, histories in has.items() if histories > max(had[origin], 1)]
    has_settings = settings.FILE_NAME in files
    added = Contents(len(games), len(names), len(set(files) - {settings.FILE_NAME}), has_settings)
    news = []
    if any(added):
        news.append(Message("backup.added", contents=added.message))
    if names:
        news.append(Message("backup.names", names=tuple(map(verbatim, names)), count=len(names)))
    if twice:
        news.append(Message("games.diverged", count=len(twice)))
    return news


def _add(backup: Database, merger: Merger) -> None:
    """The backup's games are listed after the folder's own, so that the latest stays the latest.

    Their results keep their places.
    """
    ours, theirs = merger.database.index(), backup.index()
    merger.add_people(person for id, person in theirs.people.items() if id not in ours.people)
    merger.database.save_last_place(theirs.last_place)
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
