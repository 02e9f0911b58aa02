"""What the screens may ask of the devices, which they cannot import."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from companion.language.message import Message, Tell
from companion.rules.game import Game
from companion.store.backup import Backup
from companion.store.status import Check
from companion.words.phrases import NameSound


class Stick(Protocol):
    """`done` or `failed` is called later, once the USB stick is safe to pull out."""

    def back_up(self, done: Tell, failed: Tell) -> None: ...

    def report(self, done: Tell, failed: Tell) -> None: ...

    def export(self, game: Game, done: Tell, failed: Tell) -> None: ...

    def find_backups(self, done: Callable[[list[str]], object], failed: Tell) -> None: ...

    def read(self, name: str, done: Callable[[Backup], object], failed: Tell) -> None: ...

    def notice(self, outcome: Message) -> None: ...


class Appliance(Protocol):
    """What only a machine that is the game's own can do."""

    @property
    def stick(self) -> Stick: ...

    def dim(self, dimmed: bool) -> bool:
        """Dim or restore the backlight, and say whether there is one."""

    def power_off(self) -> None: ...


class Machine(NamedTuple):
    # Each output's ALSA name and its label. This and the list of ports are slow.
    sound_outputs: Callable[[], dict[str, Message]]
    serial_ports: Callable[[], list[str]]
    test_sound: Callable[[str], None]
    # This is slow too.
    sound_of: Callable[[str], NameSound]
    run_checks: Callable[[Callable[[list[Check]], None]], None]
    # A finger has reached the app, which is what the check-up waits to see.
    note_touch: Callable[[], None]
    # None on any other computer.
    appliance: Appliance | None
