"""A worked case for each rule and ruling of the three-pawn box."""

import json

import pytest
from msgspec.structs import replace

from companion.cli.referee import answer
from companion.editions import edits
from companion.editions.built_in import built_in
from companion.editions.model import Slide
from companion.rules.moves import legal_moves, may_pass
from companion.rules.position import layout
from companion.rules.power_ups import PowerUps
from tests.support.positions import game_at, padded

pytestmark = pytest.mark.quick

FI = "fire-and-ice"
S, H = "start", "home"


def ask(card, red, blue=(), **more):
    pawns = padded(FI, {"red": red, "blue": blue})
    return answer(
        json.dumps({"edition": FI, "turn": "red", "card": card, "pawns": pawns, **more}).encode()
    )


def ends(game):
    return {move.after["red"] for move in legal_moves(game.decision)}


def play(game, wanted):
    """The move after which Red stands so, or the placing on that pawn."""
    moves = legal_moves(game.decision)
    game.play(next(m for m in moves if wanted in (m.after["red"], m.legs[0].mover)))


# Why; the card; Red; Blue; the iced square; and each result, as Red's and Blue's pawns.
CASES = [
    ("any forward count leaves Start, the exit being step 1", "3", [], [], None, [([6], [])]),
    ("a 4 does not", "4", [], [], None, []),
    ("Sorry! bumps or goes 4, from Start too", "sorry", [], [20], None, [([20], []), ([7], [20])]),
    ("a slide carries a colour that it shows", "5", [11, H, H], [18], None, [([19, H, H], [])]),
    ("and no other", "5", [4, H, H], [], None, [([9, H, H], [])]),
    ("an iced pawn cannot move", "3", [20, H, H], [], 20, []),
    ("it may be jumped", "3", [20, H, H], [22], 22, [([23, H, H], [22])]),
    ("but not landed on", "3", [20, H, H], [23], 23, []),
    ("nor going back", "4", [27, H, H], [23], 23, []),
    ("nor switched", "11", [0, H, H], [23, 40], 23, [([40, H, H], [23, 0])]),
    ("nor hit by a Sorry!", "sorry", [S, H, H], [23], 23, [([7, H, H], [23])]),
    ("a slide passes it, and bumps others", "5", [11, H, H], [17, 18], 17, [([19, H, H], [17])]),
    ("a slide may not end on it", "5", [11, H, H], [19], 19, []),
    ("nor begin on it", "5", [11, H, H], [16], 16, []),
    ("even after a Sorry!", "sorry", [S, H, H], [16, 19], 19, [([7, H, H], [16, 19])]),
    ("an iced pawn takes no part of a 7", "7", [20, 33, H], [], 20, [([20, 40, H], [])]),
]


@pytest.mark.parametrize(
    ("card", "red", "blue", "ice", "results"),
    [case[1:] for case in CASES],
    ids=[case[0] for case in CASES],
)
def test_the_cards_moves(card, red, blue, ice, results):
    found = ask(card, red, blue, ice=ice)
    assert {layout(move["pawns"]) for move in found["moves"]} == {
        layout(padded(FI, {"red": red, "blue": blue})) for red, blue in results
    }
    assert found["may_pass"] == (not results or card == "11")


def test_the_box_has_44_cards_and_a_2_draws_no_second():
    assert len(built_in(FI).chance.all_faces) == 44
    assert ask("2", [5])["again"] is False


def test_either_part_of_a_7_may_leave_start():
    assert (6, 7, S) in {tuple(sorted(m["pawns"]["red"], key=str)) for m in ask("7", [])["moves"]}


