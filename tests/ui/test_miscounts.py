"""Noticing that the real board and the screen differ, and putting that right."""

import pytest

from companion.dialogue.prompt import Stage
from tests.support.positions import NAMES, game_at

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("red", "blue", "words"),
    [
        ([25], [], "On the corner"),
        ([24], [], "Just before the corner"),
        ([56], [], "Just past the corner"),
        ([20], [26], "Right behind Sam"),
        ([24], [28], "Just ahead of Sam"),
    ],
)
@pytest.mark.parametrize("talk", ["teach", "brief"])
def test_what_a_count_ends_beside_is_shown_and_is_said_to_a_learner(family, red, blue, words, talk):
    family.sit_down_to(game_at("classic", "5", names=NAMES, talk=talk, red=red, blue=blue))
    assert words in family.text
    assert (words in family.heard[-1]) == (talk == "teach")
    (pane,) = family.page.board.close_up.panes
    centre = pane.on_the_screen(family.page.board.geometry.centre("red", pane.shot.bearing))
    assert pane.box.inset(14 * pane.zoom).contains(centre)


@pytest.mark.parametrize(("red", "blue"), [([17], []), ([25], [30]), ([11], [20])], ids=str)
def test_an_open_stretch_a_bump_and_a_slide_need_no_bearing(family, red, blue):
    family.sit_down_to(game_at("classic", "5", red=red, blue=blue))
    assert not family.prompt.bearings


@pytest.mark.parametrize("robots", [{}, {"red": "easy"}], ids=["a person", "the robot"])
def test_a_mover_is_put_where_it_was_and_its_move_is_not_asked_for_again(family, robots):
    family.sit_down_to(game_at("classic", "5", red=[20, 40], blue=[26, 46], robots=robots))
    if not robots:
        family.pick(20)
    origin = family.prompt.trail[0].path[0]
    family.tap("not-there")
    assert family.heard[-1] == "Touch where it was before this move."
    family.touch_places(origin + 1)
    family.tap("Done")
    assert "Blue goes back to Start" in family.heard[-1] or robots
    assert family.heard[-1].endswith("Have you moved it yet? Tap the green tick when it's there.")
    assert family.prompt.trail[0].path[::5] == (origin + 1, origin + 6)


def test_fix_asks_the_same_of_a_pawn_whose_move_is_on_show(family):
    family.sit_down_to(game_at("classic", "5", red=[20], blue=[40])).tap("Fix", "change-screen")
    family.touch_places(20)
    assert "before this move" in family.text
    family.touch_places(20, 40)
    assert "before this move" not in family.text


def test_a_learner_who_drags_the_move_on_show_is_sent_to_the_real_board(family):
    family.sit_down_to(game_at("classic", "5", red=[20]))
    family.touch(family.pawn_point("red", 0), family.place_point(25))
    assert family.heard[-1] == "That's only a picture. Move the real pawn there."
    assert family.stage is Stage.CONFIRM
    family.touch(family.pawn_point("red", 0), family.place_point(24))
    assert "real" in family.heard[-1]
    assert family.stage is Stage.AIM


@pytest.mark.parametrize(
    ("face", "red", "words"),
    [
        ("5", [20, "safe3"], "Take your back pawn."),
        ("10", ["safe3"], "No pawn can go ten."),
    ],
)
@pytest.mark.parametrize("talk", ["teach", "brief"])
def test_a_learner_is_told_why_this_is_the_move(family, face, red, words, talk):
    family.sit_down_to(game_at("classic", face, red=red, talk=talk))
    assert (words in family.heard[-1]) == (talk == "teach")


def test_putting_back_is_shown_close_up_and_the_squares_are_named_only_on_repeat(family):
    (family.folder / "settings.toml").write_text('sound_device = "null"')
    family.sit_down_to(game_at("classic", "5", names=NAMES, red=[20]), mute=False)
    family.tap("Done", "Undo")
    assert family.page.board.is_close
    assert family.heard[-1] == "Taken back. Maya's pawn goes here."
    family.tap("Repeat")
    assert "Blue's" in family.heard[-1]
    family.tap("Done", "Fix", "show-the-board")
    assert "Blue's" not in family.heard[-1] + family.text
    family.tap("Repeat")
    assert "Blue's" in family.heard[-1]
