"""The old files that the app keeps after a mend or an upgrade, and how they are bounded."""

import os
import re
import shutil
from functools import cached_property
from pathlib import Path

from companion.store.games.database import files_of

BEFORE_UPGRADE = "before-upgrade"
# All that a damaged file held was found elsewhere. An unreadable one may hold games that were not.
DAMAGED, UNREADABLE = "damaged", "unreadable"
_MOST_DAMAGED = 3
_ROOM_TO_SPARE = 20 * 2**20


class Aside:
    """One folder of old files, made when it is first needed.

    They are `precious` if they may hold something that could not be read.
    """

    def __init__(self, folder: Path, *, is_upgrade: bool, is_precious: bool) -> None:
        self._data, self._is_upgrade, self._is_precious = folder, is_upgrade, is_precious

    def take(self, path: Path) -> None:
        """Move it here, with its log. If room is short, it stays for the caller to remove."""
        database, log, _ = files_of(path)
        files = [file for file in (log, database) if os.path.lexists(file)]
        if not files or not (self._is_precious or has_room_to_spare(self._data)):
            return
        if os.path.lexists(self._folder / path.name):
            for earlier in files_of(self._folder / path.name):
                remove(earlier)
        for file in files:
            file.rename(self._folder / file.name)

    @cached_property
    def _folder(self) -> Path:
        if self._is_precious:
            folder = next_folder(self._data, UNREADABLE)
        elif self._is_upgrade:
            folder = self._data / BEFORE_UPGRADE
        else:
            folder = next_folder(self._data, DAMAGED)
        folder.mkdir(exist_ok=True)
        for path in folders(self._data, DAMAGED)[:-_MOST_DAMAGED]:
            remove(path)
        return folder


def has_room_to_spare(folder: Path) -> bool:
    """Whether the disk has room for old files. If not, they give way to games still to be saved."""
    return shutil.disk_usage(folder).free >= _ROOM_TO_SPARE


def remove_copies(folder: Path) -> None:
    """Remove what may repeat a thing that is being deleted. What is unreadable is no mere copy."""
    drafts = folder.glob(".*.sqlite3.new*")
    for path in (*folders(folder, DAMAGED), folder / BEFORE_UPGRADE, *drafts):
        remove(path)


def remove(path: Path) -> None:
    """Remove a file or a folder, if it is there."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    elif os.path.lexists(path):
        path.unlink()


def folders(folder: Path, kind: str) -> list[Path]:
    """The folders of that kind, the earliest first."""
    found = (path for path in folder.iterdir() if re.fullmatch(rf"{kind}-\d+", path.name))
    return sorted(found, key=_number)


def next_folder(folder: Path, kind: str) -> Path:
    latest = max(map(_number, folders(folder, kind)), default=0)
    return folder / f"{kind}-{latest + 1}"


def _number(path: Path) -> int:
    return int(path.name.rpartition("-")[2])
