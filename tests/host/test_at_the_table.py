"""The host, as a family meets it on the real screens."""

import pytest
from msgspec.structs import replace

from companion.dialogue.prompt import Stage
from companion.editions.built_in import built_in
from companion.person import TALKS
from companion.table.events import Speaking
from tests.support.english import words_of
from tests.support.positions import game_at
from tests.support.set_up import lets_play, start_game
from tests.support.waiting import eventually

BUMP = {"red": [20], "blue": [23]}


def aloud(family, game):
    (family.folder / "settings.toml").write_text('sound_device = "null"')
    return family.sit_down_to(game, mute=False)


def ways(family):
    return [(seat.talk, seat.quick) for seat in family.game.setup.seats]


def test_one_question_sets_the_talk_and_a_players_page_changes_it(family):
    start_game(family.switch_on(), "Classic", "Red", "Blue", answer="We know it")
    assert ways(family) == [("brief", True)] * 2
    family.tap("Menu", "Players", "seat-ways:blue", "More", "How much I say")
    family.restart().carry_on()
    assert ways(family) == [("brief", True), ("moments", True)]


def test_remembered_players_keep_their_talk_and_are_not_asked(family):
    family.switch_on().tap("Classic", "Name Red")
    family.type("Maya")
    family.tap("Name Blue")
    family.type("Sam")
    start_game(family).tap("Menu", "Players", "seat-ways:blue", "More", "How much I say")
    family.tap("Done", "Done", "Back")
    family.tap("New game", "Maya", "Sam", "Next", "length:full")
    lets_play(family)
    assert ways(family) == [("teach", False), ("brief", False)]


def test_a_child_and_a_parent_hear_different_amounts(family):
    game = game_at("travel", "3", red=[5], blue=[20])
    game.setup = game.setup.with_seat(replace(game.setup.seat("blue"), talk="brief"))
    family.sit_down_to(game)
    assert family.heard[-1] == (
        "Red! Three! Move the real pawn on your board. One. Two. Three. Now tap the green tick."
    )
    family.tap("Done")
    assert family.heard[-1] == "Blue!"


@pytest.mark.parametrize("talk", TALKS)
def test_repeat_is_in_full_and_both_it_and_undo_keep_the_wording(family, talk):
    aloud(family, game_at("classic", "3", talk=talk, **BUMP))
    [cry] = [each for each in family.heard[-1].split(". ")[-3:] if "Blue!" in each]
    cry = cry.removeprefix("Red! Three! ").split("Blue!")[0] + "Blue!"
    family.tap("Repeat")
    assert family.heard[-1].startswith("Red drew 3. Take your front pawn. Count 3. To 1 before")
    assert cry in family.heard[-1]
    family.tap("Done", "Undo", "Done")
    assert cry in family.heard[-1]


@pytest.mark.parametrize("talk", TALKS)
def test_one_button_play_gives_the_full_description(family, talk):
    (family.folder / "settings.toml").write_text("one_button = true")
    family.sit_down_to(game_at("classic", "3", talk=talk, **BUMP))
    assert any(line.startswith("Red drew 3. Take your front pawn.") for line in family.heard)


@pytest.mark.parametrize(
    ("position", "reminder"),
    [
        ({"red": [5]}, ["tap-the-tick"]),
        ({"red": [5, 20]}, ["tap-a-picture"]),
        ({"red": [5], "drawn": False}, ["call-player", "call-to-draw"]),
    ],
)
def test_a_long_silence_is_broken_once(family, position, reminder):
    family.sit_down_to(game_at("classic", "3", **position))
    family.heard.clear()
    family.wait(280)
    assert family.heard == [" ".join(words_of(family.game, id) for id in reminder)]


def test_a_spinners_minus_four_is_back_four(family):
    family.sit_down_to(game_at("travel", "4", red=[8], talk="brief"))
    assert family.heard[-1] == "Red! Back four!"


@pytest.mark.parametrize("talk", TALKS)
def test_a_choice_that_bumps_your_own_pawn_says_so_first(family, talk):
    family.sit_down_to(game_at("classic", "3", red=[13, 18, 30], talk=talk))
    warning = (words_of(family.game, id, count=1) for id in ("careful", "warn-own-bump"))
    assert family.heard[-1].endswith(" ".join(warning))
    assert [bool(choice.caption.warning) for choice in family.prompt.choices] == [
        False,
        False,
        True,
    ]


def test_it_isnt_there_goes_straight_to_moving_the_bumped_pawn(family):
    family.sit_down_to(game_at("classic", "3", **BUMP))
    family.tap("It isn't there")
    family.touch_places(27, colour="blue")
    family.tap("Done")
    assert (family.game.state.pawns["blue"][0], family.game.state.card) == (27, "3")
    assert family.stage is Stage.CONFIRM
    assert not any(step.kind == "bump" for step in family.prompt.trail)


def test_set_up_offers_the_gentle_robot_and_says_its_colour(family):
    family.switch_on().tap("Play the robot", "Classic", "Red")
    assert "The robot is Yellow" in family.heard[-1]
    assert start_game(family).game.setup.seat("yellow").level == "gentle"


@pytest.mark.parametrize(
    ("robot", "position", "mood"),
    [("blue", BUMP, "sulks"), ("red", BUMP, "cheers"), ("red", {"red": [5]}, "thinks")],
)
def test_the_robots_face_follows_the_game(family, robot, position, mood):
    family.sit_down_to(game_at("classic", "3", robots={robot: "gentle"}, **position))
    assert family.app.table.scene.robot_mood == mood


def test_a_game_started_by_flags_has_their_level_of_talk(family):
    family.switch_on(edition=built_in("classic"), players=("blue", "red"), talk="moments")
    assert ways(family) == [("moments", False)] * 2


def test_each_square_lights_as_it_is_counted(family):
    aloud(family, game_at("classic", "3", red=[5], drawn=False))
    told = []
    family.app.bus.listeners.append(told.append)
    family.press()

    def lit():
        family.wait(0)
        return [each.spot.place for each in told if isinstance(each, Speaking) and each.spot]

    eventually(lambda: len(lit()) == 3, seconds=30)
    assert lit() == [6, 7, 8]
