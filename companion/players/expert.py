"""The expert's judgement: its odds of winning after each candidate."""

import math
from collections.abc import Sequence
from functools import cache
from operator import itemgetter

from companion.players.candidates import Candidate, has_finished, outcomes, side_index
from companion.players.features import describe
from companion.players.look_ahead import chances_a_card_on
from companion.players.network import Network
from companion.players.survey import survey_of
from companion.rules.board import Board
from companion.rules.turns import State

# Only close calls are worth a second look: the few best, within this much of the very best's odds.
_CONTENDERS, _CLOSE = 3, 0.25


def winning_odds(board: Board, state: State, candidates: Sequence[Candidate]) -> list[float]:
    """As logarithms. With `play_on`, they are the odds of being the next to finish."""
    return [odds for odds, _ in _best_outcomes(board, state, candidates)]


def expert_scores(board: Board, state: State, candidates: Sequence[Candidate]) -> list[float]:
    """The odds, with a close call settled by looking one card ahead."""
    odds, ends = zip(*_best_outcomes(board, state, candidates), strict=True)
    ranked = sorted(range(len(odds)), key=lambda index: -odds[index])
    close = [index for index in ranked[:_CONTENDERS] if odds[index] > odds[ranked[0]] - _CLOSE]
    side = side_index(state, state.turn)
    chances = (
        chances_a_card_on(_network(), board, [ends[at] for at in close], side)
        if close[1:]
        else None
    )
    if chances is None:
        return list(odds)
    looked_at = dict(zip(close, chances, strict=True))
    return [looked_at.get(index, -1) for index in range(len(odds))]


def _best_outcomes(
    board: Board, state: State, candidates: Sequence[Candidate]
) -> list[tuple[float, State]]:
    ends = [outcomes(board, state, candidate) for candidate in candidates]
    going = [end for each in ends for end in each if not has_finished(state, end)]
    features = describe(survey_of(board.edition), going) if going else None
    odds = iter(
        ()
        if features is None
        else _network().log_odds(features, side_index(state, state.turn)).tolist()
    )
    return [
        max(
            ((math.inf if has_finished(state, end) else next(odds), end) for end in each),
            key=itemgetter(0),
        )
        for each in ends
    ]


@cache
def _network() -> Network:
    return Network.load()
