"""The window at any size, and the notices that share it with the page."""

import pytest

from companion.devices import buttons
from companion.language.message import Message
from companion.ui.kit import art
from companion.ui.kit.layout import VIEW
from hardware.faults import DeviceError
from tests.support.family import SIZE
from tests.support.positions import game_at


@pytest.mark.parametrize("size", [(800, 2), (2, 800), (1, 1), (4000, 30), (240, 240)], ids=str)
@pytest.mark.parametrize("taps", [(), ("choice:0",), ("Fix",), ("Menu",)], ids=str)
def test_any_size_of_window_leaves_the_game_as_it_was(family, monkeypatch, size, taps):
    family.sit_down_to(game_at("classic", "5", red=[5, 20])).tap(*taps)
    before, shell = (family.labels, family.text), family.app.shell
    for each in (size, SIZE):
        with monkeypatch.context() as patch:
            patch.setattr(type(family.app.window), "size", each)
            shell._lay_out()
        family.wait(2)
        family.draw()
    assert (family.labels, family.text) == before


@pytest.mark.parametrize("radius", [0.1, 0.5, 1, 1.5, 2, 3])
def test_a_pawn_is_drawn_however_small_its_board(family, radius):
    page = family.switch_on().page
    before = family.screenshot()
    page.picture(VIEW.box, lambda p, box: art.pawn(p, box.centre, radius, "red", halo=True))
    assert family.screenshot() != before


def test_the_page_makes_room_for_a_notice_and_still_takes_its_taps(family):
    family.sit_down_to(game_at("classic", "5", red=[5]))
    whole = VIEW.box
    family.app.bus.notice(Message("device.box-is-back"))
    family.wait(0)
    notices = family.app.shell.notices
    assert [each.text for each in notices.written] == ["The button box is back."]
    assert not any(notices.box.overlaps(each.box) for each in family.page.children)
    family.tap("Done")
    assert (family.game.entries[-1].kind, VIEW.box, notices.written) == ("move", whole, [])


@pytest.mark.parametrize(("chip", "warns"), [(None, False), (4, True)], ids=["desktop", "Pi"])
def test_no_gpio_is_worth_a_warning_only_where_there_are_pins(family, monkeypatch, chip, warns):
    def no_gpio(*_pins, **_options):
        raise DeviceError("no-gpio")

    monkeypatch.setattr(buttons, "PushButton", no_gpio)
    monkeypatch.setattr(buttons, "header_chip", lambda: chip)
    family.switch_on()
    assert any(line.startswith("No button") for line in family.heard) == warns


def test_a_notice_never_moves_the_page_from_under_a_finger(family):
    family.sit_down_to(game_at("classic", "5", red=[20]))
    whole, finger = VIEW.box, family.finger(family.tile("Done").box.at(0.5, 0.05))
    family.app.bus.notice(Message("device.box-is-back"))
    family.wait(1)
    assert whole == VIEW.box
    finger.touch_up()
    family.wait(0.2)
    assert family.game.entries[-1].kind == "move"
    assert family.app.shell.notices.written


@pytest.mark.parametrize(("down", "kind"), [(0.02, "draw"), (0.5, "move")], ids=["edge", "middle"])
def test_as_a_notice_goes_a_tap_counts_only_on_the_tile_that_it_was_aimed_at(family, down, kind):
    family.sit_down_to(game_at("classic", "5", red=[20]))
    family.app.bus.notice(Message("device.box-is-back"))
    family.wait(5.1)
    family.touch(family.tile("Done").box.at(0.5, down))
    assert family.game.entries[-1].kind == kind