@pytest.mark.parametrize(
    ("card", "red", "blue", "ice", "after", "reason"),
    [
        ("3", [20, 40], [], 20, ([23, 40], []), "That pawn has Ice on it, so it can't move."),
        ("3", [20, 40], [23], 23, ([23, 40], []), "Blue's pawn has Ice on it"),
        ("3", [20, 40], [23], 23, ([23, 40], [23]), "Blue's pawn has Ice on it"),
        ("5", [11, 40], [17], 17, ([19, 40], []), "Blue's pawn has Ice on it"),
        ("5", [11, 40], [19], 19, ([16, 40], [19]), "That slide ends on the pawn with Ice."),
        ("11", [5], [30], 30, ([30], [5]), "Blue's pawn has Ice on it"),
        ("5", [4, 40], [], None, ([13, 40], []), "That slide doesn't show Red"),
        ("sorry", [], [], None, ([8], []), "That is 5 spaces"),
    ],
)
def test_a_refusal_names_its_cause(card, red, blue, ice, after, reason):
    after = padded(FI, dict(zip(("red", "blue"), after, strict=True)))
    assert reason in ask(card, red, blue, ice=ice, after=after)["reason"]


@pytest.mark.parametrize(
    ("more", "error"), [({"ice": 7}, "ice: expected a track square"), ({"teams": True}, "all four")]
)
def test_the_referee_says_what_is_wrong_with_a_question(more, error):
    assert error in ask("3", [5], **more)["error"]


def test_ice_goes_to_another_opponents_pawn_on_the_track_or_to_the_middle():
    game = game_at(FI, "1", red=[5], blue=[20, 30, "safe1"], ice=("blue", 0))
    moves = legal_moves(game.decision)
    assert {(move.legs[0].action, move.legs[0].mover) for move in moves} == {
        ("thaw", ("blue", 0)),
        ("ice", ("blue", 1)),
    }
    assert not may_pass(game.decision, moves)
    play(game, ("blue", 1))
    assert (game.state.power_ups.ice, game.state.phase) == (("blue", 1), "move")


def test_a_1_frees_your_own_pawn_before_it_is_played():
    game = game_at(FI, "1", red=[20, H, H], ice=("red", 0))
    play(game, ("red", 0))
    assert ends(game) == {(21, H, H)}


def test_a_step_with_nothing_to_decide_is_left_out():
    for face in ("1", "2"):
        assert game_at(FI, face, ways=["power_ups"]).state.phase == "move"
        assert game_at(FI, face, red=[5], blue=[20]).state.phase == "move"


def test_fire_may_go_on_the_track_or_in_the_safety_zone_and_the_2_moves_any_pawn():
    game = game_at(FI, "2", red=[20, "safe1"], ways=["power_ups"])
    assert {move.legs[0].pawn for move in legal_moves(game.decision)} == {0, 1}
    assert may_pass(game.decision, legal_moves(game.decision))
    play(game, ("red", 0))
    assert ends(game) == {(22, "safe1", S), (20, "safe3", S), (20, "safe1", 5)}


@pytest.mark.parametrize(
    ("face", "red", "target"), [("2", "safe5", ("red", 0)), ("1", 20, ("blue", 0))]
)
def test_a_power_up_is_moved_even_when_its_card_cannot_be_played(face, red, target):
    game = game_at(FI, face, red=[red, H, H], blue=[21], ways=["power_ups"])
    play(game, target)
    held = game.state.power_ups
    assert (held.ice or held.fire, game.state.turn, game.entries[-1].kind) == (
        target,
        "blue",
        "pass",
    )


@pytest.mark.parametrize(
    ("red", "more", "corner"),
    [
        ([20], {}, 30),
        ([30], {}, 45),
        ([50], {}, 0),
        ([3], {}, 15),
        ([0], {}, None),  # it would pass its Safety Zone
        (["safe1"], {}, None),
        ([20, 30], {}, None),
        ([20], {"ice": ("red", 0)}, None),
        ([20], {"blue": [30], "ice": ("blue", 0)}, None),
        ([20], {"state": {"turn": "blue"}}, None),
    ],
)
def test_the_dash_goes_to_the_next_corner(red, more, corner):
    dash = game_at(FI, red=red, fire=("red", 0), **more).dash
    assert (dash and dash.after["red"][0]) == corner


