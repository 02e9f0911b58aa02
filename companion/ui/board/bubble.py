"""The bubble over the middle of the board that says why not."""

from companion.language.message import Message
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter


def bubble_box(board: Box) -> Box:
    return Box.around(board.centre, board.w * 0.68, 116)


def paint_bubble(p: Painter, box: Box, text: Message) -> None:
    p.rect(box.shifted(0, 4), theme.faded(theme.INK, 0.35), 20)
    p.rect(box, theme.INK, 20)
    p.rect(box.inset(3), theme.GOLD, 17)
    frame, words = box.inset(14, 10).cut_left(44, 12)
    art.badge(p, frame.centre, 22, "repeat", theme.INK, theme.GOLD)
    p.text(text, words, 22, bold=True, align="left")
