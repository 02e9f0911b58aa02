"""The last round: one more turn each, and then the leader wins."""

import random
from itertools import groupby

import pytest
from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.edits import in_section
from companion.rules.moves import legal_moves
from companion.rules.points import game_points
from companion.rules.seats import Seat
from companion.rules.standings import standings
from companion.table.commands import ChangeBoard, LastRound
from companion.table.permissions import objection_to
from tests.support.games import TEAMS, advance, new_game, playing_out
from tests.support.positions import game_at, padded

pytestmark = pytest.mark.quick


def play(game, *faces):
    for face in faces:
        game.draw(face)
        if game.state.phase == "move":
            game.play(legal_moves(game.decision)[0])
    return game.state


def called(edition="classic", **position):
    game = game_at(edition, **position)
    game.call_last_round()
    return game


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("players", [2, 3, TEAMS])
@pytest.mark.parametrize("seed", range(4))
def test_whenever_it_is_called_everyone_has_one_turn_and_the_leader_wins(name, players, seed):
    game, dice = new_game(built_in(name), players, seed), random.Random(seed)
    for _ in range(20 + 7 * seed):
        advance(game, dice)
    game.call_last_round()
    everyone = game.state.active
    turns = [turn for turn, _ in groupby(each.state.turn for each in playing_out(game, seed))]
    assert sorted(turns) == sorted(everyone)
    shares = standings(game.board, game.state)
    assert set(game.state.winners) == {c for c in shares if shares[c] == max(shares.values())}


def test_a_two_draws_again_even_on_the_last_turn():
    game = called(red=["safe1"], blue=[20])
    assert play(game, "3", "2").phase == "draw"
    assert game.state.turn == "blue"
    assert play(game, "3").winners == ("red",)


def test_those_who_are_level_share_the_win_and_its_points():
    game = called(red=[5], blue=[20], green=[], ways=["points"])
    assert play(game, "3", "3", "3").winners == ("red", "blue")
    assert game_points(game) == {"red": 140, "blue": 140, "green": 0}


def test_only_the_pawns_that_the_goal_needs_count():
    game = called(length="short", red=[37, 38, 39], blue=["safe1"])
    assert play(game, "3", "3").winners == ("blue",)


def test_reaching_the_goal_wins_at_once_even_where_the_rest_would_play_on():
    edition = in_section(built_in("classic"), "rules", play_on=True)
    game = called(edition, red=["home"] * 3 + ["safe3"], blue=[20], green=[7])
    state = play(game, "3")
    assert (state.phase, state.winners, state.leaders) == ("over", ("red",), ())


def test_it_cannot_be_called_twice_and_good_night_calls_it_off():
    game = called(red=[5], blue=[20])
    assert objection_to(LastRound(), game)
    game.note_bedtime()
    assert play(game, "3", "3").phase == "draw"
    assert objection_to(LastRound(), game) is None


def test_undo_takes_back_the_last_move_and_its_win():
    game = called(red=[30], blue=[20])
    won = play(game, "3", "3")
    game.undo()
    assert (game.state.card, game.state.winners) == ("3", ())
    game.redo()
    assert game.state == won


@pytest.mark.parametrize("played", [("3",), ("3", "3")], ids=["before", "on their turn"])
def test_it_still_ends_when_its_last_player_leaves(played):
    game = called(red=[30], blue=[20], green=[50])
    play(game, *played)
    game.leave("green")
    assert play(game, *["3"] * (2 - len(played))).winners == ("red",)


def test_a_latecomer_has_a_turn_if_the_round_reaches_them():
    game = called(red=[30], blue=[20], green=[50])
    game.reseat(Seat("yellow"))
    assert play(game, "3", "3", "3").turn == "green"
    assert play(game, "3").winners == ("red",)


def test_a_correction_ends_no_round_and_judges_an_ended_one_afresh():
    game = called(red=[30], blue=[20])
    state = play(game, "3")
    game.correct(state.pawns, "red", state.tokens)
    assert play(game, "3", "3").winners == ("red",)
    game.correct(padded("classic", {"red": [5], "blue": [50]}), "red", state.tokens)
    assert (game.state.phase, game.state.winners) == ("over", ("blue",))


def test_a_shared_win_outlasts_a_change_of_board():
    game = called(red=[5], blue=[20])
    play(game, "3", "3")
    edition = replace(game.edition, pawns=5)
    assert objection_to(ChangeBoard(edition), game) is None
    game.change_board(edition)
    assert (game.state.phase, game.state.winners) == ("over", ("red", "blue"))
