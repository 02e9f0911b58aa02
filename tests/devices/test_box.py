from contextlib import closing
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

from companion.devices.box import BoxButtons
from companion.dialogue.prompt import Stage
from tests.support.peer import UsbBus
from tests.support.positions import game_at
from tests.support.waiting import eventually


@pytest.fixture
def usb(tmp_path, monkeypatch):
    with closing(UsbBus(tmp_path, monkeypatch)) as usb:
        yield usb


def until(family, condition):
    return eventually(lambda: family.wait(0.3) or condition())


def about_the_box(family):
    return [line for line in family.heard if "button box" in line]


def test_play_goes_on_while_the_box_comes_and_goes(usb, family):
    family.sit_down_to(game_at("travel", "5", red=[5], drawn=False), serial="auto")
    box = usb.plug_in("ttyACM0")
    box.greet()
    box.expect(b"LAMP red\n")
    family.wait(1)
    assert about_the_box(family) == []

    box.unplug()
    until(family, lambda: about_the_box(family))
    family.press()
    family.key("enter")

    box = usb.plug_in("ttyACM1")
    box.greet()
    box.expect(b"LAMP blue\n")
    box.send(b"PRESS any\n")
    until(family, lambda: family.game.state.draws == 2)
    assert about_the_box(family) == ["No button box: it was unplugged.", "The button box is back."]


def test_the_lamp_is_out_while_the_game_is_paused(usb, family):
    box = usb.plug_in("ttyUSB0", "2341:0043")
    family.sit_down_to(game_at("travel", "5", drawn=False), serial=str(box.link))
    box.expect(b"LAMP red\n")
    family.app.table.pause()
    box.expect(b"LAMP off\n")
    family.app.table.resume()
    box.expect(b"LAMP red\n")


def test_it_tells_where_the_box_is_and_ignores_unknown_buttons(usb):
    colours, changes = [], []
    gate = SimpleNamespace(button_down=lambda button: colours.append(button.colour))
    with closing(BoxButtons(gate, print, "auto", on_change=lambda: changes.append(1))) as buttons:
        assert buttons.connected_port is None
        box = usb.plug_in("ttyACM0")
        box.greet()
        box.send(b"PRESS purple\nPRESS any\nPRESS green\n")
        eventually(lambda: colours == [None, "green"])
        assert (buttons.connected_port, len(changes)) == (str(box.link), 1)
        box.unplug()
        eventually(lambda: len(changes) == 2)
        assert buttons.connected_port is None


@pytest.mark.parametrize("every", [0.05, 0.26])
@pytest.mark.parametrize("stuck", ["blue", "green"])
def test_a_box_that_repeats_one_press_starves_no_other_input(usb, family, stuck, every):
    box = usb.plug_in("ttyUSB0", "2341:0043")
    game = game_at("travel", "5", red=[5], drawn=False)
    family.sit_down_to(game, serial=str(box.link))
    box.expect(b"LAMP red\n")

    gate, button_down, arrived = family.app.gate, family.app.gate.button_down, SimpleQueue()

    def watched(button):
        button_down(button)
        if button.colour:
            arrived.put(button)

    gate.button_down = watched

    def repeat(times):
        for _ in range(times):
            family.wait(every)
            box.send(f"PRESS {stuck}\n".encode())
            arrived.get(timeout=30)

    repeat(12)
    assert family.heard.count("It's Red's turn.") <= 3
    family.press(then_wait=0)
    repeat(30)
    assert family.stage is Stage.CONFIRM
    pin = family.pins.pin(17)
    pin.drive_low()
    repeat(20)
    pin.drive_high()
    assert any(line.startswith("Red's pawns") for line in family.heard)
