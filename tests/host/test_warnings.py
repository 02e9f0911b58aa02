from itertools import islice

import pytest

from companion.dialogue import turn
from companion.dialogue.prompt import Stage
from tests.support.editions import EDITIONS, name_of
from tests.support.games import decisions


def unwarned_moves(game, selection):
    """Those that can be reached through choices without meeting a warning."""
    prompt = turn.prompt_for(game, selection)
    if prompt.stage is Stage.CONFIRM:
        yield from selection.moves[:1]
    for choice in prompt.choices:
        if not choice.caption.warning:
            yield from unwarned_moves(game, choice.then)


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_no_choice_and_no_part_of_a_split_bumps_your_own_pawn_unwarned(edition):
    moves = 0
    for game in islice(decisions(edition, players=2, seed=9), 400):
        opening = turn.first_selection(game)
        if turn.prompt_for(game, opening).stage is Stage.CHOOSE:
            for move in unwarned_moves(game, opening):
                bumped = {step.colour for step in move.steps if step.kind == "bump"}
                assert game.state.turn not in bumped
                moves += 1
    assert moves
