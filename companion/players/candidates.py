"""What a player may do with the card, or the zoom, in hand."""

import random
from collections.abc import Sequence

from companion.rules.board import Board
from companion.rules.moves import Move, legal_moves, may_pass
from companion.rules.turns import State, decision_of, is_home

# A move, or None for a pass.
Candidate = Move | None


def candidates_in(board: Board, state: State) -> list[Candidate]:
    """At least one candidate. The two orders of a split count once if they end alike."""
    decision = decision_of(board, state)
    moves = legal_moves(decision)
    candidates: list[Candidate] = list(moves)
    if decision.card.splits:
        candidates = list(
            {(move.tokens, *move.after.values()): move for move in moves[::-1]}.values()
        )
    if may_pass(decision, moves):
        candidates.append(None)
    return candidates


def winning_move(state: State, candidates: Sequence[Candidate]) -> Move | None:
    team = state.team_of(state.turn)
    return next((move for move in candidates if move and is_home(team, move.after)), None)


def best_of(
    candidates: Sequence[Candidate], scores: Sequence[float], dice: random.Random
) -> Candidate:
    """The candidate with the highest score, ties broken at random."""
    top = max(scores)
    return dice.choice(
        [each for each, score in zip(candidates, scores, strict=True) if score == top]
    )
