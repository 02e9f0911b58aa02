import sys
from unittest.mock import Mock

import gpiozero
import pytest
from gpiozero.pins.mock import MockFactory

from hardware import gpio_chips
from hardware.button import PushButton
from hardware.faults import DeviceError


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
    with pytest.raises(DeviceError, match=r"pin-refused.*99"):
        PushButton(99, on_press=print, pin_factory=MockFactory())


@pytest.mark.parametrize(
    ("labels", "chip"),
    [
        ({0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}, 0),
        ({10: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1"}, 15),
    ],
    ids=["Pi 4", "Pi 5"],
)
def test_the_headers_chip_is_opened_whatever_its_number(tmp_path, monkeypatch, labels, chip):
    for number, label in labels.items():
        (tmp_path / f"gpiochip{number}").write_text(label)
    (tmp_path / "gpiochip04").symlink_to(f"gpiochip{chip}")
    lgpio = Mock(LGPIOFactory=Mock(return_value=MockFactory()))
    monkeypatch.setattr(gpio_chips, "DEV", tmp_path)
    monkeypatch.setattr(gpio_chips, "label_of", lambda node: node.read_text())
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", lgpio)
    monkeypatch.setattr(gpiozero.Device, "pin_factory", None)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "lgpio")
    for pin in (17, 22):
        PushButton(pin, on_press=print).close()
    lgpio.LGPIOFactory.assert_called_once_with(chip)


def test_what_is_not_a_chip_has_no_label(tmp_path):
    (tmp_path / "gpiochip0").touch()
    assert gpio_chips.label_of(tmp_path / "gpiochip0") is None
