"""A USB stick, which `systemd/mount-stick` mounts only while it is being used."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

SOCKET = "/run/sorry-companion-stick.socket"
_PATIENCE_SECONDS = 60
_NOT_MOUNTED = ("missing", "other-format")


class StickError(Exception):
    """`kind` is "missing", "other-format", "unreadable", "read-only" or "pulled"."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        self.kind = kind


@contextmanager
def mounted(*, to_write: bool) -> Iterator[Path]:
    """The stick's top folder. Once the block is left, the stick is safe to pull out."""
    with socket.socket(socket.AF_UNIX) as link, link.makefile() as answers:

        def answer() -> str:
            with suppress(OSError):
                return answers.readline().strip()
            return ""

        link.settimeout(_PATIENCE_SECONDS)
        with suppress(OSError):
            link.connect(SOCKET)
        state, _, folder = answer().partition(" ")
        if not folder:
            raise StickError(state if state in _NOT_MOUNTED else "unreadable")
        try:
            if to_write and state == "read-only":
                raise StickError(state)
            yield Path(folder)
        finally:
            with suppress(OSError):
                link.shutdown(socket.SHUT_WR)
            # Whatever went wrong in the block, this is its cause.
            if (state := answer()) != "safe":
                raise StickError("pulled" if state == "pulled" else "unreadable")
