"""What a player may do with the card, or the zoom, in hand."""

import random
from collections.abc import Sequence

from companion.rules.board import Board
from companion.rules.moves import Move, legal_moves, may_pass
from companion.rules.position import all_home
from companion.rules.turns import State, hand_of

# A move, or None for a pass.
Option = Move | None


def options_in(board: Board, state: State) -> list[Option]:
    """At least one option. The two orders of a split count once if they end alike."""
    hand = hand_of(board, state)
    moves = legal_moves(hand)
    options: list[Option] = list(moves)
    if hand.face == "7":
        options = list({(move.tokens, *move.after.values()): move for move in moves[::-1]}.values())
    if may_pass(hand, moves):
        options.append(None)
    return options


def winning_move(state: State, options: Sequence[Option]) -> Move | None:
    return next((move for move in options if move and all_home(move.after[state.turn])), None)


def best_of(options: Sequence[Option], scores: Sequence[float], dice: random.Random) -> Option:
    """The option with the highest score, ties broken at random."""
    top = max(scores)
    return dice.choice([each for each, score in zip(options, scores, strict=True) if score == top])
