"""Names every place by what is printed near it, since a real board has no square numbers."""

from companion.editions.default_words import side_name
from companion.editions.model import Side
from companion.language.message import Message
from companion.rules.board import HOME, START, Board, Place

# Counting further than this from a Start or a slide is harder than finding the corner.
_SHORT_COUNT = 4


def landmark(board: Board, place: Place) -> Message:
    """A term such as "1 past the end of Red's long slide", which fits no other square."""
    if place in (START, HOME):
        return Message(f"-place-{place}")
    if isinstance(place, str):
        return Message("-place-safe", number=int(place.removeprefix("safe")))
    side = board.edition.side(board.side_of(place))
    offset, colour = place - board.corner[side.colour], side_name(side)
    if offset == side.start_exit:
        return Message("-place-exit", colour=colour)
    if offset == side.portal:
        return Message("-place-on", landmark=_named(side, "portal"))
    for slide, kind in zip(side.slides, _slide_kinds(side), strict=True):
        if slide.start <= offset <= slide.end:
            space = "last" if offset == slide.end else offset - slide.start + 1
            return Message("-place-on-slide", space=space, landmark=_named(side, kind))
    if offset == 0:
        return Message("-place-on", landmark=_named(side, "corner"))
    return _counted_from_nearby(side, offset)


def _counted_from_nearby(side: Side, offset: int) -> Message:
    """Each count begins at the edge of a landmark, so that it never runs along a slide."""
    starts, ends = {side.start_exit: "start"}, {side.start_exit: "start"}
    for slide, kind in zip(side.slides, _slide_kinds(side), strict=True):
        starts.setdefault(slide.start, kind)
        ends.setdefault(slide.end, "portal" if slide.end == side.portal else kind)
    # Counting on is easier than counting back, so "past" wins a tie.
    counts = [(offset - end, "-place-past", kind) for end, kind in ends.items() if end < offset]
    counts += [
        (start - offset, "-place-before", kind) for start, kind in starts.items() if start > offset
    ]
    count, id, kind = min(counts, key=lambda each: each[0])
    if count > _SHORT_COUNT and offset < count:
        count, id, kind = offset, "-place-past", "corner"
    return Message(id, count=count, slide="slide" in kind, landmark=_named(side, kind))


def _named(side: Side, kind: str) -> Message:
    if "slide" in kind and any(slide.colours for slide in side.slides):
        return Message("-shared-slide", colour=side_name(side), kind=kind)
    return Message("-landmark", colour=side_name(side), kind=kind)


def place_name(board: Board, place: Place) -> Message:
    """The place by itself: "Red's corner"."""
    return Message("place", place=landmark(board, place))


def whereabouts(board: Board, place: Place) -> Message:
    """Where a pawn stands: "In Start", "On Red's corner"."""
    return Message("whereabouts", place=landmark(board, place))


def _slide_kinds(side: Side) -> list[str]:
    lengths = [slide.end - slide.start for slide in side.slides]
    if len(lengths) == 1:
        return ["slide"]
    if len(lengths) == len(set(lengths)) == 2:
        return ["short-slide" if length == min(lengths) else "long-slide" for length in lengths]
    starts = sorted(slide.start for slide in side.slides)
    return [f"slide-{starts.index(slide.start) + 1}" for slide in side.slides]
