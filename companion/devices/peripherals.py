"""Everything that is plugged in, kept in step with the settings."""

import shutil
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from companion.devices.box import BoxButtons
from companion.devices.buttons import GpioButton
from companion.language.catalogue import Catalogue
from companion.language.errors import cause_of
from companion.language.message import Message, verbatim
from companion.store.config.settings import SettingsFile
from companion.store.status import Check, Status, write_status
from companion.table.background_jobs import BackgroundJobs
from companion.table.events import Drawing, Erasing, Event, Paused, SaveStatus, Scene
from companion.table.table import Table
from companion.voice.announcer import Voice
from hardware import box, sound_cards, system

if TYPE_CHECKING:
    from companion.devices.doctor import Doctor
    from companion.devices.stick import Stick

# Dark enough to save the panel, and light enough to look switched on in daylight.
_DIMMED = 0.3


class Peripherals:
    """Owns the voice, the button and the box. `serial` is a port that overrides the setting."""

    def __init__(
        self,
        table: Table,
        settings: SettingsFile,
        jobs: BackgroundJobs,
        catalogue: Callable[[], Catalogue],
        serial: str | None,
        pin_factory: Any = None,
    ) -> None:
        self._table, self._settings, self._jobs = table, settings, jobs
        self._serial, self._pin_factory = serial, pin_factory
        self._folder = table.store.folder
        self.voice = Voice(table, settings, catalogue, on_change=self._changed)
        self.button: GpioButton | None = None
        self.box: BoxButtons | None = None
        self._stick: Stick | None = None
        self._pins: tuple[int, int | None] | None = None
        self._port = "off"
        self._showing: Event = Paused()
        self._closing = 0
        self._is_saving = True
        self._frame_shown = self._touch_seen = False
        self._renderer = ""
        self._published: Status | None = None
        self._publish()  # what the last run saw no longer holds

    def __call__(self, event: Event) -> None:
        for device in (self.voice, self.button, self.box):
            if device:
                device(event)
        if isinstance(event, Scene | Drawing | Paused):
            self._showing = event
        if isinstance(event, Erasing) and system.is_appliance():
            # Its exports go to a stick. Any that are here hold names which nobody could reach.
            self._jobs.run(partial(shutil.rmtree, self._folder / "exports", ignore_errors=True))
        if isinstance(event, SaveStatus):
            self._is_saving = not event.behind
            self._publish()

    def connect(self) -> None:
        """Open whatever the settings name, and let go of what they no longer do."""
        settings = self._settings.current
        pins, port = (settings.button_pin, settings.lamp_pin), self._serial or settings.serial_port
        self.voice.open_output()
        if self.button and pins != self._pins:
            self._let_go(self.button)
            self.button = None
        if self.box and port != self._port:
            self._let_go(self.box)
            self.box = None
        if self._closing:
            return  # the new one may need what the old one still holds
        if not self.button:
            self.button = GpioButton(self._table, pins, self._changed, self._pin_factory)
        if not self.box and port != "off":
            self.box = BoxButtons(self._table, port, on_change=self._changed)
        self._pins, self._port = pins, port
        for lamp in (self.button, self.box):
            if lamp:
                lamp(self._showing)

    def _let_go(self, device: GpioButton | BoxButtons) -> None:
        def closed(_: None) -> None:
            self._closing -= 1
            self.connect()

        self._closing += 1
        self._jobs.run(device.close, closed)

    def note_frame(self, renderer: str) -> None:
        self._frame_shown, self._renderer = True, renderer
        self._publish()

    def close(self) -> None:
        for device in (self.box, self.button, self.voice):
            if device:
                device.close()
        if self._stick:
            self._stick.jobs.close()

    # What the settings screens need.

    def sound_outputs(self) -> dict[str, Message]:
        """The default comes last: it is card 0, which may be another card at the next boot."""
        named = {
            device: Message("output.headphones")
            if sound_cards.card_of(device) == "Headphones"
            else verbatim(name)
            for device, name in sound_cards.outputs()
        }
        if named and sound_cards.try_device("default") == "fails":
            return named
        return {**named, "default": Message("output.default")}

    def test_sound(self, device: str) -> None:
        self.voice.test(device)

    def serial_ports(self) -> list[str]:
        return box.serial_ports()

    def run_checks(self, done: Callable[[list[Check]], None]) -> None:
        doctor = self._doctor()

        def work() -> None:
            checks = doctor.checks()
            self._table.clock.call_later(0, lambda: done(checks))

        threading.Thread(target=work, name="doctor", daemon=True).start()

    def stick(self) -> "Stick | None":
        if system.is_appliance() and not self._stick:
            from companion.devices.stick import Stick

            self._stick = Stick(self._table, self._write_report)
        return self._stick

    def _write_report(self, path: Path) -> None:
        from companion.devices.report import write_report

        doctor = self._doctor()
        write_report(path, doctor, doctor.checks())

    def _doctor(self) -> "Doctor":
        from companion.devices.doctor import Doctor

        return Doctor(self._folder, self._settings.current, self._status())

    def note_touch(self) -> None:
        self._touch_seen = True
        self._publish()

    def dim(self, dimmed: bool) -> bool:
        return system.is_appliance() and system.set_backlight(_DIMMED if dimmed else 1)

    def can_power_off(self) -> bool:
        return system.is_appliance()

    def power_off(self) -> None:
        self._throw(system.power_switch(), "device.no-power-off")

    def make_way_for_login(self) -> None:
        self._throw(system.login_switch(), "device.no-login")

    def _throw(self, switch: Path | None, failure: str) -> None:
        def once_saved() -> None:
            self._table.store.writer.wait()
            self._settings.writer.wait()
            try:
                if switch:
                    switch.touch()
            except OSError as error:
                self._table.notice(Message(failure, cause=cause_of(error)))

        self._jobs.run(once_saved)

    def _status(self) -> Status:
        button, box = self.button, self.box
        return Status(
            button_fault=button.fault if button else None,
            is_saving=self._is_saving,
            box_port=box.connected_port if box else None,
            frame_shown=self._frame_shown,
            renderer=self._renderer,
            touch_seen=self._touch_seen,
            press_seen=button is not None and button.press_seen,
            box_answered=box is not None and box.has_answered,
            playing_on=self.voice.playing_on,
        )

    def _changed(self) -> None:
        self._table.clock.call_later(0, self._publish)

    def _publish(self) -> None:
        if (status := self._status()) != self._published:
            self._published = status
            self._settings.writer.submit(lambda: write_status(self._folder, status), lambda _: None)
