"""How far each player has come towards the goal."""

from companion.editions.model import Colour
from companion.rules.board import START, Board
from companion.rules.turns import State, Team


def standings(board: Board, state: State) -> dict[Colour, float]:
    """Each player's share of the way to a win, best first. Partners share theirs."""

    def share(colour: Colour) -> float:
        spaces, whole = _progress(board, state, state.team_of(colour))
        return max(spaces / whole, 0)

    racing = sorted(state.active, key=share, reverse=True)
    return {colour: share(colour) for colour in (*state.finished, *racing)}


def leaders(board: Board, state: State) -> tuple[Colour, ...]:
    """Whoever is furthest along, of those still racing. Several may be level.

    Raises `ValueError` if nobody is racing.
    """
    shares = standings(board, state)
    best = max(shares[colour] for colour in state.active)
    return tuple(colour for colour in state.active if shares[colour] == best)


def progress(board: Board, state: State, colour: Colour) -> tuple[int, int]:
    """The spaces that a player has covered, and those that it takes to win."""
    return _progress(board, state, (colour,))


def _progress(board: Board, state: State, team: Team) -> tuple[int, int]:
    """Only the pawns that a win needs are counted, which are the ones nearest Home."""
    steps = sorted(board.to_home(each, place) for each in team for place in state.pawns[each])
    counted = len(steps) - sum(map(state.spares_of, team))
    goal = board.edition.pawns - state.spare_pawns
    whole = sum(goal * board.to_home(each, START) for each in team)
    return whole - sum(steps[:counted]), whole
