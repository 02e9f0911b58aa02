"""Reads the database against the spares, and raises `DamageError` where it falls short of them.

A spare is written after its commit, and so is read before it: it is then never rightly ahead.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import msgspec

from companion.language.message import Message
from companion.store.games import database, entry_format, rows
from companion.store.games.database import DamageError, StoreError
from companion.store.games.record import Header, Record
from companion.store.games.spares import Spare, Spares

# SQLite asks whether to give up after this many of its own steps.
_STEPS = 100_000


class Copies(NamedTuple):
    record: Record | None
    spare: Spare


def headers(folder: Path) -> dict[str, Header]:
    """By id, most recently played first."""
    spares = Spares(folder)
    spared = spares.ids()
    with database.reading(folder) as connection:
        found = rows.headers(connection) if connection else {}
    if any(each not in found and spares.read(each).record for each in spared):
        raise DamageError
    return found


def copies(folder: Path, game_id: str) -> Copies:
    spare = Spares(folder).read(game_id)
    with database.reading(folder) as connection:
        record = rows.read(connection, game_id) if connection else None
    if spare.record and not (record and _follows(record, spare.record)):
        raise DamageError
    return Copies(record, spare)


def check_latest(folder: Path) -> None:
    """SQLite drops every commit after a damaged one in its log, and says nothing."""
    if latest := Spares(folder).latest():
        copies(folder, latest)


def check_structure(folder: Path, give_up: Callable[[], bool] = lambda: False) -> None:
    """It reads the whole file."""
    with database.reading(folder) as connection:
        if connection:
            connection.set_progress_handler(give_up, _STEPS)
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise DamageError


def trouble(folder: Path, *, in_use: bool) -> Message | None:
    """What is wrong with any saved game, or nothing."""
    try:
        listed = headers(folder)
        if not in_use:
            database.check_file_header(folder / database.FILE_NAME)
        check_structure(folder)
        if any(copies(folder, game_id).spare.is_damaged for game_id in listed):
            raise DamageError
    except StoreError as error:
        return error.message
    return None


def _follows(record: Record, spare: Record) -> bool:
    ours, theirs = record.header, spare.header
    if ours.played < theirs.played or ours.length < theirs.length:
        return False
    same_header = ours.played > theirs.played or ours == theirs
    return (same_header and record.entries[: theirs.length] == spare.entries) or _is_newer(record)


def _is_newer(record: Record) -> bool:
    """Whether another release has rewritten its entries."""
    try:
        for entry in record.entries:
            entry_format.decoded(entry)
    except msgspec.DecodeError:
        return True
    return False
