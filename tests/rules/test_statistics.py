"""What each player is counted as having done."""

import pytest

from companion.rules.moves import legal_moves
from companion.rules.seats import Seat
from companion.rules.statistics import statistics
from tests.support.finished_games import begun, of_every_kind, played_out, scripted_game
from tests.support.points import put_home
from tests.support.positions import game_at

pytestmark = pytest.mark.quick


def test_the_figures_of_a_scripted_game():
    game = scripted_game()
    found = statistics(game)
    assert +found.tallies["red"] == {"out": 2, "spaces": 35, "slide": 4, "bumps": 1, "sorry": 1}
    # Blue was 0 spaces along when Red was 25 + 31, and it finished in the lead.
    assert +found.tallies["blue"] == {
        "out": 3,
        "spaces": 36,
        "slide": 1,
        "bumped": 1,
        "home": 2,
        "back": 2,
        "waited": 1,
        "comeback": 56,
    }
    assert (found.race["blue"][0], found.race["blue"][-1]) == (0, 1)
    assert found.race["red"][-1] == pytest.approx((46 + 34) / 130)
    game.undo()
    assert statistics(game).tallies["blue"]["home"] == 1


def test_a_payback_is_a_bump_of_whoever_last_bumped_you():
    game = game_at("classic", red=[10, 40], blue=[13, 37], green=[])
    for face, rest in (("3", 13), ("3", 40)):
        game.draw(face)
        game.play(next(each for each in legal_moves(game.decision) if each.legs[0].rest == rest))
    tallies = statistics(game).tallies
    assert [(tallies[each]["bumps"], tallies[each]["payback"]) for each in ("red", "blue")] == [
        (1, 0),
        (1, 1),
    ]


@pytest.mark.parametrize("legs", [1, 2])
def test_a_seven_is_a_split_only_if_two_pawns_shared_it(legs):
    game = game_at("classic", "7", red=[5, 35])
    game.play(next(move for move in legal_moves(game.decision) if len(move.legs) == legs))
    assert statistics(game).tallies["red"]["split"] == legs - 1


def test_a_comeback_is_a_winners_and_not_every_winners():
    comebacks = 0
    for game in of_every_kind():
        theirs = {each for each, tally in statistics(game).tallies.items() if tally["comeback"]}
        assert theirs <= set(game.state.winners), game.id
        comebacks += bool(theirs)
    assert 0 < comebacks < len(of_every_kind()) / 2


def test_of_two_who_share_a_win_only_the_one_who_was_behind_has_a_comeback():
    game = game_at("classic", red=["home", "home", "home"])
    game.correct(
        dict.fromkeys(("red", "blue"), ("home",) * 3 + ("start",)), "red", game.state.tokens
    )
    game.call_last_round()
    for _ in range(2):
        game.draw("3")
    assert [bool(tally["comeback"]) for tally in statistics(game).tallies.values()] == [False, True]


def test_a_rivals_head_start_in_an_old_game_makes_no_comeback():
    game = game_at("classic", blue=["home", "home", "safe1"], state={"head_starts": {"blue": 0}})
    put_home(game, "red")
    assert (game.state.winners, statistics(game).tallies["red"]["comeback"]) == (("red",), 0)


def test_whoever_takes_over_a_seat_gets_no_credit_for_what_came_before():
    game = played_out(begun("travel", 2, 1))
    game.undo()
    colour = game.state.turn
    game.reseat(Seat(colour, "Maya", person_id="m"))
    assert statistics(game).tallies[colour]["spaces"] > 0  # she had only been nameless
    game.reseat(Seat(colour, "Sam", person_id="s"))
    assert +statistics(game).tallies[colour] == {}
