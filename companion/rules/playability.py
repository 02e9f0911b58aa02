"""Whether pawns can get Home, found by asking the engine for a lone pawn's moves."""

from collections.abc import Iterable, Iterator

from companion.editions.default_words import side_name
from companion.editions.model import Colour, Edition, Face
from companion.editions.validation import EditionError, check_form
from companion.language.message import Message
from companion.rules.board import HOME, START, Board, Place
from companion.rules.moves import Decision, attempts
from companion.rules.pawn_moves import Leg


def check_edition(edition: Edition) -> None:
    """Check that an edition is well formed and can be won. Raises `EditionError` if not."""
    check_form(edition)
    board = Board(edition)
    for side in edition.sides:
        if not _can_leave_start(board, side.colour):
            raise EditionError(
                Message("bad-no-forward" if board.counts_out else "bad-no-one-or-two")
            )
        place = _dead_end(board, side.colour)
        if place is not None:
            where = _from_a_corner(board, place)
            raise EditionError(
                Message("bad-dead-end", colour=side_name(side), side=side.colour, place=where)
            )
    if not _gains_ground(board):
        raise EditionError(Message("bad-backward"))


def _from_a_corner(board: Board, place: Place) -> Message:
    """An edition file counts its squares from the corners."""
    if place == START:
        return Message("-place-start")
    if isinstance(place, str):
        return Message("-place-safe", number=int(place.removeprefix("safe")))
    side = board.edition.side(board.side_of(place))
    offset = place - board.corner[side.colour]
    corner = Message("-landmark", colour=side_name(side), kind="corner")
    return Message(
        "-place-past" if offset else "-place-on", count=offset, slide=False, landmark=corner
    )


def _can_leave_start(board: Board, colour: Colour) -> bool:
    """Sorry! does not count: it needs somebody else to be out already."""
    return any(True for _ in _landings(board, colour, START, board.edition.chance.all_faces))


def _dead_end(board: Board, colour: Colour) -> Place | None:
    """The place nearest Home from which no run of faces brings a lone pawn Home, if any.

    The run may use no more 4s than a deck holds, since the other cards must be played, and undo
    their work, before those 4s come round again.
    """
    counts = board.edition.chance.faces
    backward = [
        face for face, count in counts.items() if count and board.cards[face].only_goes_back
    ]
    others = [face for face, count in counts.items() if count and face not in backward]
    doubtful = [*reversed(board.route[colour][:-1]), START]
    fours = sum(counts[face] for face in backward)
    if fours and board.edition.spins:
        others, fours = [*others, *backward], 0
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
            leads_home.update([place for place in doubtful if joins(place, backward)])
        doubtful = [place for place in doubtful if place not in leads_home]
    return None


def _gains_ground(board: Board) -> bool:
    """Whether one pass through the faces carries a pawn further forward than back."""
    cards = (board.cards[face] for face in board.edition.chance.all_faces)
    return sum(card.forward or -card.back for card in cards) > 0


def _landings(board: Board, colour: Colour, place: Place, faces: Iterable[Face]) -> Iterator[Place]:
    for face in faces:
        for leg in attempts(Decision.alone(board, {colour: (place,)}, face, colour), colour, 0):
            if isinstance(leg, Leg):
                yield leg.rest
