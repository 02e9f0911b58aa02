"""What a card allows is stated once, and everything else reads it there."""

import ast
from pathlib import Path

import pytest
from hypothesis import given
from msgspec.structs import replace

import companion
from companion.editions.built_in import built_in
from companion.editions.model import FACES
from companion.rules import cards
from companion.rules.board import Board
from companion.rules.cards import Card
from companion.rules.moves import legal_moves
from companion.rules.position_verdicts import judge_result
from companion.words.cards import card_help, meaning
from companion.words.names import Names
from companion.words.reasons import explain
from tests.support.english import shown
from tests.support.positions import decision, game_at
from tests.support.strategies import house_rules

pytestmark = pytest.mark.quick


@given(house_rules())
def test_every_card_has_words_under_any_rules(rules):
    board = Board(replace(built_in("classic"), rules=rules))
    assert set(board.cards) == {*FACES, None}
    for card in board.cards.values():
        assert shown(meaning(Names(board), card))
        assert all(map(shown, card_help(Names(board), card)))


@pytest.fixture
def two_changed_rows(monkeypatch):
    monkeypatch.setitem(cards.PRINTED, "3", Card("3", forward=3, splits=True))
    monkeypatch.setitem(cards.PRINTED, "5", Card("5", forward=5, back=2, again=True))


@pytest.mark.usefixtures("two_changed_rows")
def test_changing_a_row_changes_the_moves_the_reasons_the_help_and_the_turn():
    playing = decision("travel", "3", red=[5, 20])
    counts = {tuple(leg.count for leg in move.legs) for move in legal_moves(playing)}
    assert counts == {(3,), (1, 2), (2, 1)}
    names = Names(playing.board)
    refusal = judge_result(playing, legal_moves(playing), {**playing.pawns, "red": (6, 21)})
    assert shown(explain(names, playing, refusal)) == "That is 2 spaces in all, and you spun 3."
    assert shown(meaning(names, playing.board.cards["5"])) == "Forward 5 or back 2. Go again!"

    game = game_at("travel", "5", red=[22, "home"])
    assert {move.after["red"][0] for move in legal_moves(game.decision)} == {20, 27}
    game.play(legal_moves(game.decision)[0])
    assert (game.state.turn, game.state.pending) == ("red", ("draw",))


def test_no_other_code_tests_a_face():
    def names_a_face(node):
        return any(
            isinstance(each, ast.Constant) and each.value in FACES[:-1] for each in ast.walk(node)
        )

    def is_a_face(node):
        return getattr(node, "id", None) in ("face", "card") or getattr(node, "attr", None) in (
            "face",
            "card",
        )

    found = []
    for path in Path(companion.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Compare):
                is_sorry = is_a_face(node.left) and "'sorry'" in ast.unparse(node)
                found += [f"{path.name}: {ast.unparse(node)}"] * (is_sorry or names_a_face(node))
    assert found == []
