"""The four computer players. Each sees only the state, so none knows what will be drawn."""

import random
from collections.abc import Collection

from companion.players.options import Option, best_of, options_in, winning_move
from companion.rules.board import Board
from companion.rules.edition import Colour
from companion.rules.game import Level
from companion.rules.moves import Move
from companion.rules.position import Pawns
from companion.rules.turns import State

# How often `easy` plays whatever comes to hand.
_EASY_WHIMS = 0.4


def decide(
    level: Level, board: Board, state: State, dice: random.Random, people: Collection[Colour] = ()
) -> Move | None:
    """The move or zoom that `level` makes, or None to pass. `people` are the human seats."""
    options = options_in(board, state)
    if level == "easy":
        options = _gentlest(options, set(people) - {state.turn})
    if len(options) == 1:
        return options[0]
    if level == "random" or (level == "easy" and dice.random() < _EASY_WHIMS):
        return dice.choice(options)
    if win := winning_move(state, options):
        return win
    if level == "expert":
        # Imported here, so that numpy costs nothing until an expert plays.
        from companion.players.expert import winning_odds

        return best_of(options, winning_odds(board, state, options), dice)
    rivals = [] if level == "easy" else [c for c in state.active if c != state.turn]
    return best_of(options, [_lead(board, state, option, rivals) for option in options], dice)


def _gentlest(options: list[Option], people: set[Colour]) -> list[Option]:
    harmless = [
        move
        for move in options
        if not move or not any(step.kind == "bump" and step.colour in people for step in move.steps)
    ]
    return harmless or options


def _lead(board: Board, state: State, option: Option, rivals: list[Colour]) -> float:
    """How many steps nearer Home than the average rival `option` leaves the player."""
    pawns = option.after if option else state.pawns
    theirs = sum(_steps_left(board, pawns, rival) for rival in rivals) / max(len(rivals), 1)
    return theirs - _steps_left(board, pawns, state.turn)


def _steps_left(board: Board, pawns: Pawns, colour: Colour) -> int:
    return sum(board.to_home(colour, place) for place in pawns[colour])
