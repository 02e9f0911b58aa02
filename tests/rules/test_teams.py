"""Who acts is apart from whose pawn moves, and a game may have more than one winner."""

import random

import pytest

from companion.dialogue import turn
from companion.dialogue.prompt import Stage
from companion.rules.corrections import may_leave
from companion.rules.moves import legal_moves
from companion.store.games import entry_format
from tests.support.editions import EDITIONS, name_of
from tests.support.english import shown, spoken
from tests.support.games import check_invariants, playing_out
from tests.support.positions import game_at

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
        prompt = turn.prompt_for(game, turn.opening(game))
        while prompt.stage is Stage.CHOOSE and game.state.phase != "token":
            assert spoken(prompt.speech)
            prompt = turn.prompt_for(game, dice.choice(prompt.choices).then)
    assert len(game.state.winners) == 2
    assert all(set(game.state.pawns[colour]) == {"home"} for colour in game.state.winners)
    assert [
        entry_format.decoded(entry_format.encoded(entry)) for entry in game.entries
    ] == game.entries


def test_the_last_player_of_a_team_may_not_leave():
    game = partners("travel")
    game.leave("blue")
    assert [may_leave(game.state, colour) for colour in ("red", "green")] == [True, False]
