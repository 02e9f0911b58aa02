"""Paints a move over the board: the counted squares, and the arrows."""

import math
from collections.abc import Sequence
from itertools import pairwise

from companion.editions.model import Colour
from companion.rules.board import HOME, START, Place, Spot, spot_of
from companion.rules.position import Pawn, Pawns, Step
from companion.ui.board.geometry import Geometry, arch, between
from companion.ui.board.plan import offset
from companion.ui.kit import art, theme
from companion.ui.kit.icons import polar
from companion.ui.kit.layout import Point
from companion.ui.kit.painter import Painter, heading
from companion.ui.kit.theme import PAINTS, Rgba

WALKS = ("forward", "back")
FLIGHTS = (
    "enter", "sorry", "switch", "switched", "zoom", "teleport", "bump", "put", "ruling", "bonus",
)  # fmt: skip
_CURVE_POINTS = 16


def paint_under_pawns(p: Painter, g: Geometry, steps: Sequence[Step]) -> None:
    for step in steps:
        if step.kind == "slide":
            band(p, g, step, PAINTS[step.colour].main)
        elif step.kind == "dash":
            band(p, g, step, theme.EMBER)
        elif step.kind == "bump":
            p.icon("burst", g.centre(step.colour, step.path[0]), g.pawn_radius * 3.3, theme.ORANGE)


def paint_over_pawns(p: Painter, g: Geometry, steps: Sequence[Step], pawns: Pawns) -> None:
    for step in steps:
        if step.kind in FLIGHTS:
            flight(p, g, step)
    rests = {Pawn(step.colour, step.pawn): step.path[-1] for step in steps}
    for pawn, place in rests.items():
        if place not in (START, HOME):
            target_ring(p, g, g.centre(pawn.colour, place), PAINTS[pawn.colour].main)
    taken = taken_squares(g, pawns)
    for step in steps:
        if step.kind in WALKS:
            numbers(p, g, step, taken)


def taken_squares(g: Geometry, pawns: Pawns) -> set[Point]:
    return {g.centre(colour, place) for colour, places in pawns.items() for place in places}


def band(p: Painter, g: Geometry, step: Step, colour: Rgba) -> None:
    """A slide or a dash, with chevrons that point the way."""
    start, end = (g.centre(step.colour, step.path[at]) for at in (0, -1))
    p.bar(start, end, g.cell * 0.62, theme.WHITE)
    p.bar(start, end, g.cell * 0.5, colour)
    for place in step.path[1:-1]:
        p.icon(
            "next", g.centre(step.colour, place), g.cell * 0.42, theme.WHITE, heading(start, end)
        )


def numbers(
    p: Painter,
    g: Geometry,
    step: Step,
    taken: set[Point],
    fill: Rgba | None = None,
    lit: Spot | None = None,
) -> None:
    """Number a step's squares, and add them to those `taken`. `lit` is being counted aloud.

    A number moves aside for a pawn or another number. With no `fill`, only the last is coloured.
    """
    squares = [g.centre(step.colour, place) for place in step.path[1:]]
    for count, place in enumerate(step.path[1:], 1):
        centre = squares[count - 1]
        if centre in taken and place != HOME:
            centre = _aside(g, step.colour, place, [*taken, *squares])
        is_last = count == len(step.path) - 1
        look = PAINTS[step.colour][:2] if is_last else (theme.WHITE, theme.INK)
        radius = g.pawn_radius * (0.92 if is_last and not fill else 0.74)
        if spot_of(step.colour, place) == lit:
            p.disc(centre, g.pawn_radius * 1.4, theme.INK)
            p.disc(centre, g.pawn_radius * 1.28, theme.GOLD)
        art.count(p, centre, radius, str(count), *((fill, theme.WHITE) if fill else look))
        taken.add(centre)


def _aside(g: Geometry, colour: Colour, place: Place, busy: Sequence[Point]) -> Point:
    """The nearest point to a square that is clear of every pawn and number."""
    centre = g.centre(colour, place)
    way = heading(centre, beside(g, colour, place, 1))
    spots = [
        polar(*centre, g.pawn_radius * radii, way + turn)
        for radii in (1.95, 2.6, 3.4)
        for turn in (0, 25, -25, 50, -50)
    ]
    room = g.pawn_radius * 1.7
    return max(spots, key=lambda spot: min(room, *(math.dist(spot, each) for each in busy)))


