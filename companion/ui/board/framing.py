"""Which parts of the board a close-up shows, and how large. Plain arithmetic, with no Kivy."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from companion.rules.board import HOME, START
from companion.rules.position import ACTIONS, Pawn, Pawns, Step, replay
from companion.ui.board.geometry import Geometry
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.theme import GAP

_CLOSEST = 2.4
# How much of a pane may show the table beyond the board's edge.
_OVERHANG = 0.16


class Shot(NamedTuple):
    """What one pane shows: some steps, and the pawns as they stand before them."""

    pawns: Pawns
    steps: tuple[Step, ...]
    # The square that tells where its count ends, if there is one.
    bearing: int | None = None


class Pane(NamedTuple):
    shot: Shot
    box: Box
    # The point of the whole board that is at the pane's centre.
    focus: Point
    zoom: float

    def on_the_board(self, point: Point) -> Point:
        x, y = self.box.centre
        return self.focus[0] + (point[0] - x) / self.zoom, self.focus[1] + (
            point[1] - y
        ) / self.zoom

    def on_the_screen(self, point: Point) -> Point:
        return Box(*point, 0, 0).scaled(self.zoom, self.focus, self.box.centre)[:2]


def shots(
    pawns: Pawns, steps: Sequence[Step], placed: Step | None, bearings: Mapping[Pawn, int] = {}
) -> list[Shot]:
    """One for each thing that the hand picks up, and one for the far end of each portal."""
    return [
        shot._replace(bearing=bearings.get(Pawn(shot.steps[0].colour, shot.steps[0].pawn)))
        for shot in _shots(pawns, steps, placed)
    ]


def _shots(pawns: Pawns, steps: Sequence[Step], placed: Step | None) -> list[Shot]:
    if placed:
        return [Shot(pawns, (placed,)), Shot(pawns, tuple(steps))]
    if steps[0].kind in ("switch", "sorry"):
        return [Shot(pawns, tuple(steps))]
    cuts = [
        at for at, step in enumerate(steps) if at and step.kind in (*ACTIONS, "teleport", "put")
    ]
    return [
        Shot(replay(pawns, steps[:first]), tuple(steps[first:last]))
        for first, last in pairwise([0, *cuts, len(steps)])
    ]


def panes(g: Geometry, wanted: Sequence[Shot], box: Box) -> list[Pane]:
    """Share out `box` in whichever way leaves the smaller of the pictures largest."""
    bounds = [_bounds(g, shot) for shot in wanted]

    def least_zoom(boxes: Sequence[Box]) -> float:
        return min(map(_zoom, bounds, boxes))

    boxes = max(_divisions(box, len(wanted)), key=least_zoom)
    return [_pane(g, *each) for each in zip(wanted, bounds, boxes, strict=True)]


def _divisions(box: Box, count: int) -> Iterator[tuple[Box, ...]]:
    """Ways to cut a box into so many panes, in reading order."""
    if count == 1:
        yield (box,)
        return
    for share in (0.5, 0.4, 0.6, 0.33, 0.67) if count == 2 else (0.5,):
        across = box.cut_top(box.h * share - GAP, 2 * GAP)
        down = box.cut_left(box.w * share - GAP, 2 * GAP)
        for (one, other), in_one in product((across, down), range(1, count)):
            for ones, others in product(_divisions(one, in_one), _divisions(other, count - in_one)):
                yield (*ones, *others)


def _bounds(g: Geometry, shot: Shot) -> Box:
    """All that has to be seen. A bumped pawn's Start need not be."""
    edges = []
    for step in shot.steps:
        places = step.path[:1] if step.kind == "bump" else step.path
        if step.kind == "teleport":
            places = step.path[-1:]
        if shot.bearing is not None:
            places = (*places, shot.bearing)
        for place in places:
            reach = g.pen_radius * 1.05 if place in (START, HOME) else g.cell * 1.0
            x, y = g.centre(step.colour, place)
            edges += [(x - reach, y - reach), (x + reach, y + reach)]
        if step.kind == "thaw":
            edges.append((g.hub.centre[0], g.hub.centre[1] + g.hub.radius * 1.4))
            edges.append((g.hub.centre[0] - g.hub.radius / 2, g.hub.centre[1]))
    across, down = zip(*edges, strict=True)
    left, top = max(min(across), g.box.x), max(min(down), g.box.y)
    return Box(left, top, min(max(across), g.box.right) - left, min(max(down), g.box.bottom) - top)


def _zoom(bounds: Box, box: Box) -> float:
    return min(box.w / bounds.w, box.h / bounds.h, _CLOSEST)


def _pane(g: Geometry, shot: Shot, bounds: Box, box: Box) -> Pane:
    zoom = _zoom(bounds, box)

    def centred(low: float, high: float, first: float, last: float, view: float) -> float:
        """On the move, but with the board filling most of the pane."""
        reach = view * (0.5 - _OVERHANG)
        wanted = min(max((low + high) / 2, first + reach), last - reach)
        if last - first < view * 1.1:
            wanted = (first + last) / 2
        return min(max(wanted, high - view / 2), low + view / 2)

    x = centred(bounds.x, bounds.right, g.box.x, g.box.right, box.w / zoom)
    y = centred(bounds.y, bounds.bottom, g.box.y, g.box.bottom, box.h / zoom)
    return Pane(shot, box, (x, y), zoom)
