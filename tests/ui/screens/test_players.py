"""Who is at the table: slips at set-up, rematches, and life going on in mid-game."""

import pytest

from companion.dialogue.prompt import Stage
from companion.store.games.saved_games import SavedGames
from tests.support.positions import game_at
from tests.support.set_up import lets_play, start_game

NAMES = {"red": "Maya", "blue": "Sam", "green": "Dad"}


@pytest.fixture
def three(family):
    pawns = {"red": [5, 30], "blue": [20], "green": [50, "safe2"]}
    family.sit_down_to(game_at("classic", "5", names=NAMES, drawn=False, **pawns)).press()
    return family


def players(family, *taps):
    family.tap("Menu", "Players", *taps)


def rename(family):
    players(family, "Name Red")
    family.type("Mia")


def add_gran(family):
    players(family, "Yellow")
    family.type("Gran")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (rename, "Hello, Mia! You are playing Red."),
        (add_gran, "Gran joins in! Put the Yellow pawns in Start."),
        (lambda f: players(f, "Robot Yellow", "Gentle"), "Beep joins in!"),
        (
            lambda f: players(f, "seat-ways:red", "More", "hand-over", "Expert"),
            "The robot plays Red. Its level is Expert.",
        ),
        (lambda f: players(f, "Blue", "Leave the game"), "Sam has left."),
    ],
    ids=["rename", "latecomer", "late robot", "hand over", "leave"],
)
def test_each_change_is_announced_logged_saved_and_can_be_undone(three, change, said):
    before = three.game.setup, three.game.state
    change(three)
    assert any(said in line for line in three.heard)
    after = three.game.setup, three.game.state
    assert after[1].card == "5"
    three.restart().carry_on().tap("Fix", "History")
    assert said.split(".")[0].split("!")[0] in three.text
    three.tap("Back", "Carry on", "Undo")
    assert (three.game.setup, three.game.state) == before
    assert SavedGames(three.folder).latest().setup == before[0]
    three.tap("Redo", "Done")
    assert (three.game.setup, three.game.state) == after


def test_a_latecomer_plays_to_the_end_and_is_in_the_ceremony(family):
    nearly = ["home", "safe5"]
    family.sit_down_to(game_at("travel", names=NAMES, red=nearly, blue=nearly))
    add_gran(family)
    family.play_to_the_end()
    assert "Gran" in family.text


def test_a_leaver_comes_back_to_their_pawns_unless_a_square_is_taken(three):
    players(three, "Green", "Leave the game")
    three.tap("Fix", "change-screen")
    three.touch_places(30, 50)
    three.tap("Done")
    players(three, "Green")
    assert three.stage is Stage.PUT_BACK
    assert three.prompt.trail[0].path[-1] == "safe2"
    three.tap("Done")
    assert three.game.state.pawns["green"] == ("start", "safe2", "start", "start")
    assert sum("Dad is back" in line for line in three.heard) == 1


def test_a_seat_is_taken_back_from_the_robot_with_its_name(three):
    players(three, "seat-ways:red", "More", "hand-over", "Normal")
    assert three.stage is Stage.CONFIRM
    players(three, "Level Red", "Maya")
    assert three.heard[-1].startswith("Maya takes over.")
    three.tap("Back")  # the robot's move may have been made, so it is still on show
    assert three.stage is Stage.CHOOSE


def test_a_rematch_is_asked_about_seats_no_leaver_and_offers_the_last_the_start(three):
    game = three.game
    players(three, "Red", "Leave the game")
    three.tap("Menu", "Play again")
    assert (three.game, "Maya" in three.text) == (game, False)
    assert "The unfinished game waits under All games" in three.text
    lets_play(three)
    assert (three.game.state.active, three.game.state.turn) == (("blue", "green"), "blue")
    start_game(three, "Menu", "Play again", "Change players", "Yellow", first="green")
    assert (len(three.game.state.active), three.game.state.turn) == (3, "green")


def test_back_from_the_players_forgets_nobody(family):
    family.switch_on().tap("Classic", "Robot Green", "Name Red")
    family.type("Maya")
    family.tap("Back", "Travel", "Just play")
    assert ("Maya" in family.text, "Gentle" in family.text) == (True, True)


@pytest.mark.parametrize("name", ["Blue", "blue", "Green"])
def test_a_player_who_is_named_for_another_colour_gets_their_own_too(family, name):
    family.sit_down_to(game_at("classic", names={"red": name}))
    assert f"Red {name}'s turn" in family.text
    assert family.heard[-1].startswith(f"Red {name}'s turn")
