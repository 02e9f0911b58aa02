"""Smooth white shapes and lettering, made once and tinted when they are drawn."""

from functools import lru_cache
from typing import Any, NamedTuple

from kivy.core.text import Label
from kivy.graphics.texture import Texture
from PIL import Image, ImageDraw

from companion.person import Animal
from companion.ui.kit import animals, masks, shaping
from companion.ui.kit.fonts import Typeface
from companion.ui.kit.theme import WHITE, Rgba, as_bytes


class Layer(NamedTuple):
    """A disc or, given its name, an icon; `drop` is how far below the centre it lies."""

    size: int
    colour: Rgba
    icon: str = ""
    drop: int = 0
    grow: float = 0


def _tinted(mask: Image.Image, colour: Rgba = WHITE) -> Image.Image:
    image = Image.new("RGBA", mask.size, as_bytes(colour))
    image.putalpha(mask if colour[3] == 1 else mask.point(lambda shade: round(shade * colour[3])))
    return image


def texture_of(image: Image.Image) -> Any:
    texture = Texture.create(size=image.size)
    texture.blit_buffer(image.tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return texture


@lru_cache(maxsize=256)
def disc(size: int, rim: float = 0) -> Any:
    """A disc `size` pixels across or, given a `rim`, a ring that thick."""
    return texture_of(_tinted(masks.disc(size, rim)))


@lru_cache(maxsize=256)
def sprite(layers: tuple[Layer, ...]) -> Any:
    """Several coloured shapes as one picture, which costs a frame one quad and not one each."""
    size = max(layer.size + 2 * abs(layer.drop) for layer in layers)
    image = _tinted(Image.new("L", (size, size)), layers[0].colour)
    for layer in layers:
        mask = (
            masks.icon(layer.icon, layer.size, layer.grow) if layer.icon else masks.disc(layer.size)
        )
        corner = (size - layer.size) // 2
        image.alpha_composite(_tinted(mask, layer.colour), (corner, corner + layer.drop))
    return texture_of(image)


@lru_cache(maxsize=128)
def rounded(corner: int, rim: float, size: int) -> Any:
    """A rounded square or, given a `rim`, its outline."""

    def draw(pen: ImageDraw.ImageDraw, large: int) -> None:
        scale, bounds = large / size, (0, 0, large - 1, large - 1)
        inside = 0 if rim else 255
        pen.rounded_rectangle(bounds, corner * scale, inside, 255, round(rim * scale))

    return texture_of(_tinted(masks.smooth(size, draw)))


@lru_cache(maxsize=32)
def stroke(width: int) -> Any:
    """The cross-section of a line. Its clear edges keep a slanting one smooth."""
    return texture_of(_tinted(Image.frombytes("L", (1, width + 2), bytes([0, *[255] * width, 0]))))


@lru_cache(maxsize=16)
def wedges(size: int, count: int, shown: tuple[int, ...]) -> Any:
    """Some of the `count` wedges of a disc, numbered clockwise from the one at the top."""

    def draw(pen: ImageDraw.ImageDraw, large: int) -> None:
        for index in shown:
            start = (index - 0.5) * 360 / count - 90
            pen.pieslice((0, 0, large - 1, large - 1), start + 0.7, start + 360 / count - 0.7, 255)

    return texture_of(_tinted(masks.smooth(size, draw)))


@lru_cache(maxsize=512)
def icon(name: str, size: int) -> Any:
    return texture_of(_tinted(masks.icon(name, size)))


@lru_cache(maxsize=64)
def animal(name: Animal, size: int, cheers: bool) -> Any:
    return texture_of(animals.picture(name, size, cheers=cheers))


@lru_cache(maxsize=64)
def _ruler(font: str, size: int) -> Any:
    # SDL keeps each letter's width as first measured, and only drawing sets the font's hinting.
    _drawn(".", font, size)
    return Label(font_name=font, font_size=size).get_cached_extents()


def text_width(text: str, face: Typeface, size: int) -> int:
    if face.fallbacks:
        return shaping.width(text, face, size)
    return int(_ruler(face.font, size)(text)[0])


@lru_cache(maxsize=160)
def lettering(text: str, face: Typeface, size: int) -> Any:
    """One line of plain text: there is no markup for a name to be mistaken for."""
    if face.fallbacks:
        return texture_of(_tinted(shaping.mask(text, face, size)))
    _ruler(face.font, size)
    return _drawn(text, face.font, size)


def _drawn(text: str, font: str, size: int) -> Any:
    label = Label(text=text, font_name=font, font_size=size, font_hinting="light")
    label.refresh()
    label.texture.bind()  # Kivy fills it lazily, by which time the label would be gone
    return label.texture
