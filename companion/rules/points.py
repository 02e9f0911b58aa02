"""The score of a game that is played for points."""

from companion.editions.model import Colour, Edition
from companion.rules.board import HOME, START
from companion.rules.game import Game
from companion.rules.position import Pawns
from companion.rules.turns import State

_A_PAWN = 5
# By the most pawns that any opponent has Home. Only the highest counts.
_BONUSES = {0: 100, 1: 50, 2: 25}


def suits_points(edition: Edition) -> bool:
    """Whether an edition can be played for points.

    A hand of five needs cards, and the reported scoring knows of no tokens or power-ups.
    """
    return not (edition.spins or edition.has_tokens or edition.power_ups)


def score(pawns: Pawns, winner: Colour) -> dict[Colour, int]:
    """Each colour's points for a game that `winner` has won with the pawns like this.

    Raises `ValueError` if the winner has no rival.
    """
    home = {colour: places.count(HOME) for colour, places in pawns.items()}
    points = {colour: _A_PAWN * count for colour, count in home.items()}
    rivals = [colour for colour in pawns if colour != winner]
    points[winner] += sum(_A_PAWN * (len(pawns[each]) - home[each]) for each in rivals)
    points[winner] += _BONUSES.get(max(home[each] for each in rivals), 0)
    return points


def game_points(game: Game) -> dict[Colour, int]:
    """Each colour's score at the win. It is empty until then, and in a game not for points."""
    ending = game.ending()
    if not ending or not game.setup.for_points:
        return {}
    state = ending.state
    # Each of those who share a win scores as the winner.
    scores = [score(_counted(state), winner) for winner in state.winners]
    return {colour: max(each[colour] for each in scores) for colour in state.pawns}


def _counted(state: State) -> Pawns:
    """Only the pawns that the goal asks for. Spare ones score for nobody, even in Home."""
    counted: Pawns = {}
    for colour, places in state.pawns.items():
        goal = len(places) - state.spare_pawns
        out = min(max(state.still_needed((colour,), state.pawns), 0), goal)
        counted[colour] = (HOME,) * (goal - out) + (START,) * out
    return counted