def target_ring(p: Painter, g: Geometry, centre: Point, colour: Rgba) -> None:
    p.disc(centre, g.pawn_radius * 1.36, theme.WHITE, rim=g.pawn_radius * 0.36)
    p.disc(centre, g.pawn_radius * 1.29, colour, rim=g.pawn_radius * 0.22)


def beside(g: Geometry, colour: Colour, place: Place, radii: float) -> Point:
    """A point next to a place, towards the open middle of the board."""
    centre, distance = g.centre(colour, place), g.pawn_radius * radii
    if not isinstance(place, int):
        return offset(centre, g.along[colour], distance)
    side = g.board.side_of(place)
    if place == g.board.corner[side]:
        centre = offset(centre, g.along[side], distance * 0.8)
        distance *= 0.8
    return offset(centre, g.inward[side], distance)


def flight(p: Painter, g: Geometry, step: Step, colour: Rgba | None = None) -> None:
    pawn = Pawn(step.colour, step.pawn)
    start, end = g.seat(pawn, step.path[0]).centre, g.seat(pawn, step.path[-1]).centre
    own = theme.mixed(PAINTS[step.colour].main, theme.INK, 0.15)
    colour = colour or (theme.VIOLET if step.kind in ("teleport", "zoom") else own)
    if math.dist(start, end) > g.pawn_radius * 5 or step.path[0] == START or step.kind == "bump":
        arrow(p, g, start, end, flight_bow(g, step), colour)
    elif start != end:
        hop(p, g, start, end, colour, far=step.kind == "switched")


def arrow(p: Painter, g: Geometry, start: Point, end: Point, towards: Point, colour: Rgba) -> None:
    """From the edge of one pawn to the edge of another. With no room for a shaft, only a head."""
    curve = [arch(start, end, towards, at / 40) for at in range(41)]
    clear = g.pawn_radius
    points = [x for x in curve if math.dist(x, start) > clear and math.dist(x, end) > clear * 1.8]
    if len(points) < 6:
        points = [curve[19], curve[20]]
    p.arrow(points, colour, g.pawn_radius * 0.42)


def hop(
    p: Painter, g: Geometry, start: Point, end: Point, colour: Rgba, *, far: bool = False
) -> Point:
    """An arrow that jumps in towards the middle and lands on `end`. Return its highest point."""
    length = math.dist(start, end)
    out = (start[1] - end[1]) / length, (end[0] - start[0]) / length
    if math.dist(offset(start, out, 1), g.box.centre) > math.dist(start, g.box.centre):
        out = -out[0], -out[1]
    height = g.pawn_radius * (4.2 if far else 2.4) + min(length * 0.14, g.cell * 1.3)
    first, last = offset(start, out, g.pawn_radius), offset(end, out, g.pawn_radius * 1.9)
    corners = first, offset(first, out, height), offset(last, out, height * 0.8), last
    points = [_bezier(corners, at / _CURVE_POINTS) for at in range(_CURVE_POINTS + 1)]
    p.arrow(points, colour, g.pawn_radius * 0.42)
    return points[_CURVE_POINTS // 2]


def flight_bow(g: Geometry, step: Step) -> Point:
    """What a flying pawn's path bows towards. The two pawns of a switch pass each other."""
    start, end = (g.centre(step.colour, step.path[at]) for at in (0, -1))
    across = (end[1] - start[1]) * 0.3, (start[0] - end[0]) * 0.3
    if step.kind == "enter" or math.dist(start, end) < g.box.w / 4:
        return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    if step.kind in ("switch", "switched", "teleport"):
        return offset(g.hub.centre, across, 2.2 if step.kind == "teleport" else 1)
    return offset(g.hub.centre, across, 0.3)


def _bezier(corners: Sequence[Point], share: float) -> Point:
    while len(corners) > 1:
        corners = [between(one, other, share) for one, other in pairwise(corners)]
    return corners[0]
