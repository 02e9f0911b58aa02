"""Paints the tile of each choice, to be read from across a table."""

from functools import partial

from companion.dialogue.inputs import RealFace
from companion.dialogue.prompt import Choice
from companion.dialogue.selection import Unplayable
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look, TileArt
from companion.ui.screens.playing.panel import captioned
from companion.words.choices import Caption
from companion.words.phrases import Mark

_WIDE = 250


def choice_art(choice: Choice) -> TileArt:
    caption = choice.caption

    def draw(p: Painter, box: Box, look: Look) -> None:
        box = _above_any_warning(p, box, caption)
        if choice.is_distance:
            _distance(p, box.inset(6, 4), caption, look)
        elif choice.colour is None:
            picture, detail = partial(_large_mark, caption.marks[0]), caption.detail
            widgets.pictured(picture, caption.label, detail if box.w > _WIDE else None)(
                p, box, look
            )
        elif box.w > _WIDE:
            _wide(p, box.inset(12, 6), choice, look)
        else:
            _narrow(p, box.inset(7, 5), choice, look)

    return draw


def real_face(choice: Choice, spins: bool) -> TileArt:
    def draw(p: Painter, box: Box, look: Look) -> None:
        if isinstance(choice.then, RealFace | Unplayable):
            art.face(p, box.inset(10), choice.then.face, spins)
        else:
            captioned(choice.caption.marks[0].icon, choice.caption.label)(p, box, look)

    return draw


def dash_art(choice: Choice) -> TileArt:
    def draw(p: Painter, box: Box, look: Look) -> None:
        frame, words = _above_any_warning(p, box, choice.caption).inset(14, 6).cut_left(68, 16)
        art.power_up(p, frame.centre, min(frame.side / 2, 34), "fire")
        _title_and_marks(p, words, choice.caption, look)

    return draw


def _above_any_warning(p: Painter, box: Box, caption: Caption) -> Box:
    if caption.warning:
        band, box = box.cut_bottom(24 if box.w > 130 else 21)
        p.rect(band.inset(3, 0).shifted(0, -3), theme.PINK, 10)
        p.text(caption.warning, band.inset(7, 1).shifted(0, -3), 18, theme.WHITE, bold=True)
    return box


def _large_mark(mark: Mark, p: Painter, box: Box) -> None:
    art.mark(p, box.centre, min(box.side, 60), mark)


def _pawn(p: Painter, box: Box, choice: Choice) -> None:
    radius = box.side * 0.44
    assert choice.colour is not None
    art.pawn(p, box.centre, radius, choice.colour)
    if choice.letter:
        corner = box.centre[0] + radius * 0.75, box.centre[1] + radius * 0.55
        art.letter_badge(p, corner, max(radius * 0.5, 11), choice.letter)


def _wide(p: Painter, box: Box, choice: Choice, look: Look) -> None:
    frame, words = box.cut_left(64, 16)
    _pawn(p, frame, choice)
    _title_and_marks(p, words, choice.caption, look)


def _title_and_marks(p: Painter, words: Box, caption: Caption, look: Look) -> None:
    title, strip = Box.around(words.centre, words.w, min(words.h, 78)).cut_top(
        min(38, words.h * 0.52), 2
    )
    p.text(caption.label, title, 30, look.ink, bold=True, align="left")
    art.marks(p, strip, caption.marks)


def _narrow(p: Painter, box: Box, choice: Choice, look: Look) -> None:
    top, words = box.cut_top(38 if choice.caption.warning else 40)
    frame, strip = top.cut_left(38, 10)
    _pawn(p, frame, choice)
    pictures = choice.caption.marks
    # With much to show, the count gives way.
    crowded = len(pictures) > 2 and pictures[0].icon in ("forward", "back")
    art.marks(p, strip.inset(0, 4), pictures[crowded:])
    p.text(choice.caption.label, words, 22, look.ink, bold=True, align="left")


def _distance(p: Painter, box: Box, caption: Caption, look: Look) -> None:
    if not caption.warning:
        strip, box = box.cut_bottom(23)
        art.marks(p, strip, caption.marks, centred=True)
    detail, number = box.cut_bottom(22)
    p.text(caption.label, number, 50, look.ink, bold=True)
    p.text(caption.detail, detail, 18, look.soft_ink)
