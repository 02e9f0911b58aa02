"""What is a child's own: her animal, how her name is said, her privileges, and the robot."""

import pytest

from companion.dialogue.prompt import Stage
from companion.rules.seats import Seat
from companion.table.events import Announcement
from tests.support.points import put_home
from tests.support.positions import NAMES, game_at
from tests.support.set_up import lets_play, start_game


def animal_of(family, name):
    return family.app.store.people().called(name)[0].animal


def sounds_from_now(family):
    sounds = []

    def listen(event):
        if isinstance(event, Announcement):
            sounds.extend(phrase.sound for phrase in event.phrases)

    family.app.bus.listeners.append(listen)
    return sounds


def test_a_new_name_is_greeted_and_the_animal_that_she_picks_stays_hers(family):
    family.switch_on().tap("Classic", "New name", *"MAYA", "Done")
    assert family.heard[-1] == "Hello, Maya! Pick your animal."
    sounds = sounds_from_now(family)
    start_game(family, "Owl", "Done", "Dad")
    assert sounds[0] == "owl"
    family.restart().carry_on()
    assert family.game.setup.seat("red").animal == animal_of(family, "Maya") == "owl"
    assert animal_of(family, "Dad") not in (None, "owl")


def test_it_can_be_changed_in_mid_game_but_not_to_another_players(family):
    start_game(family.switch_on(), "Classic", "Mom", "Dad")
    family.tap("Menu", "Players", "seat-ways:red")
    assert animal_of(family, "Dad").title() not in family.labels
    family.tap("Pig")
    assert family.game.setup.seat("red").animal == "pig"
    assert animal_of(family.restart(), "Mom") == "pig"


def test_with_no_recording_and_no_model_she_is_told_and_called_by_her_animal(family):
    family.switch_on().tap("Classic", "New name", *"XIADANI", "Done")
    assert family.heard[-1].startswith("I can't say that name, so I'll call you by your animal.")
    assert "How it sounds" not in family.labels


@pytest.mark.parametrize(("blue", "cheers"), [([14], True), ([40], False)])
def test_her_animal_cheers_when_she_bumps(family, blue, cheers):
    family.sit_down_to(game_at("classic", "3", drawn=False, names=NAMES, red=[11], blue=blue))
    sounds = sounds_from_now(family)
    family.press(8)
    assert ("cat" in sounds) == cheers


def test_she_is_offered_two_moves_and_a_third_is_still_accepted(family):
    position = {"red": [11, 30, 41, 52], "blue": [14], "helped": {"red": "usual"}}
    family.sit_down_to(game_at("classic", "3", **position))
    offered = {choice.pawn.number for choice in family.prompt.choices}
    assert (len(offered), "Your two best moves" in family.text) == (2, True)
    number = min({1, 2, 3} - offered)
    place = position["red"][number] + 3
    family.enter_journey(number, place)
    if family.stage is Stage.CONFIRM:
        family.tap("Done")
    assert family.game.state.pawns["red"][number] == place


def test_a_touch_on_the_question_has_it_said(family):
    family.sit_down_to(game_at("classic", "3", red=[11, 30], talk="moments"))
    [asking] = [
        each
        for each in family.widgets()
        if any(x.size > 30 and x.text == "Which pawn?" for x in each.written)
    ]
    family.heard.clear()
    family.touch(asking.box.centre)
    assert "Which pawn?" in family.heard[-1]


@pytest.mark.parametrize("talk", ["teach", "brief", "moments"])
@pytest.mark.parametrize(("red", "face"), [([13], "3"), ([14], "3"), ([], "sorry")])
def test_the_host_enjoys_a_shield(family, talk, red, face):
    ways = {"names": NAMES, "helped": {"blue": "strong"}, "talk": talk, "drawn": False}
    family.sit_down_to(game_at("classic", face, red=red, blue=[17], **ways)).press(8)
    assert "Sam's shield holds!" in family.heard[-1]


@pytest.mark.parametrize(("face", "is_said"), [("8", True), ("3", False)])
def test_close_enough_is_said_only_when_the_count_was_too_large(family, face, is_said):
    game = game_at("classic", face, drawn=False, red=["safe3"], helped={"red": "light"})
    family.sit_down_to(game).press(8)
    assert ("Close enough!" in family.heard[-1]) == is_said


@pytest.mark.parametrize(
    ("winner", "goodbye", "hello"),
    [
        ("red", "Well played! I had fun.", "You beat me last time!"),
        ("blue", "Thank you for moving for me.", "I was lucky last time."),
    ],
)
def test_the_robot_takes_the_result_well_and_remembers_it(family, winner, goodbye, hello):
    game = game_at("classic", robots={"blue": "easy"})
    game.setup = game.setup.with_seat(Seat("red", "Maya", person_id="m", talk="brief"))
    put_home(game, winner)
    family.save(game).switch_on().tap("All games", "game:staged", "Open", then_wait=2)
    assert family.heard[-1].endswith(goodbye)
    lets_play(family, "Play again")
    assert any(line.startswith(f"Hello, Maya! {hello}") for line in family.heard)


def test_the_robot_says_its_name_to_someone_new(family):
    start_game(family.switch_on(), "Play the robot", "Classic", "Mom", answer="We know it")
    assert any(line.startswith("Hello, Mom! I'm Beep.") for line in family.heard)
