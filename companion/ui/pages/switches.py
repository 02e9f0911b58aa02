"""A page of settings that each change with one tap."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look
from companion.ui.pages.frame import SPACING, Button, FramedPage

_A_SHEET = 6


class Toggle(NamedTuple):
    """`line` says how things are now. `on` is None when a tap steps through several values."""

    title: str
    line: str
    on: bool | None
    action: Action


class SwitchesPage(FramedPage):
    def __init__(
        self,
        title: str,
        hint: str,
        toggles: Callable[[], Sequence[Toggle]],
        back: Action,
        say: Callable[[str], object],
    ) -> None:
        super().__init__(title, hint, back)
        self._toggles, self._say = toggles, say

    def build_content(self, box: Box) -> None:
        toggles, first = self._toggles(), self.sheet * _A_SHEET
        done = Button("Done", "done", self.back)
        area = self.pager(box, more=first + _A_SHEET < len(toggles), then=[done])
        slots = area.grid(2, 3, SPACING) if box.is_wide else area.rows(_A_SHEET, SPACING)
        for index, slot in zip(range(first, len(toggles)), slots, strict=False):
            toggle = toggles[index]
            self.tile(
                slot,
                toggle.title,
                partial(paint_toggle, toggle),
                partial(self._flip, index),
                widgets.PAPER,
            )

    def _flip(self, index: int) -> None:
        self._toggles()[index].action()
        if self.parent:
            self._say(self._toggles()[index].line)
            self.rebuild()


def paint_toggle(toggle: Toggle, p: Painter, box: Box, look: Look) -> None:
    frame, words = box.inset(12, 6).cut_right(60, 8)
    height = 51 if p.width(toggle.line, 17) <= words.w else 72
    title, line = Box.around(words.centre, words.w, min(words.h, height)).cut_top(29)
    p.text(toggle.title, title, 22, look.ink, bold=True, align="left")
    p.text(toggle.line, line, 17, look.soft_ink, align="left", top=True)
    if toggle.on is None:
        art.badge(p, frame.centre, 22, "again", theme.SLATE, theme.WHITE)
        return
    green = theme.PAINTS["green"].main
    track = Box.around(frame.centre, 60, 34)
    p.rect(track, green if toggle.on else theme.SOFT_INK, 17)
    knob = track.at(0.72 if toggle.on else 0.28, 0.5)
    art.badge(
        p,
        knob,
        14,
        "done" if toggle.on else "close",
        theme.WHITE,
        green if toggle.on else theme.SOFT_INK,
    )
