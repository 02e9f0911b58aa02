"""Shorter games, and the robots in them."""

import random
from functools import partial
from statistics import mean

import pytest
from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.players.levels import decide
from companion.players.matches import play_game, play_match
from companion.rules.board import HOME, Board
from companion.rules.lengths import LENGTHS, course, expected_cards, lengths_of
from companion.rules.position import check_position
from companion.rules.turns import draw, new_state
from tests.support.editions import EDITIONS, name_of

RANDOM = partial(decide, "random")


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("teams", [False, True], ids=["alone", "partners"])
def test_a_game_ends_when_its_goal_is_reached_and_by_nobody_else(edition, length, teams):
    board, goal = Board(edition), course(edition, length).goal
    check_position(board, new_state(board, edition.colours, "red", length=length).pawns)
    players = dict.fromkeys(edition.colours, RANDOM)
    end = play_game(board, players, "1", teams=teams, power_ups=edition.power_ups, length=length)
    for colour in edition.colours:
        team = end.team_of(colour)
        home = sum(end.pawns[each].count(HOME) for each in team)
        assert (home >= goal * len(team)) == (colour in end.winners)


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_length_is_clearly_shorter_than_the_next(name):
    edition = built_in(name)
    # With fewer games, luck alone can put a mean a fifth out.
    match = partial(play_match, Board(edition), [RANDOM] * 4, 240, 1, power_ups=edition.power_ups)
    short, medium, full = (mean(game.cards for game in match(length=each)) for each in LENGTHS)
    assert short <= min(110, 0.8 * medium)
    assert medium <= min(220, 0.8 * full)
    promised = [expected_cards(edition, each, 4, power_ups=edition.power_ups) for each in LENGTHS]
    assert [short, medium, full] == pytest.approx(promised, rel=0.2)


@pytest.mark.parametrize("pawns", [1, 6])
def test_an_edited_edition_takes_about_the_cards_that_are_promised(pawns):
    edition = replace(built_in("classic"), pawns=pawns)
    assert len(lengths_of(edition)) == min(pawns + 1, 3)
    for length in lengths_of(edition):
        games = play_match(Board(edition), [RANDOM] * 2, 30, 1, length=length)
        cards = mean(game.cards for game in games)
        assert expected_cards(edition, length, 2) == pytest.approx(cards, rel=0.35)


@pytest.mark.parametrize("level", ["gentle", "normal", "expert"])
def test_a_robot_takes_the_one_pawn_home_that_wins_a_short_game(level):
    board = Board(built_in("classic"))
    state = new_state(board, ["red", "blue"], "red", length="short")
    pawns = {"red": ("safe3", 20, "start", "start"), "blue": (23, "start", "start", "start")}
    move = decide(level, board, draw(board, replace(state, pawns=pawns), "3"), random.Random(0))
    assert move.legs[0].rest == HOME
