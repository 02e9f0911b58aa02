"""Paints a board and its pawns."""

import math
from collections.abc import Collection, Mapping

from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.board import HOME, START, Board, Spot, is_safe
from companion.rules.game import Game
from companion.rules.position import Pawn, Pawns
from companion.rules.turns import State
from companion.ui.board.geometry import Geometry, between
from companion.ui.board.plan import Circle, offset
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Box
from companion.ui.kit.livery import Livery, livery
from companion.ui.kit.painter import Painter, heading
from companion.ui.kit.theme import PAINTS
from companion.words.phrases import Mark

# A smaller board would only look dirty with a pattern.
_PATTERNED = 300
_PLAIN_SLIDE = theme.Paint(theme.SOFT_INK, theme.WHITE, "")


def paint_board(p: Painter, g: Geometry) -> None:
    look = livery(g.board.edition)
    p.rect(g.box, look.paper, min(theme.RADIUS, g.cell * 0.4))
    if g.box.w > _PATTERNED:
        _pattern(p, g, look)
    corners = {square: colour for colour, square in g.board.corner.items()}
    for spot, centre in g.centres.items():
        if isinstance(spot.place, int):
            owner = corners.get(spot.place)
            p.tile(centre, g.cell * 0.96, PAINTS[owner].tint if owner else theme.WHITE)
            rim, edge = max(g.cell * 0.045, 0.7), theme.mixed(look.paper, look.line, 0.35)
            p.tile(centre, g.cell * 0.96, PAINTS[owner].main if owner else edge, rim)
            if owner and look.corner:
                p.icon(look.corner, centre, g.cell * 0.78, theme.EMBER)
        elif spot.owner and is_safe(spot.place):
            size = g.safety_cell[spot.owner]
            p.tile(centre, size * 0.92, theme.mixed(PAINTS[spot.owner].main, theme.WHITE, 0.6))
            if spot.place == "safe1":
                angle = heading((0, 0), g.inward[spot.owner])
                p.icon("next", centre, size * 0.5, PAINTS[spot.owner].main, angle)
    for first in g.board.slides:
        _slide(p, g, first)
    for square_number in g.board.token_spaces:
        p.icon("star", g.centres[Spot(square_number)], g.cell * 0.8, theme.BRONZE)
        p.icon("star", g.centres[Spot(square_number)], g.cell * 0.58, theme.GOLD)
    for colour in g.board.edition.colours:
        _pens(p, g, colour)


def paint_pawns(p: Painter, g: Geometry, pawns: Pawns, except_for: Collection[Pawn] = ()) -> None:
    standing = [
        (g.seat(Pawn(colour, number), place), colour)
        for colour, places in pawns.items()
        for number, place in enumerate(places)
        if (colour, number) not in except_for
    ]
    # From the back to the front, since a pawn is taller than its square.
    for (centre, radius), colour in sorted(standing, key=lambda each: each[0].centre[1]):
        art.pawn(p, centre, radius, colour)


def paint_tokens(p: Painter, g: Geometry, tokens: Mapping[Colour, int]) -> None:
    """A row of slots by each player's Start, filled as the tokens come."""
    slots = g.board.edition.tokens.to_zoom if g.board.edition.has_tokens else 0
    radius = g.pen_radius * min(0.27, 0.85 / max(slots, 1))
    for colour, held in tokens.items():
        for slot in range(slots):
            along = (slot - (slots - 1) / 2) * radius * 2.15
            centre = offset(g.token_row[colour], g.along[colour], along)
            if slot < held:
                art.token(p, centre, radius)
            else:
                p.icon("dashed", centre, radius * 2, theme.mixed(theme.SAND, theme.BRONZE, 0.6))


def paint_privileges(p: Painter, g: Geometry, state: State, pawns: Pawns) -> None:
    """A shield by each pawn that has one, and a glow round a Home that needs no exact count."""
    for colour in state.privileges.keys() & pawns.keys():
        if state.has_privilege(colour, "any-home"):
            home = g.centre(colour, HOME)
            p.disc(home, g.pen_radius * 1.16, theme.GOLD, rim=g.pen_radius * 0.16)
            badge = offset(home, g.along[colour], g.pen_radius * 1.1)
            art.badge(p, badge, g.pawn_radius, "hand", theme.GOLD, theme.INK)
        for place in pawns[colour] if state.has_privilege(colour, "shield") else ():
            if isinstance(place, int):
                x, y = g.centre(colour, place)
                p.disc((x, y), g.pawn_radius * 1.3, theme.GLACIER, rim=g.pawn_radius * 0.2)
                held = x + g.pawn_radius * 0.7, y + g.pawn_radius * 0.5
                art.mark(p, held, g.pawn_radius * 1.2, Mark("shield"))


