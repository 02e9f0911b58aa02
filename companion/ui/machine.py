"""What the screens may ask of the devices, which they cannot import."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from companion.language.message import Message, Tell
from companion.rules.game import Game
from companion.store.status import Check

if TYPE_CHECKING:
    from companion.store.backup import Backup


class Stick(Protocol):
    """`done` or `failed` is called later, once the USB stick is safe to pull out."""

    def back_up(self, done: Tell, failed: Tell) -> None: ...

    def report(self, done: Tell, failed: Tell) -> None: ...

    def export(self, game: Game, done: Tell, failed: Tell) -> None: ...

    def find_backups(self, done: Callable[[list[str]], object], failed: Tell) -> None: ...

    def read(self, name: str, done: Callable[["Backup"], object], failed: Tell) -> None: ...

    def notice(self, outcome: Message) -> None: ...


class Machine(Protocol):
    def sound_outputs(self) -> dict[str, Message]:
        """Each output's ALSA name and its label. Slow."""

    def test_sound(self, device: str) -> None: ...

    def serial_ports(self) -> list[str]:
        """Slow."""

    def run_checks(self, done: Callable[[list[Check]], None]) -> None: ...

    def stick(self) -> Stick | None:
        """Only the appliance has the use of one."""

    def note_touch(self) -> None:
        """A finger has reached the app, which is what the check-up waits to see."""

    def dim(self, dimmed: bool) -> bool:
        """Dim or restore the backlight, and say whether there is one."""

    def can_power_off(self) -> bool: ...

    def power_off(self) -> None: ...

    def make_way_for_login(self) -> None:
        """On the appliance, have the game stopped and a login prompt shown."""
