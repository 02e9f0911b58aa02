"""The icons, each a few strokes on a 24 by 24 grid."""

import math
from typing import Literal, NamedTuple

from companion.ui.kit.layout import Point

GRID = 24


class Shape(NamedTuple):
    """A line with round ends, or a filled outline with corners as round as its `width`."""

    kind: Literal["line", "fill"]
    points: tuple[Point, ...]
    width: float
    erases: bool = False


def _pairs(numbers: tuple[float, ...]) -> tuple[Point, ...]:
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def line(*numbers: float, width: float = 2.6) -> Shape:
    return Shape("line", _pairs(numbers), width)


def fill(*numbers: float, width: float = 1.6) -> Shape:
    return Shape("fill", _pairs(numbers), width)


def dot(x: float, y: float, radius: float) -> Shape:
    return Shape("line", ((x, y),), radius * 2)


def slab(left: float, top: float, right: float, bottom: float, radius: float = 1.5) -> Shape:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    return fill(left, top, right, top, right, bottom, left, bottom, width=radius * 2)


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    return x + radius * math.cos(math.radians(degrees)), y + radius * math.sin(
        math.radians(degrees)
    )


def arc(x: float, y: float, radius: float, start: int, end: int, width: float = 2.6) -> Shape:
    angles = (*range(start, end, 8), end)
    return Shape("line", tuple(polar(x, y, radius, angle) for angle in angles), width)


def ring(x: float, y: float, radius: float, width: float = 2.4) -> Shape:
    return arc(x, y, radius, 0, 360, width)


def star(points: int, outer: float, inner: float, y: float = 12, width: float = 1.4) -> Shape:
    radii = (outer, inner) * points
    corners = (polar(12, y, radius, 180 * at / points - 90) for at, radius in enumerate(radii))
    return Shape("fill", tuple(corners), width)


def cut(shape: Shape) -> Shape:
    return shape._replace(erases=True)


def shrunk(shapes: list[Shape], share: float, x: float, y: float) -> list[Shape]:
    """The same shapes at a `share` of their size, centred on another point."""
    return [
        s._replace(
            points=tuple((x + (a - 12) * share, y + (b - 12) * share) for a, b in s.points),
            width=s.width * share,
        )
        for s in shapes
    ]


def mirrored(shapes: list[Shape]) -> list[Shape]:
    return [s._replace(points=tuple((GRID - x, y) for x, y in s.points)) for s in shapes]


_ARROW = [line(4, 12, 19, 12, width=3.2), line(13, 5.5, 19.5, 12, 13, 18.5, width=3.2)]
_ROBOT_HEAD = [
    slab(4, 7, 20, 20.5, 3.5),
    line(2, 12, 2, 16, width=2),
    line(22, 12, 22, 16, width=2),
]
_UNDO = [
    arc(13.5, 14, 6, -90, 90),
    line(13.5, 8, 5, 8),
    line(13.5, 20, 8, 20),
    line(9, 3.5, 4.5, 8, 9, 12.5),
]
_SPEAKER = fill(3, 9.5, 6.5, 9.5, 11.5, 5, 11.5, 19, 6.5, 14.5, 3, 14.5)
_FOOT = [line(12, 7, 12, 11, width=9), line(12, 19, 12, 19.6, width=7)]
_PAWN = [
    dot(12, 5.6, 4.1), line(8.6, 10.4, 15.4, 10.4, width=2),
    fill(9.6, 11, 14.4, 11, 17.8, 19.5, 6.2, 19.5), slab(4.3, 18.9, 19.7, 22.5, 1.8),
]  # fmt: skip
_CHEVRON = [line(9, 4.5, 16.5, 12, 9, 19.5, width=3.4)]

# fmt: off
_FLAME = [dot(12, 15, 7), fill(12.5, 1.5, 18, 10.5, 19, 15, 5, 15, 5.5, 7.5, 8.5, 10, 9.5, 5.5),
          cut(dot(12, 17, 3)), cut(fill(12.3, 11, 14.6, 15.8, 9.4, 15.8, width=0.6))]
