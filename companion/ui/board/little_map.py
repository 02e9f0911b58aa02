"""A small picture of the whole board, with one move on it drawn large."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

from PIL import Image, ImageDraw

from companion.rules.board import HOME, START, Board
from companion.rules.position import Pawn, Pawns, Step
from companion.ui.board.geometry import Geometry, between
from companion.ui.board.plan import offset
from companion.ui.board.trail import FLIGHTS, WALKS
from companion.ui.kit import art, textures, theme
from companion.ui.kit.layout import VIEW, Box, Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.theme import PAINTS, Rgba

_OVERSAMPLE = 3
# Tiles come back in the same few places.
_geometry = lru_cache(maxsize=32)(Geometry)


class LittleMap:
    def __init__(self, whole: Geometry, box: Box, pawns: Pawns) -> None:
        # A pawn here is several squares wide, and the margin leaves room for it.
        self.radius = min(6 + box.side * 0.055, 15)
        self.g = _geometry(whole.board, box.square().inset(self.radius * 0.75), whole.turns)
        self._pawns = pawns

    def paint(
        self, p: Painter, movers: Sequence[Pawn], steps: Sequence[Step], targets: Iterable[Pawn]
    ) -> None:
        g = self.g
        p.image(_ground(g.board, g.turns, VIEW.pixels(g.box.w)), g.box)
        for colour, places in self._pawns.items():
            for place in set(places) - {START, HOME}:
                p.disc(g.centre(colour, place), g.cell * 0.6, PAINTS[colour].main)
        for pawn in movers:
            own = [step for step in steps if (step.colour, step.pawn) == pawn]
            self._paint_way(p, own, theme.INK)
        for step in steps:
            centre = g.centre(step.colour, step.path[0])
            if step.kind == "bump":
                art.bumped_pawn(p, centre, self.radius * 0.62, step.colour)
        bumped = {Pawn(step.colour, step.pawn) for step in steps if step.kind == "bump"}
        for pawn in (pawn for pawn in targets if pawn not in bumped):
            art.pawn(p, self.place_of(pawn), self.radius * 0.75, pawn.colour, halo=True)
        for pawn in sorted(movers, key=lambda pawn: self.place_of(pawn)[1]):
            art.pawn(p, self.place_of(pawn), self.radius, pawn.colour, halo=True)

    def place_of(self, pawn: Pawn) -> Point:
        return self.g.centre(pawn.colour, self._pawns[pawn.colour][pawn.number])

    def _paint_way(self, p: Painter, steps: Sequence[Step], ink: Rgba) -> None:
        """One line through all that a pawn does, along the track or through the air."""
        points: list[Point] = []
        for step in steps:
            centres = [self.g.centre(step.colour, place) for place in step.path]
            if step.kind in (*WALKS, "slide", "dash"):
                points += centres
            elif step.kind in FLIGHTS and step.kind != "bump":
                points += centres[0], centres[-1]
        points = list(dict.fromkeys(points))
        if len(points) < 2:
            return
        # A short move would be hidden under its pawn, so it is drawn a little too long.
        reach, (before, end) = self.radius * 1.35 - math.dist(points[0], points[-1]), points[-2:]
        if reach > 0:
            length = math.dist(before, end)
            way = (end[0] - before[0]) / length, (end[1] - before[1]) / length
            points.append(offset(end, way, reach))
        width = self.radius * 0.42
        for start, stop in pairwise(_corners(points)):
            p.bar(start, stop, width, ink)
        p.arrow([between(points[-2], points[-1], 0.9), points[-1]], ink, width)


def _corners(points: Sequence[Point]) -> list[Point]:
    """Only the ends, and the points where the line turns."""
    turns = [
        b
        for a, b, c in zip(points, points[1:], points[2:], strict=False)
        if math.dist(a, b) + math.dist(b, c) - math.dist(a, c) > 0.01
    ]
    return [points[0], *turns, points[-1]]


@lru_cache(maxsize=8)
def _ground(board: Board, turns: int, size: int) -> Any:
    """The track and each colour's corner of the board, plain enough to read when small."""
    large = size * _OVERSAMPLE
    g = Geometry(board, Box(0, 0, large, large), turns)
    image = Image.new("RGBA", (large, large), (*theme.as_bytes(theme.SAND)[:3], 0))
    pen = ImageDraw.Draw(image)
    for spot, (x, y) in g.centres.items():
        is_pen = spot.place in (START, HOME)
        if is_pen:
            half = g.pen_radius * 0.8
        elif spot.owner:
            half = g.cell * 0.34
        else:
            half = g.cell * 0.42
        fill = theme.mixed(PAINTS[spot.owner].main, theme.CREAM, 0.62) if spot.owner else theme.SAND
        (pen.ellipse if is_pen else pen.rectangle)(
            (x - half, y - half, x + half, y + half), theme.as_bytes(fill)
        )
    return textures.texture_of(image.reduce(_OVERSAMPLE))
