"""The helping hand: a head start that everyone can see. The cards are never touched.

Some of a helped player's pawns begin in Home, or further along. Having fewer pawns to spread their
moves over helps a child who picks at random much more than it helps one who picks well.
"""

from collections.abc import Collection
from typing import NamedTuple

from companion.editions.model import Colour
from companion.rules.board import HOME, START, Board, Place
from companion.rules.lengths import (
    USUAL_SQUARES,
    Archetype,
    Length,
    archetype_of,
    course,
    scale_of,
)

# In steps from Home on a board of the usual size: in Start, and just outside it.
_IN, _OUT = 65, 64
_WELL_ON = 38
# No one card takes a pawn this far.
_BEYOND_A_CARD = 13
_NO_SUCH_CARD = 9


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


def _any(*steps: int) -> Hand:
    return Hand(1, steps)


def _all(*steps: int) -> Hand:
    return Hand(len(steps), steps)


# For two, three and four players. `tools.benchmarks.strength helped` measures them.
# None of them can win on the first card.
_HANDS: dict[Archetype, dict[Length, tuple[Hand, Hand, Hand]]] = {
    "classic": {
        "short": (_any(15, 16), _any(15, 16), _any(15, 16)),
        "medium": (_any(38), _any(38), _any(38)),
        "full": (_all(9, _OUT, _IN), _all(9, _OUT, _IN), _all(4, _OUT, _IN)),
    },
    "two-pawns": {
        "short": (_any(15, 23), _any(15, 16), _any(15, 16)),
        "medium": (_all(4, 38), _any(_IN), _any(_IN)),
        "full": (_all(9, _OUT), _all(4, _OUT), _all(4, _OUT)),
    },
    "tokens": {
        "short": (_any(9, 13), _any(9, 15), _any(9, 15)),
        "medium": (_any(_OUT), _all(4, 15), _all(4, 15)),
        "full": (_all(_OUT, _IN, _IN), _all(_OUT, _IN, _IN), _all(_OUT, _IN, _IN)),
    },
    "any-forward": {
        "short": (_any(9, 13), _any(9, 15), _any(9, 15)),
        "medium": (_any(15), _any(23), _any(23)),
        "full": (_all(15, _OUT), _all(23, _OUT), _all(23, _OUT)),
    },
    "power-ups": {
        "short": (_any(9, 13), _any(9, 15), _any(9, 15)),
        "medium": (_any(15, 16), _any(15), _any(15)),
        "full": (_all(4, 38), _all(9, 23), _all(9, 23)),
    },
}


def hand_for(board: Board, length: Length, racers: int, *, power_ups: bool) -> Hand:
    """The head start in a game with that many `racers`. A team counts as one."""
    edition = board.edition
    archetype = archetype_of(edition, power_ups=power_ups)
    usual, goal = _HANDS[archetype][length][max(racers, 2) - 2], course(edition, length).goal
    needed = min(max(round(usual.needed * scale_of(edition, length, archetype)), 1), goal)
    racing = needed + min(len(usual.steps) - usual.needed, edition.pawns - goal)
    first, *rest = (*usual.steps, *(_IN,) * racing)[:racing]
    # With too few pawns for any to begin Home, the first has to be well on its way.
    return Hand(needed, (min(first, _WELL_ON) if needed == goal else first, *rest))


def opening(
    board: Board, colour: Colour, hand: Hand, taken: Collection[Place]
) -> tuple[Place, ...]:
    """Where a helped player's pawns begin. One whose square is `taken` begins further back."""
    lap = board.forward(colour, START, board.to_home(colour, START))[::-1]
    places: list[Place] = []
    for usual in hand.steps:
        steps = _steps_on(board, len(lap), usual, wins_alone=hand.needed == 1)
        free = (
            place
            for behind, place in enumerate(lap[steps:], steps)
            if place not in taken and place not in places and not steps < behind < _BEYOND_A_CARD
        )
        places.append(next(free, START))
    return (*places, *(HOME,) * (board.edition.pawns - len(places)))


def _steps_on(board: Board, lap: int, usual: int, *, wins_alone: bool) -> int:
    """The steps from Home on this board, where Start is `lap` steps away."""
    if usual >= _OUT:
        return lap - (_IN - usual)
    steps = max(round(usual * board.size / USUAL_SQUARES), _BEYOND_A_CARD)
    if usual < _BEYOND_A_CARD and (
        not wins_alone or (usual == _NO_SUCH_CARD and board.rules.exact_home)
    ):
        steps = usual
    return min(steps, lap - 1)
