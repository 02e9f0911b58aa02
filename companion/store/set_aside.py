"""The old files that the app keeps after a mend or an upgrade, and how they are bounded."""

import os
import re
import shutil
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

BEFORE_UPGRADE = "before-upgrade"
# The recordings of a family's own names. They are made again when they are needed.
SPEECH_CACHE = "speech-cache"
_MOST_DAMAGED = 3
# With less than this free, old files give way to the games that are still to be saved.
_ROOM_TO_SPARE = 20 * 2**20


class Aside:
    """One folder of old files, made when it is first needed.

    They are `precious` if they may hold something that could not be read.
    """

    def __init__(self, folder: Path, *, is_upgrade: bool, is_precious: bool) -> None:
        self._data, self._is_upgrade, self._is_precious = folder, is_upgrade, is_precious

    def take(self, files: Iterable[Path]) -> None:
        """Move them here. If the disk is short of room, they stay for the caller to remove."""
        if self._is_precious or shutil.disk_usage(self._data).free >= _ROOM_TO_SPARE:
            for file in filter(os.path.lexists, files):
                remove(self._folder / file.name)
                file.rename(self._folder / file.name)

    @cached_property
    def _folder(self) -> Path:
        following = max(_damaged_folders(self._data), default=0) + 1
        name = BEFORE_UPGRADE if self._is_upgrade else f"damaged-{following}"
        (self._data / name).mkdir(exist_ok=True)
        for _, path in sorted(_damaged_folders(self._data).items())[:-_MOST_DAMAGED]:
            remove(path)
        return self._data / name


def remove_all(folder: Path) -> None:
    """Remove every copy that was set aside, since any of them may hold what is being deleted."""
    for path in (*_damaged_folders(folder).values(), folder / BEFORE_UPGRADE):
        remove(path)


def remove(path: Path) -> None:
    """Remove a file or a folder, if it is there."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    elif os.path.lexists(path):
        path.unlink()


def _damaged_folders(folder: Path) -> dict[int, Path]:
    named = ((re.fullmatch(r"damaged-(\d+)", path.name), path) for path in folder.iterdir())
    return {int(found[1]): path for found, path in named if found}
