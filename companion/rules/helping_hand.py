"""The helping hand: a head start that everyone can see. The cards are never touched.

Some of a helped player's pawns begin in Home, or further along. Having fewer pawns to spread their
moves over helps a child who picks at random much more than it helps one who picks well.
"""

from collections.abc import Collection
from typing import NamedTuple

from companion.editions.model import Colour
from companion.rules.board import HOME, START, Board, Place
from companion.rules.lengths import (
    USUAL_PAWNS,
    USUAL_SQUARES,
    Family,
    Length,
    course,
    family_of,
    scale_of,
)

# In steps from Home on a board of the usual size: in Start, and just outside it.
_IN, _OUT = 65, 64
# No one card takes a pawn this far, so on a small board a pawn begins no nearer.
_BEYOND_A_CARD = 13


class Hand(NamedTuple):
    """A head start. Any pawn that it does not name begins in Home."""

    # How many more pawns have to get Home.
    needed: int
    # Where each pawn that races begins, in steps from Home.
    steps: tuple[int, ...]

    def spares_resting(self, board: Board, length: Length) -> int:
        """How many of the pawns that begin in Home are spare, and so count for nothing."""
        at_home = board.edition.pawns - len(self.steps)
        return at_home + self.needed - course(board.edition, length).goal


# For two, three and four players. `tools.benchmarks.strength helped` measures them.
_HANDS: dict[Family, dict[Length, tuple[Hand, Hand, Hand]]] = {
    family: dict.fromkeys(("short", "medium", "full"), (Hand(1, (15, 16)),) * 3)
    for family in USUAL_PAWNS
}


def hand_for(board: Board, length: Length, sides: int, *, power_ups: bool) -> Hand:
    """The head start in a race of that many `sides`, where partners are one side."""
    edition = board.edition
    family = family_of(edition, power_ups=power_ups)
    usual, goal = _HANDS[family][length][max(sides, 2) - 2], course(edition, length).goal
    needed = min(max(round(usual.needed * scale_of(edition, length, family)), 1), goal)
    racing = needed + min(len(usual.steps) - usual.needed, edition.pawns - goal)
    return Hand(needed, (*usual.steps, *(_IN,) * racing)[:racing])


def opening(
    board: Board, colour: Colour, hand: Hand, taken: Collection[Place]
) -> tuple[Place, ...]:
    """Where a helped player's pawns begin. One whose square is `taken` begins just behind it."""
    lap = board.forward(colour, START, board.to_home(colour, START))[::-1]
    places: list[Place] = []
    for steps in hand.steps:
        if steps >= _OUT:
            steps += len(lap) - _IN
        else:
            steps = max(round(steps * board.size / USUAL_SQUARES), min(steps, _BEYOND_A_CARD))
            steps = min(steps, len(lap) - 1)
        free = (place for place in lap[steps:] if place not in taken and place not in places)
        places.append(next(free, START))
    return (*places, *(HOME,) * (board.edition.pawns - len(places)))
