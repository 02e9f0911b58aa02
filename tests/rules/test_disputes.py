"""Judging a journey with no knowledge of the other pawns."""

import pytest

from companion.rules.board import Board, spot_of
from companion.rules.disputes import judge_alone
from companion.rules.moves import legal_moves
from tests.support.editions import EDITIONS, name_of
from tests.support.games import decisions

pytestmark = pytest.mark.quick


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_every_move_of_a_real_game_is_allowed(edition):
    for game in decisions(edition, players=4, seed=2):
        for move in legal_moves(game.decision)[:6] if game.state.phase == "move" else ():
            for leg in move.legs:
                went = spot_of(leg.colour, leg.target)
                assert judge_alone(game.board, game.state.card, leg.colour, leg.origin, went).leg


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_any_two_places_get_a_verdict_and_only_the_cards_own_counts_are_allowed(edition):
    board, colour = Board(edition), edition.colours[1]
    places = ("start", *board.route[colour])
    for face in edition.chance.faces:
        card = board.cards[face]
        for was in (*places[::9], *places[-4:]):
            for went in (
                *(spot_of(colour, each) for each in places),
                spot_of(edition.colours[0], "home"),
            ):
                verdict = judge_alone(board, face, colour, was, went)
                assert verdict.leg or verdict.refusal
                if verdict.leg and not verdict.condition:
                    assert went.place in verdict.leg.stops
                    assert verdict.leg.count in (0, card.forward, card.back)
