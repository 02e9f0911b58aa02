"""Names every place by what is printed near it, since a real board has no square numbers."""

from companion.editions.default_words import side_name
from companion.editions.model import Side
from companion.language.message import Message
from companion.rules.board import HOME, START, Board, Place


def landmark(board: Board, place: Place) -> Message:
    """A term such as "2 past Green's corner". No two squares share one."""
    if place in (START, HOME):
        return Message(f"-place-{place}")
    if isinstance(place, str):
        return Message("-place-safe", number=int(place.removeprefix("safe")))
    anchors = _anchors(board)

    def anchor(square: int) -> Message:
        side, kind = anchors[square % board.size]
        return Message("-landmark", colour=side_name(side), kind=kind)

    if place in anchors:
        id = "-place-exit" if place in board.exit.values() else "-place-on"
        return Message(id, landmark=anchor(place))
    # Counting on from a landmark is easier than counting back, so "past" wins a tie.
    for distance in range(1, board.size):
        for square, id in ((place - distance, "-place-past"), (place + distance, "-place-before")):
            if square % board.size in anchors:
                return Message(id, count=distance, landmark=anchor(square))
    raise AssertionError("every board has corners")


def place_name(board: Board, place: Place) -> Message:
    """The place by itself: "Red's corner"."""
    return Message("place", place=landmark(board, place))


def whereabouts(board: Board, place: Place) -> Message:
    """Where a pawn stands: "In Start", "On Red's corner"."""
    return Message("whereabouts", place=landmark(board, place))


def _anchors(board: Board) -> dict[int, tuple[Side, str]]:
    anchors: dict[int, tuple[Side, str]] = {}
    for side in board.edition.sides:
        own = {0: "corner", side.start_exit: "start"}
        if side.portal is not None:
            own.setdefault(side.portal, "portal")
        for slide, kind in zip(side.slides, _slide_kinds(side), strict=True):
            own.setdefault(slide.start, kind)
        corner = board.corner[side.colour]
        anchors |= {corner + offset: (side, kind) for offset, kind in own.items()}
    return anchors


def _slide_kinds(side: Side) -> list[str]:
    lengths = [slide.end - slide.start for slide in side.slides]
    if len(lengths) == 1:
        return ["slide"]
    if len(lengths) == len(set(lengths)) == 2:
        return ["short-slide" if length == min(lengths) else "long-slide" for length in lengths]
    starts = sorted(slide.start for slide in side.slides)
    return [f"slide-{starts.index(slide.start) + 1}" for slide in side.slides]
