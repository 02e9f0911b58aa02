"""Awards are distinct and earned, on every edition and at every length."""

import pytest

from companion.rules.seats import Seat
from companion.rules.statistics import statistics
from companion.table import chance
from companion.words.awards import BESTS, awards
from companion.words.names import Names
from tests.support.english import shown
from tests.support.finished_games import begun, of_every_kind, played_out
from tests.support.positions import game_at

pytestmark = pytest.mark.quick


def given(game):
    return awards(Names.of(game), statistics(game))


def test_everyone_gets_an_award_of_their_own():
    for game in of_every_kind():
        titles, players = [shown(row.title) for row in given(game).values()], len(game.state.pawns)
        assert len(titles) == len(set(titles)), game.id
        # In a game of a few turns, someone may have done nothing twice.
        assert len(titles) == players or game.state.draws < 6 * players, game.id


def test_no_award_is_for_doing_something_once_or_less_than_someone_else():
    tally_of = {award.id: award.tally for award in BESTS}
    for game in of_every_kind():
        tallies = statistics(game).tallies
        for colour, row in given(game).items():
            count = row.title.args["count"]
            assert count > 1 or row.title.id == "award-champion", game.id
            if tally := tally_of.get(row.title.id):
                counts = sorted(each[tally] for each in tallies.values())
                assert tallies[colour][tally] == count > counts[-2], game.id


def test_a_comeback_is_a_winners_and_not_every_winners():
    comebacks = 0
    for game in of_every_kind():
        for colour, row in given(game).items():
            if row.title.id in ("award-comeback", "award-champion"):
                assert colour in game.state.winners, game.id
            comebacks += row.title.id == "award-comeback"
    assert 0 < comebacks < len(of_every_kind()) / 2


def test_of_two_who_share_a_win_only_the_one_who_was_behind_has_a_comeback():
    game = game_at("classic", red=["home", "home", "home"])
    game.correct(
        dict.fromkeys(("red", "blue"), ("home",) * 3 + ("start",)), "red", game.state.tokens
    )
    game.call_last_round()
    for _ in range(2):
        game.draw("3")
    assert {colour: row.title.id for colour, row in given(game).items()} == {
        "red": "award-champion",
        "blue": "award-comeback",
    }


def test_nobody_has_earned_anything_before_the_first_card():
    assert given(begun("classic", 4, 1)) == {}


def test_a_game_that_only_dealt_has_awards_from_its_cards():
    game = begun("classic", 4, 1, just_deal=True)
    for _ in range(150):
        game.draw(chance.next_face(game))
    game.declare("red")
    ids = {row.title.id for row in given(game).values()}
    assert len(ids) == 4
    assert ids <= {"award-champion", "award-sorry", "award-lucky", "award-again", "award-sport"}


def test_whoever_takes_over_a_seat_gets_no_credit_for_what_came_before():
    game = played_out(begun("travel", 2, 1))
    game.undo()
    colour = game.state.turn
    game.reseat(Seat(colour, "Maya", person_id="m"))
    assert statistics(game).tallies[colour]["spaces"] > 0  # she had only been nameless
    game.reseat(Seat(colour, "Sam", person_id="s"))
    assert +statistics(game).tallies[colour] == {}
