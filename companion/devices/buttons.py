"""Connects the GPIO button to the gate, and its lamp to the table's events."""

import threading
from collections.abc import Callable
from typing import Any

from companion.gate.gate import Gate
from companion.gate.presses import Button
from companion.language.message import Message, Tell
from companion.table.events import Drawing, Event, Paused, Scene
from companion.words.faults import fault_message
from hardware.button import Lamp, PushButton
from hardware.faults import DeviceError, Fault
from hardware.gpio_chips import header_chip


class GpioButton:
    """One worker opens the pins and drives the lamp, so that neither can delay the screen."""

    def __init__(
        self,
        gate: Gate,
        notice: Tell,
        pins: tuple[int, int | None],
        on_change: Callable[[], None],
        pin_factory: Any = None,
    ) -> None:
        self._gate, self._notice, self._on_change = gate, notice, on_change
        self._pins, self._factory = pins, pin_factory
        self.fault: Fault | None = None
        self.press_seen = False
        self.opened = threading.Event()
        self._button: PushButton | None = None
        self._changed = threading.Condition()
        self._wanted = self._lit = self._closing = False
        self._worker = threading.Thread(target=self._run, name="gpio", daemon=True)
        self._worker.start()

    def __call__(self, event: Event) -> None:
        if isinstance(event, Scene | Drawing | Paused):
            with self._changed:
                self._wanted = isinstance(event, Scene) and event.wants_press
                self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._worker.join()

    def _run(self) -> None:
        button_pin, lamp_pin = self._pins
        try:
            self._button = PushButton(
                button_pin,
                on_press=self._pressed,
                on_release=self._gate.button_up,
                pin_factory=self._factory,
            )
        except DeviceError as error:
            self.fault = error.fault
            # A desktop has no pins, and nobody there expects a button.
            if error.fault.kind != "no-gpio" or header_chip() is not None:
                self._notice(Message("device.no-button", cause=fault_message(error.fault)))
        self._on_change()
        try:
            if lamp_pin is not None and self._button:
                self._drive(Lamp(lamp_pin, pin_factory=self._factory))
        except DeviceError as error:
            self._notice(Message("device.no-lamp", cause=fault_message(error.fault)))
        self.opened.set()
        with self._changed:
            self._changed.wait_for(lambda: self._closing)
        if self._button:
            self._button.close()

    def _drive(self, lamp: Lamp) -> None:
        self.opened.set()
        try:
            while not self._closing:
                lamp.light(self._lit)
                with self._changed:
                    self._changed.wait_for(lambda: self._closing or self._wanted != self._lit)
                    self._lit = self._wanted
        finally:
            lamp.close()

    def _pressed(self) -> None:
        if not self.press_seen:
            self.press_seen = True
            self._on_change()
        self._gate.button_down(Button(is_still_down=self._is_down))

    def _is_down(self) -> bool:
        return self._button is not None and self._button.is_down()
