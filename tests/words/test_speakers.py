"""The robot speaks of itself, and never touches anyone else's words."""

import pytest

from companion.dialogue import turn
from tests.support.english import spoken
from tests.support.positions import game_at

pytestmark = pytest.mark.quick


def said(game):
    return spoken(turn.prompt_for(game, turn.first_selection(game)).speech)


@pytest.mark.parametrize("name", ["You", "Your", "you were"])
def test_the_robot_bumps_a_player_whose_name_looks_like_a_pronoun(name):
    game = game_at("travel", "3", red=[5], blue=[8], names={"blue": name}, robots={"red": "easy"})
    plain = game_at("travel", "3", red=[5], blue=[8], names={"blue": "Sam"}, robots={"red": "easy"})
    assert " my " in said(plain)
    assert "Sam" in said(plain)
    assert said(game) == said(plain).replace("Sam", name)


@pytest.mark.parametrize(
    ("robots", "reason"),
    [({"red": "easy"}, "I need exactly 2"), ({"blue": "easy"}, "You need exactly 2")],
)
def test_the_reason_for_a_pass_is_spoken_for_whoever_passed(robots, reason):
    assert reason in said(game_at("travel", "5", red=["safe4", "home"], robots=robots))
