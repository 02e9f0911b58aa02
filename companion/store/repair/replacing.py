"""Writes gathered games over a folder's files. At every step, some file holds them all."""

import errno
import logging
import os
from collections.abc import Callable
from pathlib import Path

from companion.store.errors import plain_errors
from companion.store.files import draft_of, sync, write_bytes
from companion.store.games.copies import MAIN, SPARE, Copies
from companion.store.games.database import Database, files_of, remove_files, size_of
from companion.store.repair.gathering import REBUILT, Gathered
from companion.store.repair.set_aside import Aside, remove

log = logging.getLogger(__name__)


class Replacing:
    """Replaces the files that `gathered` came from. The caller keeps readers away meanwhile.

    Each method raises `StoreError` if it leaves the games as they were.
    """

    def __init__(self, gathered: Gathered) -> None:
        self._gathered, self._folder = gathered, gathered.folder
        self._main, self._spare = self._folder / MAIN, self._folder / SPARE
        # The files from which the games could be gathered again.
        self._whole = set(gathered.whole)
        self._aside = Aside(
            self._folder, is_upgrade=gathered.is_upgrade, is_precious=gathered.is_loss_possible
        )
        self._to_keep = list(gathered.to_set_aside)

    def mend(self) -> Copies:
        """Replace each copy that lacks anything or is in an old format, and open them."""
        current = self._gathered.whole
        if self._gathered.is_upgrade:
            current = []
            self._whole.clear()  # a full disk is no reason to give up the way back
        with plain_errors():
            live = self._replace_all_but(current)
            return Copies(list(map(Database, live)), self._gathered.index)

    def with_additions(self) -> None:
        """Replace both copies, once games have been added to what was gathered."""
        with plain_errors():
            self._replace_all_but([])

    def with_removals(self, once_sure: Callable[[], None]) -> None:
        """The same, after a removal. `once_sure` is called when only the last copy is left."""
        if not self._gathered.is_loss_possible:
            self._to_keep = []
        with plain_errors():
            data = self._gathered.merger.database.as_file(has_log=True)
            # The spare goes first, since a game is only gone once the main copy has lost it.
            first, last = self._in_order(self._spare, self._main)
            self._put(first, data)
            once_sure()
            if last.exists():
                self._put(last, data)
            else:
                self._try_to_put(last, data)
            self._clear_up()

    def _replace_all_but(self, current: list[Path]) -> list[Path]:
        """Returns the copies that are up to date. There is only one if the other has no room."""
        copies, live = (self._main, self._spare), list(current)
        if stale := [path for path in copies if path not in current]:
            data = self._gathered.merger.database.as_file(has_log=True)
        for path in self._in_order(*stale):
            if not live:
                self._put(path, data)
                live.append(path)
            elif self._try_to_put(path, data):
                live.append(path)
        self._clear_up()
        return [path for path in copies if path in live]

    def _in_order(self, *paths: Path) -> list[Path]:
        """A whole copy is left for last. A missing one waits for any room that the other frees."""
        return sorted(paths, key=lambda path: (path in self._whole, not path.exists()))

    def _try_to_put(self, path: Path, data: bytearray) -> bool:
        try:
            self._put(path, data)
        except OSError as error:
            log.warning("the games are kept in one copy only: %s", error)
            return False
        return True

    def _put(self, path: Path, data: bytearray) -> None:
        """Write the new file beside the old one or, if the disk has no room, over it."""
        rebuilt, is_precious = self._folder / REBUILT, self._gathered.is_loss_possible
        try:
            write_bytes(rebuilt, data)
        except OSError as error:
            is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
            has_another = bool(self._whole - {path})
            if is_precious or not (is_full and has_another):
                raise
            _write_over(path, data, rebuilt)
        for old in list(self._to_keep):
            # Once a new copy is in place, a precious file would look like mere damage.
            if old == path or is_precious:
                self._aside.take(old)
                self._to_keep.remove(old)
        remove_files(path)
        rebuilt.rename(path)
        sync(self._folder)
        self._whole.add(path)

    def _clear_up(self) -> None:
        for path in self._gathered.leftovers:
            if path in self._to_keep:
                self._aside.take(path)
            for file in files_of(path):
                remove(file)
        remove_files(self._folder / REBUILT)
        sync(self._folder)


def _write_over(path: Path, data: bytearray, rebuilt: Path) -> None:
    """Make `rebuilt` out of the room that a copy has. Nothing is lost if that is too little.

    Removing the copy first would not do: a disk that is filled into its reserve gives none back.
    """
    for name in (MAIN, SPARE):
        files_of(path.with_name(name))[2].unlink(missing_ok=True)  # SQLite makes these again
    largest, draft = max(files_of(path)[:2], key=size_of), draft_of(rebuilt)
    if not largest.exists():
        write_bytes(rebuilt, data)
        return
    with largest.open("r+b") as file:
        os.posix_fallocate(file.fileno(), 0, len(data))
        largest.rename(draft)
        remove_files(path)
        sync(path.parent)
        file.write(data)
        file.truncate()
        file.flush()
        os.fsync(file.fileno())
    draft.rename(rebuilt)
