"""Touch as a bare console delivers it, from SDL's queue to the game."""

import ctypes

import pytest

from companion.dialogue.prompt import Stage
from companion.store.status import running_status
from tests.support.console import Panel
from tests.support.positions import game_at

each_rotation = pytest.mark.parametrize("turns", range(4))


def sit_down(family, turns=0):
    (family.folder / "settings.toml").write_text(f"screen_turns = {turns}")
    family.sit_down_to(game_at("travel", "5", red=[20, 5]))
    return Panel(family)


def drag_the_back_pawn(family, panel, **how):
    panel.touch(family.pawn_point("red", 1), family.place_point(8), family.place_point(10), **how)
    assert (family.stage, family.prompt.aim.place) == (Stage.AIM, 10)


@each_rotation
def test_a_tap_counts_once(family, turns, monkeypatch):
    monkeypatch.setattr("companion.gate.touches.BOUNCE_SECONDS", 0)
    panel, landed = sit_down(family, turns), []
    family.app.shell.bind(on_touch_down=lambda _shell, touch: landed.append(touch))
    panel.tap("Menu", "Settings", "Sound", "Volume")
    assert (len(landed), family.app.settings.current.volume) == (4, 90)


@each_rotation
@pytest.mark.parametrize("in_one_frame", [False, True], ids=["quick machine", "slow machine"])
def test_a_pawn_is_dragged(family, turns, in_one_frame):
    drag_the_back_pawn(family, sit_down(family, turns), in_one_frame=in_one_frame)


@pytest.mark.parametrize("on", ["the board", "a pawn", "Menu", "It's here"])
def test_a_resting_finger_neither_blocks_nor_counts(family, on):
    panel = sit_down(family)
    if on == "It's here":
        drag_the_back_pawn(family, panel)
    places = {
        "the board": family.page.board.box.at(0.5, 0.3),
        "a pawn": family.pawn_point("red", 0),
    }
    rest = places.get(on) or family.tile(on).box.centre
    panel.down(rest, finger=7)
    panel.frame(2)
    if on != "It's here":
        drag_the_back_pawn(family, panel)
    panel.tap("It's here")
    page, scene = family.page, family.app.table.scene
    panel.up(rest, finger=7)
    panel.frame(8)
    assert (family.page, family.app.table.scene) == (page, scene)
    panel.tap("Done")
    assert family.game.state.pawns["red"] == (20, 10)


def test_a_panel_that_was_unplugged_under_a_finger_works_when_it_is_back(family):
    panel = sit_down(family)
    panel.down(family.page.board.box.at(0.5, 0.3))
    panel.frame(2)
    drag_the_back_pawn(family, panel)


def test_a_finger_that_was_down_before_the_start_is_no_touch(family):
    panel, menu = sit_down(family), family.tile("Menu").box.centre
    page = family.page
    panel.move(menu, finger=9)
    panel.up(menu, finger=9)
    panel.frame(8)
    assert family.page is page


def test_under_x11_sdl_is_told_not_to_make_a_mouse_of_a_finger_too(family):
    from kivy.core.window import _window_sdl2

    family.switch_on()
    assert not ctypes.CDLL(_window_sdl2.__file__).SDL_GetHintBoolean(b"SDL_TOUCH_MOUSE_EVENTS", 1)


def test_the_app_vouches_for_a_touch_once_it_has_had_one_and_never_for_an_offscreen_frame(family):
    def status():
        family.app.settings.writer.wait()
        return running_status(family.folder)

    family.switch_on()
    panel = Panel(family)
    assert not status().touch_seen
    panel.tap("Classic")
    assert (status().touch_seen, status().frame_shown) == (True, False)
    family.restart()
    assert not status().touch_seen
