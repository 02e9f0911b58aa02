"""Draws a line that has other alphabets in it, each in its own font and its own direction.

The line runs from left to right, as all of the app's languages do. Pillow's Raqm layout joins and
orders the letters within each run, if the system has FriBiDi.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from companion.ui.kit.fonts import Typeface, has, is_foreign, runs


@lru_cache(maxsize=512)
def width(text: str, face: Typeface, size: int) -> int:
    return math.ceil(sum(font.getlength(run) for run, font in _in_fonts(text, face, size)))


def mask(text: str, face: Typeface, size: int) -> Image.Image:
    """Centred on the Latin font's line, with room above and below for taller letters."""
    ascent, descent = _font(face.font, size).getmetrics()
    spare = size // 4
    image = Image.new("L", (max(width(text, face, size), 1), ascent + descent + 2 * spare))
    pen, x = ImageDraw.Draw(image), 0.0
    for run, font in _in_fonts(text, face, size):
        pen.text((round(x), spare + ascent), run, 255, font, anchor="ls")
        x += font.getlength(run)
    return image


def _in_fonts(text: str, face: Typeface, size: int) -> Iterator[tuple[str, ImageFont.FreeTypeFont]]:
    for run in filter(None, runs(text)):
        letters = list(filter(is_foreign, run))
        best = max(face.fallbacks, key=lambda font: sum(has(font, char) for char in letters))
        yield run, _font(best if letters else face.font, size)


@lru_cache(maxsize=32)
def _font(file: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)
