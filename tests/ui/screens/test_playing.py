import pytest

from companion.dialogue.prompt import Stage
from tests.support.positions import game_at

pytestmark = pytest.mark.quick


def pawns(family):
    return {colour: list(places) for colour, places in family.game.state.pawns.items()}


def test_a_split_seven(family):
    family.sit_down_to(game_at("travel", "7", red=[5, 30]))
    family.enter_journey(0, 8)
    assert "Which pawn goes 4?" in family.text
    family.enter_journey(1, 35)
    assert family.heard[-1] == "That is 5 spaces, and your 7 has 4 left."
    family.tap("1 back", "It's here", "Done")
    assert pawns(family)["red"] == [8, 34]


def test_a_switch(family):
    family.sit_down_to(game_at("travel", "11", red=[5, 7], blue=[36]))
    family.enter_journey(1, 36)
    family.tap("Done")
    assert pawns(family) == {"red": [5, 36], "blue": [7, "start"]}


def test_a_sorry_with_either_pawn_in_start(family):
    family.sit_down_to(game_at("travel", "sorry", blue=[36, 21]))
    family.enter_journey(1, 21)
    family.tap("Done")
    assert pawns(family) == {"red": [21, "start"], "blue": [36, "start"]}


@pytest.mark.parametrize(
    ("face", "red", "taps", "after"),
    [
        ("5", [5, 20], [20], [5, 25]),
        ("5", [5, 20], [20, 5], [10, 20]),
        ("10", [27, 5], [27, 26], [26, 5]),
        ("2", [20, "start"], ["start"], [20, 4]),
        ("sorry", [5, "start"], [36], [5, 36]),
        ("11", [10, "home"], [36], [36, "home"]),
    ],
    ids=[
        "a pawn",
        "a change of mind",
        "one of two ends",
        "Start",
        "a target",
        "a switch",
    ],
)
def test_a_tap_on_the_board_picks_a_move(family, face, red, taps, after):
    family.sit_down_to(game_at("travel", face, red=red, blue=[36, 42]))
    family.touch_places(*taps)
    family.tap("Done")
    assert pawns(family)["red"] == after


def test_a_tap_beside_the_right_square_is_judged_and_never_snaps(family):
    family.sit_down_to(game_at("travel", "5", red=[5, 20]))
    family.touch_places(20, 26)
    family.tap("It's here")
    assert family.heard[-1] == "That is 6 spaces, and you spun 5."


@pytest.mark.parametrize(("place", "stage"), [(25, Stage.CONFIRM), (24, Stage.AIM)])
def test_a_drag_in_the_close_up_is_checked(family, place, stage):
    family.sit_down_to(game_at("travel", "5", red=[20], talk="brief"))
    board = family.page.board
    (pane,) = board.close_up.panes
    family.touch(*(pane.on_the_screen(board.geometry.centre("red", each)) for each in (20, place)))
    assert family.prompt.aim.place == place
    family.tap("It's here")
    assert (family.stage, bool(family.prompt.refusal)) == (stage, place != 25)


@pytest.mark.parametrize("place", [16, 19], ids=["where the count ends", "where the slide ends"])
def test_a_slide_may_be_entered_at_either_end(family, place):
    family.sit_down_to(game_at("travel", "5", red=[11, 30]))
    family.enter_journey(0, place)
    family.tap("Done")
    assert pawns(family)["red"] == [19, 30]


def test_an_opponent_eleven_ahead_could_be_a_bump_or_a_switch_so_the_player_is_asked(family):
    family.sit_down_to(game_at("travel", "11", red=[10], blue=[21, 40]))
    family.enter_journey(0, 21)
    assert [leg.action for leg in family.prompt.ways] == ["forward", "switch"]


def test_a_touched_result_gets_the_route_with_more_tokens(family):
    family.sit_down_to(game_at("phineas-ferb", "7", red=[0, 59, "home", "home"], token="character"))
    family.enter_journey(1, "safe4")
    family.tap("Done")
    assert family.game.state.tokens["red"] == 1


def test_a_pawn_that_cannot_move_says_why_and_another_can_be_picked_up(family):
    family.sit_down_to(game_at("travel", "5", red=["start", 20], blue=[40]))
    family.touch(family.pawn_point("blue", 0))
    assert family.heard[-1] == "That is Blue's pawn, and it is Red's turn."
    family.touch(family.pawn_point("red", 0))
    assert family.heard[-1] == "Only a 1 or a 2 gets a pawn out."
    family.enter_journey(1, 25)
    assert family.stage is Stage.CONFIRM


def test_landing_on_your_own_pawn_is_a_destination_and_a_far_pawn_is_a_change_of_mind(family):
    family.sit_down_to(game_at("classic", "3", red=[5, 8, 40], ways=["counts_alone"]))
    family.touch(family.pawn_point("red", 2))
    family.touch(family.pawn_point("red", 1))
    assert family.prompt.held == ("red", 1)
    family.touch(family.pawn_point("red", 0))
    assert family.heard[-1] == "You can't land on your own pawn."


def test_a_switch_may_be_declined(family):
    family.sit_down_to(game_at("travel", "11", red=[0], blue=[30]))
    family.tap("Stay put", "Done")
    assert (pawns(family)["red"], family.game.state.turn) == ([0, "start"], "blue")


def test_tab_moves_to_the_next_choice_and_back_returns(family):
    family.sit_down_to(game_at("travel", "5", red=[20, 5]))
    family.choose(0)
    family.tap("Back")
    family.key("tab")
    assert family.page.tiles[1].highlighted
    family.key("enter")
    family.key("enter")
    assert pawns(family)["red"] == [20, 10]


def test_after_a_refusal_the_big_button_leads_on_and_undo_only_backs_out_of_a_choice(family):
    family.sit_down_to(game_at("travel", "2", red=[5, 20]))
    family.choose(0)
    family.tap("Undo")
    family.enter_journey(0, 9)
    family.key("enter")
    assert (family.stage, family.prompt.can_go_back) == (Stage.CHOOSE, False)
    assert [entry.kind for entry in family.game.entries] == ["start", "draw"]
