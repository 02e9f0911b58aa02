"""A data folder's locks: one app at a time, and no reader in the middle of a change.

They are on the folder and on empty files, so they work on a full disk too.
"""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from companion.language.message import Message
from companion.store.errors import StoreError

# Readers hold the first for as long as they read. They only pass through the second, so that a
# change which is waiting for them cannot be kept waiting by new ones.
_READING, _CHANGING = ".reading", ".changing"
_PATIENCE_SECONDS = 60


class FolderLock:
    """Locks a data folder.

    Raises `StoreError` if another process holds it, and `OSError` if there can be no folder.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        self._descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        # `is_locked` holds it for an instant, so one refusal proves nothing.
        for _ in range(20):
            with suppress(BlockingIOError):
                fcntl.flock(self._descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return
            time.sleep(0.025)
        self.close()
        raise StoreError(Message("games.in-use", path=str(folder)))

    def is_current(self) -> bool:
        """False once the folder has been removed, moved or replaced."""
        try:
            return os.path.samestat(os.fstat(self._descriptor), self._folder.stat())
        except (FileNotFoundError, NotADirectoryError):
            return False

    def close(self) -> None:
        os.close(self._descriptor)


def is_locked(folder: Path) -> bool:
    try:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
        finally:
            os.close(descriptor)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


@contextmanager
def reading(folder: Path) -> Iterator[None]:
    """Wait for any deletion or mending to end, and hold off the next. Raises `StoreError`."""
    with ExitStack() as held:
        # A folder with no games has nothing to guard, and gets no files from a reader.
        if any(folder.glob("*.sqlite3")):
            with _locked(folder / _CHANGING, fcntl.LOCK_SH):
                held.enter_context(_locked(folder / _READING, fcntl.LOCK_SH))
        yield


@contextmanager
def changing(folder: Path) -> Iterator[None]:
    """Wait for the readers to finish, and hold off new ones. Raises `StoreError`."""
    with _locked(folder / _CHANGING, fcntl.LOCK_EX), _locked(folder / _READING, fcntl.LOCK_EX):
        yield


@contextmanager
def _locked(path: Path, how: int) -> Iterator[None]:
    try:
        file = os.fdopen(os.open(path, os.O_RDONLY | os.O_CREAT, 0o644), "rb")
    except OSError:  # where the file cannot be made, as on a read-only disk, nor can a change
        yield
        return
    with file:
        _wait_for_lock(file, how)
        yield


def _wait_for_lock(file: BinaryIO, how: int) -> None:
    give_up_at = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < give_up_at:
        with suppress(BlockingIOError):
            fcntl.flock(file, how | fcntl.LOCK_NB)
            return
        time.sleep(0.005)
    raise StoreError(Message("games.busy"))
