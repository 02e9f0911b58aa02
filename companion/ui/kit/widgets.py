"""The two widgets that every screen is built from: one to look at, and one to touch."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from kivy import graphics
from kivy.uix.widget import Widget

from companion.language.message import Message
from companion.ui.kit import theme
from companion.ui.kit.art import Picture
from companion.ui.kit.layout import VIEW, Box, Point
from companion.ui.kit.painter import Painter, Written
from companion.ui.kit.theme import Rgba
from companion.ui.kit.touch import Touchable

_LIP = 4


class Look(NamedTuple):
    fill: Rgba
    ink: Rgba
    soft_ink: Rgba


PAPER = Look(theme.CREAM, theme.INK, theme.SOFT_INK)
QUIET = Look(theme.SLATE, theme.WHITE, theme.MIST)
GO = Look(theme.GO, theme.INK, theme.INK)
ALERT = Look(theme.GOLD, theme.INK, theme.INK)
OFF = Look(theme.DUSK, theme.mixed(theme.MIST, theme.DUSK, 0.3), theme.MIST)


def coloured(paint: theme.Paint) -> Look:
    return Look(paint.main, paint.on_main, paint.on_main)


class Painted(Widget):
    def __init__(
        self, box: Box, picture: Picture | None = None, smallest: float = theme.SMALLEST_TEXT
    ) -> None:
        position, size = VIEW.rectangle(box)
        super().__init__(pos=position, size=size)
        self.box, self.smallest = box, smallest
        self.written: list[Written] = []
        # Sizes of text that are held down to match a neighbour's.
        self.limits: dict[float, float] = {}
        self.picture = picture
        if picture:
            self.repaint()

    def repaint(self) -> None:
        self.canvas.before.clear()
        painter = Painter(self.canvas.before, self.smallest, self.limits)
        self.paint(painter)
        self.written = painter.written

    def paint(self, p: Painter) -> None:
        if self.picture:
            self.picture(p, self.box)


class Still(Painted):
    """A detailed picture that never changes: drawn once, and then a single quad in each frame."""

    def repaint(self) -> None:
        sheet, self.written = drawn_once(self.box, self.paint)
        self.canvas.before.clear()
        self.canvas.before.add(sheet)
        Painter(self.canvas.before).image(sheet.texture, self.box)


def drawn_once(
    box: Box, paint: Callable[[Painter], None], ground: Rgba = theme.NIGHT
) -> tuple[Any, list[Written]]:
    """A frame buffer that holds the picture. It fills its texture once it is on a canvas."""
    position, size = VIEW.rectangle(box)
    sheet = graphics.Fbo(size=size, clear_color=ground)
    sheet.add(graphics.ClearColor(*ground))
    sheet.add(graphics.ClearBuffers())
    sheet.add(graphics.Translate(-position[0], -position[1]))
    painter = Painter(sheet)
    paint(painter)
    return sheet, painter.written


OnTap = Callable[[], object]
TileArt = Callable[[Painter, Box, Look], None]


class Tile(Touchable, Painted):
    """A button with a lip, which sinks under the finger and acts when the finger lifts."""

    def __init__(
        self,
        box: Box,
        id: str,
        label: Message,
        draw: TileArt,
        on_tap: OnTap | None,
        look: Look,
        smallest: float = theme.SMALLEST_TEXT,
    ) -> None:
        super().__init__(box, smallest=smallest)
        # The id stays the same in any language, and whatever the label comes to say.
        self.id, self.label = id, label
        # What one-button play says when it reaches this tile.
        self.spoken = label
        self.on_tap = on_tap
        self.look = look if on_tap else OFF
        self.highlighted = self.is_rapid = False
        self._draw = draw
        self._sunk = False
        self.repaint()

    def paint(self, p: Painter) -> None:
        top = self.box.cut_bottom(_LIP)[1] if self.on_tap else self.box
        if self.on_tap:
            lip = self.box.cut_bottom(2 * theme.RADIUS)[0]
            p.rect(lip, theme.mixed(self.look.fill, theme.NIGHT, 0.38))
        with p.movable() as self._sinking:
            p.rect(top, self.look.fill)
            self._draw(p, top, self.look)
        self._sink(self._sunk)
        if self.highlighted:
            p.rect(self.box.inset(-2), theme.NIGHT, theme.RADIUS + 2, rim=7)
            p.rect(self.box.inset(-2), theme.ORANGE, theme.RADIUS + 2, rim=5)

    def activate(self) -> None:
        if self.on_tap:
            self.on_tap()

    def pressed(self, finger: Any) -> bool:
        # The tile may be given another job while the finger is down.
        finger.ud["on_tap"] = self.on_tap
        if self.on_tap:
            self._sink(True)
        return self.on_tap is not None

    def released(self) -> None:
        self._sink(False)

    def lifted(self, finger: Any, at: Point) -> None:
        # A child's finger rolls as it lifts.
        if self.box.inset(-16).contains(at):
            finger.ud["on_tap"]()

    def _sink(self, sunk: bool) -> None:
        self._sunk = sunk
        self._sinking.y = -VIEW.pixels(_LIP) if sunk else 0


def icon_over_text(icon: str, text: Message, size: float = 14, angle: float = 0) -> TileArt:
    def draw(p: Painter, box: Box, look: Look) -> None:
        inside = Box.around(box.centre, box.w - 4, min(box.h - 8, size * 4.4))
        caption, above = inside.cut_bottom(size * 1.25)
        p.icon(icon, above.centre, min(above.h - 4, size * 2.8), look.ink, angle)
        p.text(text, caption, size, look.ink, bold=size > 16)

    return draw


def icon_beside_text(icon: str, text: Message, size: float = 24) -> TileArt:
    def draw(p: Painter, box: Box, look: Look) -> None:
        width = min(size * 1.55 + p.width(text, size, bold=True) + 4, box.w - 16)
        left, words = Box.around(box.centre, width, min(box.h - 8, size * 1.4)).cut_left(
            size * 1.2, size * 0.35
        )
        p.icon(icon, left.centre, left.w, look.ink)
        p.text(text, words, size, look.ink, bold=True, align="left")

    return draw


def icon_with_caption(icon: str, text: Message) -> TileArt:
    def draw(p: Painter, box: Box, look: Look) -> None:
        frame, words = box.inset(10, 6).cut_left(32, 8)
        p.icon(icon, frame.centre, 32, look.ink)
        p.text(text, words, 17, look.ink, bold=True, align="left")

    return draw


def icon_only(icon: str) -> TileArt:
    return lambda p, box, look: p.icon(icon, box.centre, min(box.side * 0.55, 40), look.ink)


def text_only(text: Message, size: float = 28) -> TileArt:
    return lambda p, box, look: p.text(text, box.inset(4), size, look.ink, bold=True)


def pictured(picture: Picture, title: Message, detail: Message | None = None) -> TileArt:
    """A picture with a title and a detail: beside it on a wide tile, under it on a tall one."""

    def draw(p: Painter, box: Box, look: Look) -> None:
        inside = box.inset(10, 8)
        if box.w > max(box.h * 1.45, 200) and box.h < 260:
            frame, words = inside.cut_left(min(inside.h, inside.w * 0.36), 12)
            picture(p, frame.inset(2))
            lines = math.ceil(p.width(detail, 17) * 1.08 / words.w)
            words = Box.around(words.centre, words.w, min(words.h, 34 + 21 * lines))
            title_box, detail_box = words.cut_top(min(34, words.h * 0.55) if detail else words.h)
            p.text(title, title_box, 26, look.ink, bold=True, align="left")
            p.text(detail, detail_box, 17, look.soft_ink, align="left", top=True)
        else:
            height = min(inside.h * 0.46, 84) if detail else min(inside.h * 0.32, 36)
            inside = Box.around(inside.centre, inside.w, min(inside.h, inside.w + height))
            words, frame = inside.cut_bottom(height, 2)
            picture(p, frame.inset(4))
            title_box, detail_box = words.cut_top(min(34, height * 0.45) if detail else height)
            p.text(title, title_box, 26, look.ink, bold=True)
            p.text(detail, detail_box, 17, look.soft_ink, top=True)

    return draw
