"""The computer players. Each sees only the state, so none knows what will be drawn."""

import random
from collections.abc import Collection

from companion.editions.model import Colour
from companion.players.candidates import Candidate, best_of, candidates_in, winning_move
from companion.rules.board import Board
from companion.rules.moves import Move
from companion.rules.position import Pawns
from companion.rules.seats import Level
from companion.rules.turns import State

# How often `easy` plays whatever comes to hand.
_EASY_WHIMS = 0.4


def decide(
    level: Level, board: Board, state: State, dice: random.Random, people: Collection[Colour] = ()
) -> Move | None:
    """The move or zoom that `level` makes, or None to pass. `people` are the human seats."""
    candidates = candidates_in(board, state)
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
        from companion.players.gentle import gentle_scores

        return best_of(candidates, gentle_scores(board, state, candidates), dice)
    if level == "expert":
        # Imported here, so that numpy costs nothing until an expert plays.
        from companion.players.expert import winning_odds

        return best_of(candidates, winning_odds(board, state, candidates), dice)
    rivals = (
        [] if level == "easy" else [c for c in state.active if c not in state.team_of(state.turn)]
    )
    return best_of(
        candidates, [_lead(board, state, candidate, rivals) for candidate in candidates], dice
    )


def _gentlest(candidates: list[Candidate], spared: set[Colour]) -> list[Candidate]:
    """Those that bump none of the `spared`, if there are any."""
    harmless = [
        move
        for move in candidates
        if not move or not any(step.kind == "bump" and step.colour in spared for step in move.steps)
    ]
    return harmless or candidates


def _lead(board: Board, state: State, candidate: Candidate, rivals: list[Colour]) -> float:
    """How many steps nearer Home than the average rival `candidate` leaves the player."""
    pawns = candidate.after if candidate else state.pawns
    theirs = sum(_steps_left(board, pawns, rival) for rival in rivals) / max(len(rivals), 1)
    return theirs - sum(_steps_left(board, pawns, each) for each in state.team_of(state.turn))


def _steps_left(board: Board, pawns: Pawns, colour: Colour) -> int:
    return sum(board.to_home(colour, place) for place in pawns[colour])