_SNOWFLAKE = [shape for angle in range(30, 390, 60) for shape in (
    line(12, 12, *polar(12, 12, 10.3, angle), width=2.1),
    line(*polar(12, 12, 9.3, angle - 21), *polar(12, 12, 6, angle), *polar(12, 12, 9.3, angle + 21), width=1.6),
)]
ICONS: dict[str, list[Shape]] = {
    # The colours' shapes.
    "circle": [dot(12, 12, 9)],
    "square": [slab(4, 4, 20, 20, 2)],
    "triangle": [fill(12, 2.5, 21.5, 18.5, 2.5, 18.5)],
    "diamond": [fill(12, 1.5, 22.5, 12, 12, 22.5, 1.5, 12)],
    # Moves.
    # With a margin for its outlines.
    "pawn": shrunk(_PAWN, 0.84, 12, 12),
    "shine": shrunk([arc(12, 5.6, 2.5, 195, 260, 1.1)], 0.84, 12, 12),
    # An arrow to the left or right would be wrong on one side of the board, so these have none.
    "forward": [*shrunk(_FOOT, 0.66, 7.4, 14.6), *shrunk(_FOOT, 0.66, 16.6, 8.4)],
    "back": [arc(12, 12.6, 8.4, -84, 205, 2.8), fill(12.6, 0.6, 12.6, 7.8, 6.8, 4.2, width=1), line(8.8, 12.6, 15.2, 12.6, width=2.8)],
    "enter": [arc(12, 14.5, 7.6, -28, 208, 2.2), *shrunk(_PAWN, 0.66, 12, 8.6)],
    "split": [*shrunk(_PAWN, 0.56, 5.4, 12.5), *shrunk(_PAWN, 0.56, 18.6, 12.5),
              *(line(12, y, 12, y + 2.6, width=1.7) for y in (2, 7.8, 13.6, 19.4))],
    "draw-again": [slab(1.5, 3, 14.5, 21, 2.5), cut(fill(8, 8.2, 10.8, 12, 8, 15.8, 5.2, 12, width=0.8)), cut(dot(18.4, 12, 5.6)),
                   line(18.6, 8, 18.6, 16, width=2.6), line(14.6, 12, 22.6, 12, width=2.6)],
    "switch": [line(4, 7.5, 19, 7.5), line(15.5, 3.5, 19.5, 7.5, 15.5, 11.5),
               line(20, 16.5, 5, 16.5), line(8.5, 12.5, 4.5, 16.5, 8.5, 20.5)],
    "slide": [line(4, 20.5, 4, 4.5, 8, 4.5, width=2.2), line(4, 10.5, 8, 10.5, width=1.8),
              line(4, 15.5, 8, 15.5, width=1.8), line(8, 4.5, 8, 20.5, width=1.8),
              line(8, 4.8, 10.5, 6, 12.5, 9.5, 14.5, 15, 16.5, 18.3, 19, 19.6, 21.5, 19.8, width=3)],
    "teleport": [Shape("line", tuple(polar(12, 12.6, 1 + turn / 82, turn) for turn in range(0, 760, 10)), 2.3)],
    "home": [fill(12, 3, 21.5, 11.5, 18.5, 11.5, 18.5, 20, 5.5, 20, 5.5, 11.5, 2.5, 11.5),
             cut(slab(9.8, 13.5, 14.2, 23))],
    "safe": [fill(12, 2.5, 20, 5.5, 19.5, 13, 16.5, 18, 12, 21.5, 7.5, 18, 4.5, 13, 4, 5.5),
             cut(line(8.3, 11.8, 11, 14.5, 15.8, 9, width=2.2))],
    "zoom": [fill(21, 3, 20, 9, 17, 13, 12, 16, 8, 12, 11, 7, 15, 4), cut(dot(15.5, 8.5, 1.9)),
             fill(9, 7.5, 5.5, 8, 3, 11.5, 6.5, 11.5, width=1), fill(16.5, 15, 16, 18.5, 12.5, 21, 12.5, 17.5, width=1),
             fill(6.5, 15, 9, 17.5, 6.5, 20, 3, 21, 4, 17.5, width=1)],
    "pass": [slab(6, 5, 10.4, 19), slab(13.6, 5, 18, 19)],
    "star": [star(5, 10.2, 4.8, y=12.8)],
    "burst": [star(10, 11.4, 8, width=0.8)],
    "arrowhead": [fill(5, 3.5, 21, 12, 5, 20.5, width=2.4)],
    "target": [dot(12, 9.5, 7), fill(6.5, 13, 17.5, 13, 12, 21.5), cut(dot(12, 9.5, 2.8))],
    "dashed": [arc(12, 12, 11, angle, angle + 18, 1.7) for angle in range(0, 360, 36)],
    "ice": _SNOWFLAKE,
    "thaw": [dot(12, 15, 6.5), fill(12, 2.5, 17.3, 12, 6.7, 12)],
    "fire": _FLAME,
    "dash": [fill(14.5, 1.8, 5, 13.5, 11, 13.5, 9.5, 22.2, 19, 10, 13, 10, width=1.2)],
    "bonus": [fill(9.5, 6, 17.5, 13, 15, 13, 15, 21, 4, 21, 4, 13, 1.5, 13), cut(slab(7.8, 15.5, 11.2, 24)),
              line(19, 2, 19, 9, width=2.4), line(15.5, 5.5, 22.5, 5.5, width=2.4)],
    "discard": [slab(5, 2, 19, 22, 2.5), cut(line(9, 9, 15, 15, width=2.2)), cut(line(15, 9, 9, 15, width=2.2))],
    # Controls.
    "arrow": _ARROW,
    "done": [line(4, 13, 9.5, 18.5, 20, 6, width=3.8)],
    "close": [line(6, 6, 18, 18, width=3.2), line(18, 6, 6, 18, width=3.2)],
    "undo": _UNDO,
    "redo": mirrored(_UNDO),
    "next": _CHEVRON,
    "previous": mirrored(_CHEVRON),
    "repeat": [slab(2, 3.5, 22, 17.5, 4), fill(6.5, 16, 12, 16, 6.5, 21.5),
               *(cut(dot(x, 10.5, 1.5)) for x in (7.5, 12, 16.5))],
    "again": [arc(12, 12.5, 8, 0, 305), fill(20.5, 3.5, 20.5, 9.5, 14.5, 9.5)],
    "menu": [line(4, y, 20, y, width=2.8) for y in (6, 12, 18)],
    "sound": [_SPEAKER, arc(12, 12, 4.5, -45, 45, 2), arc(12, 12, 9, -45, 45, 2)],
    "muted": [_SPEAKER, line(16, 9, 22, 15, width=2.2), line(22, 9, 16, 15, width=2.2)],
    "plus": [line(12, 5, 12, 19, width=3.4), line(5, 12, 19, 12, width=3.4)],
    "minus": [line(5, 12, 19, 12, width=3.4)],
    "play": [fill(7, 4.5, 20, 12, 7, 19.5, width=2.6)],
    "pencil": [fill(4, 20, 5, 15.5, 16.5, 4, 20, 7.5, 8.5, 19), cut(line(13, 4.5, 19.5, 11, width=1.2))],
    "erase": [fill(2, 12, 8, 5.5, 21.5, 5.5, 21.5, 18.5, 8, 18.5),
              cut(line(11.5, 9, 17.5, 15, width=2)), cut(line(17.5, 9, 11.5, 15, width=2))],
    "space": [line(4, 11, 4, 16, 20, 16, 20, 11)],
    "list": [shape for y in (6, 12, 18) for shape in (dot(4.5, y, 1.9), line(10, y, 20.5, y))],
    "warning": [fill(12, 3.5, 21.5, 20, 2.5, 20, width=2.4), cut(line(12, 9, 12, 13.5, width=2.4)),
                cut(dot(12, 17.4, 1.4))],
    "up": [line(12, 20, 12, 5, width=3.2), line(5.5, 11, 12, 4.5, 18.5, 11, width=3.2)],
    "help": [dot(12, 12, 10.5), cut(arc(12, 9.3, 3.3, 180, 430, 2.4)), cut(line(13, 12.4, 12, 13.8, width=2.4)), cut(dot(12, 17.7, 1.5))],
    "globe": [ring(12, 12, 9.6, 2), line(2.6, 12, 21.4, 12, width=1.8), arc(20, 12, 12.4, 131, 229, 1.8), arc(4, 12, 12.4, -49, 49, 1.8)],
    "eye": [fill(1.5, 12, 6, 7, 12, 5.3, 18, 7, 22.5, 12, 18, 17, 12, 18.7, 6, 17), cut(dot(12, 12, 5)), dot(12, 12, 2.7)],
    "lock": [slab(4.5, 10, 19.5, 22, 2.5), arc(12, 7.5, 4.5, 180, 360), line(7.5, 7.5, 7.5, 11), line(16.5, 7.5, 16.5, 11), cut(line(12, 14.5, 12, 17.5))],
    "ruling": [dot(8, 3.8, 2.8), slab(4.2, 7.6, 11.8, 15.5, 2), line(6.3, 15, 6.3, 22, width=2.6), line(9.7, 15, 9.7, 22, width=2.6), line(11, 9.5, 14.6, 15.6, width=1.9),
               dot(18.3, 12, 2.1), slab(16, 14.8, 20.6, 19.2, 1.3), line(17.2, 19, 17.2, 22.4, width=1.7), line(19.4, 19, 19.4, 22.4, width=1.7), line(14.6, 15.6, 16.4, 16, width=1.5)],
    "heart": [dot(7.8, 9, 4.8), dot(16.2, 9, 4.8), fill(4.6, 12.2, 19.4, 12.2, 12, 20)],
    "clock": [dot(12, 12, 10.5), cut(line(12, 6, 12, 12.4, 16.2, 15, width=2.4))],
    "hand": [slab(7.2, 11, 20.4, 22, 5), line(3.4, 13, 9.4, 19.2, width=3.2),
             *(line(x, y, x, 15, width=2.7) for x, y in ((8.55, 4.8), (12.05, 3), (15.55, 4.2), (19.05, 7.4)))],
    "touch": [slab(8.6, 13, 20.6, 23, 4.5), line(10.2, 6.6, 10.2, 16, width=3.2), line(4.8, 15.4, 10.4, 20.6, width=3),
              *(line(x, y, x, 15, width=2.6) for x, y in ((13.6, 11.6), (16.5, 12.2), (19.3, 13.2))), arc(10.2, 6.2, 4.8, 160, 380, 1.4)],
    "corner": [slab(2.5, 2.5, 12.5, 12.5), slab(14.5, 4.5, 21.5, 10.5, 1), slab(4.5, 14.5, 10.5, 21.5, 1)],
    "shield": [dot(12, 12, 10.8), cut(ring(12, 12, 8.2, 1.2)), cut(star(5, 5.2, 2.3, width=0.8))],
    "leave": [line(11, 3.5, 4.5, 3.5, 4.5, 20.5, 11, 20.5), line(10.5, 12, 21, 12), line(17, 7.8, 21.2, 12, 17, 16.2)],
    "people": [shape for x in (6.5, 17.5) for shape in (dot(x, 7, 3.2), fill(x - 1.3, 9, x + 1.3, 9, x + 4, 19.5, x - 4, 19.5))],
    "person": [dot(12, 6.8, 4), fill(10.4, 9.5, 13.6, 9.5, 17.5, 20.5, 6.5, 20.5)],
    "power": [arc(12, 13, 8, -52, 232, 2.8), line(12, 3, 12, 12, width=2.8)],
    "moon": [dot(12, 12, 9.5), cut(dot(17, 8, 8))],
    "cog": [dot(12, 12, 7.6), *(line(*polar(12, 12, 9, a), *polar(12, 12, 9, a + 180), width=3.8) for a in (0, 45, 90, 135)), cut(dot(12, 12, 3.4))],
    "bin": [line(4, 6, 20, 6), line(9.5, 3.3, 14.5, 3.3), fill(6, 9.5, 18, 9.5, 17, 21, 7, 21), cut(line(10, 12, 10, 18.5, width=1.5)), cut(line(14, 12, 14, 18.5, width=1.5))],
    "robot-thinks": [*_ROBOT_HEAD, line(12, 3.5, 12, 7, width=1.6), dot(12, 2.8, 1.8), cut(dot(8.7, 12, 2.6)), cut(dot(15.3, 12, 2.6)), dot(9.6, 11, 1.2), dot(16.2, 11, 1.2), cut(line(11, 17.6, 15, 17, width=1.3))],
    "robot-cheers": [*_ROBOT_HEAD, line(12, 3.5, 12, 7, width=1.6), dot(12, 2.8, 1.8), line(7, 2.2, 8.2, 3.6, width=1.1), line(17, 2.2, 15.8, 3.6, width=1.1), cut(arc(8.6, 12.4, 1.8, 190, 350, 1.3)), cut(arc(15.4, 12.4, 1.8, 190, 350, 1.3)),
                     cut(fill(8.8, 15.2, 15.2, 15.2, 14.2, 17.4, 12, 18.3, 9.8, 17.4, width=1))],
    "robot-sulks": [*_ROBOT_HEAD, line(12, 7, 12.4, 4.2, 14.6, 3.2, width=1.6), dot(16.6, 4, 1.8), cut(dot(8.7, 13, 1.5)), cut(dot(15.3, 13, 1.5)), cut(line(6.8, 10.9, 10, 9.7, width=1)), cut(line(17.2, 10.9, 14, 9.7, width=1)), cut(arc(12, 20, 3.4, 222, 318, 1.3))],
    "robot": [*_ROBOT_HEAD, line(12, 3.5, 12, 7, width=1.6), dot(12, 2.8, 1.8),
              cut(dot(8.7, 12, 1.9)), cut(dot(15.3, 12, 1.9)), cut(arc(12, 13.5, 4, 48, 132, 1.4))],
    # Things on the table.
    "board": [slab(x, y, x + 6, y + 6, 1.2) for x in (2, 9, 16) for y in (2, 9, 16) if (x, y) != (9, 9)],
    "button": [dot(12, 13.5, 7), cut(slab(0, 14.2, 24, 24)), slab(2.5, 15.5, 21.5, 20.5),
               line(12, 1.5, 12, 3.5, width=1.8), line(4, 4.5, 5.4, 6, width=1.8), line(20, 4.5, 18.6, 6, width=1.8)],
    "cards": [fill(3, 7, 12, 4.5, 15.5, 18, 6.5, 20.5), cut(slab(8.3, 1.5, 23, 21, 3)), slab(9.6, 3, 21.5, 19.7, 2),
              cut(fill(15.5, 8, 18, 11.3, 15.5, 14.6, 13, 11.3, width=0.8))],
    "spinner": [ring(12, 12, 9.5), dot(12, 12, 2.6), fill(10.5, 10.5, 17, 7, 13.5, 13.5, width=1.2),
                line(12, 12, 8.5, 15.5, width=2)],
    "box": [slab(2, 5, 22, 9.5, 1.2), slab(3.8, 10.8, 20.2, 20.5), cut(line(9.5, 14, 14.5, 14, width=2))],
    "crown": [fill(3, 7.5, 8, 12.5, 12, 5, 16, 12.5, 21, 7.5, 19, 19, 5, 19),
              dot(3, 7, 1.8), dot(12, 4.4, 1.8), dot(21, 7, 1.8)],
    "phone": [slab(6.5, 5, 17.5, 22.5, 2.5), line(15, 2, 15, 6, width=2), cut(slab(8.5, 7.3, 15.5, 12.8, 1)),
              *(cut(dot(x, y, 0.9)) for x in (9.4, 12, 14.6) for y in (15.8, 19)),
              arc(8, 9, 5.5, 150, 215, 1.5), arc(16, 9, 5.5, -35, 30, 1.5)],
    "cycle": [line(6.5, 9, 12, 3.5, 17.5, 9, width=3), line(6.5, 15, 12, 20.5, 17.5, 15, width=3)],
    "turn": [slab(2.5, 10, 14.5, 22, 2), cut(slab(6, 13.5, 11, 18.5, 1)), arc(10.5, 13, 9.5, -90, -14, 2.3), fill(16.6, 10.6, 23, 9.4, 20.6, 15, width=1)],
    "export": [line(4, 13.5, 4, 20.5, 20, 20.5, 20, 13.5), line(12, 15, 12, 4), line(7.5, 8, 12, 3.5, 16.5, 8)],
    "import": [line(4, 13.5, 4, 20.5, 20, 20.5, 20, 13.5), line(12, 14.5, 12, 3.5), line(7.5, 10.5, 12, 15, 16.5, 10.5)],
    "stick": [slab(6.5, 9, 17.5, 22.5, 2.5), slab(8.2, 1.5, 15.8, 8, 0.8), cut(dot(10.5, 4.6, 0.9)), cut(dot(13.5, 4.6, 0.9)), cut(dot(12, 19, 1.3))],
    "ways": [shape for x, y in ((8, 5.5), (16, 12), (10, 18.5)) for shape in (line(3, y, 21, y, width=2), dot(x, y, 3))],
    "join": [ring(8.3, 12, 6), ring(15.7, 12, 6)],
    "screen": [slab(2, 4, 22, 17.5, 2), cut(slab(4.3, 6.3, 19.7, 15.2, 0.8)), line(8, 20.6, 16, 20.6, width=2.2)],
    "check": [ring(10, 10, 6.5, 2.8), line(15.3, 15.3, 21, 21, width=3.6)],
    "coin": [dot(12, 12, 10.5), *map(cut, shrunk([star(5, 10.2, 4.8, y=12.8)], 0.62, 12, 12))],
    "book": [fill(2.5, 5, 10.5, 6.5, 10.5, 20, 2.5, 18.5), fill(21.5, 5, 13.5, 6.5, 13.5, 20, 21.5, 18.5)],
    "colours": [dot(x, y, 4.4) for x in (6.8, 17.2) for y in (6.8, 17.2)],
    "teach": [fill(12, 4, 22.5, 9, 12, 14, 1.5, 9, width=1.2), fill(6.5, 14, 12, 16.6, 17.5, 14, 17.5, 17.5, 12, 20, 6.5, 17.5, width=1.2),
              line(21.3, 10, 21.3, 16, width=1.4), dot(21.3, 17, 1.4)],
    "quick": [fill(2.5, 5.5, 11, 12, 2.5, 18.5), fill(13, 5.5, 21.5, 12, 13, 18.5)],
    "mask": [fill(2, 8, 7, 6.5, 12, 8.5, 17, 6.5, 22, 8, 21, 14, 17, 17, 12, 14.5, 7, 17, 3, 14), cut(line(6, 11, 8.6, 11.8, width=3)), cut(line(18, 11, 15.4, 11.8, width=3))],
    "bulb": [dot(12, 9, 6.8), slab(8.6, 12, 15.4, 17.5), line(9.8, 20.3, 14.2, 20.3, width=2.4)],
    "spanner": [line(5, 19, 14, 10, width=4.2), dot(16, 8, 5.8), cut(line(16.5, 7.5, 22, 2, width=4))],
    # What each edition's board is strewn with.
    "cloud": [dot(7, 14, 4.5), dot(12.5, 10.5, 5.5), dot(18, 14.5, 4), slab(7, 13, 18, 18.5)],
    "boat": [fill(2.5, 16.5, 21.5, 16.5, 18, 21, 6, 21), fill(13, 2.5, 20, 13.5, 13, 13.5, width=1), fill(10.5, 6, 10.5, 13.5, 5, 13.5, width=1)],
    "flower": [*(dot(*polar(12, 12, 6.4, a), 4.2) for a in range(-90, 270, 72)), cut(dot(12, 12, 3.6)), dot(12, 12, 2.2)],
    # An emblem for each of an edition's four characters.
    "sun": [dot(12, 12, 5.2), *(line(*polar(12, 12, 8.2, a), *polar(12, 12, 10.4, a), width=2.2) for a in range(0, 360, 45))],
    "nut": [Shape("fill", tuple(polar(12, 12, 9.8, a) for a in range(0, 360, 60)), 1.6), cut(dot(12, 12, 4.4))],
    "hat": [fill(6, 14, 7.5, 6.5, 12, 7.8, 16.5, 6.5, 18, 14), cut(line(4, 13.3, 20, 13.3, width=1.4)),
            line(2.5, 15.3, 7, 16.5, 17, 16.5, 21.5, 15.3, width=3)],
    "flask": [fill(10, 4, 14, 4, 14, 9.5, 20, 20, 4, 20, 10, 9.5, width=2), line(8.5, 3, 15.5, 3, width=2),
              cut(dot(10.3, 16.8, 1.5)), cut(dot(13.4, 13.8, 1))],
}
# fmt: on
EMBLEMS = ("sun", "nut", "hat", "flask")
