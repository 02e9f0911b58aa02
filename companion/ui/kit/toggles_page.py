"""A page of settings that each change with one tap."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.language.message import Message, passage
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, TitledPage
from companion.ui.kit.widgets import Look, OnTap

_A_SHEET = 6


class Toggle(NamedTuple):
    """The `hint` of its label says what turning it on does.

    With several values, `on` is None and the hint says which one is chosen.
    """

    label: Message
    on: bool | None
    on_tap: OnTap | None
    id: str = ""
    # It steps through several values, so every tap counts.
    is_rapid: bool = False


class TogglesPage(TitledPage):
    def __init__(
        self, title: Message, hint: Message | None, toggles: Callable[[], Sequence[Toggle]]
    ) -> None:
        super().__init__(title, hint)
        self._toggles = toggles

    def build_content(self, box: Box) -> None:
        toggles, first = self._toggles(), self.sheet * _A_SHEET
        done = Button(Message("done"), "done", self.back)
        area = self.pager(box, more=first + _A_SHEET < len(toggles), then=[done])
        slots = area.grid(2, 3, SPACING) if box.is_wide else area.rows(_A_SHEET, SPACING)
        for index, slot in zip(range(first, len(toggles)), slots, strict=False):
            toggle, flip = (
                toggles[index],
                partial(self._flip, index) if toggles[index].on_tap else None,
            )
            self.tile(
                slot,
                toggle.label,
                partial(paint_toggle, toggle),
                flip,
                id=toggle.id,
                rapid=toggle.is_rapid,
            )

    def _flip(self, index: int) -> None:
        flipped = self._toggles()[index]
        if flipped.on_tap:
            flipped.on_tap()
        if self.is_live:
            # The others may have come or gone with it.
            now = self._toggles()
            same = (
                each for each in now if (each.id, each.label.id) == (flipped.id, flipped.label.id)
            )
            label, on, *_ = next(same, None) or now[index]
            state = None if on is None else Message("toggled", value=on)
            self.say(passage([state, None if on is False else label.hint]))
            self.rebuild()


def paint_toggle(toggle: Toggle, p: Painter, box: Box, look: Look) -> None:
    frame, words = box.inset(12, 6).cut_right(60, 8)
    height = 51 if p.width(toggle.label.hint, 17) <= words.w else 72
    title, line = Box.around(words.centre, words.w, min(words.h, height)).cut_top(29)
    p.text(toggle.label, title, 22, look.ink, bold=True, align="left")
    p.text(toggle.label.hint, line, 17, look.soft_ink, align="left", top=True)
    if toggle.on is None:
        art.badge(p, frame.centre, 22, "cycle", theme.SLATE, theme.WHITE)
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
