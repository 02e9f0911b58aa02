"""Keeps the voice, the button and the box connected as the settings say."""

from collections.abc import Callable
from typing import Any

from companion.devices.box import BoxButtons
from companion.devices.buttons import GpioButton
from companion.gate.gate import Gate
from companion.language.message import Tell
from companion.store.config.settings import SettingsFile
from companion.table.background_jobs import BackgroundJobs
from companion.table.events import Drawing, Event, Paused, Scene
from companion.voice.announcer import Voice


class Connections:
    """Owns the three devices, and hands them the table's events.

    `serial` is a port that overrides the setting. `on_change` is called from any thread when what
    is known of the button or the box has changed.
    """

    def __init__(
        self,
        voice: Voice,
        gate: Gate,
        notice: Tell,
        settings: SettingsFile,
        jobs: BackgroundJobs,
        on_change: Callable[[], None],
        serial: str | None,
        pin_factory: Any = None,
    ) -> None:
        self.voice = voice
        self.button: GpioButton | None = None
        self.box: BoxButtons | None = None
        self._gate, self._notice, self._on_change = gate, notice, on_change
        self._settings, self._jobs = settings, jobs
        self._serial, self._pin_factory = serial, pin_factory
        self._pins: tuple[int, int | None] | None = None
        self._port = "off"
        # The latest event that decides whether a lamp is lit.
        self._for_the_lamps: Event = Paused()
        self._closing = 0

    def __call__(self, event: Event) -> None:
        for device in (self.voice, self.button, self.box):
            if device:
                device(event)
        if isinstance(event, Scene | Drawing | Paused):
            self._for_the_lamps = event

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
            self.button = GpioButton(
                self._gate, self._notice, pins, self._on_change, self._pin_factory
            )
        if not self.box and port != "off":
            self.box = BoxButtons(self._gate, self._notice, port, on_change=self._on_change)
        self._pins, self._port = pins, port
        for lamp in (self.button, self.box):
            if lamp:
                lamp(self._for_the_lamps)

    def close(self) -> None:
        for device in (self.box, self.button, self.voice):
            if device:
                device.close()

    def _let_go(self, device: GpioButton | BoxButtons) -> None:
        def closed(_: None) -> None:
            self._closing -= 1
            self.connect()

        self._closing += 1
        self._jobs.run(device.close, closed)
