"""Whether pawns can get Home, found by asking the engine for a lone pawn's moves."""

from collections.abc import Iterable, Iterator

from companion.rules.board import HOME, START, Board, Place
from companion.rules.edition import Colour, Face
from companion.rules.legs import Leg
from companion.rules.moves import Hand, attempts


def can_leave_start(board: Board, colour: Colour) -> bool:
    """Sorry! does not count: it needs somebody else to be out already."""
    return any(True for _ in _landings(board, colour, START, board.edition.chance.all_faces))


def dead_end(board: Board, colour: Colour) -> Place | None:
    """The place nearest Home from which no run of faces brings a lone pawn Home, if any.

    The run may use no more 4s than a deck holds, since the other cards must be played, and undo
    their work, before those 4s come round again.
    """
    counts = board.edition.chance.faces
    others: list[Face] = [face for face, count in counts.items() if count and face != "4"]
    doubtful = [*reversed(board.route[colour][:-1]), START]
    fours = counts.get("4", 0)
    if fours and board.edition.spins:
        others, fours = [*others, "4"], 0
    leads_home: set[Place] = {HOME}

    def joins(place: Place, faces: Iterable[Face]) -> bool:
        return not leads_home.isdisjoint(_landings(board, colour, place, faces))

    while doubtful:
        # Working back from Home, the first face tried settles nearly every place.
        for place in doubtful:
            if joins(place, others):
                leads_home.add(place)
        if leads_home.isdisjoint(doubtful):
            if not fours:
                return doubtful[0]
            fours -= 1
            leads_home.update([place for place in doubtful if joins(place, ["4"])])
        doubtful = [place for place in doubtful if place not in leads_home]
    return None


def gains_ground(board: Board) -> bool:
    """Whether one pass through the faces carries a pawn further forward than back."""
    colour = board.edition.colours[0]
    hands = (Hand(board, {}, colour, face) for face in board.edition.chance.all_faces)
    return sum(hand.forward_count or -hand.back_count for hand in hands) > 0


def _landings(board: Board, colour: Colour, place: Place, faces: Iterable[Face]) -> Iterator[Place]:
    for face in faces:
        for leg in attempts(Hand(board, {colour: (place,)}, colour, face), 0):
            if isinstance(leg, Leg):
                yield leg.rest
