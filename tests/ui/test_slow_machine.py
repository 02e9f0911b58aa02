"""On a Pi, building a screen can outlast any wait. Here the clock jumps during each build."""

from unittest.mock import Mock

import pytest

from companion.dialogue.prompt import Stage
from companion.language.message import verbatim
from companion.table.events import SaveStatus
from companion.ui.kit.page import Page
from companion.ui.screens.looking_back.ceremony import CeremonyPage
from tests.support.english import shown
from tests.support.positions import game_at


@pytest.fixture(params=[0.3, 1.2, 6], ids=lambda seconds: f"{seconds} s")
def slow_down(request, family, monkeypatch):
    """From now on each build takes a while, and `meanwhile` happens early in the next one."""

    def slow_down(meanwhile=lambda: None):
        rebuild, pending = Page.rebuild, [meanwhile]

        def slowly(page, **how):
            rebuild(page, **how)
            family.clock.stall(0.15)
            if pending:
                pending.pop()()
            family.clock.stall(request.param - 0.15)

        monkeypatch.setattr(Page, "rebuild", slowly)

    return slow_down


def jab(family):
    pin = family.pins.pin(17)
    pin.drive_low()
    pin.drive_high()


def touch_when_next_read(family, point):
    """A touch waits in SDL's queue until the frame is out."""
    return lambda: family.clock.call_later(0, lambda: family.finger(point).touch_up())


def test_done_wakes_up_and_a_whole_game_can_be_played(family, slow_down):
    family.sit_down_to(game_at("travel", "5", red=["safe5", 57], blue=["home", "safe1"]))
    slow_down()
    while family.stage is not Stage.WON:
        family.wait(30)
        assert family.page.highlight is not None or family.stage is Stage.DRAW
        family.key("space" if family.stage is Stage.DRAW else "enter", then_wait=30)
    assert "Play again" in family.labels


def test_done_waits_from_when_it_is_seen(family, slow_down):
    family.sit_down_to(game_at("travel", "5", red=[20, 5]))
    slow_down()
    family.key("enter", then_wait=0)
    family.wait(0)
    family.key("enter", then_wait=0)
    family.wait(30)
    assert family.stage is Stage.CONFIRM


def test_a_doubled_press_is_one_press(family, slow_down):
    family.sit_down_to(game_at("travel", "5", drawn=False), no_animation=True)
    slow_down(meanwhile=lambda: jab(family))
    family.press(then_wait=30)
    assert family.game.state.draws == 1


@pytest.mark.parametrize("label", ["Grown-up lock", "Done"])
def test_a_doubled_tap_is_one_tap(family, slow_down, label):
    family.switch_on().tap("Settings", "Playing")
    slow_down(meanwhile=touch_when_next_read(family, family.tile(label).box.centre))
    family.tap(label, then_wait=30)
    outcome = family.app.settings.current.grown_up_lock, shown(family.page.title)
    assert outcome == ((True, "Playing") if label == "Grown-up lock" else (False, "Settings"))


def test_the_winner_is_on_show_before_it_can_be_swept_away(family, slow_down):
    family.sit_down_to(game_at("travel", "1", red=["safe5", "home"]))
    slow_down()
    family.tap("Done", then_wait=0)
    while not isinstance(family.page, CeremonyPage):
        family.wait(0.05)
    family.wait(0.5)
    assert not family.labels
    family.wait(30)
    assert "Play again" in family.labels


def test_a_notice_gets_its_time_on_the_screen(family):
    family.switch_on()
    family.app.shell.notices.add(verbatim("Something to read"))
    family.clock.stall(6)
    family.wait(4)
    assert "Something to read" in family.text


def test_a_commit_that_was_made_in_time_is_not_called_unsaved(family):
    family.sit_down_to(game_at("travel", "5", red=[5], drawn=False))
    told, writer = [], family.app.store.writer
    family.app.bus.listeners.append(told.append)
    wait, writer.wait = writer.wait, lambda *_: (wait(), family.clock.stall(2))[0]
    report_late = family.clock.call_later
    # The screen's thread is away, so the commit's report queues behind the overdue timer.
    family.clock.call_later = lambda seconds, then: report_late(seconds or 1.5, then)
    family.press(then_wait=30)
    assert family.game.state.card == "5"
    assert SaveStatus(behind=True) not in told


@pytest.mark.parametrize(("down_for", "held"), [(0.1, False), (1.0, True)])
def test_a_hold_is_told_from_a_tap_by_the_finger_and_not_by_the_frame(family, down_for, held):
    (family.folder / "settings.toml").write_text("one_button = true")
    family.switch_on()
    screen, pin = Mock(), family.pins.pin(17)
    family.app.gate.screen = screen
    pin.drive_low()
    family.clock.stall(down_for)
    pin.drive_high()
    family.clock.stall(3)
    family.wait(3)
    assert (screen.take_choice.called, screen.step_on.called) == (held, not held)
