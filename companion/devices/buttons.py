"""Connects the GPIO button and its lamp to the table."""

import threading
from typing import Any

from companion.dialogue.inputs import Press
from companion.table.table import Table
from hardware.button import ButtonError, PushButton


class GpioButton:
    """Opens the pin on a thread of its own, since importing gpiozero would delay the screen."""

    def __init__(self, table: Table, pin: int, pin_factory: Any = None) -> None:
        self._table = table
        self._button: PushButton | None = None
        self.opening = threading.Thread(target=self._open, args=(pin, pin_factory), name="gpio")
        self.opening.start()

    def close(self) -> None:
        self.opening.join()
        if self._button:
            self._button.close()

    def _open(self, pin: int, pin_factory: Any) -> None:
        try:
            self._button = PushButton(
                pin, on_press=lambda: self._table.post(Press()), pin_factory=pin_factory
            )
        except ButtonError as error:
            self._table.notice(f"No button: {error}. Tap the screen or press Space instead.")
