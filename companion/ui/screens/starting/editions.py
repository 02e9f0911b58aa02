"""The choice of edition: the built-in ones and the family's own, all on one screen."""

import math
from collections.abc import Sequence
from functools import partial

from companion.editions.default_words import pawn_word
from companion.editions.model import Edition
from companion.language.message import Message
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Option, TitledPage
from companion.ui.kit.widgets import Look

# More than any family has, and as many as stay large enough to touch.
_A_SHEET = 18


class EditionsPage(TitledPage):
    def __init__(self, title: Message, options: Sequence[Option]) -> None:
        super().__init__(title, title.hint)
        self._options = options

    def build_content(self, box: Box) -> None:
        first, total = self.sheet * _A_SHEET, len(self._options)
        area = self.pager(box, more=first + _A_SHEET < total)
        count = min(total, _A_SHEET)
        across_the_short_way = 2 if count <= 10 else 3
        columns = across_the_short_way
        if box.is_wide:
            columns = 4 if count == 4 else math.ceil(count / across_the_short_way)
        slots = area.grid(columns, math.ceil(count / columns), SPACING)
        for index, (slot, option) in enumerate(
            zip(slots, self._options[first:][:_A_SHEET], strict=False)
        ):
            draw = partial(_paint_option, option)
            self.tile(
                slot,
                option.title,
                draw,
                option.on_tap,
                option.look,
                default=not index,
                id=option.id,
            )


def _paint_option(option: Option, p: Painter, box: Box, look: Look) -> None:
    """The detail is the first thing to go when there are many."""
    inside, is_roomy = box.inset(7), box.h > 150 and box.w > 180
    inside = Box.around(inside.centre, inside.w, min(inside.h, inside.w * 0.75 + 70))
    words, frame = inside.cut_bottom(66 if is_roomy else min(inside.h * 0.34, 40), 3)
    option.picture(p, frame)
    title, detail = words.cut_top(30 if is_roomy else words.h)
    p.text(option.title, title, 24 if is_roomy else 19, look.ink, bold=True)
    p.text(option.detail if is_roomy else None, detail, 15, look.soft_ink, top=True)


def contents_of(edition: Edition) -> Message:
    parts = [Message(f"contents.{edition.chance.kind}")]
    if any(side.portal is not None for side in edition.sides):
        parts.append(Message("contents.portals"))
    if edition.has_tokens:
        parts.append(Message("contents.tokens"))
    if edition.power_ups:
        parts.append(Message("contents.power-ups"))
    pawns = Message("contents.pawns", count=edition.pawns, pawn=pawn_word(edition))
    return Message("contents.all", parts=(*parts, pawns))
