"""The robots, one for each level. Each sees only the state, so none knows what will be drawn."""

import random
from collections.abc import Collection

from companion.editions.model import Colour
from companion.players.candidates import Candidate, best_of, candidates_in, outcomes, winning_move
from companion.rules.board import Board
from companion.rules.lead import lead, shown_moves
from companion.rules.moves import Move
from companion.rules.seats import Level
from companion.rules.turns import State

# How often `easy` plays whatever comes to hand.
_EASY_WHIMS = 0.4


def decide(
    level: Level, board: Board, state: State, dice: random.Random, people: Collection[Colour] = ()
) -> Move | None:
    """What `level` does at the pending step, or None to pass. `people` are the human seats."""
    candidates = candidates_in(board, state)
    if level == "random" and state.privileges:  # as a child does, from what she is shown
        shown = shown_moves(board, state, [move for move in candidates if move])
        candidates = [each for each in candidates if each is None or each in shown]
    if level == "easy":
        candidates = _gentlest(candidates, set(people) - {state.turn})
    if level == "gentle":
        candidates = _gentlest(candidates, set(state.team_of(state.turn)))
    if len(candidates) == 1:
        return candidates[0]
    if level == "random" or (level == "easy" and dice.random() < _EASY_WHIMS):
        return dice.choice(candidates)
    if win := winning_move(state, candidates):
        return win
    if level == "gentle":
        from companion.players.gentle import gentle_scores  # it loads numpy, which is slow

        return best_of(candidates, gentle_scores(board, state, candidates), dice)
    if level == "expert":
        from companion.players.expert import winning_odds  # it loads numpy, which is slow

        return best_of(candidates, winning_odds(board, state, candidates), dice)
    team = state.team_of(state.turn)
    rivals = [] if level == "easy" else [colour for colour in state.active if colour not in team]
    leads = [
        max(lead(board, end, team, rivals) for end in outcomes(board, state, candidate))
        for candidate in candidates
    ]
    return best_of(candidates, leads, dice)


def _gentlest(candidates: list[Candidate], spared: set[Colour]) -> list[Candidate]:
    """Those that bump or ice none of the `spared`, if there are any."""
    harmless = [
        move
        for move in candidates
        if not move
        or not any(step.kind in ("bump", "ice") and step.colour in spared for step in move.steps)
    ]
    return harmless or candidates
