"""The helping hand's privileges: what each allows, what it is worth, and how it is told."""

import random
from functools import partial
from statistics import mean

import pytest
from msgspec.structs import replace

from companion.dialogue import choosing
from companion.editions.built_in import BUILT_IN, built_in
from companion.person import HANDS
from companion.players.levels import decide
from companion.players.matches import play_game, play_match
from companion.rules.board import HOME, Board
from companion.rules.helping_hand import LADDER
from companion.rules.lead import shown_moves
from companion.rules.lengths import LENGTHS
from companion.rules.moves import distinct_results, legal_moves
from companion.rules.seats import Seat
from companion.rules.turns import new_state
from companion.table import chance
from tests.support.finished_games import begun
from tests.support.games import TEAMS, advance, check_invariants, is_deciding, playing_out
from tests.support.positions import game_at

pytestmark = pytest.mark.quick


def with_red_helped(name, hand, players=4, seed=1):
    colours = built_in(name).colours[: 4 if players == TEAMS else players]
    seats = tuple(Seat(each, helped=each == "red", hand=hand) for each in colours)
    return begun(name, players, seed, seats=seats, first="red", length="medium")


def ends(game):
    return {move.legs[0].rest for move in legal_moves(game.decision)}


def test_no_step_of_the_ladder_has_more_than_two_privileges():
    assert (tuple(LADDER), {len(each) for each in LADDER.values()}) == (HANDS, {1, 2})


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("hand", HANDS)
def test_she_starts_where_everyone_starts_with_the_same_goal(name, length, hand):
    start = partial(new_state, Board(built_in(name)), ("red", "blue"), "red", length=length)
    assert replace(start(hands={"red": hand}), privileges={}) == start()


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_cards_are_the_same_with_help_as_without(name):
    def faces(game):
        found = []
        while len(found) < 30:
            if game.state.phase == "draw":
                found.append(chance.next_face(game))
            advance(game, random.Random(0))
        return found

    unaided = with_red_helped(name, "light")
    unaided.entries[0] = replace(unaided.entries[0], state=replace(unaided.state, privileges={}))
    assert faces(with_red_helped(name, "strong")) == faces(unaided)


@pytest.mark.parametrize(("helped", "expected"), [("red", {HOME}), ("blue", set())])
def test_only_she_needs_no_exact_count(helped, expected):
    game = game_at("classic", "8", drawn=False, red=["safe3"], helped={helped: "light"})
    game.draw("8")
    assert (ends(game) if is_deciding(game) else set()) == expected


@pytest.mark.parametrize("face", ["3", "11", "sorry"])
def test_a_shielded_pawn_cannot_be_landed_on_switched_or_replaced(face):
    position = {"red": [10, 40], "blue": [13], "green": [55]}
    assert 13 in ends(game_at("classic", face, **position))
    shielded = ends(game_at("classic", face, helped={"blue": "strong"}, **position))
    assert shielded
    assert 13 not in shielded


def test_a_slide_passes_a_shielded_pawn_and_bumps_any_other():
    game = game_at("classic", "3", red=[13], blue=[17], green=[18], helped={"blue": "strong"})
    [move] = legal_moves(game.decision)
    assert [move.after[each][0] for each in ("red", "blue", "green")] == [19, 17, "start"]


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("players", [2, 4, TEAMS])
def test_no_legal_move_of_a_whole_game_touches_a_shielded_pawn(name, players):
    for seed in range(3):
        for game in playing_out(with_red_helped(name, "strong", players, seed), seed):
            check_invariants(game)
            for move in legal_moves(game.decision) if is_deciding(game) else ():
                hit = {step.colour for step in move.steps if step.kind in ("bump", "switched")}
                assert "red" not in hit


@pytest.mark.parametrize("name", ["classic", "phineas-ferb", "fire-and-ice"])
def test_she_is_shown_two_results_at_most_and_nobody_else_is_limited(name):
    limited = 0
    for seed in range(4):
        for game in playing_out(with_red_helped(name, "usual", 2, seed), seed):
            if game.state.phase != "move":
                continue
            moves = legal_moves(game.decision)
            shown = shown_moves(game.board, game.state, moves)
            assert all(move in moves for move in shown)
            if game.state.turn == "red":
                assert len(distinct_results(shown)) == min(len(distinct_results(moves)), 2)
                limited += len(shown) < len(moves)
            else:
                assert shown == moves
    assert limited


def test_a_winning_move_is_always_one_of_the_two():
    position = {"red": ["safe3", 12, 30, 42], "blue": [15, 33, 45], "length": "short"}
    game = game_at("classic", "3", helped={"red": "usual"}, **position)
    offered = choosing.all_moves(game.board, game.state, game.seat).moves
    assert (len(offered), offered[0].legs[0].rest) == (2, HOME)


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_usual_hand_helps_a_child_who_picks_at_random(name):
    edition, players = built_in(name), [partial(decide, "random"), partial(decide, "normal")]
    match = partial(
        play_match, Board(edition), players, 200, 1, power_ups=edition.power_ups, length="short"
    )
    alone, helped = (
        mean(0 in game.winners for game in match(hands=hands)) for hands in ({}, {0: "usual"})
    )
    assert alone + 0.05 < helped < 0.65


@pytest.mark.parametrize("level", ["gentle", "expert"])
@pytest.mark.parametrize("teams", [False, True], ids=["alone", "partners"])
def test_the_network_plays_with_and_against_a_helped_player(level, teams):
    board = Board(built_in("phineas-ferb"))
    players = dict.fromkeys(board.edition.colours, partial(decide, level))
    hands = {"red": "strong", "blue": "usual"}
    end = play_game(board, players, "1", teams=teams, length="short", hands=hands)
    assert end.is_home(end.winners, end.pawns)
