"""The frame that the pages around a game share, and the simplest of them: a page of options."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.dialogue.names import sentence
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import Picture, icon_picture
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action, Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look, icon_beside_text, icon_over_text, pictured

SPACING = 8


class Option(NamedTuple):
    """With no action, it is a picture to look at and not a button."""

    title: str
    detail: str
    picture: Picture
    action: Action | None = None
    look: Look = widgets.PAPER


class Button(NamedTuple):
    label: str
    icon: str
    action: Action | None
    look: Look = widgets.GO


class FramedPage(Page):
    """A title and a hint with a way back, above whatever `build_content` lays out."""

    def __init__(self, title: str, hint: str = "", back: Action | None = None) -> None:
        super().__init__()
        self.title, self.hint, self.back = title, hint, back
        # Small buttons at the far end of the title.
        self.corner: Sequence[Button] = ()
        # Which part of a long list is showing. Nothing scrolls.
        self.sheet = 0
        self.spoken = " ".join(sentence(text) for text in (title, hint) if text)

    def build_content(self, box: Box) -> None:
        raise NotImplementedError

    def build(self, box: Box) -> None:
        bar, content = box.inset(4).cut_top(64 if box.is_wide else 84, SPACING)
        self.build_content(content)
        if self.back:
            corner, bar = bar.cut_left(76, 14)
            back = Box.around(corner.centre, corner.w, 64)
            self.tile(back, "Back", icon_over_text("previous", "Back"), self.back, widgets.QUIET)
        for button in self.corner:
            end, bar = bar.cut_right(76, SPACING)
            face = icon_over_text(button.icon, button.label)
            self.tile(
                Box.around(end.centre, end.w, 64), button.label, face, button.action, button.look
            )
        self.picture(bar if self.back else bar.inset(8, 0), self._paint_title)

    def footer(self, box: Box, buttons: Sequence[Button], height: float = 76) -> Box:
        """Put a row of buttons at the foot of `box`, the last as Enter's, and return the rest."""
        if not buttons:
            return box
        row, rest = box.cut_bottom(height, SPACING)
        row = row.cut_right(min(row.w, 300 * len(buttons)) if box.is_wide else row.w)[0]
        for slot, button in zip(row.columns(len(buttons), SPACING), buttons, strict=True):
            face = (icon_beside_text if slot.w > 170 else icon_over_text)(button.icon, button.label)
            default = button is buttons[-1] and button.look is widgets.GO
            self.tile(slot, button.label, face, button.action, button.look, default=default)
        return rest

    def pager(
        self,
        box: Box,
        *,
        more: bool,
        labels: tuple[str, str] = ("Previous", "More"),
        then: Sequence[Button] = (),
    ) -> Box:
        """A footer that turns the sheets of a list, if it has several."""

        def turn(step: int) -> None:
            self.sheet = max(self.sheet + step, 0)
            self.rebuild()

        turners = [
            Button(labels[0], "previous", partial(turn, -1) if self.sheet else None, widgets.QUIET),
            Button(labels[1], "next", partial(turn, 1) if more else None, widgets.QUIET),
        ]
        return self.footer(box, [*(turners if more or self.sheet else ()), *then], 60)

    def options(self, box: Box, options: Sequence[Option]) -> None:
        for slot, option in zip(spread(box, max(len(options), 1)), options, strict=False):
            self.option(slot, option, default=self.highlight is None)

    def option(self, box: Box, option: Option, *, default: bool = False) -> None:
        face = pictured(option.picture, option.title, option.detail)

        def flat(p: Painter, slot: Box) -> None:
            p.rect(slot, theme.DUSK)
            face(p, slot, widgets.QUIET)

        if option.action:
            self.tile(box, option.title, face, option.action, option.look, default=default)
        else:
            self.picture(box, flat)

    def _paint_title(self, p: Painter, box: Box) -> None:
        title, hint = box.cut_top(box.h * 0.58 if self.hint else box.h)
        p.text(self.title, title, 32, theme.WHITE, bold=True, align="left")
        p.text(self.hint, hint, 18, theme.MIST, align="left", top=True)


class OptionsPage(FramedPage):
    def __init__(
        self,
        title: str,
        hint: str,
        options: Sequence[Option],
        back: Action | None = None,
        buttons: Sequence[Button] = (),
        a_sheet: int = 4,
    ) -> None:
        super().__init__(title, hint, back)
        self._options, self._buttons, self._a_sheet = options, buttons, a_sheet

    def build_content(self, box: Box) -> None:
        first, end = self.sheet * self._a_sheet, (self.sheet + 1) * self._a_sheet
        if len(self._options) <= self._a_sheet:
            area = self.footer(box, self._buttons)
        else:
            area = self.pager(box, more=end < len(self._options), then=self._buttons)
        self.options(area, self._options[first:end])


def deletion_page(question: str, hint: str, keep: Action, delete: Action) -> OptionsPage:
    options = [
        Option("Keep it", "", icon_picture("done", theme.INK), keep, widgets.GO),
        Option("Delete it", "", icon_picture("bin", *theme.PAINTS["red"][:2]), delete),
    ]
    return OptionsPage(question, hint, options, keep)


def spread(box: Box, count: int) -> list[Box]:
    """Up to four side by side, or stacked in portrait; more than that in a grid."""
    if count <= 4:
        return box.columns(count, SPACING) if box.w > box.h else box.rows(count, SPACING)
    columns = 1 if not box.is_wide and count <= 6 else 3 if box.is_wide and count > 6 else 2
    return box.grid(columns, math.ceil(count / columns), SPACING)[:count]
