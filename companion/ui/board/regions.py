"""Where the parts of the play screen go, in landscape and in portrait."""

from typing import NamedTuple

from companion.ui.kit.layout import Box
from companion.ui.kit.theme import CHILD_FINGER, GAP, MARGIN

# Three rows of child-sized tiles.
_BODY = 3 * CHILD_FINGER + 2 * GAP


class Regions(NamedTuple):
    board: Box
    header: Box
    body: Box
    tools: Box


def regions(box: Box) -> Regions:
    if box.is_wide:
        column, panel = box.cut_left(min(box.h, box.w - _BODY - MARGIN), MARGIN)
        header, rest = panel.cut_top(76, MARGIN)
        tools, body = rest.cut_bottom(60, MARGIN)
        return Regions(column.square(), header, body, tools)
    header, rest = box.cut_top(64, MARGIN)
    strip, panel = rest.cut_top(min(box.w, rest.h - _BODY - MARGIN), MARGIN)
    tools, body = panel.cut_right(76, MARGIN)
    return Regions(strip.square(), header, body, tools)


def split_body(body: Box) -> tuple[Box, Box, Box]:
    """The upper two thirds, the corner under them, and the wide slot for Done."""
    bottom, upper = body.cut_bottom((body.h - 2 * GAP) / 3, GAP)
    corner, done = bottom.cut_left((body.w - 2 * GAP) / 3, GAP)
    return upper, corner, done


def choice_boxes(body: Box, count: int) -> list[Box]:
    """The largest slots that hold that many choices, up to four. There may be some to spare."""
    if count <= 2:
        return body.rows(2, GAP)
    return body.grid(2, 2, GAP)
