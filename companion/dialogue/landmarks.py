"""Names every place by what is printed near it, since a real board has no square numbers."""

from companion.rules.board import HOME, START, Board, Place, is_safe
from companion.rules.edition import Side

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def landmark(board: Board, place: Place) -> str:
    """A phrase that can follow "to", such as "2 past Green's corner". No two squares share one."""
    return _describe(board, place)[1]


def whereabouts(board: Board, place: Place) -> str:
    """The same, for a pawn that stands there: "in Start", "on Red's corner"."""
    return " ".join(filter(None, _describe(board, place)))


def _describe(board: Board, place: Place) -> tuple[str, str]:
    if place in (START, HOME):
        return "in", str(place).title()
    if isinstance(place, str):
        assert is_safe(place)
        return "on", f"safe space {place.removeprefix('safe')}"
    anchors = _anchors(board)
    if place in board.exit.values():
        return "", f"just outside {anchors[place]}"
    if place in anchors:
        return "on", anchors[place]
    # Counting on from a landmark is easier than counting back, so "past" wins a tie.
    for distance in range(1, board.size):
        for square, word in ((place - distance, "past"), (place + distance, "before")):
            if anchor := anchors.get(square % board.size):
                return "", f"{distance} {word} {anchor}"
    raise AssertionError("every board has corners")


def _anchors(board: Board) -> dict[int, str]:
    anchors: dict[int, str] = {}
    for side in board.edition.sides:
        own = {0: "corner", side.start_exit: "Start"}
        if side.portal is not None:
            own.setdefault(side.portal, "portal")
        for slide, name in zip(side.slides, _slide_names(side), strict=True):
            own.setdefault(slide.start, name)
        corner = board.corner[side.colour]
        anchors |= {corner + offset: f"{side.name}'s {name}" for offset, name in own.items()}
    return anchors


def _slide_names(side: Side) -> list[str]:
    lengths = [slide.end - slide.start for slide in side.slides]
    if len(lengths) == 1:
        return ["slide"]
    if len(lengths) == len(set(lengths)) == 2:
        return ["short slide" if length == min(lengths) else "long slide" for length in lengths]
    starts = sorted(slide.start for slide in side.slides)
    return [f"{_ORDINALS[starts.index(slide.start)]} slide" for slide in side.slides]
