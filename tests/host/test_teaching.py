"""Each idea is taught when it first comes up, and is remembered from game to game."""

from collections import Counter

import pytest
from msgspec.structs import replace

from companion.dialogue import turn
from companion.editions.built_in import built_in
from companion.editions.edits import in_section
from companion.gate.presses import Button
from companion.host.host import Host
from companion.host.learning import is_new_learner
from companion.language.message import parts_of
from companion.rules.moves import legal_moves
from companion.rules.seats import Seat
from companion.table.commands import ChangePerson, ChangePlayer, MergePeople, Reseat, StartGame
from companion.words.phrases import as_passage
from tests.support.english import spoken, words_of
from tests.support.positions import NAMES, PF, game_at

BACKWARDS = "teach-back"
COUNT = "count-aloud"
# A position, and the messages that teach it, one straight after another.
OWN_SLIDES_ONLY = in_section(built_in("classic"), "rules", who_slides="own-colour")
IDEAS = [
    ("classic", "2", {}, "teach-enter teach-again"),
    ("fire-and-ice", "3", {}, f"teach-count-out {COUNT}"),
    ("classic", "4", {"red": [12]}, f"{BACKWARDS} {COUNT}"),
    ("classic", "3", {"red": [10], "blue": [11]}, f"teach-hop {COUNT}"),
    ("classic", "3", {"red": [10], "blue": [13]}, "teach-land-on"),
    ("classic", "3", {"red": [13], "blue": [18]}, "teach-slide-bump"),
    ("classic", "3", {"red": [6]}, "teach-own-slide"),
    (OWN_SLIDES_ONLY, "3", {"red": [13]}, "teach-no-slide"),
    ("classic", "3", {"red": [1]}, f"teach-safe {COUNT} {COUNT} {COUNT} teach-shelter"),
    ("classic", "3", {"red": ["safe1"]}, "teach-exact"),
    ("classic", "3", {"red": ["safe3"]}, "teach-home"),
    ("classic", "7", {"red": ["safe3", "safe2"]}, "teach-shared"),
    ("classic", "7", {"red": [10, 20]}, "what-is-split"),
    ("classic", "11", {"red": [10], "blue": [30]}, "what-is-switch"),
    ("classic", "sorry", {"blue": [30]}, "call-jump teach-sorry"),
    ("classic", "sorry", {"blue": [30, 35]}, "what-is-sorry"),
    ("classic", "7", {"ways": ["just_deal"]}, "what-is-split"),
    ("classic", "7", {"ways": ["counts_alone"], "red": [10]}, "what-is-split"),
    (PF, "3", {"red": [12, "home", "home", "home"]}, "lesson-tokens"),
    ("fire-and-ice", "1", {"ways": ["power_ups"], "red": [5], "blue": [30]}, "card-ice"),
]


def said(game):
    """The ids of what the host says now, all of which can be put into words."""
    selection = turn.first_selection(game)
    phrases = Host(game).announcement(selection, turn.prompt_for(game, selection))
    assert spoken(phrases)
    return " ".join(each.id for each in parts_of(as_passage(phrases)))


def with_red(game, **changes):
    game.setup = game.setup.with_seat(replace(game.setup.seat("red"), **changes))
    return game


@pytest.mark.parametrize(("edition", "face", "position", "lesson"), IDEAS)
def test_an_idea_is_taught_to_a_learner_until_they_have_had_it(edition, face, position, lesson):
    assert lesson not in said(game_at(edition, face, talk="brief", **position))
    told, heard = (), []
    for _ in range(3):
        game = with_red(game_at(edition, face, **position), told=told)
        heard.append(lesson in said(game))
        if game.state.tracked:
            game.play(legal_moves(game.decision)[0])
        else:
            game.draw("3")
        told = Host(game).setup_with_tellings().seat("red").told
    assert (heard[0], heard[2]) == (True, False)


def test_the_robot_explains_only_what_some_learner_has_not_been_told():
    game = game_at("classic", "4", red=[12], green=[], robots={"red": "gentle"})
    for colour in ("blue", "green"):
        assert BACKWARDS in said(game)
        game.setup = game.setup.with_seat(replace(game.setup.seat(colour), told=("back", "back")))
    assert BACKWARDS not in said(game)


def send(family, command):
    family.app.commands.send(command, lambda _reply: None)
    family.wait(8)


def told_to_maya(family):
    return Counter(family.app.store.people().find("maya").told)


