"""Sets a damaged database aside, and makes a new one from what is left of it and from the spares.

It can be killed at any point. Nothing is changed before its copy is on the disk, and the old files
go only once the new database is whole, under a name that says so.
"""

import errno
import filecmp
import os
import shutil
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from companion.store.files import sync
from companion.store.games import database, rows
from companion.store.games.piecing import pieced
from companion.store.games.salvage import Salvage
from companion.store.games.spares import Spares

_WORK = ".rescue"
# The share of the time that has gone by the end of the copying, and of the survey.
_COPIED, _SURVEYED = 0.1, 0.25


class Rescued(NamedTuple):
    # Where the damaged files are, if there were any.
    kept: Path | None
    # How many games could not be brought back whole.
    hurt: int


def rescue(
    folder: Path, disconnect: Callable[[], None], progress: Callable[[float], None]
) -> Rescued:
    """`disconnect` waits for the copy, since closing a connection rewrites the files."""
    path, work = folder / database.FILE_NAME, folder / _WORK
    files = [file for file in (path, database.companions(path)[0]) if file.is_file()]
    shutil.rmtree(work, ignore_errors=True)
    # A copy to keep, one to read, and the new database.
    if shutil.disk_usage(folder).free < 3 * sum(file.stat().st_size for file in files):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    progress(0)
    kept = set_aside(folder, files) if files else None
    disconnect()
    work.mkdir()
    try:
        if kept:
            shutil.copytree(kept, work, dirs_exist_ok=True)
        hurt = _rebuild(folder, work, progress)
        sync(work / database.RESCUED_NAME)
        (work / database.RESCUED_NAME).replace(folder / database.RESCUED_NAME)
    finally:
        shutil.rmtree(work, ignore_errors=True)
    finish(folder)
    return Rescued(kept, hurt)


def finish(folder: Path) -> None:
    """Put a rescue's finished work in place."""
    path = folder / database.FILE_NAME
    sync(folder)
    for file in database.companions(path):
        file.unlink(missing_ok=True)
    sync(folder)
    (folder / database.RESCUED_NAME).replace(path)
    sync(folder)


def set_aside(folder: Path, files: Sequence[Path]) -> Path:
    """Copy the files to a `damaged-N` folder, unless an earlier try has done so."""
    names = [file.name for file in files]
    for number in count(1):
        kept = folder / f"damaged-{number}"
        if not os.path.lexists(kept):
            break
        if filecmp.cmpfiles(files[0].parent, kept, names, shallow=False)[0] == names:
            return kept
    draft = folder / ".damaged"
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        for file in files:
            sync(shutil.copyfile(file, draft / file.name))
        sync(draft)
        draft.rename(kept)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    sync(folder)
    return kept


def _rebuild(folder: Path, work: Path, progress: Callable[[float], None]) -> int:
    fresh, spares, hurt = work / database.RESCUED_NAME, Spares(folder), 0
    with closing(sqlite3.connect(fresh)) as connection:
        # It is synced once, when it is whole.
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("PRAGMA synchronous = OFF")
        database.migrate(connection)
        connection.commit()
        salvage = Salvage(work / database.FILE_NAME, fresh, partial(progress, _COPIED))
        with closing(salvage):
            # The latest goes last, and nothing is ever numbered lower than it was.
            latest, taken = spares.latest(), {0}
            ids = sorted({*salvage.survey(), *spares.ids()}, key=lambda id: (id == latest, id))
            for done, game_id in enumerate(ids):
                progress(_SURVEYED + (1 - _SURVEYED) * done / len(ids))
                spare = spares.read(game_id)
                header, entries = salvage.headers.get(game_id), salvage.entries(game_id)
                record, is_whole = pieced(game_id, header, entries, spare.record)
                hurt += not is_whole
                if record:
                    least = max(record.header.played, max(taken) * (game_id == latest))
                    played = next(number for number in count(least) if number not in taken)
                    taken.add(played)
                    rows.write(connection, replace(record.header, played=played), record.entries)
        connection.commit()
    return hurt
