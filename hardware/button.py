"""A push button on a GPIO pin."""

import warnings
from collections.abc import Callable
from typing import Any

# lgpio drops presses shorter than this, so it stays well under a child's quickest jab.
BOUNCE_SECONDS = 0.02


class ButtonError(Exception):
    """The pin cannot be used; the message says why."""


class PushButton:
    """Wire a normally-open button between the pin (BCM numbering) and ground, with no resistor.

        button = PushButton(17, on_press=lambda: presses.put("press"))

    `on_press` runs on the GPIO library's only event thread, and an exception there silences every
    button: do no more in it than enqueue. Keep the object, or the button goes silent.
    """

    def __init__(self, pin: int, *, on_press: Callable[[], None], pin_factory: Any = None) -> None:
        import gpiozero

        # It warns once for each GPIO library that is absent, before it fails for good.
        warnings.simplefilter("ignore", gpiozero.PinFactoryFallback)
        warnings.simplefilter("ignore", gpiozero.NativePinFactoryFallback)
        try:
            self._button = gpiozero.Button(pin, bounce_time=BOUNCE_SECONDS, pin_factory=pin_factory)
            self._button.when_pressed = lambda: on_press()
        except gpiozero.BadPinFactory as error:
            raise ButtonError("this computer has no GPIO pins") from error
        except Exception as error:  # each GPIO library raises its own kinds
            raise ButtonError(f"GPIO {pin} cannot be used ({error})") from error

    def close(self) -> None:
        self._button.close()
