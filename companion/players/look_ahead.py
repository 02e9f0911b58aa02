"""One card of look-ahead: every face that may come next, and the best that its player can do."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from companion.players.candidates import candidates_in, has_finished, outcomes, side_index
from companion.players.features import describe
from companion.players.network import Network
from companion.players.survey import survey_of
from companion.rules.board import Board
from companion.rules.turns import State, dash_in, draw, possible_faces

# Counted and not timed, so that a position gets the same answer on any machine.
_MOST_POSITIONS = 300


def chances_a_card_on(
    network: Network, board: Board, states: Sequence[State], side: int
) -> list[float] | None:
    """For each state, that side's chance of winning. None if it would take too long to tell."""
    if any(state.phase != "draw" or dash_in(board, state) for state in states):
        return None
    positions: list[State] = []
    # By state, for each face: its odds, and the replies that it allows, or None if one wins.
    replies: list[list[tuple[float, slice | None]]] = []
    for state in states:
        faces = possible_faces(board, state)
        replies.append([])
        for face, count in Counter(faces).items():
            drawn = draw(board, state, face)
            ends = [
                end for each in candidates_in(board, drawn) for end in outcomes(board, drawn, each)
            ]
            if any(has_finished(state, end) for end in ends):
                replies[-1].append((count / len(faces), None))
                continue
            replies[-1].append(
                (count / len(faces), slice(len(positions), len(positions) + len(ends)))
            )
            positions += ends
            if len(positions) > _MOST_POSITIONS:
                return None
    if not positions:
        return None
    chances = network.chances(describe(survey_of(board.edition), positions))

    def after(own: slice | None, drawer: int) -> float:
        return float(chances[own][np.argmax(chances[own, drawer]), side]) if own else drawer == side

    return [
        sum(odds * after(own, side_index(state, state.turn)) for odds, own in by_face)
        for state, by_face in zip(states, replies, strict=True)
    ]
