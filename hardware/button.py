"""A push button, and the lamp inside it, on GPIO pins."""

import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from hardware.faults import DeviceError
from hardware.gpio_chips import header_chip

# lgpio drops presses shorter than this, so it stays well under a child's quickest jab.
BOUNCE_SECONDS = 0.02


@contextmanager
def _using(pin: int) -> Iterator[Any]:
    import gpiozero  # slow to import

    # It warns once for each GPIO library that is absent, before it fails for good.
    warnings.simplefilter("ignore", gpiozero.PinFactoryFallback)
    warnings.simplefilter("ignore", gpiozero.NativePinFactoryFallback)
    try:
        yield gpiozero
    except (gpiozero.BadPinFactory, ImportError) as error:
        raise DeviceError("no-gpio") from error
    except Exception as error:  # each GPIO library raises its own kinds
        raise DeviceError("pin-refused", str(pin), str(error)) from error


def _factory(gpiozero: Any, given: Any) -> Any:
    """Left alone, gpiozero opens chip 0 or 4, which on a Pi 5 need not be the header's."""
    wants_lgpio = os.environ.get("GPIOZERO_PIN_FACTORY", "lgpio") == "lgpio"
    if given or gpiozero.Device.pin_factory or not wants_lgpio:
        return given
    if (chip := header_chip()) is not None:
        with suppress(ImportError):
            # It needs lgpio, which only a Pi has.
            from gpiozero.pins.lgpio import LGPIOFactory

            gpiozero.Device.pin_factory = LGPIOFactory(chip)
    return None


class PushButton:
    """Wire a normally-open button between the pin (BCM numbering) and ground, with no resistor.

        button = PushButton(17, on_press=lambda: presses.put("press"))

    The callbacks run on the GPIO library's only event thread, and an exception there silences
    every button: do no more in them than enqueue. A release can go missing, so ask `is_down` too.
    Keep the object, or the button goes silent.
    """

    def __init__(
        self,
        pin: int,
        *,
        on_press: Callable[[], None],
        on_release: Callable[[], None] = lambda: None,
        pin_factory: Any = None,
    ) -> None:
        self._pin = pin
        with _using(pin) as gpiozero:
            factory = _factory(gpiozero, pin_factory)
            # gpiozero's Button adds a thread to time holds, which the caller can do without one.
            self._button = gpiozero.DigitalInputDevice(
                pin, pull_up=True, bounce_time=BOUNCE_SECONDS, pin_factory=factory
            )
            self._button.when_activated = lambda: on_press()
            self._button.when_deactivated = lambda: on_release()

    def is_down(self) -> bool:
        try:
            with _using(self._pin):
                return bool(self._button.is_active)
        except DeviceError:
            return False

    def close(self) -> None:
        self._button.close()


class Lamp:
    """Wire an LED and its resistor, or a transistor's base, between the pin and ground.

    Lamp(27).light(True)
    """

    def __init__(self, pin: int, *, pin_factory: Any = None) -> None:
        self._pin = pin
        with _using(pin) as gpiozero:
            self._led = gpiozero.LED(pin, pin_factory=_factory(gpiozero, pin_factory))

    def light(self, lit: bool) -> None:
        with _using(self._pin):
            self._led.value = lit

    def close(self) -> None:
        self._led.close()
