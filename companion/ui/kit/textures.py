"""Smooth white shapes and lettering, made once and tinted when they are drawn."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from kivy.core.text import Label
from kivy.graphics.texture import Texture
from PIL import Image, ImageDraw

from companion.ui.kit.icons import GRID, ICONS
from companion.ui.kit.theme import WHITE, Rgba

# OpenGL ES has no anti-aliasing to rely on, so shapes are drawn large and shrunk.
_OVERSAMPLE = 4


class Layer(NamedTuple):
    """A disc or, given its name, an icon; `drop` is how far below the centre it lies."""

    size: int
    colour: Rgba
    icon: str = ""
    drop: int = 0


def _mask(size: int, draw: Callable[[ImageDraw.ImageDraw, int], None]) -> Image.Image:
    oversample = _OVERSAMPLE if size < 160 else 2
    large = Image.new("L", (size * oversample,) * 2)
    draw(ImageDraw.Draw(large), size * oversample)
    return large.reduce(oversample)


def _tinted(mask: Image.Image, colour: Rgba = WHITE) -> Image.Image:
    image = Image.new("RGBA", mask.size, tuple(round(part * 255) for part in colour))
    image.putalpha(mask if colour[3] == 1 else mask.point(lambda shade: round(shade * colour[3])))
    return image


def _texture(image: Image.Image) -> Any:
    texture = Texture.create(size=image.size)
    texture.blit_buffer(image.tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return texture


def _disc_mask(size: int, rim: float = 0) -> Image.Image:
    def draw(pen: ImageDraw.ImageDraw, large: int) -> None:
        pen.ellipse((0, 0, large - 1, large - 1), fill=255)
        inset = rim * large / size
        if 0 < inset < large / 2 - 1:
            pen.ellipse((inset, inset, large - 1 - inset, large - 1 - inset), fill=0)

    return _mask(size, draw)


@lru_cache(maxsize=256)
def disc(size: int, rim: float = 0) -> Any:
    """A disc `size` pixels across or, given a `rim`, a ring that thick."""
    return _texture(_tinted(_disc_mask(size, rim)))


@lru_cache(maxsize=128)
def sprite(layers: tuple[Layer, ...]) -> Any:
    """Several coloured shapes as one picture, which costs a frame one quad and not one each."""
    size = max(layer.size + 2 * layer.drop for layer in layers)
    image = _tinted(Image.new("L", (size, size)), layers[0].colour)
    for layer in layers:
        mask = _icon_mask(layer.icon, layer.size) if layer.icon else _disc_mask(layer.size)
        corner = (size - layer.size) // 2
        image.alpha_composite(_tinted(mask, layer.colour), (corner, corner + layer.drop))
    return _texture(image)


@lru_cache(maxsize=128)
def rounded(corner: int, rim: float, size: int) -> Any:
    """A rounded square or, given a `rim`, its outline."""

    def draw(pen: ImageDraw.ImageDraw, large: int) -> None:
        scale, bounds = large / size, (0, 0, large - 1, large - 1)
        inside = 0 if rim else 255
        pen.rounded_rectangle(bounds, corner * scale, inside, 255, round(rim * scale))

    return _texture(_tinted(_mask(size, draw)))


@lru_cache(maxsize=16)
def wedges(size: int, count: int, every: int) -> Any:
    """Each `every`th of `count` wedges of a disc, starting with the one at the top."""

    def draw(pen: ImageDraw.ImageDraw, large: int) -> None:
        for index in range(0, count, every):
            start = (index - 0.5) * 360 / count - 90
            pen.pieslice((0, 0, large - 1, large - 1), start + 0.7, start + 360 / count - 0.7, 255)

    return _texture(_tinted(_mask(size, draw)))


@lru_cache(maxsize=512)
def icon(name: str, size: int) -> Any:
    return _texture(_tinted(_icon_mask(name, size)))


def _icon_mask(name: str, size: int) -> Image.Image:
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


@lru_cache(maxsize=200)
def lettering(text: str, font: str, size: int) -> Any:
    """One line of plain text: there is no markup for a name to be mistaken for."""
    label = Label(text=text, font_name=font, font_size=size, font_hinting="light")
    label.refresh()
    label.texture.bind()  # Kivy fills it lazily, by which time the label would be gone
    return label.texture
