"""What the game may do only on a machine of its own: power, backlight, login and USB stick."""

import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from companion.devices.stick import Stick
from companion.language.errors import cause_of
from companion.language.message import Message, Tell
from companion.store.writer import Writer
from companion.table.background_jobs import BackgroundJobs
from companion.table.events import Erasing, Event
from hardware import system
from hardware.system import Switches

# Dark enough to save the panel, and light enough to look switched on in daylight.
_DIMMED = 0.3


class Appliance:
    """The app has one only where it runs as the appliance. `writers` finish before it stops."""

    def __init__(
        self,
        switches: Switches,
        stick: Stick,
        folder: Path,
        writers: Sequence[Writer],
        jobs: BackgroundJobs,
        notice: Tell,
    ) -> None:
        self.stick = stick
        self._switches, self._folder, self._writers = switches, folder, writers
        self._jobs, self._notice = jobs, notice

    def __call__(self, event: Event) -> None:
        if isinstance(event, Erasing):
            # Its exports go to a stick. Any that are here hold names which nobody could reach.
            self._jobs.run(partial(shutil.rmtree, self._folder / "exports", ignore_errors=True))

    def dim(self, dimmed: bool) -> bool:
        """Dim or restore the backlight, and say whether there is one."""
        return system.set_backlight(_DIMMED if dimmed else 1)

    def power_off(self) -> None:
        self._stop_the_game(self._switches.power_off, "device.no-power-off")

    def make_way_for_login(self) -> None:
        self._stop_the_game(self._switches.login, "device.no-login")

    def close(self) -> None:
        self.stick.jobs.close()

    def _stop_the_game(self, switch: Path, failure: str) -> None:
        def once_saved() -> None:
            for writer in self._writers:
                writer.wait()
            try:
                switch.touch()
            except OSError as error:
                self._notice(Message(failure, cause=cause_of(error)))

        self._jobs.run(once_saved)
