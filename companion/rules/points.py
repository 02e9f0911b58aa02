"""The score of a game that is played for points."""

from companion.editions.model import Colour, Edition
from companion.rules.board import HOME
from companion.rules.game import Game
from companion.rules.position import Pawns

_A_PAWN = 5
# By the most pawns that any opponent has Home. Only the highest counts.
_BONUSES = {0: 100, 1: 50, 2: 25}


def suits_points(edition: Edition) -> bool:
    """A hand of five needs cards, and the reported scoring knows of no tokens."""
    return not (edition.spins or edition.has_tokens or edition.power_ups)


def score(pawns: Pawns, winner: Colour) -> dict[Colour, int]:
    home = {colour: places.count(HOME) for colour, places in pawns.items()}
    points = {colour: _A_PAWN * count for colour, count in home.items()}
    rivals = [colour for colour in pawns if colour != winner]
    points[winner] += sum(_A_PAWN * (len(pawns[each]) - home[each]) for each in rivals)
    points[winner] += _BONUSES.get(max(home[each] for each in rivals), 0)
    return points


def game_points(game: Game) -> dict[Colour, int]:
    """Each colour's score as things stood at the win. It is empty until then."""
    _, state = game.at_the_win()
    return score(state.pawns, state.winner) if state.winner and game.setup.for_points else {}
