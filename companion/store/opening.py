"""Hands a data folder to whichever job it needs: the live store, repair or an upgrade."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.store.errors import plain_errors
from companion.store.folder_lock import changing
from companion.store.games.copies import Copies
from companion.store.games.records import Record
from companion.store.repair.gathering import REBUILT, Gathered, Progress, gather
from companion.store.repair.replacing import Replacing
from companion.store.upgrade import old_folders, version_3


def open_if_sound(folder: Path) -> Copies | None:
    """The two copies, unless the folder has to be gathered. Raises `StoreError`."""
    with plain_errors():
        if (folder / REBUILT).exists() or old_folders.is_old(folder):
            return None
        return Copies.open(folder)


def gather_all(
    folder: Path,
    progress: Progress = lambda _share: None,
    in_hand: Iterable[Record] = (),
    suspects: Collection[Path | None] = (),
) -> Gathered:
    """Verify every game, and return them in memory, in today's format. Raises `StoreError`."""
    with plain_errors():
        if old_folders.is_old(folder):
            return old_folders.gather_old(folder, progress)
        return gather(folder, progress, in_hand=in_hand, suspects=suspects)


@contextmanager
def replacing(gathered: Gathered) -> Iterator[Replacing]:
    """Keep readers away while the folder's files are replaced. Raises `StoreError`."""
    with plain_errors(), changing(gathered.folder):
        if gathered.is_upgrade:
            version_3.keep_what_was_unreadable(gathered.folder)
        yield Replacing(gathered)
