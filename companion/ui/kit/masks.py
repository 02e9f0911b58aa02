"""Smooth shapes as shades of grey, drawn with Pillow alone."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image, ImageDraw

from companion.ui.kit.icons import GRID, ICONS

# OpenGL ES has no anti-aliasing to rely on, so shapes are drawn large and shrunk.
_OVERSAMPLE = 4


def smooth(size: int, draw: Callable[[ImageDraw.ImageDraw, int], None]) -> Image.Image:
    oversample = _OVERSAMPLE if size < 160 else 2
    large = Image.new("L", (size * oversample,) * 2)
    draw(ImageDraw.Draw(large), size * oversample)
    return large.reduce(oversample)


def disc(size: int, rim: float = 0) -> Image.Image:
    def draw(pen: ImageDraw.ImageDraw, large: int) -> None:
        pen.ellipse((0, 0, large - 1, large - 1), fill=255)
        inset = rim * large / size
        if 0 < inset < large / 2 - 1:
            pen.ellipse((inset, inset, large - 1 - inset, large - 1 - inset), fill=0)

    return smooth(size, draw)


@lru_cache(maxsize=32)  # every colour of pawn is made of the same few
def icon(name: str, size: int, grow: float = 0) -> Image.Image:
    """`grow` fattens every stroke, in units of the grid, to make an outline."""

    def draw(pen: ImageDraw.ImageDraw, large: int) -> None:
        scale = large / GRID
        for shape in ICONS[name]:
            shade, radius = 0 if shape.erases else 255, (shape.width / 2 + grow) * scale
            points = [(x * scale, y * scale) for x, y in shape.points]
            if shape.kind == "fill":
                pen.polygon(points, fill=shade)
                points.append(points[0])
            if len(points) > 1:
                pen.line(points, fill=shade, width=round(radius * 2))
            for x, y in points:
                pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill=shade)

    return smooth(size, draw)
