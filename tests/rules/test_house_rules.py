"""Each house rule, both ways, in a worked position on the classic board."""

from typing import get_args, get_type_hints

import pytest
from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.editions.house_rules import HOUSE_RULES
from companion.editions.model import Rules
from companion.rules.moves import legal_moves, may_pass
from tests.support.games import new_game
from tests.support.positions import decision, game_at

pytestmark = pytest.mark.quick

NEARLY_HOME = ["safe5", "home", "home", "home"]


def classic(**rules):
    return replace(built_in("classic"), rules=Rules(**rules))


def out(places):
    return sorted((place for place in places if place != "start"), key=str)


def results(edition, face, colour="red", **pawns):
    moves = legal_moves(decision(edition, face, **pawns))
    return sorted((out(move.after[colour]) for move in moves), key=str)


def play_first_move(game):
    game.play(legal_moves(game.decision)[0])
    return game.state


def test_every_value_of_every_rule_is_explained():
    wanted = {
        key: set(get_args(kind) or (False, True)) for key, kind in get_type_hints(Rules).items()
    }
    assert {key: set(values) for key, values in HOUSE_RULES.items()} == wanted


@pytest.mark.parametrize(
    ("key", "value", "face", "red", "wanted"),
    [
        ("leave_start", "one-or-two", "2", [], [[4]]),
        ("leave_start", "one-or-two", "5", [], []),
        ("leave_start", "any-forward", "5", [], [[8]]),
        ("own_pawn", "refused", "3", [5, 8], [[11, 5]]),
        ("own_pawn", "bumped", "3", [5, 8], [[11, 5], [8]]),
        ("own_pawn", "bumped", "3", ["safe1", "safe4"], []),
        ("who_slides", "other-colours", "3", [6, 21], [[21, 9], [28, 6]]),
        ("who_slides", "own-colour", "3", [6, 21], [[13, 21], [24, 6]]),
        ("who_slides", "every-colour", "3", [6, 21], [[13, 21], [28, 6]]),
        ("exact_home", True, "5", ["safe4"], []),
        ("exact_home", False, "5", ["safe4"], [["home"]]),
        ("sorry_may_go_four", False, "sorry", [6], []),
        ("sorry_may_go_four", True, "sorry", [6], [[10]]),
    ],
)
def test_where_red_may_go(key, value, face, red, wanted):
    assert results(classic(**{key: value}), face, red=red) == wanted


def test_a_sorry_that_may_go_four_still_bumps():
    assert results(classic(sorry_may_go_four=True), "sorry", red=[6], blue=[20]) == [[10], [20, 6]]


@pytest.mark.parametrize(("slides", "blue"), [(False, [9]), (True, [13])])
def test_a_switched_opponent_may_slide(slides, blue):
    edition = classic(switched_pawn_slides=slides)
    assert results(edition, "11", "blue", red=[9], blue=[30]) == sorted([[30], blue], key=str)


@pytest.mark.parametrize("must", [False, True])
def test_an_eleven_that_cannot_go_forward(must):
    held = decision(classic(must_switch=must), "11", red=[0], blue=[30])
    [move] = legal_moves(held)
    assert may_pass(held, [move]) is not must


@pytest.mark.parametrize(("again", "turn"), [(True, "red"), (False, "blue")])
def test_a_two(again, turn):
    assert play_first_move(game_at(classic(two_goes_again=again), "2")).turn == turn


@pytest.mark.parametrize(
    ("played", "unplayed", "turn"),
    [(True, True, "red"), (True, False, "blue"), (False, True, "blue")],
)
def test_a_two_with_no_move(played, unplayed, turn):
    edition = classic(two_goes_again=played, unplayed_two_goes_again=unplayed)
    state = game_at(edition, "2", red=NEARLY_HOME).state
    assert (state.phase, state.turn) == ("draw", turn)


@pytest.mark.parametrize(("head_start", "wanted"), [(False, []), (True, [4, 19, 34, 49])])
def test_one_pawn_may_start_out(head_start, wanted):
    pawns = new_game(classic(one_pawn_starts_out=head_start), 4, 0).state.pawns
    assert [place for places in pawns.values() for place in out(places)] == wanted


@pytest.mark.parametrize(("play_on", "phase"), [(False, "over"), (True, "draw")])
def test_the_others_may_play_on(play_on, phase):
    state = play_first_move(game_at(classic(play_on=play_on), "1", red=NEARLY_HOME, yellow=[]))
    assert (state.winner, state.phase, state.active) == ("red", phase, ("blue", "yellow"))


@pytest.mark.parametrize("first", ["youngest", "biggest-fan"])
def test_who_starts_is_advice_and_the_family_still_chooses(first):
    game = new_game(classic(first_player=first), 4, 3)
    assert game.state.turn == game.setup.first
