"""Paints a sticker, or the gap where one will go."""

from companion.ui.kit import art, theme
from companion.ui.kit.icons import polar
from companion.ui.kit.layout import Point
from companion.ui.kit.painter import Painter
from companion.words.stickers import KINDS, Sticker


def paint_sticker(p: Painter, centre: Point, radius: float, sticker: Sticker) -> None:
    """It has a star for each step after the first, and is stuck on a little askew."""
    if not sticker.level:
        faint = theme.mixed(theme.SAND, theme.BRONZE, 0.25)
        p.icon("dashed", centre, radius * 1.9, faint)
        p.icon(sticker.kind.mark.icon, centre, radius, faint)
        return
    with p.transformed(centre, angle=(-9, 6, -4, 10)[KINDS.index(sticker.kind) % 4]):
        for angle in range(0, 360, 30):
            p.disc(polar(*centre, radius * 0.8, angle), radius * 0.24, theme.GOLD)
        p.disc(centre, radius * 0.86, theme.WHITE)
        art.mark(p, centre, radius * 1.52, sticker.kind.mark)
    stars = sticker.level - 1
    for at in range(stars):
        star = polar(*centre, radius * 0.86, 90 - (at - (stars - 1) / 2) * 34)
        p.icon("star", star, radius * 0.74, theme.INK)
        p.icon("star", star, radius * 0.52, theme.GOLD)
