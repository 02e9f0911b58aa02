"""The helping hand: a head start that everyone can see. The cards are never touched.

A helped player races fewer pawns, or the same ones from further on. Their other pawns rest in Home
from the start, and they win when all are Home.
"""

from collections.abc import Collection

from companion.editions.model import Colour
from companion.rules.board import HOME, START, Board, Place
from companion.rules.lengths import USUAL_PAWNS, Family, Length, family_of

# Where each racing pawn begins, in half sides from the corner before its Start. So an even number
# is a corner, and an odd one is the middle of a side.
Hand = tuple[int, ...]
IN_START, OUTSIDE_START = -1, 0
_S = IN_START

# For two, three and four players. `tools.benchmarks.strength helped` measures them.
_HANDS: dict[Family, dict[Length, tuple[Hand, Hand, Hand]]] = {
    family: {
        "short": ((3,), (3,), (3,)),
        "medium": ((4, 0), (4, 0), (4, 0)),
        "full": ((0, _S, _S), (0, _S, _S), (0, _S, _S)),
    }
    for family in USUAL_PAWNS
}


def hand_for(board: Board, length: Length, sides: int, *, power_ups: bool) -> Hand:
    """The head start in a race of that many `sides`, where partners are one side."""
    return _HANDS[family_of(board.edition, power_ups=power_ups)][length][max(sides, 2) - 2][
        : board.edition.pawns
    ]


def opening(
    board: Board, colour: Colour, hand: Hand, taken: Collection[Place]
) -> tuple[Place, ...]:
    """Where a helped player's pawns begin. One whose square is `taken` begins just behind it."""
    places: list[Place] = []
    for halves in hand:
        place = _place(board, colour, halves)
        while place != START and (place in taken or place in places):
            place = START if place == board.exit[colour] else board.backward(colour, place, 1)[0]
        places.append(place)
    return (*places, *(HOME,) * (board.edition.pawns - len(places)))


def _place(board: Board, colour: Colour, halves: int) -> Place:
    if halves == IN_START:
        return START
    sides = board.edition.sides
    side = sides[(board.edition.colours.index(colour) + halves // 2) % len(sides)]
    square = board.corner[side.colour] + side.squares // 2 * (halves % 2)
    if halves < len(sides) * 2 and side.colour == colour:
        return max(square, board.exit[colour])
    return square
