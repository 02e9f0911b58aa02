"""Whether this process really has the display. SDL only logs a frame that it could not show."""

import errno
import fcntl
import os
import select
from contextlib import suppress
from pathlib import Path

# DRM_IOCTL_AUTH_MAGIC. The kernel checks that the caller has the display before it reads the value.
_MASTERS_ONLY = 0x40046411


def is_held_by_another() -> bool:
    """True if a display card is open here, and another program, such as Plymouth, drives it."""
    refusals = [_refuses(descriptor) for descriptor in _open_cards()]
    return bool(refusals) and all(refusals)


class ConsoleSwitches:
    """Notices a change of virtual console, such as Pi OS's first-boot user set-up makes."""

    def __init__(self) -> None:
        self._active = os.open("/sys/class/tty/tty0/active", os.O_RDONLY)
        self.happened()

    def happened(self) -> bool:
        """Whether there has been one since the last call."""
        if changed := bool(select.select([], [], [self._active], 0)[2]):
            os.pread(self._active, 16, 0)
        return changed


def _open_cards() -> list[int]:
    cards = []
    for link in Path("/proc/self/fd").glob("*"):
        with suppress(OSError):
            if os.fspath(link.readlink()).startswith("/dev/dri/card"):
                cards.append(int(link.name))
    return cards


def _refuses(descriptor: int) -> bool:
    try:
        fcntl.ioctl(descriptor, _MASTERS_ONLY, bytes(4))
    except OSError as error:
        return error.errno == errno.EACCES
    return False