def seat(family, colour="red"):
    return family.game.setup.seat(colour)


@pytest.fixture
def maya(family):
    """She has been told once which way a 4 goes, and is being told again."""
    game = game_at("classic", "4", names=NAMES, red=[12])
    return family.sit_down_to(with_red(game, person_id="maya", told=("back",)))


def test_undo_and_a_restart_say_the_same_again_and_count_it_once(maya):
    first, call = maya.heard[-1], words_of(maya.game, "call-back", number=4)
    assert words_of(maya.game, BACKWARDS) in first
    for _ in range(2):
        maya.tap("Done")
        assert Counter(seat(maya).told)["move"] == told_to_maya(maya)["move"] == 1
        maya.restart().carry_on().tap("Undo", "Done")
        assert first.endswith(maya.heard[-1][maya.heard[-1].index(call) :])
    assert told_to_maya(maya) == {"back": 2, "draw": 1, "move": 1}


def test_it_follows_a_person_to_another_colour_until_they_are_put_back_to_teach(maya):
    maya.tap("Done")
    game = maya.game
    again = StartGame(game.edition, replace(game.setup, seats=(Seat("red"), Seat("blue", "Maya"))))
    send(maya, again)
    assert seat(maya, "blue").told_earlier.count("back") == 2
    assert [is_new_learner(each) for each in maya.game.setup.seats] == [True, False]
    for talk in ("brief", "teach"):
        send(maya, ChangePerson("maya", {"talk": talk}))
    send(maya, again)
    assert is_new_learner(seat(maya, "blue"))


def test_an_unnamed_player_keeps_it_through_play_again(family):
    family.switch_on()
    game = game_at("classic")
    send(family, StartGame(game.edition, game.setup))
    for _ in range(2):
        family.app.gate.button_down(Button())
        family.wait(8)
        told = seat(family).told
        send(family, StartGame(game.edition, family.game.setup))
        assert seat(family).told_earlier == told
    assert told.count("draw") == 2


def test_going_back_to_teach_in_a_game_begins_again_even_after_a_restart(maya):
    maya.tap("Done")
    for talk in ("brief", "teach"):
        send(maya, ChangePlayer("red", {"talk": talk}))
    maya.restart().carry_on()
    maya.press()
    assert seat(maya).told == ()
    assert not told_to_maya(maya)


def test_a_seat_that_changes_hands_does_not_pass_it_on(maya):
    maya.tap("Done")
    hers = seat(maya).told
    send(maya, Reseat(replace(seat(maya), name="Zoe", person_id="")))
    assert seat(maya).told == ()
    assert told_to_maya(maya) == Counter(hers)
    maya.tap("Undo")
    assert (seat(maya).name, seat(maya).told) == ("Maya", hers)


def test_what_the_robot_plays_for_a_learner_is_not_told_to_them(maya):
    send(maya, Reseat(replace(seat(maya), level="gentle")))
    maya.tap("Done")
    send(maya, Reseat(replace(seat(maya), level=None)))
    assert Counter(seat(maya).told)["back"] == 1


def test_an_old_game_that_is_carried_on_forgets_nothing(maya):
    send(maya, ChangePerson("maya", {"told": ("back", "safe", "safe")}))
    maya.tap("Done")
    assert told_to_maya(maya) == {"back": 2, "safe": 2, "draw": 1, "move": 1}


def test_two_people_who_are_merged_have_been_told_what_either_was(maya):
    other = game_at("classic", names={"red": "May"}, id="other")
    maya.save(with_red(other, person_id="may", told=("back", "safe"))).switch_on()
    send(maya, MergePeople("may", "maya"))
    assert told_to_maya(maya) == {"back": 1, "safe": 1}


@pytest.mark.parametrize(
    ("face", "blue", "lesson"),
    [("3", 23, "explain-bump"), ("11", 40, "teach-switch")],
)
@pytest.mark.parametrize("talk", ["teach", "brief"])
def test_a_learner_is_told_what_a_grown_ups_move_does_to_their_pawn(
    family, face, blue, lesson, talk
):
    game = game_at("travel", face, red=[20, "home"], blue=[blue], talk="brief")
    game.setup = game.setup.with_seat(replace(game.setup.seat("blue"), talk=talk))
    family.sit_down_to(game)
    if family.prompt.choices:
        family.pick(blue)
    assert (words_of(game, lesson, "blue") in family.heard[-1]) == (talk == "teach")
