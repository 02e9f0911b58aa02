import json

import pytest

from companion.cli.referee import answer
from companion.rules.seats import LEVELS
from tests.support.editions import EDITIONS, name_of
from tests.support.games import decisions
from tests.support.positions import padded


def ask(level, card, edition="classic", turn="red", **pawns):
    question = {"edition": edition, "turn": turn, "card": card, "pawns": padded(edition, pawns)}
    return answer(json.dumps({**question, "level": level}).encode())


@pytest.mark.parametrize("edition", EDITIONS[:3], ids=name_of)
def test_a_choice_is_an_index_into_the_moves_or_a_permitted_pass(edition):
    for number, game in enumerate(decisions(edition, 2, seed=3)):
        state = game.state
        level = LEVELS[number % len(LEVELS)]
        reply = ask(level, state.card, edition.name, state.turn, **state.pawns)
        assert reply["choice"] in [*range(len(reply["moves"])), *[None] * reply["may_pass"]]


def test_the_index_names_the_chosen_move():
    reply = ask("expert", "7", red=["home", "home", "safe5", 2], blue=[])
    assert set(reply["moves"][reply["choice"]]["pawns"]["red"]) == {"home"}


def test_easy_takes_every_opponent_for_a_person():
    reply = ask("easy", "3", red=[5, 20], blue=[8])
    assert 8 in reply["moves"][reply["choice"]]["pawns"]["blue"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_finished_player_is_no_obstacle(level):
    assert ask(level, "3", red=[5, 20], blue=["home"] * 4)["choice"] in (0, 1)
    assert ask(level, "3", red=["home"] * 4, blue=[], green=[])["choice"] is None


def test_there_is_a_choice_only_for_a_known_level():
    assert "choice" not in ask(None, "3", red=[5], blue=[])
    assert ask("wizard", "3", red=[5], blue=[]) == {
        "error": "unknown level 'wizard'; expected gentle, random, easy, normal, expert"
    }
