"""What the running app has seen of its devices, for the check-up and for `doctor`."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.devices.connections import Connections
from companion.devices.doctor import Doctor
from companion.store.config.settings import SettingsFile
from companion.store.status import Check, Status, write_status
from companion.table.events import Event, SaveStatus
from companion.table.timing import Clock


class CheckUp:
    """Keeps the folder's status file true, and runs the checks without disturbing a device."""

    def __init__(
        self, folder: Path, settings: SettingsFile, clock: Clock, devices: Connections
    ) -> None:
        self._folder, self._settings, self._clock, self._devices = folder, settings, clock, devices
        self._is_saving = True
        self._frame_shown = self._touch_seen = False
        self._renderer = ""
        self._written: Status | None = None
        self.look_again()  # what the last run saw no longer holds

    def __call__(self, event: Event) -> None:
        if isinstance(event, SaveStatus):
            self._is_saving = not event.behind
            self.look_again()

    def note_frame(self, renderer: str) -> None:
        self._frame_shown, self._renderer = True, renderer
        self.look_again()

    def note_touch(self) -> None:
        self._touch_seen = True
        self.look_again()

    def look_again(self) -> None:
        """Write the status in the background, if it has changed."""
        if (status := self._status()) != self._written:
            self._written = status
            self._settings.writer.submit(lambda: write_status(self._folder, status), lambda _: None)

    def run_checks(self, done: Callable[[list[Check]], None]) -> None:
        """They run on a thread of their own, and `done` is called on the drawing thread."""
        doctor = self._doctor()

        def work() -> None:
            self._clock.call_later(0, partial(done, doctor.checks()))

        threading.Thread(target=work, name="doctor", daemon=True).start()

    def write_report(self, path: Path) -> None:
        """Run the checks, and write what a bug report needs. Slow, and raises `StoreError`."""
        from companion.devices.report import write_report  # package metadata is slow to import

        doctor = self._doctor()
        write_report(path, doctor, doctor.checks())

    def _doctor(self) -> Doctor:
        return Doctor(self._folder, self._settings.current, self._status())

    def _status(self) -> Status:
        button, box = self._devices.button, self._devices.box
        return Status(
            button_fault=button.fault if button else None,
            is_saving=self._is_saving,
            box_port=box.connected_port if box else None,
            frame_shown=self._frame_shown,
            renderer=self._renderer,
            touch_seen=self._touch_seen,
            press_seen=button is not None and button.press_seen,
            box_answered=box is not None and box.has_answered,
            playing_on=self._devices.voice.playing_on,
        )
