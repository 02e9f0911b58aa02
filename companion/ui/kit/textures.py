"""Smooth white shapes and lettering, made once and tinted when they are drawn."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from kivy.core.text import Label
from kivy.graphics.texture import Texture
from PIL import Image, ImageDraw

from companion.ui.kit.icons import GRID, ICONS

# OpenGL ES has no anti-aliasing to rely on, so shapes are drawn large and shrunk.
_OVERSAMPLE = 4


def _mask(size: int, draw: Callable[[ImageDraw.ImageDraw, int], None]) -> Any:
    oversample = _OVERSAMPLE if size < 160 else 2
    large = Image.new("L", (size * oversample,) * 2)
    draw(ImageDraw.Draw(large), size * oversample)
    image = Image.new("RGBA", (size, size), "white")
    image.putalpha(large.reduce(oversample))
    texture = Texture.create(size=(size, size))
    texture.blit_buffer(image.tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return texture


@lru_cache(maxsize=256)
def disc(size: int, rim: float = 0) -> Any:
    """A disc `size` pixels across or, given a `rim`, a ring that thick."""

    def draw(pen: ImageDraw.ImageDraw, large: int) -> None:
        pen.ellipse((0, 0, large - 1, large - 1), fill=255)
        inset = rim * large / size
        if 0 < inset < large / 2 - 1:
            pen.ellipse((inset, inset, large - 1 - inset, large - 1 - inset), fill=0)

    return _mask(size, draw)


@lru_cache(maxsize=128)
def rounded(corner: int, rim: float, size: int) -> Any:
    """A rounded square or, given a `rim`, its outline."""

    def draw(pen: ImageDraw.ImageDraw, large: int) -> None:
        scale, bounds = large / size, (0, 0, large - 1, large - 1)
        inside = 0 if rim else 255
        pen.rounded_rectangle(bounds, corner * scale, inside, 255, round(rim * scale))

    return _mask(size, draw)


@lru_cache(maxsize=16)
def wedges(size: int, count: int, every: int) -> Any:
    """Each `every`th of `count` wedges of a disc, starting with the one at the top."""

    def draw(pen: ImageDraw.ImageDraw, large: int) -> None:
        for index in range(0, count, every):
            start = (index - 0.5) * 360 / count - 90
            pen.pieslice((0, 0, large - 1, large - 1), start + 0.7, start + 360 / count - 0.7, 255)

    return _mask(size, draw)


@lru_cache(maxsize=512)
def icon(name: str, size: int) -> Any:
    def draw(pen: ImageDraw.ImageDraw, large: int) -> None:
        scale = large / GRID
        for shape in ICONS[name]:
            shade, radius = 0 if shape.erases else 255, shape.width * scale / 2
            points = [(x * scale, y * scale) for x, y in shape.points]
            if shape.kind == "fill":
                pen.polygon(points, fill=shade)
                points.append(points[0])
            if len(points) > 1:
                pen.line(points, fill=shade, width=round(radius * 2))
            for x, y in points:
                pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill=shade)

    return _mask(size, draw)


@lru_cache(maxsize=64)
def _ruler(font: str, size: int) -> Any:
    return Label(font_name=font, font_size=size).get_cached_extents()


def text_width(text: str, font: str, size: int) -> int:
    return int(_ruler(font, size)(text)[0])


@lru_cache(maxsize=400)
def lettering(text: str, font: str, size: int) -> Any:
    """One line of plain text: there is no markup for a name to be mistaken for."""
    label = Label(text=text, font_name=font, font_size=size, font_hinting="light")
    label.refresh()
    label.texture.bind()  # Kivy fills it lazily, by which time the label would be gone
    return label.texture
