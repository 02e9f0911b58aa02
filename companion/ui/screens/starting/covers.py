"""A picture for each edition that can be told from the others across a table."""

from zlib import crc32

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.finding import Contents
from companion.editions.model import Edition
from companion.rules.cards import PRINTED
from companion.ui.kit import art, card_art, theme
from companion.ui.kit.art import Picture
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter

_TEAL, _OLIVE, _BROWN = (0.0, 0.62, 0.68, 1.0), (0.45, 0.6, 0.1, 1.0), (0.42, 0.24, 0.14, 1.0)
_OWN_FILLS = (
    theme.PINK,
    theme.PAINTS["blue"].main,
    theme.BRONZE,
    theme.SOFT_INK,
    theme.ORANGE,
    _TEAL,
    _OLIVE,
    _BROWN,
)
_OWN_SIGNS = ("heart", "star", "moon", "crown", "home", "safe", "slide")


def cover(edition: Edition, among: int | None = None) -> Picture:
    """A family's own has a colour and a sign of its own too, by its place `among` theirs."""

    def picture(p: Painter, box: Box) -> None:
        box = Box.around(box.centre, min(box.w, box.h * 1.9), box.h)
        strip, stage = box.inset(box.h * 0.07).cut_bottom(box.h * 0.17)
        if edition.name in BUILT_IN:
            p.rect(box, _fill(edition), 10)
        else:
            number = crc32(edition.name.encode()) if among is None else among
            p.rect(box, _OWN_FILLS[number % len(_OWN_FILLS)], 10)
            sign, stage = stage.cut_left(stage.w * 0.42)
            p.icon(_OWN_SIGNS[number % len(_OWN_SIGNS)], sign.centre, sign.side * 0.85, theme.WHITE)
        paint_contents(p, stage, kind_of(edition))
        radius = min(strip.h / 2, strip.w / edition.pawns / 2.5)
        for at in range(edition.pawns):
            x = strip.centre[0] + (at - (edition.pawns - 1) / 2) * radius * 2.5
            p.icon("pawn", (x, strip.centre[1]), radius * 3.4, theme.WHITE)

    return picture


def kind_of(edition: Edition) -> Contents:
    if edition.spins:
        return "spinner"
    if edition.has_tokens:
        return "characters"
    return "power-ups" if edition.power_ups else "cards"


def paint_contents(p: Painter, box: Box, contents: Contents) -> None:
    """The thing that only this kind of box has."""
    size, (x, y) = min(box.h, box.w / 1.8) * 0.92, box.centre
    left, right = (x - size * 0.46, y), (x + size * 0.46, y)
    if contents == "spinner":
        art.badge(p, box.centre, box.side * 0.48, "spinner", theme.FROST, theme.INK)
    elif contents == "characters":
        art.badge(p, left, size * 0.46, "teleport", theme.FROST, theme.VIOLET)
        art.token(p, right, size * 0.46, character=2)
    elif contents == "power-ups":
        art.power_up(p, left, size * 0.48, "fire")
        art.power_up(p, right, size * 0.48, "ice")
    else:
        width = min(size * 0.7, 68)
        back, front = (
            Box.around((x + way * width * 0.54, y), width, width * 1.36) for way in (-1, 1)
        )
        card_art.back(p, back, built_in("classic"))
        card_art.front(p, front, PRINTED["sorry"])


def _fill(edition: Edition) -> theme.Rgba:
    return {
        "spinner": theme.PAINTS["green"].main,
        "characters": theme.VIOLET,
        "power-ups": theme.INK,
        "cards": theme.PAINTS["red"].main,
    }[kind_of(edition)]
