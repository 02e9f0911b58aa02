"""Hands a data folder to whichever job it needs: the live store, repair or an upgrade."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.language.message import Message
from companion.store.config.settings import SettingsFile
from companion.store.errors import StoreError, plain_errors
from companion.store.folder_lock import changing
from companion.store.games.copies import Copies
from companion.store.games.records import Record
from companion.store.repair.gathering import REBUILT, Gathered, Progress, gather
from companion.store.repair.replacing import Replacing
from companion.store.upgrade import old_folders, quick_mode, text_files, version_3


def upgrade_text_files(folder: Path) -> list[Message]:
    """Bring the settings and editions up to date, and return what the family is to be told."""
    told = text_files.convert_old_text_files(folder)
    with suppress(StoreError), plain_errors():  # whoever opens the games says what is wrong
        if quick_mode.is_set(folder) and not old_folders.is_old(folder):
            told += quick_mode.remove_from_settings(folder)
    return told


def open_settings(folder: Path) -> SettingsFile:
    """The folder's settings, less any that is waiting for its games to be upgraded."""
    return SettingsFile(folder, ignoring=[quick_mode.KEY])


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
