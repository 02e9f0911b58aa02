"""The page that most screens are made from: a title, a way back, and buttons along the foot."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.language.message import Message, passage
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import Picture
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look, OnTap, icon_beside_text, icon_over_text, pictured

SPACING = 8


class Option(NamedTuple):
    """A picture with a title. With no `on_tap`, it is to look at and not a button."""

    title: Message
    detail: Message | None
    picture: Picture
    on_tap: OnTap | None = None
    look: Look = widgets.PAPER
    id: str = ""

    @classmethod
    def of(
        cls,
        title: Message,
        picture: Picture,
        on_tap: OnTap | None = None,
        look: Look = widgets.PAPER,
    ) -> "Option":
        """With the message's own `detail`."""
        return cls(title, title.detail, picture, on_tap, look)


class Button(NamedTuple):
    label: Message
    icon: str
    on_tap: OnTap | None
    look: Look = widgets.GO


class TitledPage(Page):
    """A title and a hint with a way back, above whatever `build_content` lays out."""

    shows_back = True

    def __init__(self, title: Message, hint: Message | None = None) -> None:
        super().__init__()
        self.title, self.hint = title, hint
        # Small buttons at the far end of the title.
        self.corner: Sequence[Button] = ()
        # Which part of a long list is showing. Nothing scrolls.
        self.sheet = 0
        self.spoken = passage([title, hint])

    def build_content(self, box: Box) -> None:
        raise NotImplementedError

    def build(self, box: Box) -> None:
        bar, content = box.inset(4).cut_top(64 if box.is_wide else 84, SPACING)
        self.build_content(content)
        if back := self.back if self.shows_back else None:
            corner, bar = bar.cut_left(76, 14)
            self._small_button(corner, Button(Message("back"), "previous", back, widgets.QUIET))
        for button in self.corner:
            end, bar = bar.cut_right(76, SPACING)
            self._small_button(end, button)
        self.picture(bar if back else bar.inset(8, 0), self._paint_title)

    def footer(self, box: Box, buttons: Sequence[Button], height: float = 76) -> Box:
        """Put a row of buttons at the foot of `box`, the last as Enter's, and return the rest."""
        if not buttons:
            return box
        row, rest = box.cut_bottom(height, SPACING)
        row = row.cut_right(min(row.w, 300 * len(buttons)) if box.is_wide else row.w)[0]
        for slot, button in zip(row.columns(len(buttons), SPACING), buttons, strict=True):
            draw = (icon_beside_text if slot.w > 170 else icon_over_text)(button.icon, button.label)
            default = button is buttons[-1] and button.look is widgets.GO
            self.tile(slot, button.label, draw, button.on_tap, button.look, default=default)
        return rest

    def pager(
        self,
        box: Box,
        *,
        more: bool,
        by_age: bool = False,
        then: Sequence[Button] = (),
        height: float = 60,
    ) -> Box:
        """A footer that turns the sheets of a list, if it has several."""
        earlier, later = ("newer", "older") if by_age else ("previous", "more")
        back, on = (partial(self.turn_to, self.sheet + step) for step in (-1, 1))
        turners = [
            Button(Message(earlier), "previous", back if self.sheet else None, widgets.QUIET),
            Button(Message(later), "next", on if more else None, widgets.QUIET),
        ]
        return self.footer(box, [*(turners if more or self.sheet else ()), *then], height)

    def turn_to(self, sheet: int) -> None:
        self.sheet = sheet
        self.rebuild()

    def options(self, box: Box, options: Sequence[Option]) -> None:
        for slot, option in zip(_spread(box, max(len(options), 1)), options, strict=False):
            self.option(slot, option, default=self.highlight is None)

    def option(self, box: Box, option: Option, *, default: bool = False) -> None:
        draw = pictured(option.picture, option.title, option.detail)

        def flat(p: Painter, slot: Box) -> None:
            p.rect(slot, theme.DUSK)
            draw(p, slot, widgets.QUIET)

        if option.on_tap:
            self.tile(
                box, option.title, draw, option.on_tap, option.look, default=default, id=option.id
            )
        else:
            self.picture(box, flat)

    def _small_button(self, slot: Box, button: Button) -> None:
        box, draw = Box.around(slot.centre, slot.w, 64), icon_over_text(button.icon, button.label)
        self.tile(box, button.label, draw, button.on_tap, button.look)

    def _paint_title(self, p: Painter, box: Box) -> None:
        title, hint = box.cut_top(box.h * 0.58 if self.hint else box.h)
        p.text(self.title, title, 32, theme.WHITE, bold=True, align="left")
        p.text(self.hint, hint, 18, theme.MIST, align="left", top=True)


def _spread(box: Box, count: int) -> list[Box]:
    """Up to four side by side, or stacked in portrait; more than that in a grid."""
    if count <= 4:
        return box.columns(count, SPACING) if box.w > box.h else box.rows(count, SPACING)
    if not box.is_wide and count <= 6:
        columns = 1
    elif box.is_wide and count == 8:
        columns = 4
    elif box.is_wide and count > 6:
        columns = 3
    else:
        columns = 2
    return box.grid(columns, math.ceil(count / columns), SPACING)[:count]
