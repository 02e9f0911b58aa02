"""What lies over the middle of the board: a bubble that says why not, or a ribbon of news."""

from companion.language.message import Message
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.rows import paint_row
from companion.words.phrases import Row

BUBBLE_HEIGHT = 116
RIBBON_HEIGHT = 58


def bubble_box(board: Box, *, is_low: bool = False) -> Box:
    """In the middle, or else under a close-up or a card that it must not hide."""
    if is_low:
        return board.inset(0, 4).cut_bottom(BUBBLE_HEIGHT - 4)[0]
    return Box.around(board.centre, board.w * 0.68, BUBBLE_HEIGHT)


def paint_bubble(p: Painter, box: Box, text: Message) -> None:
    p.rect(box.shifted(0, 4), theme.faded(theme.INK, 0.35), 20)
    p.rect(box, theme.INK, 20)
    p.rect(box.inset(3), theme.GOLD, 17)
    frame, words = box.inset(14, 10).cut_left(44, 12)
    art.badge(p, frame.centre, 22, "repeat", theme.INK, theme.GOLD)
    p.text(text, words, 22, bold=True, align="left")


def ribbon_box(board: Box, *, is_close: bool) -> Box:
    """Under a close-up, or between the card and the track."""
    if is_close:
        return board.cut_bottom(RIBBON_HEIGHT)[0]
    return Box.around(board.at(0.5, 0.635), board.w * 0.6, RIBBON_HEIGHT)


def paint_ribbon(p: Painter, box: Box, row: Row) -> None:
    p.rect(box, theme.PINK if row.marks[0].icon == "candace" else theme.VIOLET)
    look = widgets.Look(theme.VIOLET, theme.WHITE, theme.WHITE)
    paint_row(p, box.inset(10, 3), row, look, size=0.95)
