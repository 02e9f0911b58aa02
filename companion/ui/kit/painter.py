"""Draws shapes, icons and text on a Kivy canvas, in units."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from kivy import graphics

from companion.language.message import Message
from companion.ui.kit import textures, theme
from companion.ui.kit.fonts import FONTS
from companion.ui.kit.language import LANGUAGE
from companion.ui.kit.layout import VIEW, Box, Point
from companion.ui.kit.theme import Rgba
from companion.ui.kit.typeset import LINE_HEIGHT, typeset


class Written(NamedTuple):
    """A record of drawn text, so that what a screen says can be checked."""

    text: str
    box: Box
    colour: Rgba
    fits: bool = True
    is_picture: bool = False


class Painter:
    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self.written: list[Written] = []

    def rect(self, box: Box, colour: Rgba, radius: float = theme.RADIUS, rim: float = 0) -> None:
        """A rounded rectangle or, given a `rim`, its outline."""
        position, size = VIEW.rectangle(box)
        corner = min(round(radius * VIEW.scale), min(size) // 2)
        self._canvas.add(graphics.Color(*colour))
        if corner < 1:
            self._canvas.add(graphics.Rectangle(pos=position, size=size))
            return
        texture = textures.rounded(corner, rim * VIEW.scale, corner * 2 + 4)
        border = (corner,) * 4
        self._canvas.add(
            graphics.BorderImage(texture=texture, border=border, pos=position, size=size)
        )

    def disc(self, centre: Point, radius: float, colour: Rgba, rim: float = 0) -> None:
        size = even_pixels(radius * 2)
        self.stamp(textures.disc(size, round(rim * VIEW.scale, 1)), centre, colour)

    def tile(self, centre: Point, side: float, colour: Rgba, rim: float = 0) -> None:
        """A small rounded square. Unlike `rect`, all of one size come out exactly alike."""
        size = VIEW.pixels(side)
        self.stamp(textures.rounded(size // 5, rim * VIEW.scale, size), centre, colour)

    def icon(self, name: str, centre: Point, size: float, colour: Rgba, angle: float = 0) -> None:
        with self.transformed(centre, angle=angle):
            self.stamp(textures.icon(name, even_pixels(size)), centre, colour)

    def stamp(self, texture: Any, centre: Point, colour: Rgba) -> None:
        x, y = VIEW.to_window(centre)
        position = round(x) - texture.width // 2, round(y) - texture.height // 2
        self._canvas.add(graphics.Color(*colour))
        self._canvas.add(graphics.Rectangle(texture=texture, pos=position, size=texture.size))

    def bar(self, start: Point, end: Point, width: float, colour: Rgba) -> None:
        """A straight line with round ends."""
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        with self.transformed(middle, angle=heading(start, end)):
            self.rect(Box.around(middle, math.dist(start, end) + width, width), colour, width / 2)

    def dotted_arrow(self, points: Sequence[Point], colour: Rgba, size: float) -> None:
        travelled = 0.0
        for start, end in pairwise(points[:-1]):
            travelled += math.dist(start, end)
            if travelled >= size * 0.62:
                travelled = 0
                self.disc(end, size * 0.27, theme.WHITE)
                self.disc(end, size * 0.19, colour)
        angle = heading(points[-4], points[-1])
        self.icon("arrowhead", points[-1], size * 1.4, theme.WHITE, angle)
        self.icon("arrowhead", points[-1], size, colour, angle)

    def text(
        self,
        message: Message | None,
        box: Box,
        size: float,
        colour: Rgba = theme.INK,
        *,
        bold: bool = False,
        align: Literal["left", "centre"] = "centre",
        top: bool = False,
    ) -> None:
        text = LANGUAGE.text(message)
        if not text.strip():
            return
        font = FONTS.for_text(text, bold=bold)
        sizes = map(VIEW.pixels, (size, theme.SMALLEST_TEXT, box.w, box.h))
        setting = typeset(text, font, *sizes)
        leading = setting.size * LINE_HEIGHT / VIEW.scale
        height, widest = leading * len(setting.lines), 0.0
        y = box.y if top else box.centre[1] - height / 2
        for index, line in enumerate(setting.lines):
            texture = textures.lettering(line, font, setting.size)
            width = texture.width * setting.narrowing / VIEW.scale
            widest = max(widest, width)
            x = box.x + width / 2 if align == "left" else box.centre[0]
            centre = x, y + leading * (index + 0.5)
            with self.transformed(centre, squeeze=setting.narrowing):
                self.stamp(texture, centre, colour)
        left = box.x if align == "left" else box.centre[0] - widest / 2
        self.written.append(Written(text, Box(left, y, widest, height), colour, setting.fits))

    def width(self, message: Message | None, size: float, *, bold: bool = False) -> float:
        text = LANGUAGE.text(message)
        font = FONTS.for_text(text, bold=bold)
        return textures.text_width(text, font, VIEW.pixels(size)) / VIEW.scale

    def word(
        self, message: Message, centre: Point, size: float, colour: Rgba, widest: float
    ) -> None:
        """A word that is part of a picture, and shrinks to stay inside it."""
        shrink = min(widest / self.width(message, size, bold=True), 1)
        self.glyph(LANGUAGE.text(message), centre, size * shrink, colour)

    def glyph(self, text: str, centre: Point, size: float, colour: Rgba) -> None:
        """A digit or a letter that is part of a picture."""
        texture = textures.lettering(text, theme.BOLD, VIEW.pixels(size))
        self.stamp(texture, centre, colour)
        box = Box.around(centre, texture.width / VIEW.scale, size * 0.75)
        self.written.append(Written(text, box, colour, is_picture=True))

    @contextmanager
    def transformed(
        self, origin: Point, *, angle: float = 0, scale: float = 1, squeeze: float = 1
    ) -> Iterator[None]:
        """Turn clockwise, grow or narrow all that is drawn inside, with no new textures."""
        if (angle, scale, squeeze) == (0, 1, 1):
            yield
            return
        pivot = tuple(map(round, VIEW.to_window(origin)))
        self._canvas.add(graphics.PushMatrix())
        self._canvas.add(graphics.Rotate(angle=-angle, origin=pivot))
        self._canvas.add(graphics.Scale(x=scale * squeeze, y=scale, z=1, origin=pivot))
        yield
        self._canvas.add(graphics.PopMatrix())

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        position, size = VIEW.rectangle(box)
        outline = {"pos": position, "size": size, "radius": [VIEW.pixels(theme.RADIUS - 3)]}
        self._canvas.add(graphics.StencilPush())
        self._canvas.add(graphics.RoundedRectangle(**outline))
        self._canvas.add(graphics.StencilUse())
        yield
        self._canvas.add(graphics.StencilUnUse())
        self._canvas.add(graphics.RoundedRectangle(**outline))
        self._canvas.add(graphics.StencilPop())


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def even_pixels(length: float) -> int:
    """Pixels, rounded so that shapes with one centre are truly concentric."""
    return VIEW.pixels(length / 2) * 2
