"""Paints Fire and Ice: on their pawns, or in the middle."""

from companion.rules.position import Pawn, Pawns, Step
from companion.rules.power_ups import PowerUps, may_burn, place_of
from companion.ui.board.geometry import Geometry
from companion.ui.board.trail import beside
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Point
from companion.ui.kit.painter import Painter

POWERS = ("ice", "fire")


def paint_power_ups(
    p: Painter,
    g: Geometry,
    held: PowerUps | None,
    pawns: Pawns,
    besides: str = "",
    *,
    only_held: bool = False,
) -> None:
    for power in POWERS if held else ():
        pawn = getattr(held, power)
        if power == besides or (only_held and not place_of(pawn, pawns)):
            continue
        if pawn and may_burn(place_of(pawn, pawns)):
            centre, radius = g.seat(pawn, pawns[pawn.colour][pawn.number])
            ring = theme.GLACIER if power == "ice" else theme.EMBER
            p.disc(centre, radius * (1.22 if power == "ice" else 1.1), ring, rim=radius * 0.24)
        art.power_up(p, resting_place(g, power, pawn, pawns), token_radius(g), power)


def token_radius(g: Geometry) -> float:
    return g.box.w / 33


def resting_place(g: Geometry, power: str, pawn: Pawn | None, pawns: Pawns) -> Point:
    """Beside its pawn, so that the pawn's own colour and shape still show."""
    place, way = place_of(pawn, pawns), -1 if power == "ice" else 1
    if pawn is None or place is None or not may_burn(place):
        x, y = g.hub.centre
        return x + way * token_radius(g) * 1.2, y + g.hub.radius * 0.9 + token_radius(g) * 1.1
    centre, inside = g.centre(pawn.colour, place), beside(g, pawn.colour, place, 1.9)
    across = (inside[1] - centre[1]) * 0.45 * way, (centre[0] - inside[0]) * 0.45 * way
    return inside[0] + across[0], inside[1] + across[1]


def paint_placed(p: Painter, g: Geometry, pawns: Pawns, step: Step) -> None:
    """Draw the eye to a power-up that has moved on the screen, and not yet on the table."""
    power = "fire" if step.kind == "fire" else "ice"
    pawn = None if step.kind == "thaw" else Pawn(step.colour, step.pawn)
    centre = resting_place(g, power, pawn, pawns)
    p.icon("burst", centre, token_radius(g) * 2.9, theme.GOLD)
    art.power_up(p, centre, token_radius(g), power)
