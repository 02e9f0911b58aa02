import pytest
from gpiozero.pins.mock import MockFactory

from hardware.button import PinError, PushButton


def test_each_closing_of_the_contact_is_a_press_and_the_pin_is_debounced():
    pins, presses = MockFactory(), []
    button = PushButton(17, on_press=lambda: presses.append(1), pin_factory=pins)
    for _ in range(3):
        pins.pin(17).drive_low()
        pins.pin(17).drive_high()
    assert len(presses) == 3
    assert (pins.pin(17).pull, pins.pin(17).bounce) == ("up", 0.02)
    button.close()


def test_a_pin_that_cannot_be_used_is_named():
    with pytest.raises(PinError, match="GPIO 99"):
        PushButton(99, on_press=print, pin_factory=MockFactory())
