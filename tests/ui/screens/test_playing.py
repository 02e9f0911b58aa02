import pytest

from companion.dialogue.prompt import Stage
from tests.support.positions import game_at

either_gesture = pytest.mark.parametrize("drag", [False, True], ids=["tap", "drag"])


def pawns(family):
    return {colour: list(places) for colour, places in family.game.state.pawns.items()}


@either_gesture
def test_a_split_seven(family, drag):
    family.sit_down_to(game_at("travel", "7", red=[5, 30]))
    family.enter_journey(0, 8, drag=drag)
    assert "Which pawn goes 4?" in family.text
    family.enter_journey(1, 35, drag=drag)
    assert family.heard[-1] == "That is 5 spaces, and your 7 has 4 left."
    family.tap("1 back", "It's here", "Done")
    assert pawns(family)["red"] == [8, 34]


@either_gesture
def test_a_switch(family, drag):
    family.sit_down_to(game_at("travel", "11", red=[5, 7], blue=[36]))
    family.enter_journey(1, 36, drag=drag)
    family.tap("Done")
    assert pawns(family) == {"red": [5, 36], "blue": [7, "start"]}


@either_gesture
def test_a_sorry_with_either_pawn_in_start(family, drag):
    family.sit_down_to(game_at("travel", "sorry", blue=[36, 21]))
    family.enter_journey(1, 21, drag=drag)
    family.tap("Done")
    assert pawns(family) == {"red": [21, "start"], "blue": [36, "start"]}


def test_a_sorry_needs_only_its_target_touched(family):
    family.sit_down_to(game_at("travel", "sorry", blue=[36, 21]))
    family.touch(family.pawn_point("blue", 0))
    family.tap("It's here", "Done")
    assert pawns(family)["blue"] == ["start", 21]


@pytest.mark.parametrize("place", [16, 19], ids=["where the count ends", "where the slide ends"])
def test_a_slide_may_be_entered_at_either_end(family, place):
    family.sit_down_to(game_at("travel", "5", red=[11, 30]))
    family.enter_journey(0, place)
    family.tap("Done")
    assert pawns(family)["red"] == [19, 30]


def test_an_opponent_eleven_ahead_could_be_a_bump_or_a_switch_so_the_player_is_asked(family):
    family.sit_down_to(game_at("travel", "11", red=[10], blue=[21, 40]))
    family.enter_journey(0, 21)
    assert family.labels[:2] == ["Forward 11", "Switch with Blue"]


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
    family.sit_down_to(game_at("classic", "3", red=[5, 8, 40]))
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
