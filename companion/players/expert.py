"""The expert's judgement: its odds of winning after each candidate."""

import math
from collections.abc import Sequence
from functools import cache

from companion.players.candidates import Candidate, has_finished, outcomes, team_index
from companion.players.features import describe
from companion.players.network import Network
from companion.players.survey import survey_of
from companion.rules.board import Board
from companion.rules.turns import State


def winning_odds(board: Board, state: State, candidates: Sequence[Candidate]) -> list[float]:
    """As logarithms. With `play_on`, they are the odds of being the next to finish."""
    ends = [outcomes(board, state, candidate) for candidate in candidates]
    going = [end for each in ends for end in each if not has_finished(state, end)]
    odds = iter(_log_odds(board, going, team_index(state, state.turn)) if going else ())
    return [
        max(math.inf if has_finished(state, end) else next(odds) for end in each) for each in ends
    ]


def _log_odds(board: Board, states: Sequence[State], team: int) -> list[float]:
    """The network learnt on whole games, so a shorter one is judged with and without its spares."""
    survey, views = survey_of(board.edition), (False, True) if states[0].spare_pawns else (False,)
    odds = [_network().log_odds(describe(survey, states, leaders_only=v), team) for v in views]
    return [float(sum(each)) / len(views) for each in zip(*odds, strict=True)]


@cache
def _network() -> Network:
    return Network.load()