def test_a_dash_bumps_comes_once_a_turn_and_leaves_the_card_to_be_drawn():
    edition = edits.in_section(built_in(FI), "rules", two_goes_again=True)
    game = game_at(edition, red=[20], blue=[30], fire=("red", 0))
    game.play(game.dash)
    assert (game.state.pawns["blue"][0], game.state.phase, game.dash) == (S, "draw", None)
    game.draw("2")
    play(game, (32, S, S))
    assert (game.state.turn, game.dash) == ("red", None)
    for _ in range(2):
        game.draw("3")
        game.play(legal_moves(game.decision)[0])
    assert game.dash


def test_a_dash_slides_and_earns_a_token_as_any_move_does():
    sliding = edits.on_sides(built_in(FI), None, lambda side: replace(side, slides=(Slide(0, 3),)))
    assert game_at(sliding, red=[20], fire=("red", 0)).dash.after["red"][0] == 33
    game = game_at("phineas-ferb", red=[20], fire=("red", 0))
    game.play(game.dash)
    game.take_token("character")
    assert (game.state.turn, game.state.phase, game.state.tokens["red"]) == ("red", "draw", 1)


def test_fire_that_gets_home_takes_any_pawn_but_an_iced_one_and_returns_to_the_middle():
    game = game_at(FI, "3", red=["safe3", 20], fire=("red", 0), ice=("red", 1))
    play(game, (H, 20, S))
    assert (game.state.phase, game.state.power_ups.fire) == ("bonus", None)
    assert ends(game) == {(H, 20, H)}


def test_the_bonus_can_win_and_is_left_out_with_no_pawn_to_take():
    game = game_at(FI, "3", red=["safe3", H], fire=("red", 0))
    play(game, (H, H, S))
    play(game, (H, H, H))
    assert game.state.winner == "red"
    game = game_at(FI, "3", red=["safe3", H, 20], fire=("red", 0), ice=("red", 2))
    play(game, (H, H, 20))
    assert game.state.turn == "blue"


def test_a_bump_puts_fire_in_the_middle_and_a_switch_does_not():
    game = game_at(FI, "3", red=[20], blue=[23], fire=("blue", 0))
    play(game, (23, S, S))
    assert game.state.power_ups == PowerUps()
    game = game_at(FI, "11", red=[20], blue=[50], fire=("blue", 0))
    play(game, (50, S, S))
    assert game.state.power_ups.fire == ("blue", 0)


def test_in_teams_fire_may_go_on_a_partner_who_then_dashes_it_and_ice_never_does():
    pawns = {"red": [5], "blue": [20], "yellow": [40], "green": []}
    ways = ["teams", "power_ups"]
    assert {
        m.legs[0].colour for m in legal_moves(game_at(FI, "1", ways=ways, **pawns).decision)
    } == {"blue"}
    assert {
        m.legs[0].colour for m in legal_moves(game_at(FI, "2", ways=ways, **pawns).decision)
    } == {"red", "yellow"}
    assert not game_at(FI, ways=ways, fire=("yellow", 0), **pawns).dash
    game = game_at(FI, "3", ways=ways, fire=("red", 0), **pawns | {"red": ["safe3"]})
    play(game, (H, S, S))
    assert {move.legs[0].colour for move in legal_moves(game.decision)} == {"red", "yellow"}


def test_the_power_ups_follow_their_pawns_through_corrections():
    game = game_at(FI, red=[S, 20, 30], blue=[40], green=[], fire=("red", 2), ice=("blue", 0))
    game.change_board(replace(game.edition, pawns=2))
    assert game.state.power_ups.spots(game.state.pawns)["fire"].place == 30
    game.leave("blue")
    game.correct({"red": (20, S), "green": (S, S)}, "red", game.state.tokens)
    assert game.state.power_ups == PowerUps()
