"""Paints the winners, and the confetti that falls on them."""

import math
import random

from companion.rules.seats import Seat, Setup
from companion.table.events import Scene
from companion.ui.kit import art, icons, theme
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.painter import Painter

_STARS = ((0.08, 0.15, 36), (0.92, 0.2, 46), (0.1, 0.82, 48), (0.9, 0.86, 32))


def paint_podium(p: Painter, box: Box, scene: Scene, seats: Setup) -> None:
    """`seats` are as they were at the win."""
    prompt, winners = scene.prompt, scene.state.winners
    paint = theme.PAINTS[prompt.colour]
    p.rect(box, paint.main)
    words, stage = box.inset(14).cut_bottom(104)
    (x, y), radius = stage.at(0.5, 0.56), stage.side * (0.19 if winners[1:] else 0.27)
    p.icon("burst", stage.centre, stage.side, theme.mixed(paint.main, theme.WHITE, 0.25))
    for across, down, size in _STARS:
        p.icon("star", stage.at(across, down), size, paint.tint, size * 7)
    spacing = min(radius * 2.5, stage.w / len(winners))
    for at, colour in enumerate(winners):
        centre = x + (at - (len(winners) - 1) / 2) * spacing, y
        _paint_winner(p, centre, min(radius, spacing / 2), seats.seat(colour))
    title, hint = words.cut_top(70)
    p.text(prompt.title, title, 56, paint.on_main, bold=True)
    p.text(prompt.hint, hint, 22, paint.on_main)


def paint_confetti(p: Painter, box: Box, fallen: float) -> None:
    scatter, paints = random.Random(0), list(theme.PAINTS.values())
    for index in range(56 if fallen < 1 else 0):
        across, delay, sway = scatter.random(), scatter.random() * 0.55, scatter.random() * 6
        down = (fallen - delay) / 0.45
        if 0 < down < 1:
            x, y = box.at(across + 0.03 * math.sin(down * 9 + sway), down * 1.1 - 0.05)
            paint = paints[index % 4]
            ink = theme.mixed(paint.main, theme.WHITE, 0.35)
            p.icon(paint.shape, (x, y), 18, ink, down * 500 + sway * 60)


def _paint_winner(p: Painter, centre: Point, radius: float, seat: Seat) -> None:
    art.player(p, centre, radius, seat, cheers=True)
    crown, size = (centre[0], centre[1] - radius * 1.3), radius
    # Outlined and pale, or it would be lost on yellow.
    for angle in range(0, 360, 30):
        p.icon("crown", icons.polar(*crown, 5, angle), size, theme.INK)
    is_yellow = theme.PAINTS[seat.colour].on_main == theme.INK
    p.icon("crown", crown, size, theme.WHITE if is_yellow else theme.GOLD)
