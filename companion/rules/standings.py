"""How far each player has come."""

from companion.editions.model import Colour
from companion.rules.board import START, Board
from companion.rules.turns import State


def standings(board: Board, state: State) -> dict[Colour, float]:
    """Each player's share of the way Home, best first. Partners share theirs."""

    def share(colour: Colour) -> float:
        spaces, whole = zip(
            *(progress(board, state, each) for each in state.team_of(colour)), strict=True
        )
        return max(float(sum(spaces) / sum(whole)), 0)

    racing = sorted(state.active, key=share, reverse=True)
    return {colour: share(colour) for colour in (*state.finished, *racing)}


def progress(board: Board, state: State, colour: Colour) -> tuple[int, int]:
    """The spaces that a player has covered, and those that it takes to win."""
    places = state.pawns[colour]
    whole = board.to_home(colour, START) * len(places)
    return whole - sum(board.to_home(colour, place) for place in places), whole
