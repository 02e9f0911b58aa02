"""Reads a multitouch panel's events straight from the kernel.

Kivy's own mtdev reader merges all that it finds waiting, so on a busy machine it loses a quick tap.
"""

import fcntl
import os
import struct
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

# struct input_event: the time, then a type, a code and a value.
EVENT = struct.Struct("llHHi")
SYNC, ABSOLUTE = 0, 3
SLOT, X, Y, TRACKING_ID = 0x2F, 0x35, 0x36, 0x39
# EVIOCGABS, which fills a struct input_absinfo: the value, the least, the most, and three more.
_ASK_AXIS, _AXIS = 0x80184540, struct.Struct("6i")


class Contact(NamedTuple):
    """`across` and `down` run from 0 to 1."""

    action: Literal["fingerdown", "fingermotion", "fingerup"]
    slot: int
    across: float
    down: float


@dataclass
class _Slot:
    # The kernel leaves out a coordinate that has not changed, even for a new finger.
    x: int = 0
    y: int = 0
    finger: int = -1
    reported_finger: int = -1


def axis_range(descriptor: int, axis: int) -> tuple[int, int]:
    _, least, most, *_ = _AXIS.unpack(fcntl.ioctl(descriptor, _ASK_AXIS + axis, bytes(_AXIS.size)))
    return least, max(most, least + 1)


class TouchPanel:
    """Reads the fingers on one multitouch panel.

    Raises OSError if the device cannot be opened, and from `contacts` once it is unplugged.
    """

    def __init__(self, device: Path) -> None:
        self._descriptor = os.open(device, os.O_RDONLY | os.O_NONBLOCK)
        try:
            self._ranges = axis_range(self._descriptor, X), axis_range(self._descriptor, Y)
        except OSError:
            self.close()
            raise
        self._slots: dict[int, _Slot] = {}
        self._slot = 0
        self._changed: set[int] = set()

    def contacts(self) -> Iterator[Contact]:
        """All that has happened since the last call, in order. It never waits."""
        with suppress(BlockingIOError):
            while data := os.read(self._descriptor, EVENT.size * 64):
                for *_, kind, code, value in EVENT.iter_unpack(data):
                    if kind == ABSOLUTE:
                        self._note(code, value)
                    elif kind == SYNC:
                        yield from self._report()

    def close(self) -> None:
        os.close(self._descriptor)

    def _note(self, code: int, value: int) -> None:
        if code == SLOT:
            self._slot = value
        elif field := {X: "x", Y: "y", TRACKING_ID: "finger"}.get(code):
            setattr(self._slots.setdefault(self._slot, _Slot()), field, value)
            self._changed.add(self._slot)

    def _report(self) -> Iterator[Contact]:
        changed, self._changed = self._changed, set()
        for number in sorted(changed):
            slot = self._slots[number]
            across, down = (
                (at - least) / (most - least)
                for at, (least, most) in zip((slot.x, slot.y), self._ranges, strict=True)
            )
            before, slot.reported_finger = slot.reported_finger, slot.finger
            if before not in (-1, slot.finger):
                yield Contact("fingerup", number, across, down)
            if slot.finger != -1:
                action: Literal["fingerdown", "fingermotion"] = (
                    "fingermotion" if before == slot.finger else "fingerdown"
                )
                yield Contact(action, number, across, down)
