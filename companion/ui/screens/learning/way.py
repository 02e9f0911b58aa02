"""Paints the way that a colour goes, as a ribbon with arrows."""

import math
from collections.abc import Sequence
from itertools import pairwise

from companion.editions.model import Colour
from companion.rules.board import HOME, START, Place
from companion.ui.board.geometry import Geometry, between
from companion.ui.kit import theme
from companion.ui.kit.painter import Painter, heading


def paint_way(p: Painter, g: Geometry, colour: Colour, path: Sequence[Place]) -> None:
    points = [g.centre(colour, place) for place in path]
    # It stops at the edge of Start and of Home, so as not to cover their names.
    for end, beside in ((0, 1), (-1, -2)):
        if len(path) > 1 and path[end] in (START, HOME):
            share = (g.pen_radius + g.cell * 0.15) / math.dist(points[end], points[beside])
            points[end] = between(points[end], points[beside], min(share, 0.95))
    paint, hops = theme.PAINTS[colour], list(pairwise(points))
    for width, shade in ((0.56, theme.INK), (0.46, paint.main)):
        for start, end_point in hops:
            p.bar(start, end_point, g.cell * width, shade)
    for start, end_point in hops[1::2]:
        middle = between(start, end_point, 0.5)
        p.icon("next", middle, g.cell * 0.46, paint.on_main, heading(start, end_point))
