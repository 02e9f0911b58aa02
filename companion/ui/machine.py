"""What the screens may ask of the devices, which they cannot import."""

from collections.abc import Callable
from typing import Protocol

from companion.language.message import Message
from companion.store.status import Check


class Machine(Protocol):
    def sound_outputs(self) -> dict[str, Message]:
        """Each output's ALSA name and its label. Slow."""

    def test_sound(self, device: str) -> None: ...

    def serial_ports(self) -> list[str]:
        """Slow."""

    def run_checks(self, done: Callable[[list[Check]], None]) -> None: ...

    def note_touch(self) -> None:
        """A finger has reached the app, which is what the check-up waits to see."""

    def dim(self, dimmed: bool) -> bool:
        """Dim or restore the backlight, and say whether there is one."""

    def can_power_off(self) -> bool: ...

    def power_off(self) -> None: ...
