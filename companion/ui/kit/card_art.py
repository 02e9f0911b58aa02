"""Paints cards and a spinner's wedges, with what each allows in pictures."""

from companion.editions.model import Edition
from companion.language.message import Message
from companion.rules.cards import Card
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.livery import livery
from companion.ui.kit.painter import Painter
from companion.ui.kit.theme import PAINTS, Rgba
from companion.words.cards import pictures

TALL = 1.4
_RED = PAINTS["red"].main
# Any narrower, and a card has room only for its number.
_PICTURED = 56


def glyph(card: Card) -> str:
    if card.bumps_from_start:
        return "!"
    return art.signed(card.forward or card.back, back=card.only_goes_back)


def tint(card: Card) -> Rgba:
    """A card that never goes forward looks unlike the others at a glance."""
    is_odd = card.only_goes_back or card.bumps_from_start
    return PAINTS["red"].tint if is_odd else theme.WHITE


def back(p: Painter, box: Box, edition: Edition) -> None:
    look = livery(edition)
    inside = blank(p, box, theme.WHITE).inset(box.w * 0.06)
    p.rect(inside, look.back, box.w * 0.07)
    for at, (across, down) in enumerate(((0.26, 0.14), (0.74, 0.14), (0.74, 0.86), (0.26, 0.86))):
        sign = look.signs[at % len(look.signs)]
        p.icon(
            sign, inside.at(across, down), box.w * 0.22, theme.mixed(look.back, theme.WHITE, 0.5)
        )
    p.disc(box.centre, box.w * 0.33, theme.WHITE)
    for paint, x, y in zip(PAINTS.values(), (0, 1, 0, -1), (-1, 0, 1, 0), strict=True):
        centre = box.centre[0] + x * box.w * 0.165, box.centre[1] + y * box.w * 0.165
        p.icon(paint.shape, centre, box.w * 0.21, paint.main)


def front(p: Painter, box: Box, card: Card) -> None:
    inside = blank(p, box, tint(card))
    if box.w < _PICTURED:
        value(p, box.centre, box.w * 0.4, card)
        return
    ways = pictures(card)
    strip, above = inside.inset(box.w * 0.03).cut_bottom(box.w * 0.46)
    value(p, above.centre, box.w * 0.39, card)
    size = min(strip.h * 0.88, strip.w / len(ways) / 1.1)
    art.marks(p, Box.around(strip.centre, strip.w, size), ways, centred=True)


def wedge(p: Painter, centre: Point, radius: float, card: Card) -> None:
    """What a spinner has stopped on, as a disc."""
    p.disc(centre, radius, theme.INK)
    p.disc(centre, radius * 0.96, tint(card))
    if radius * 2 < _PICTURED:
        value(p, centre, radius * 0.9, card)
        return
    value(p, (centre[0], centre[1] - radius * 0.3), radius * 0.56, card)
    ways = pictures(card)
    size = radius * min(0.56, 1.25 / len(ways))
    strip = Box.around((centre[0], centre[1] + radius * (0.6 - 0.04 * len(ways))), radius * 2, size)
    art.marks(p, strip, ways, centred=True)


def value(p: Painter, centre: Point, radius: float, card: Card) -> None:
    if not card.bumps_from_start:
        fill, ink = (_RED, theme.WHITE) if card.only_goes_back else (theme.GOLD, theme.INK)
        p.disc(centre, radius, fill)
        p.glyph(glyph(card), centre, radius * (1.4 if len(glyph(card)) < 2 else 1.2), ink)
        return
    p.icon("burst", centre, radius * 2.35, _RED)
    if radius > 30:
        p.word(Message("printed.sorry"), centre, radius * 0.56, theme.WHITE, radius * 1.6)
    else:
        p.glyph(glyph(card), centre, radius * 1.3, theme.WHITE)


def decided(p: Painter, box: Box, card: Card, *, spins: bool) -> None:
    """What a decision is about: a card, a wedge, a power-up or the zoom."""
    if card.power:
        art.power_up(p, box.centre, box.side / 2, "ice" if card.power == "ice" else "fire")
    elif card.zooms:
        art.badge(p, box.centre, box.side / 2, "zoom", theme.VIOLET, theme.WHITE)
    elif spins:
        wedge(p, box.centre, box.side / 2, card)
    else:
        width = min(box.w, box.h / TALL)
        front(p, Box.around(box.centre, width, width * TALL), card)


def blank(p: Painter, box: Box, fill: Rgba) -> Box:
    inside = box.inset(max(box.w * 0.02, 1.5))
    p.rect(box, theme.INK, box.w * 0.12)
    p.rect(inside, fill, box.w * 0.1)
    return inside
