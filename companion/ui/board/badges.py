"""The letter of each choice, on the board: beside its pawn, and where that pawn would end."""

from collections.abc import Sequence

from companion.dialogue.prompt import Choice
from companion.rules.board import HOME, START, Place
from companion.rules.position import Pawn, Pawns
from companion.ui.board.geometry import Geometry
from companion.ui.board.plan import Circle
from companion.ui.board.trail import beside, target_ring
from companion.ui.kit import art, icons, theme
from companion.ui.kit.layout import Point
from companion.ui.kit.painter import Painter, heading

BADGE_RADIUS = 11
_RIM = 2


def paint_letters(p: Painter, g: Geometry, choices: Sequence[Choice], pawns: Pawns) -> None:
    for choice in choices:
        if choice.ends and choice.ends.place != HOME:
            centre = g.centres[choice.ends]
            target_ring(p, g, centre, theme.INK)
            if not any(choice.ends.place in places for places in pawns.values()):
                p.disc(centre, g.pawn_radius * 0.7, theme.WHITE)
                p.glyph(choice.letter or "•", centre, g.pawn_radius * 1.15, theme.INK)
    lettered = [choice for choice in choices if choice.letter]
    centres = badge_centres(g, [choice.pawns[0] for choice in lettered], pawns)
    for choice, centre in zip(lettered, centres, strict=True):
        art.letter_badge(p, centre, BADGE_RADIUS, choice.letter)


def badge_centres(g: Geometry, lettered: Sequence[Pawn], pawns: Pawns) -> list[Point]:
    """Each beside its pawn, and clear of every pawn and of the other badges if it can be."""
    taken = [
        g.seat(Pawn(colour, number), place)
        for colour, places in pawns.items()
        for number, place in enumerate(places)
    ]
    centres = []
    for pawn in lettered:
        place = pawns[pawn.colour][pawn.number]
        spots = _around(g, pawn, place)
        clear = (spot for spot in spots if _overlap(g, spot, taken) == 0)
        centres.append(next(clear, None) or min(spots, key=lambda spot: _overlap(g, spot, taken)))
        taken.append(Circle(centres[-1], BADGE_RADIUS + _RIM))
    return centres


def _around(g: Geometry, pawn: Pawn, place: Place) -> list[Point]:
    """The best places first: close to the pawn, and away from the track or from its Start."""
    seat, pen = g.seat(pawn, place), g.centre(pawn.colour, place)
    if place == START:
        angle = heading(pen, seat.centre) if seat.centre != pen else 0
    else:
        angle = heading(seat.centre, beside(g, pawn.colour, place, 1))
    reach = seat.radius + BADGE_RADIUS + _RIM
    return [
        icons.polar(*seat.centre, reach + further, angle + turn)
        for further in (0, 8, 16)
        for turn in sorted(range(-165, 181, 15), key=abs)
    ]


def _overlap(g: Geometry, centre: Point, taken: list[Circle]) -> float:
    badge = Circle(centre, BADGE_RADIUS + _RIM)
    off_the_board = 0 if g.box.inset(badge.radius).contains(centre) else BADGE_RADIUS
    return off_the_board + sum(-gap for gap in map(badge.gap, taken) if gap < -0.5)
