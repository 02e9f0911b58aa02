"""Paints rows: each a few marks, a title and a detail."""

from collections.abc import Sequence

from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look
from companion.words.phrases import Row


def paint_rows(p: Painter, box: Box, groups: Sequence[Sequence[Row]]) -> None:
    """The steps for the hand. A long split gets a column for each pawn."""
    p.rect(box, theme.CREAM)
    inside, flat = box.inset(10, 6), [row for group in groups for row in group]
    if len(groups) > 1 and len(flat) > 5:
        p.rect(Box.around(inside.centre, 2, inside.h - 8), theme.SAND, 0)
        for column, group in zip(inside.columns(len(groups), 14), groups, strict=True):
            for slot, row in zip(column.rows(max(map(len, groups))), group, strict=False):
                paint_row(p, slot, row, widgets.PAPER, size=0.76)
        return
    slots = Box.around(inside.centre, inside.w, min(inside.h, 98 * len(flat))).rows(len(flat))
    for slot, row in zip(slots, flat, strict=True):
        paint_row(p, slot, row, widgets.PAPER, size=min(slot.h / 54, 1.15))
    if len(groups) > 1:
        p.rect(Box(inside.x, slots[len(groups[0])].y - 1, inside.w, 2), theme.SAND, 0)


def paint_row(p: Painter, box: Box, row: Row, look: Look, size: float) -> None:
    side = min(44 * size, box.h - 4)
    frame, words = box.cut_left(side * min(1 + 0.55 * (len(row.marks) - 1), 2.1 * size), 10 * size)
    art.marks(p, Box.around(frame.centre, frame.w, side), row.marks)
    if p.width(row.title, 20 * size, bold=True) > words.w and words.h > 60:
        title, detail = words.inset(0, 2).cut_top(words.h * 0.58 if row.detail else words.h - 4)
        p.text(row.title, title, 24 * size, look.ink, bold=True, align="left")
        p.text(row.detail, detail, 14 * size, look.soft_ink, align="left", top=True)
        return
    words = Box.around(words.centre, words.w, min(words.h, 70 * size))
    one_line = p.width(row.detail, 17 * size) <= words.w
    if one_line:
        words = Box.around(words.centre, words.w, min(words.h, 50 * size))
    title, detail = words.cut_top(min(28 * size, words.h * 0.55) if row.detail else words.h)
    p.text(row.title, title, 24 * size, look.ink, bold=True, align="left")
    p.text(row.detail, detail, 17 * size, look.soft_ink, align="left", top=True)
