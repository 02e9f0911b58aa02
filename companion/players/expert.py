"""The expert's judgement: its odds of winning after each candidate."""

from collections.abc import Sequence
from functools import cache

from companion.players.candidates import Candidate
from companion.players.features import describe
from companion.players.network import Network
from companion.players.survey import survey_of
from companion.rules.board import Board
from companion.rules.turns import State


def winning_odds(board: Board, state: State, candidates: Sequence[Candidate]) -> list[float]:
    """As logarithms. With `play_on`, they are the odds of being the next to finish."""
    features = describe(survey_of(board.edition), [(state, candidates)])
    odds: list[float] = _network().log_odds(features, state.active.index(state.turn)).tolist()
    return odds


@cache
def _network() -> Network:
    return Network.load()
