"""The gentle robot: it tries when it is behind, and eases off when it is ahead."""

import math
from collections.abc import Sequence

from companion.players.candidates import Candidate, racing_teams
from companion.players.expert import winning_odds
from companion.rules.board import Board
from companion.rules.turns import State

# The odds that it steers for, as a multiple of an even chance. It eases off whenever it gets above
# them, so it loses most games even though they are above even. Tuned against a random player.
# Where any card leaves Start it has more ways to ease off, so it has to aim higher.
_AIMS = {"one-or-two": 1.4, "any-forward": 1.65}


def gentle_scores(board: Board, state: State, candidates: Sequence[Candidate]) -> list[float]:
    """Highest for the candidate whose odds of winning are nearest to its aim."""
    odds = [math.exp(each) for each in winning_odds(board, state, candidates)]
    aim = _AIMS[board.edition.rules.leave_start] / len(racing_teams(state))
    return [-abs(each - aim) for each in odds]
