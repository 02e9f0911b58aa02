"""Paints a move over the board: the counted squares, and the arrows."""

import math
from collections.abc import Sequence

from companion.editions.model import Colour
from companion.rules.board import HOME, START, Place, Spot, spot_of
from companion.rules.position import Pawn, Pawns, Step
from companion.ui.board.geometry import Geometry, arch
from companion.ui.board.plan import offset
from companion.ui.kit import theme
from companion.ui.kit.layout import Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.theme import PAINTS

_FLIGHTS = (
    "enter",
    "sorry",
    "switch",
    "switched",
    "zoom",
    "teleport",
    "bump",
    "put",
    "ruling",
    "bonus",
)


def paint_under_pawns(p: Painter, g: Geometry, steps: Sequence[Step]) -> None:
    for step in steps:
        start, end = (g.centre(step.colour, step.path[at]) for at in (0, -1))
        if step.kind == "slide":
            p.bar(start, end, g.cell * 0.5, theme.INK)
            p.bar(start, end, g.cell * 0.36, PAINTS[step.colour].main)
        elif step.kind == "dash":
            p.bar(start, end, g.cell * 0.5, theme.EMBER)
            p.bar(start, end, g.cell * 0.3, theme.GOLD)
        elif step.kind == "bump":
            p.icon("burst", start, g.pawn_radius * 3.3, theme.ORANGE)


def paint_over_pawns(
    p: Painter, g: Geometry, steps: Sequence[Step], pawns: Pawns, lit: Spot | None = None
) -> None:
    """`lit` is the square that is being counted aloud."""
    taken = {g.centre(colour, place) for colour, places in pawns.items() for place in places}
    for step in steps:
        if step.kind in _FLIGHTS:
            _flight(p, g, step)
    rests = {Pawn(step.colour, step.pawn): step.path[-1] for step in steps}
    for pawn, place in rests.items():
        if place not in (START, HOME):
            target_ring(p, g, g.centre(pawn.colour, place), PAINTS[pawn.colour].main)
    for step in steps:
        if step.kind in ("forward", "back"):
            for count, place in enumerate(step.path[1:], 1):
                centre = g.centre(step.colour, place)
                last = count == len(step.path) - 1
                # A number must not hide a pawn that is being jumped or bumped.
                if place != HOME and centre in taken:
                    centre = beside(g, step.colour, place, 1.45)
                if spot_of(step.colour, place) == lit:
                    p.disc(centre, g.pawn_radius * 1.6, theme.INK)
                    p.disc(centre, g.pawn_radius * 1.45, theme.GOLD)
                number(p, g, centre, count, step.colour if last else None)
                taken.add(centre)


def target_ring(p: Painter, g: Geometry, centre: Point, colour: theme.Rgba) -> None:
    p.disc(centre, g.pawn_radius * 1.24, theme.WHITE, rim=g.pawn_radius * 0.36)
    p.icon("dashed", centre, g.pawn_radius * 2.36, theme.mixed(colour, theme.INK, 0.25))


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


def number(p: Painter, g: Geometry, centre: Point, count: int, colour: Colour | None) -> None:
    radius = g.pawn_radius * 0.8
    fill, ink = PAINTS[colour][:2] if colour else (theme.WHITE, theme.INK)
    p.disc(centre, radius, theme.INK)
    p.disc(centre, radius - 1.5, fill)
    p.glyph(str(count), centre, radius * (1.4 if count < 10 else 1.15), ink)


def _flight(p: Painter, g: Geometry, step: Step) -> None:
    pawn = Pawn(step.colour, step.pawn)
    start, end = g.seat(pawn, step.path[0]).centre, g.seat(pawn, step.path[-1]).centre
    colour = theme.VIOLET if step.kind in ("teleport", "zoom") else PAINTS[step.colour].main
    arrow(p, g, start, end, flight_bow(g, step), colour)


def arrow(
    p: Painter, g: Geometry, start: Point, end: Point, towards: Point, colour: theme.Rgba
) -> None:
    curve = [arch(start, end, towards, at / 160) for at in range(161)]
    clear = g.pawn_radius
    points = [x for x in curve if math.dist(x, start) > clear and math.dist(x, end) > clear * 1.5]
    if len(points) > 4:
        p.dotted_arrow(points, theme.mixed(colour, theme.INK, 0.15), g.box.w / 30)


def flight_bow(g: Geometry, step: Step) -> Point:
    """What a flying pawn's path bows towards. The two pawns of a switch pass each other."""
    start, end = (g.centre(step.colour, step.path[at]) for at in (0, -1))
    across = (end[1] - start[1]) * 0.3, (start[0] - end[0]) * 0.3
    if step.kind == "enter":
        return start
    if step.kind in ("switch", "switched", "teleport"):
        return offset(g.hub.centre, across, 2.2 if step.kind == "teleport" else 1)
    return (
        offset(g.hub.centre, across, 0.3) if math.dist(start, end) > g.box.w / 4 else g.hub.centre
    )
