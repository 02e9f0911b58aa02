"""The pawns that answer a question, drawn large on a board that has receded behind them."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import combinations, product
from typing import NamedTuple

from companion.dialogue.prompt import Choice, Prompt
from companion.rules.position import Pawn
from companion.rules.power_ups import PowerUps
from companion.ui.board.geometry import Geometry
from companion.ui.board.power_ups import POWERS
from companion.ui.kit import art, theme
from companion.ui.kit.icons import polar
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.painter import Painter, heading
from companion.words.phrases import Mark

_RADIUS, _SIGN_RADIUS = 30, 20
# More than this many would crowd each other far from their squares.
_ROOMY, _CROWDED_RADIUS = 6, 27
_SHOVES = 4
# Pawns are shoved this much further apart than they must be.
_SLACK = 2
_VEIL = theme.faded(theme.mixed(theme.SLATE, theme.PAINTS["blue"].main, 0.35), 0.5)


class BigPawn(NamedTuple):
    # Its place among the prompt's choices.
    number: int
    choice: Choice
    pawn: Pawn
    # Where it really stands, and where there is room to draw it and its signs.
    square: Point
    box: Box
    signs: tuple[tuple[Mark, Point], ...] = ()


def laid_out(g: Geometry, prompt: Prompt) -> list[BigPawn]:
    """Each as near to its square as it can be without touching another."""
    answers = [(index, each, each.pawn) for index, each in prompt.on_the_board.items() if each.pawn]
    radius = _RADIUS if len(answers) <= _ROOMY else _CROWDED_RADIUS
    squares = [
        g.centre(pawn.colour, prompt.pawns[pawn.colour][pawn.number]) for *_, pawn in answers
    ]
    centres = _spread(squares, g.box.inset(radius), 2 * radius + _SLACK)
    busy, found = list(centres), []
    for (index, choice, pawn), square, centre in zip(answers, squares, centres, strict=True):
        signs = []
        for mark in choice.caption.signs:
            busy.append(_room_for_a_sign(g, centre, radius, busy))
            signs.append((mark, busy[-1]))
        box = Box.around(centre, 2 * radius)
        found.append(BigPawn(index, choice, pawn, square, box, tuple(signs)))
    return found


def nearest(pawns: Sequence[BigPawn], point: Point) -> BigPawn | None:
    """The one that a finger is on, or else the nearest, with its signs counted as part of it."""

    def gap(big: BigPawn) -> tuple[bool, float]:
        parts = (big.box.centre, big.square, *(centre for _, centre in big.signs))
        return not big.box.contains(point), min(math.dist(point, each) for each in parts)

    return min(pawns, key=gap, default=None)


def paint_veil(p: Painter, g: Geometry) -> None:
    p.rect(g.box, _VEIL, min(theme.RADIUS, g.cell * 0.4))


def paint(
    p: Painter, pawns: Sequence[BigPawn], held: PowerUps | None, scales: Mapping[Pawn, float]
) -> None:
    for big in pawns:
        radius = big.box.w / 2
        if big.choice.wins:
            p.icon("burst", big.box.centre, radius * 3.3, theme.GOLD)
        if math.dist(big.square, big.box.centre) > radius * 0.75:
            p.bar(big.square, big.box.centre, 9, theme.WHITE)
            p.disc(big.square, 11, theme.WHITE)
            p.disc(big.square, 8, theme.PAINTS[big.pawn.colour].main)
        for mark, centre in big.signs:
            p.bar(big.box.centre, centre, 2 * _SIGN_RADIUS + 4, theme.WHITE)
            art.mark(p, centre, 2 * _SIGN_RADIUS, mark)
    for big in pawns:
        with p.transformed(big.box.centre, scale=scales.get(big.pawn, 1)):
            _paint_pawn(p, big, held)


def _paint_pawn(p: Painter, big: BigPawn, held: PowerUps | None) -> None:
    centre, radius, paint = big.box.centre, big.box.w / 2, theme.PAINTS[big.pawn.colour]
    p.disc(centre, radius, paint.main)
    p.disc(centre, radius - 4, theme.WHITE)
    art.pawn(p, centre, radius * 0.72, big.pawn.colour)
    if leg := big.choice.leg:
        fate = Mark("switch" if leg.action == "switch" else "burst")
        art.mark(p, big.box.at(0.17, 0.2), radius * 0.78, fate)
    for power in POWERS if held else ():
        if getattr(held, power) == big.pawn:
            art.power_up(p, big.box.at(0.8, 0.25), radius * 0.42, power)


def _spread(points: Sequence[Point], area: Box, gap: float) -> list[Point]:
    """Move points within the `area` until a square of side `gap` round each overlaps no other."""

    def kept_in(x: float, y: float) -> Point:
        return min(max(x, area.x), area.right), min(max(y, area.y), area.bottom)

    # Neighbours give way to each other equally, which is all that two of them need.
    wanted = [kept_in(*point) for point in points]
    for one, other in list(combinations(range(len(points)), 2)) * _SHOVES:
        if (overlap := gap - _apart(wanted[one], wanted[other])) > 0:
            way, push = heading(points[one], points[other]), overlap / 2 + 0.5
            wanted[one] = kept_in(*polar(*wanted[one], -push, way))
            wanted[other] = kept_in(*polar(*wanted[other], push, way))

    placed: list[Point] = []

    def is_free(point: Point) -> bool:
        return all(_apart(point, each) >= gap - _SLACK for each in placed)

    for square, point in zip(points, wanted, strict=True):
        if is_free(point):
            placed.append(point)
        else:
            anywhere = (area.at(x / 32, y / 32) for x, y in product(range(33), repeat=2))
            placed.append(next(filter(is_free, sorted(anywhere, key=partial(math.dist, square)))))
    return placed


def _apart(one: Point, other: Point) -> float:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def _room_for_a_sign(g: Geometry, pawn: Point, radius: float, busy: Sequence[Point]) -> Point:
    """A point that touches the pawn, as far towards the middle as is clear of everything else."""
    inward, reach = heading(pawn, g.box.centre), radius + _SIGN_RADIUS - 3
    points = [
        polar(*pawn, reach, inward + turn) for turn in (0, 30, -30, 60, -60, 90, -90, 135, -135)
    ]
    on_the_board = [each for each in points if g.box.inset(_SIGN_RADIUS).contains(each)]

    def clearance(point: Point) -> float:
        gaps = (math.dist(point, each) for each in busy if each != pawn)
        return min(reach, min(gaps, default=reach))

    return max(on_the_board, key=clearance)
