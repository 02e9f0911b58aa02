import random
import subprocess
import sys
from functools import partial
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.players.levels import decide
from companion.players.matches import play_game, play_match
from companion.rules.board import Board
from companion.rules.moves import legal_moves, may_pass
from companion.rules.seats import LEVELS
from companion.rules.turns import decision_of
from tests.support.editions import EDITIONS, name_of
from tests.support.games import TEAMS, decisions, is_deciding, new_game, playing_out
from tests.support.positions import game_at
from tests.support.strategies import valid_editions

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def checked(level, board, state, dice):
    hand = decision_of(board, state)
    moves = legal_moves(hand)
    move = decide(level, board, state, dice, people=state.active[:1])
    assert move in moves if move else may_pass(hand, moves)
    return move


def choices(level, game, people=()):
    """Where Red's pawns can end up, or None for a pass."""
    moves = (decide(level, game.board, game.state, random.Random(n), people) for n in range(30))
    return {move and move.after["red"] for move in moves}


def bumps(move, people):
    return any(step.kind == "bump" and step.colour in people for step in move.steps)


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
@pytest.mark.parametrize("first", LEVELS)
def test_all_levels_play_legally_to_the_last_place(edition, first):
    board = Board(replace(edition, rules=replace(edition.rules, play_on=True)))
    levels = sorted(LEVELS, key=lambda level: level != first)[:4]
    players = {c: partial(checked, level) for c, level in zip(edition.colours, levels, strict=True)}
    assert len(play_game(board, players, first, power_ups=edition.power_ups).finished) == 3


@settings(max_examples=25)
@given(valid_editions(), st.sampled_from([TEAMS, 2, 3, 4]))
def test_every_level_decides_legally_on_any_edition(edition, players):
    dice = random.Random(0)
    for game in islice(playing_out(new_game(edition, players, seed=1)), 200):
        for level in LEVELS if is_deciding(game) or game.dash else ():
            checked(level, game.board, game.state, dice)


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_easy_bumps_a_person_only_when_it_must(edition):
    dice, spared = random.Random(0), 0
    for seed in range(3):
        for game in decisions(edition, 4, seed):
            people = set(game.state.active[:3]) - {game.state.turn}
            moves = legal_moves(game.decision)
            move = decide("easy", game.board, game.state, dice, people)
            if move and bumps(move, people):
                assert all(bumps(other, people) for other in moves)
                assert not may_pass(game.decision, moves)
            else:
                spared += any(bumps(other, people) for other in moves)
    assert spared


@pytest.mark.parametrize("name", ["classic", "phineas-ferb"])
def test_gentle_bumps_itself_only_when_it_must(name):
    dice, avoided = random.Random(0), 0
    for seed in range(4):
        for game in decisions(built_in(name), 2, seed):
            moves, itself = legal_moves(game.decision), [game.state.turn]
            move = decide("gentle", game.board, game.state, dice)
            if move and bumps(move, itself):
                assert all(bumps(other, itself) for other in moves)
            else:
                avoided += any(bumps(other, itself) for other in moves)
    assert avoided


def test_gentle_eases_off_when_ahead_and_tries_when_behind():
    ahead = game_at("classic", "3", red=["home", "home", 12, 35], blue=[15])
    assert choices("gentle", ahead) != choices("expert", ahead)
    behind = game_at("classic", "3", red=[12, 35], blue=["home", "home", "home", 15])
    assert choices("gentle", behind) == choices("expert", behind)


def test_easy_spares_people_and_not_robots():
    game = game_at("classic", "3", red=[5, 20], blue=[8])
    assert choices("easy", game, people=["blue"]) == {(5, 23, "start", "start")}
    assert (8, 20, "start", "start") in choices("easy", game)


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_win_is_taken_even_by_a_split(level):
    game = game_at("classic", "7", red=["home", "home", "safe5", 2], blue=[30])
    assert choices(level, game) == {("home",) * 4}


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_ruinous_switch_is_declined(level):
    game = game_at("classic", "11", red=["home", "home", "home", 1], blue=[22])
    assert choices(level, game) == {None}


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_rival_about_to_win_is_bumped(level):
    game = game_at("classic", "3", red=[12, 35], blue=["home", "home", "home", 15])
    assert choices(level, game) == {(15, 35, "start", "start")}


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_the_zoom_is_not_wasted_on_a_mover_that_is_nearly_home(level):
    state = {"pending": ("zoom",), "card": "3", "tokens": {"red": 3, "blue": 0}}
    game = game_at("phineas-ferb", red=["home", "home", 50, "start"], state=state)
    assert choices(level, game) == {("home", "home", 50, "home")}


def test_the_expert_backs_up_from_its_exit_for_the_short_way_home():
    game = game_at("classic", "4", red=[4, 30])
    assert choices("expert", game) == {(0, 30, "start", "start")}


def test_the_shipped_expert_beats_normal():
    players = [partial(decide, "expert"), partial(decide, "normal")]
    results = play_match(Board(built_in("classic")), players, 100, seed=1)
    assert sum(result.winners == (0,) for result in results) > 55


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_fire_is_put_on_the_pawn_that_the_two_takes_home(level):
    game = game_at("fire-and-ice", "2", red=["safe4", 30, "home"], blue=[20], ways=["power_ups"])
    assert decide(level, game.board, game.state, random.Random(0)).legs[0].mover == ("red", 0)


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_the_bonus_and_the_dash_are_put_to_use(level):
    game = game_at("fire-and-ice", "3", red=["safe3", 55], fire=("red", 0))
    for _ in range(2):
        game.play(decide(level, game.board, game.state, random.Random(0)))
    assert game.state.pawns["red"] == ("home", 55, "home")
    dashing = game_at("fire-and-ice", red=[47, 20], blue=[0], fire=("red", 0))
    assert choices(level, dashing) == {(0, 20, "start")}


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_partner_is_helped_and_not_bumped(level):
    pawns = {"red": [20, 40], "blue": [], "yellow": [23], "green": []}
    game = game_at("classic", "3", ways=["teams"], **pawns)
    assert not bumps(decide(level, game.board, game.state, random.Random(0)), ["yellow"])
    pawns |= {"red": ["home"] * 4, "yellow": ["home", "home", "safe5", 32]}
    game = game_at("classic", "7", ways=["teams"], **pawns)
    assert decide(level, game.board, game.state, random.Random(0)).after["yellow"] == ("home",) * 4


def test_easy_ices_no_person_if_it_can_help_it():
    game = game_at("fire-and-ice", "1", red=[5], blue=[20], ways=["power_ups"])
    assert choices("easy", game, people=["blue"]) == {None}


def test_numpy_waits_for_an_expert():
    script = "import sys, companion.players.levels; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)
