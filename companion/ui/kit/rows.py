"""Paints rows: each a few marks, a title and a detail."""

from collections.abc import Sequence
from itertools import accumulate

from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look
from companion.words.phrases import Row


def paint_steps(p: Painter, box: Box, groups: Sequence[Sequence[Row]]) -> None:
    """The steps for the hand, by their titles alone. A line parts one pawn's from the next's."""
    p.rect(box, theme.CREAM)
    inside, flat = box.inset(8, 3), [row for group in groups for row in group]
    slots = Box.around(inside.centre, inside.w, min(inside.h, 72 * len(flat))).rows(len(flat))
    for slot, row in zip(slots, flat, strict=True):
        side = min(slot.h - 3, 44)
        frame, words = slot.cut_left(side * (1.1 if len(row.marks) < 2 else 1.6), 6)
        art.marks(p, Box.around(frame.centre, frame.w, side), row.marks)
        if p.width(row.title, 20, bold=True) <= words.w:  # rather smaller than on two lines
            words = Box.around(words.centre, words.w, min(words.h, 32))
        p.text(row.title, words, 26 if len(flat) < 4 else 20, bold=True, align="left")
    for count in accumulate(map(len, groups[:-1])):
        p.rect(Box(inside.x, slots[count].y - 1, inside.w, 2), theme.SAND, 0)


def paint_rows(p: Painter, box: Box, rows: Sequence[Row]) -> None:
    """Rows with their details, on paper."""
    p.rect(box, theme.CREAM)
    inside = box.inset(10, 6)
    slots = Box.around(inside.centre, inside.w, min(inside.h, 100 * len(rows))).rows(len(rows))
    for slot, row in zip(slots, rows, strict=True):
        paint_row(p, slot, row, widgets.PAPER, size=min(slot.h / 54, 1.15))


def paint_row(p: Painter, box: Box, row: Row, look: Look, size: float) -> None:
    side = min(44 * size, box.h - 4)
    frame, words = box.cut_left(side * min(1 + 0.55 * (len(row.marks) - 1), 2.1 * size), 10 * size)
    art.marks(p, Box.around(frame.centre, frame.w, side), row.marks)
    detail_size = max(17 * size, theme.SMALLEST_IN_PLAY)
    title_wraps = p.width(row.title, 20 * size, bold=True) > words.w and words.h > 60
    title_lines = 2 if title_wraps else 1
    detail_lines = 0
    if row.detail:
        detail_lines = 2 if p.width(row.detail, detail_size) > words.w else 1
    wanted = 28 * size * title_lines, detail_size * 1.2 * detail_lines
    words = Box.around(words.centre, words.w, min(words.h, sum(wanted)))
    title, detail = words.cut_top(max(words.h - wanted[1], words.h * 0.36))
    p.text(row.title, title, 24 * size, look.ink, bold=True, align="left")
    p.text(row.detail, detail, detail_size, look.soft_ink, align="left", top=True)
