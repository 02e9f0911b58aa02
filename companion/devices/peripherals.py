"""Everything that is plugged in, kept in step with the settings."""

import threading
from collections.abc import Callable
from typing import Any

from companion.devices.box import BoxButtons
from companion.devices.buttons import GpioButton
from companion.devices.voice import Voice, natural_voice_installed
from companion.store.settings import SettingsFile
from companion.store.status import Check, Status, write_status
from companion.table.events import Drawing, Event, Paused, Saving, Scene
from companion.table.table import Table
from hardware import box, host, sound_cards

# Dark enough to save the panel, and light enough to look switched on in daylight.
_DIMMED = 0.3


class Peripherals:
    """`serial` is a port that overrides the setting; `pin_factory` is for mock pins."""

    def __init__(
        self, table: Table, settings: SettingsFile, serial: str | None, pin_factory: Any = None
    ) -> None:
        self._table, self._settings = table, settings
        self._serial, self._pin_factory = serial, pin_factory
        self._folder = table.library.folder
        self.voice = Voice(table, settings, on_change=self._changed)
        self.button: GpioButton | None = None
        self.box: BoxButtons | None = None
        self._pins: tuple[int, int | None] | None = None
        self._port = "off"
        self._showing: Event = Paused()
        self._saving_problem = ""
        self._frame_shown = self._touch_seen = False
        self._published: Status | None = None
        self._publish()  # what the last run saw no longer holds

    def __call__(self, event: Event) -> None:
        for device in (self.voice, self.button, self.box):
            if device:
                device(event)
        if isinstance(event, Scene | Drawing | Paused):
            self._showing = event
        if isinstance(event, Saving):
            self._saving_problem = "the disk is full, slow or read-only" if event.behind else ""
            self._publish()

    def connect(self) -> None:
        """Open whatever the settings name, and let go of what they no longer do."""
        settings = self._settings.current
        pins, port = (settings.button_pin, settings.lamp_pin), self._serial or settings.serial_port
        self.voice.open_output()
        if pins != self._pins:
            if self.button:
                self.button.close()
            self._pins = pins
            self.button = GpioButton(self._table, pins, self._changed, self._pin_factory)
        if port != self._port:
            if self.box:
                self.box.close()
            self._port = port
            self.box = (
                None if port == "off" else BoxButtons(self._table, port, on_change=self._changed)
            )
        for lamp in (self.button, self.box):
            if lamp:
                lamp(self._showing)

    def note_frame(self) -> None:
        self._frame_shown = True
        self._publish()

    def close(self) -> None:
        for device in (self.box, self.button, self.voice):
            if device:
                device.close()

    # What the settings screens need.

    def sound_outputs(self) -> list[tuple[str, str]]:
        return sound_cards.outputs()

    def test_sound(self, device: str) -> None:
        self.voice.test(device)

    def has_natural_voice(self) -> bool:
        return natural_voice_installed(self._folder)

    def serial_ports(self) -> list[str]:
        return box.serial_ports()

    def run_checks(self, done: Callable[[list[Check]], None]) -> None:
        from companion.devices.doctor import Doctor

        doctor = Doctor(self._folder, self._settings.current, self._status())

        def work() -> None:
            checks = doctor.checks()
            self._table.clock.call_later(0, lambda: done(checks))

        threading.Thread(target=work, name="doctor", daemon=True).start()

    def note_touch(self) -> None:
        self._touch_seen = True
        self._publish()

    def dim(self, dimmed: bool) -> bool:
        return host.is_appliance() and host.set_backlight(_DIMMED if dimmed else 1)

    def can_power_off(self) -> bool:
        return host.is_appliance()

    def power_off(self) -> None:
        self._table.library.writer.wait()
        self._settings.writer.wait()
        try:
            if switch := host.power_switch():
                switch.touch()
        except OSError as error:
            self._table.notice(f"Could not power off: {error.strerror}. It is safe to unplug.")

    def _status(self) -> Status:
        button, box = self.button, self.box
        return Status(
            button_problem=button.problem if button else "",
            saving_problem=self._saving_problem,
            box_port=box.connected_port if box else None,
            frame_shown=self._frame_shown,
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