def board_picture(board: Board, pawns: Pawns | None = None, turns: int = 0) -> art.Picture:
    def picture(p: Painter, box: Box) -> None:
        geometry = Geometry(board, box.square(), turns)
        p.rect(geometry.box.inset(-2), theme.SLATE, min(theme.RADIUS, geometry.cell * 0.4) + 2)
        paint_board(p, geometry)
        paint_pawns(p, geometry, pawns or {})
        if pawns is None:
            chance = "spinner" if board.edition.spins else "cards"
            p.icon(chance, geometry.hub.centre, geometry.hub.radius * 1.7, theme.SLATE)

    return picture


def game_picture(game: Game, turns: int = 0) -> art.Picture:
    return board_picture(game.board, game.state.pawns if game.state.tracked else None, turns)


def _pattern(p: Painter, g: Geometry, look: Livery) -> None:
    """Strew the open paper with the edition's signs."""
    size, inside = g.box.w / 19, g.box.inset(g.cell * 1.3)
    busy = [Circle(g.centres[spot], g.pen_radius if spot.place in (START, HOME) else g.cell / 2)
            for spot in g.centres if spot.owner]  # fmt: skip
    busy += [
        Circle(row, g.pen_radius * 0.7) for row in g.token_row.values() if g.board.token_spaces
    ]
    for at, slot in enumerate(inside.grid(9, 9)):
        centre = slot.at(0.5 + 0.2 * math.sin(at * 2.4), 0.5 + 0.2 * math.cos(at * 1.7))
        if all(Circle(centre, size * 0.55).gap(each) > 0 for each in busy):
            sign = look.signs[(at + at // 9) % len(look.signs)]
            p.icon(sign, centre, size, look.ink, 16 * math.sin(at * 5))


def _slide(p: Painter, g: Geometry, first: int) -> None:
    last = g.board.slides[first][-1]
    paint = _PLAIN_SLIDE if g.board.shows_colours(first) else PAINTS[g.board.slide_colour[first]]
    start, end = g.centres[Spot(first)], g.centres[Spot(last)]
    p.bar(start, end, g.cell * 0.36, theme.mixed(paint.main, theme.WHITE, 0.5))
    # As printed: a slide into a portal begins at a circle, and any other ends at one.
    side = g.board.edition.side(g.board.slide_colour[first])
    into_portal = last - g.board.corner[side.colour] == side.portal
    circle = start if into_portal else end
    p.disc(circle, g.cell * 0.33, paint.tint)
    p.disc(circle, g.cell * 0.33, paint.main, rim=g.cell * 0.08)
    if into_portal:
        art.badge(p, end, g.cell * 0.44, "teleport", theme.VIOLET, theme.WHITE)
    else:
        p.icon("arrowhead", start, g.cell * 0.82, paint.main, heading(start, end))
    shown = g.board.slide_carries[first] if g.board.shows_colours(first) else ()
    gap = min(g.cell * 0.62, (math.dist(start, end) - g.cell * 0.8) / max(len(shown), 1))
    middle, way = between(start, end, 0.5), g.along[side.colour]
    for at, colour in enumerate(shown):
        centre = offset(middle, way, (at - (len(shown) - 1) / 2) * max(gap, g.cell * 0.3))
        # A shape on white, so that it is never taken for a pawn.
        p.disc(centre, g.cell * 0.3, theme.WHITE)
        p.icon(PAINTS[colour].shape, centre, g.cell * 0.48, PAINTS[colour].main)


def _pens(p: Painter, g: Geometry, colour: Colour) -> None:
    paint, radius = PAINTS[colour], g.pen_radius
    start, exit_square = g.centre(colour, START), g.centre(colour, g.board.exit[colour])
    p.bar(start, offset(exit_square, g.inward[colour], g.cell * 0.6), g.cell * 0.3, paint.main)
    for place in (START, HOME):
        centre = g.centre(colour, place)
        p.disc(centre, radius, paint.main)
        p.disc(centre, radius * 0.94, paint.tint)
        if place == HOME:
            below = centre[0], centre[1] + radius * 0.2
            p.icon("home", below, radius, theme.mixed(paint.tint, theme.WHITE, 0.7))
        if radius > 24:
            edge = centre[0], centre[1] - radius * 0.64 * g.away_from_the_word(colour, place)
            p.word(Message(f"printed.{place}"), edge, radius * 0.32, theme.INK, radius)
