"""One app to a data folder. Locking the folder itself works on a full or read-only disk too."""

import fcntl
import os
import time
from contextlib import suppress
from pathlib import Path

from companion.language.message import Message
from companion.store.errors import StoreError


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
