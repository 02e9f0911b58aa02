"""Who acts is apart from whose pawn moves, and a game may have more than one winner."""

import json
import random

import pytest

from companion.cli.referee import answer
from companion.dialogue import turn
from companion.dialogue.prompt import Stage
from companion.editions.model import COLOURS
from companion.rules.corrections import may_leave
from companion.rules.moves import legal_moves, may_pass
from companion.store.games.records import Snapshot, decoded
from tests.support.editions import EDITIONS, name_of
from tests.support.english import shown, spoken
from tests.support.games import check_invariants, export_of, playing_out
from tests.support.positions import game_at, padded

pytestmark = pytest.mark.quick

TEAMS = {"teams": (("red", "yellow"), ("blue", "green"))}


def partners(edition, face=None, **pawns):
    return game_at(edition, face, state=TEAMS, **{"yellow": [], "green": [], **pawns})


def test_a_player_who_is_home_moves_a_partners_pawn_by_that_pawns_own_colour():
    game = partners("travel", "3", red=["home", "home"], yellow=[58])
    [move] = legal_moves(game.decision)
    assert (game.decision.player, move.after["yellow"][0]) == ("red", 4)  # down Red's slide
    game.play(move)
    assert (game.state.turn, game.state.winners) == ("blue", ())


def test_a_seven_is_shared_between_partners():
    game = partners("travel", "7", red=[20, "home"], yellow=[40, "home"])
    ends = {(move.after["red"][0], move.after["yellow"][0]) for move in legal_moves(game.decision)}
    assert {(27, 40), (22, 45), (20, 47)} <= ends


def test_a_token_goes_to_the_player_who_acted():
    game = partners("phineas-ferb", "3", red=["home"] * 4, yellow=[12, "home", "home", "home"])
    game.play(legal_moves(game.decision)[0])
    game.take_token("character")
    assert (game.state.tokens["red"], game.state.tokens["yellow"]) == (1, 0)


def test_both_partners_win_when_the_last_of_their_pawns_is_home():
    game = partners("travel", "1", red=["home", "home"], yellow=["safe5", "home"])
    game.play(legal_moves(game.decision)[0])
    assert (game.state.phase, game.state.winner, game.state.winners) == (
        "over",
        "red",
        ("red", "yellow"),
    )
    assert shown(turn.prompt_for(game, None).title) == "Red and Yellow win!"


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_a_whole_game_in_teams_can_be_asked_for_played_and_stored(edition):
    game, dice = partners(edition), random.Random(0)
    for _ in playing_out(game):
        check_invariants(game)
        prompt = turn.prompt_for(game, turn.first_selection(game))
        while prompt.stage is Stage.CHOOSE and game.state.phase != "token":
            assert spoken(prompt.speech)
            prompt = turn.prompt_for(game, dice.choice(prompt.choices).then)
    assert len(game.state.winners) == 2
    assert all(set(game.state.pawns[colour]) == {"home"} for colour in game.state.winners)
    assert [decoded(line) for line in Snapshot.of(game).lines()] == game.entries


def test_the_last_player_of_a_team_may_not_leave():
    game = partners("travel")
    game.leave("blue")
    assert [may_leave(game.state, colour) for colour in ("red", "green")] == [True, False]


def results(game):
    return {(move.after["red"][0], move.after["yellow"][0]) for move in legal_moves(game.decision)}


def test_a_card_must_be_played_on_a_partners_pawn_and_bumps_a_partner():
    game = partners("classic", "3", yellow=[20])
    assert (results(game), game.state.phase) == ({("start", 23)}, "move")
    assert (23, "start") in results(partners("classic", "3", red=[20], yellow=[23]))


def test_a_sorry_with_no_other_target_must_hit_the_partner():
    game = partners("travel", "sorry", yellow=[20, "home"])
    assert results(game) == {(20, "start")}
    assert not may_pass(game.decision, legal_moves(game.decision))


def test_an_eleven_switches_with_a_partner_and_is_passed_only_if_no_pawn_of_the_team_can_go():
    stuck = partners("travel", "11", red=[0, "home"], yellow=[30, "home"])
    assert results(stuck) == {(30, 0)}
    assert may_pass(stuck.decision, legal_moves(stuck.decision))
    free = partners("travel", "11", red=[0, "home"], yellow=[40, "home"])
    assert not may_pass(free.decision, legal_moves(free.decision))


def test_a_zoom_may_take_a_partners_pawn():
    state = {
        **TEAMS,
        "pending": ("zoom",),
        "card": "3",
        "tokens": dict.fromkeys(COLOURS, 0) | {"red": 3},
    }
    game = game_at("phineas-ferb", state=state, red=["home"] * 4, yellow=[], green=[])
    assert results(game) == {("home", "home")}


def test_the_referee_and_export_know_of_teams():
    pawns = padded("travel", {"red": [], "blue": [], "yellow": [20], "green": []})
    question = {"edition": "travel", "turn": "red", "card": "3", "pawns": pawns, "level": "expert"}
    found = answer(json.dumps(question | {"teams": True}).encode())
    assert (found["moves"][0]["say"].split(".")[0], found["choice"]) == (
        "Take Yellow's front pawn",
        0,
    )
    game = partners("travel", "1", red=["home", "home"], yellow=["safe5", "home"])
    game.play(legal_moves(game.decision)[0])
    export = export_of(game)
    assert (export["winner"], export["winners"], export["teams"]) == (
        "red",
        ("red", "yellow"),
        TEAMS["teams"],
    )
