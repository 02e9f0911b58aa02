"""Paints the tile of each choice, to be read from across a table."""

from collections.abc import Sequence
from functools import partial

from companion.dialogue.inputs import RealFace
from companion.dialogue.prompt import Choice
from companion.dialogue.selection import Unplayable
from companion.ui.kit import art, card_art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look, TileArt
from companion.ui.screens.playing.panel import captioned
from companion.words.choices import Caption
from companion.words.moves import marks
from companion.words.names import Names
from companion.words.phrases import Mark

_WIDE = 250
_BAND = 24


def way_art(choice: Choice) -> TileArt:
    """Which way one pawn goes, as a large count, and then what that does."""

    def draw(p: Painter, box: Box, look: Look) -> None:
        assert choice.leg is not None
        inside = _above_any_warning(p, box, choice.caption).inset(14, 6)
        frame, words = inside.cut_left(min(inside.h, 112), 12)
        art.mark(p, frame.centre, frame.side, marks(choice.leg.steps)[0])
        if signs := choice.caption.marks:
            strip, words = words.cut_bottom(min(words.h * 0.6, 64))
            art.marks(p, strip, signs)
        p.text(choice.caption.detail, words, 30, look.ink, bold=True, align="left")

    return draw


def count_art(count: int, caption: Caption | None) -> TileArt:
    """How far one pawn of a split goes. With no `caption`, it cannot."""

    def draw(p: Painter, box: Box, look: Look) -> None:
        signs = caption.signs if caption else ()
        frame = box.inset(4)
        if signs and box.w > _WIDE:
            frame, strip = frame.columns(2)
            art.marks(p, strip.inset(0, 12), signs)
        elif signs:
            strip, frame = frame.cut_bottom(44)
            art.marks(p, strip, signs, centred=True)
        p.glyph(str(count), frame.centre, min(frame.h * 1.1, 72), look.ink)
        if caption and caption.warning:
            p.rect(box, theme.PINK, rim=4)

    return draw


def plain_art(caption: Caption) -> TileArt:
    def draw(p: Painter, box: Box, look: Look) -> None:
        detail = caption.detail if box.w > _WIDE else None
        widgets.pictured(partial(_large_marks, caption.marks), caption.label, detail)(p, box, look)

    return draw


def real_face(choice: Choice, names: Names) -> TileArt:
    def draw(p: Painter, box: Box, look: Look) -> None:
        if isinstance(choice.then, RealFace | Unplayable):
            card = names.card(choice.then.face)
            card_art.decided(p, box.inset(6), card, spins=names.board.edition.spins)
        else:
            captioned(choice.caption.marks[0].icon, choice.caption.label)(p, box, look)

    return draw


def dash_art(choice: Choice) -> TileArt:
    def draw(p: Painter, box: Box, look: Look) -> None:
        frame, words = _above_any_warning(p, box, choice.caption).inset(14, 6).cut_left(68, 16)
        art.power_up(p, frame.centre, min(frame.side / 2, 34), "fire")
        words = Box.around(words.centre, words.w, min(words.h, 78))
        title, strip = words.cut_top(min(38, words.h * 0.52), 2)
        p.text(choice.caption.label, title, 30, look.ink, bold=True, align="left")
        art.marks(p, strip, choice.caption.marks)

    return draw


def _above_any_warning(p: Painter, box: Box, caption: Caption) -> Box:
    if caption.warning:
        band, box = box.cut_bottom(_BAND, 3)
        p.rect(band.inset(3, 0).shifted(0, -3), theme.PINK, 10)
        p.text(caption.warning, band.inset(7, 1).shifted(0, -3), 18, theme.WHITE, bold=True)
    return box


def _large_marks(marks: Sequence[Mark], p: Painter, box: Box) -> None:
    art.marks(p, Box.around(box.centre, box.w, min(box.side / 1.1, 72)), marks, centred=True)
