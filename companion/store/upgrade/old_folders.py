"""Gathers the games of a folder or a backup that an earlier release wrote."""

import json
from contextlib import closing
from pathlib import Path

from companion.store.games.copies import MAIN, SPARE
from companion.store.games.database import VERSION, Database
from companion.store.repair.gathering import REBUILT, Gathered, Progress, gather
from companion.store.repair.set_aside import BEFORE_UPGRADE
from companion.store.upgrade import animals, quick_mode, version_3, versions_1_and_2
from companion.store.upgrade.version_3 import Version3


def is_old(folder: Path) -> bool:
    """Whether any of the folder's games are still in an earlier format."""
    for name in (MAIN, SPARE, REBUILT):
        with closing(open_any(folder / name)) as database:
            is_third = isinstance(database, Version3) and database.is_ours
            if is_third or versions_1_and_2.has_games(folder, database):
                return True
    return False


def open_any(path: Path) -> Database:
    """Open a file as version 3 if it has those tables, and otherwise as today's."""
    database = Database(path)
    if "logs" in database.schema and not _is_todays(database):
        database.close()
        return Version3(path)
    return database


def gather_old(folder: Path, progress: Progress) -> Gathered:
    """Convert every game, in memory. An upgrade that was cut short leaves files of two versions."""
    with closing(open_any(folder / MAIN)) as main:
        is_oldest = versions_1_and_2.has_games(folder, main)
        oldest = versions_1_and_2.read_games(folder, main, progress) if is_oldest else None
    found = gather(folder, progress, merger=oldest.merger if oldest else None, open_file=open_any)
    version_3.work_out_results(found.merger.database, progress)
    quick_mode.hand_to_the_people(quick_mode.settings_in(folder), found.merger.database)
    animals.give_everyone_one(found.merger.database)
    found.is_upgrade, found.to_set_aside = True, []
    for path in (folder / MAIN, folder / SPARE):
        with closing(Database(path)) as database:
            if not _is_todays(database):
                found.to_set_aside.append(path)
    if oldest:
        found.is_damaged = oldest.is_damaged and not (folder / REBUILT).exists()
        if oldest.is_listed:
            found.is_listed = True
        found.whole += oldest.whole
        found.leftovers = versions_1_and_2.other_files(folder)
        found.to_set_aside += found.leftovers
    else:
        # What the upgrade before this one kept would be muddled with what this one keeps.
        found.leftovers = versions_1_and_2.other_files(folder / BEFORE_UPGRADE)
    return found


def upgrade_backup(games: Database, settings: bytes) -> None:
    """Convert what was read from a backup of version 3, in memory."""
    version_3.work_out_results(games, lambda _share: None)
    text = settings.decode(json.detect_encoding(settings), errors="replace")
    quick_mode.hand_to_the_people(text.replace("\r\n", "\n"), games)
    animals.give_everyone_one(games)


def _is_todays(database: Database) -> bool:
    """Either sign will do, since damage may have spoilt the other."""
    if not database.schema:
        return False
    return database.is_ours or database.query("PRAGMA user_version") == [(VERSION,)]
