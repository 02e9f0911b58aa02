import pytest

from companion.host.highlights import Standing, reaction
from companion.rules.moves import legal_moves
from tests.support.positions import game_at

HOME2 = ["home", "home"]
GRUDGE = Standing(grudges={"red": "blue"})
CASES = [
    ("one-to-win", "1", {"red": ["safe5", *HOME2]}, Standing()),
    (None, "1", {"red": ["safe5", "home", *HOME2]}, Standing()),
    ("double-bump", "3", {"red": [13], "blue": [18], "green": [19]}, Standing()),
    ("payback", "3", {"red": [20], "blue": [23, "home"]}, GRUDGE),
    (None, "3", {"red": [20], "blue": [23, "home"]}, Standing()),
    (None, "3", {"red": [20], "blue": [23]}, GRUDGE),
    ("out-at-last", "1", {}, Standing(passes={"red": 3})),
    (None, "1", {}, Standing(passes={"red": 2})),
    ("near-miss", "3", {"red": [11], "blue": [14, "home"]}, Standing()),
    (None, "3", {"red": [5], "blue": [8, "home"]}, Standing()),
    ("new-leader", "12", {"red": [40], "blue": [58]}, Standing()),
    (None, "12", {"red": [40], "blue": [58]}, Standing(leader="red")),
    (None, "12", {"red": [40], "blue": [20]}, Standing()),
]


@pytest.mark.parametrize(("expected", "face", "pawns", "standing"), CASES)
def test_a_reaction_comes_only_when_it_is_true(expected, face, pawns, standing):
    game = game_at("classic", face, **pawns)
    move = next(move for move in legal_moves(game.decision) if move.legs[0].pawn == 0)
    noted = reaction(game.board, game.state, move.steps, standing)
    assert (noted and noted.kind) == expected
