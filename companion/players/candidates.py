"""What a player may do at the step that is pending."""

import random
from collections.abc import Sequence

from companion.editions.model import Colour
from companion.rules.board import Board
from companion.rules.moves import Move, legal_moves, may_pass
from companion.rules.turns import State, Team, decision_of, pass_turn, play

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


def after_candidate(board: Board, state: State, candidate: Candidate) -> State:
    if candidate:
        return play(board, state, candidate)
    return state if state.phase == "draw" else pass_turn(board, state)  # a dash, declined


def outcomes(board: Board, state: State, candidate: Candidate) -> list[State]:
    """Where it can lead before chance has its next say: through the card's move, or a bonus."""
    after = after_candidate(board, state, candidate)
    if after.phase not in ("move", "bonus"):
        return [after]
    return [end for each in candidates_in(board, after) for end in outcomes(board, after, each)]


def has_finished(before: State, after: State) -> bool:
    return len(after.finished) > len(before.finished)


def racing_teams(state: State) -> list[Team]:
    """The teams that are still racing. A player with no partner stands alone in the list."""
    if not state.teams:
        return [(colour,) for colour in state.active]
    racing = (tuple(colour for colour in team if colour in state.active) for team in state.teams)
    return [team for team in racing if team]


def team_index(state: State, colour: Colour) -> int:
    return next(index for index, team in enumerate(racing_teams(state)) if colour in team)


def winning_move(state: State, candidates: Sequence[Candidate]) -> Move | None:
    team = state.team_of(state.turn)
    return next((move for move in candidates if move and state.is_home(team, move.after)), None)


def best_of(
    candidates: Sequence[Candidate], scores: Sequence[float], dice: random.Random
) -> Candidate:
    """The candidate with the highest score, ties broken at random."""
    top = max(scores)
    return dice.choice(
        [each for each, score in zip(candidates, scores, strict=True) if score == top]
    )
