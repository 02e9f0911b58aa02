import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules.board import HOME, spot_of
from companion.rules.journey_verdicts import judge_journey, why_no_move
from companion.rules.moves import legal_moves, may_pass
from companion.rules.position import Pawn, layout, moved
from companion.rules.position_verdicts import judge_result
from companion.rules.refusal import Reason, Refusal
from companion.rules.turns import decision_of
from companion.words.names import Names
from companion.words.reasons import explain
from tests.support.editions import EDITIONS, name_of
from tests.support.english import shown
from tests.support.games import TEAMS, check_invariants, decisions, new_game, playing_out

pytestmark = pytest.mark.quick

each_edition = pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
players, seeds = st.sampled_from([TEAMS, 2, 3, 4]), st.integers(0, 10**6)


def check_reason(decision, refusal):
    reason = shown(explain(Names(decision.board), decision, refusal))
    assert reason.endswith((".", "!"))
    assert "None" not in reason
    if refusal.reason in (Reason.WRONG_COUNT, Reason.WRONG_COUNT_BACK, Reason.SPLIT_WRONG_REST):
        assert 0 < refusal.counted != refusal.needed > 0


@each_edition
@settings(max_examples=8)
@given(players, seeds)
def test_nothing_is_lost_or_doubled_and_the_game_ends(edition, players, seed):
    game = new_game(edition, players, seed)
    for _ in playing_out(game, seed):
        check_invariants(game)
    check_invariants(game)
    assert set(game.state.pawns[game.state.winner]) == {HOME}
    for entry in game.entries:
        if entry.kind == "pass" and not entry.chosen:
            decision = decision_of(game.board, game.before(entry))
            assert why_no_move(decision)
            for refusal in why_no_move(decision):
                check_reason(decision, refusal)


@each_edition
@settings(max_examples=2)
@given(players, seeds)
def test_every_journey_is_a_legal_move_or_has_a_reason(edition, players, seed):
    dice = random.Random(seed)
    for game in decisions(edition, players, seed):
        decision, moves = game.decision, legal_moves(game.decision)
        first = dice.choice([None, *(move.legs[0] for move in moves[:3] if len(move.legs) > 1)])
        pawn = Pawn(dice.choice(decision.movers), dice.randrange(edition.pawns))
        owner = dice.choice([decision.player] * 5 + list(decision.pawns))
        for place in ("start", *game.board.route[owner]):
            verdict = judge_journey(decision, moves, pawn, spot_of(owner, place), first)
            if isinstance(verdict, Refusal):
                check_reason(decision, verdict)
            else:
                assert set(map(id, verdict)) <= set(map(id, moves))
        for move in moves:
            for leg, before in zip(move.legs, (None, move.legs[0]), strict=False):
                for place in (leg.target, leg.rest):
                    spot = spot_of(leg.colour, place)
                    assert move in judge_journey(decision, moves, leg.mover, spot, before)


@each_edition
@settings(max_examples=2)
@given(players, seeds)
def test_every_position_is_a_legal_result_or_has_a_reason(edition, players, seed):
    dice = random.Random(seed)
    for game in decisions(edition, players, seed):
        decision, moves = game.decision, legal_moves(game.decision)
        legal = {layout(move.after) for move in moves}
        legal |= {layout(decision.pawns)} if may_pass(decision, moves) else set()
        for _ in range(6):
            after = dice.choice([decision.pawns, dice.choice(moves).after])
            for _ in range(dice.randrange(3)):
                colour = dice.choice([decision.player, *after])
                place = dice.choice(("start", *game.board.route[colour]))
                after = moved(after, colour, dice.randrange(edition.pawns), place)
            refusal = judge_result(decision, moves, after)
            assert (refusal is None) == (layout(after) in legal)
            if refusal:
                check_reason(decision, refusal)
