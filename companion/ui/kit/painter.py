"""Draws shapes, icons and text on a Kivy canvas, in units."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, Literal, NamedTuple

from kivy import graphics

from companion.language.message import Message
from companion.ui.kit import textures, theme
from companion.ui.kit.fonts import FONTS, Typeface
from companion.ui.kit.language import LANGUAGE
from companion.ui.kit.layout import VIEW, Box, Point
from companion.ui.kit.theme import Rgba
from companion.ui.kit.typeset import LINE_HEIGHT, typeset

_RUNG = 1.12


class Written(NamedTuple):
    """A record of drawn text, so that what a screen says can be checked."""

    text: str
    box: Box
    colour: Rgba
    fits: bool = True
    is_picture: bool = False
    # The size that was asked for, and the one that fitted.
    asked: float = 0
    size: float = 0


class Painter:
    """`limits` gives, for a size of text that is asked for, a smaller one to use."""

    def __init__(
        self, canvas: Any, smallest: float = theme.SMALLEST_TEXT, limits: Mapping[float, float] = {}
    ) -> None:
        self._canvas, self._smallest, self._limits = canvas, smallest, limits
        self.written: list[Written] = []
        self._colour: Rgba | None = None

    def rect(self, box: Box, colour: Rgba, radius: float = theme.RADIUS, rim: float = 0) -> None:
        """A rounded rectangle or, given a `rim`, its outline."""
        position, size = VIEW.rectangle(box)
        corner = min(round(radius * VIEW.scale), min(size) // 2)
        self._use(colour)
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
        self._use(colour)
        self._canvas.add(graphics.Rectangle(texture=texture, pos=position, size=texture.size))

    def bar(self, start: Point, end: Point, width: float, colour: Rgba) -> None:
        """A straight line with round ends."""
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        with self.transformed(middle, angle=heading(start, end)):
            self.rect(Box.around(middle, math.dist(start, end) + width, width), colour, width / 2)

    def curve(self, points: Sequence[Point], width: float, colour: Rgba) -> None:
        """A smooth line through close points."""
        pixels, vertices = VIEW.pixels(width), []
        path = [VIEW.to_window(point) for point in points]
        for at, (x, y) in enumerate(path):
            angle = math.radians(heading(path[max(at - 1, 0)], path[min(at + 1, len(path) - 1)]))
            across, up = -math.sin(angle) * (pixels / 2 + 1), math.cos(angle) * (pixels / 2 + 1)
            vertices += [x + across, y + up, 0.5, 0, x - across, y - up, 0.5, 1]
        self._use(colour)
        self._canvas.add(
            graphics.Mesh(
                vertices=vertices,
                indices=range(2 * len(path)),
                mode="triangle_strip",
                texture=textures.stroke(pixels),
            )
        )

    def arrow(self, points: Sequence[Point], colour: Rgba, width: float) -> None:
        """A curve with a head and a white edge. The head is centred on the last point."""
        angle = heading(points[-2], points[-1])
        for ink, extra in ((theme.WHITE, max(width * 0.5, 2)), (colour, 0)):
            self.curve(points, width + extra, ink)
            self.icon("arrowhead", points[-1], width * 3 + extra * 2, ink, angle)

    def image(self, texture: Any, box: Box) -> None:
        position, size = VIEW.rectangle(box)
        self._use(theme.WHITE)
        self._canvas.add(graphics.Rectangle(texture=texture, pos=position, size=size))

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
        face = FONTS.for_text(text, bold=bold)
        largest, room = VIEW.pixels(self._limits.get(size, size)), map(VIEW.pixels, box[2:])
        fit = partial(typeset, text, face, largest, width=next(room), height=next(room))
        setting = fit(smallest=VIEW.pixels(self._smallest))
        if not setting.fits:  # small print is better than none
            setting = fit(smallest=VIEW.pixels(theme.SMALLEST_TEXT))
        leading = setting.size * LINE_HEIGHT / VIEW.scale
        height, widest = leading * len(setting.lines), 0.0
        y = box.y if top else box.centre[1] - height / 2
        for index, line in enumerate(setting.lines):
            texture = textures.lettering(line, face, setting.size)
            width = texture.width * setting.narrowing / VIEW.scale
            widest = max(widest, width)
            x = box.x + width / 2 if align == "left" else box.centre[0]
            centre = x, y + leading * (index + 0.5)
            with self.transformed(centre, squeeze=setting.narrowing):
                self.stamp(texture, centre, colour)
        left = box.x if align == "left" else box.centre[0] - widest / 2
        area, fitted = Box(left, y, widest, height), setting.size / VIEW.scale
        self.written.append(Written(text, area, colour, setting.fits, asked=size, size=fitted))

    def width(self, message: Message | None, size: float, *, bold: bool = False) -> float:
        text = LANGUAGE.text(message)
        face = FONTS.for_text(text, bold=bold)
        return textures.text_width(text, face, VIEW.pixels(size)) / VIEW.scale

    def word(
        self, message: Message, centre: Point, size: float, colour: Rgba, widest: float
    ) -> None:
        """A word that is part of a picture, and shrinks to stay inside it."""
        shrink = min(widest / self.width(message, size, bold=True), 1)
        self.glyph(LANGUAGE.text(message), centre, size * shrink, colour)

    def glyph(self, text: str, centre: Point, size: float, colour: Rgba) -> None:
        """A digit or a letter that is part of a picture."""
        texture = textures.lettering(text, Typeface(theme.BOLD), _on_the_ladder(VIEW.pixels(size)))
        self.stamp(texture, centre, colour)
        box = Box.around(centre, texture.width / VIEW.scale, size * 0.75)
        self.written.append(Written(text, box, colour, is_picture=True))

    @contextmanager
    def transformed(
        self,
        origin: Point,
        *,
        angle: float = 0,
        scale: float = 1,
        squeeze: float = 1,
        to: Point | None = None,
    ) -> Iterator[None]:
        """Turn clockwise, grow or narrow all that is drawn inside, with no new textures.

        `to` is where the `origin` is moved to.
        """
        if (angle, scale, squeeze, to) == (0, 1, 1, None):
            yield
            return
        pivot, first = tuple(map(round, VIEW.to_window(origin))), len(self.written)
        self._canvas.add(graphics.PushMatrix())
        if to:
            x, y = VIEW.to_window(to)
            self._canvas.add(graphics.Translate(round(x) - pivot[0], round(y) - pivot[1]))
        if angle:
            self._canvas.add(graphics.Rotate(angle=-angle, origin=pivot))
        if (scale, squeeze) != (1, 1):
            self._canvas.add(graphics.Scale(x=scale * squeeze, y=scale, z=1, origin=pivot))
        yield
        self._canvas.add(graphics.PopMatrix())
        self.written[first:] = [
            each._replace(box=each.box.scaled(scale, origin, to or origin))
            for each in self.written[first:]
        ]

    @contextmanager
    def movable(self) -> Iterator[Any]:
        """Yield a translation, in pixels, that moves what is drawn inside with no repainting."""
        shift = graphics.Translate()
        self._canvas.add(graphics.PushMatrix())
        self._canvas.add(shift)
        yield shift
        self._canvas.add(graphics.PopMatrix())

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        position, size = VIEW.rectangle(box)
        outline = {
            "pos": position,
            "size": size,
            "radius": [VIEW.pixels(theme.RADIUS - 3)],
            "segments": 5,
        }
        self._canvas.add(graphics.StencilPush())
        self._canvas.add(graphics.RoundedRectangle(**outline))
        self._canvas.add(graphics.StencilUse())
        first = len(self.written)
        yield
        self.written[first:] = [
            each for each in self.written[first:] if box.inset(8).contains(each.box.centre)
        ]
        self._canvas.add(graphics.StencilUnUse())
        self._canvas.add(graphics.RoundedRectangle(**outline))
        self._canvas.add(graphics.StencilPop())

    def _use(self, colour: Rgba) -> None:
        if colour != self._colour:
            self._canvas.add(graphics.Color(*colour))
            self._colour = colour


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _on_the_ladder(pixels: int) -> int:
    """The nearest of a few sizes. Each size of a font costs memory, and time to open."""
    return round(_RUNG ** round(math.log(pixels, _RUNG)))


def even_pixels(length: float) -> int:
    """Pixels, rounded so that shapes with one centre are truly concentric."""
    return VIEW.pixels(length / 2) * 2
