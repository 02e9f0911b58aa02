"""A page of settings that each change with one tap."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from companion.language.message import Message, passage
from companion.ui.kit import art, theme
from companion.ui.kit.art import Picture
from companion.ui.kit.layout import Box, Point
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
    # It leads to another page.
    opens: bool = False
    picture: Picture | None = None


class TogglesPage(TitledPage):
    """Its last button is `onward`, or else a Done that goes back."""

    def __init__(
        self,
        title: Message,
        hint: Message | None,
        toggles: Callable[[], Sequence[Toggle]],
        onward: Button | None = None,
    ) -> None:
        super().__init__(title, hint)
        self._toggles, self._onward = toggles, onward

    def build_content(self, box: Box) -> None:
        toggles, first = self._toggles(), self.sheet * _A_SHEET
        done = self._onward or Button(Message("done"), "done", self.back)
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
        if self.is_live and not flipped.opens:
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
    if toggle.picture:
        left, words = words.cut_left(56, 10)
        toggle.picture(p, left)
    height = 51 if p.width(toggle.label.hint, 17) <= words.w else 72
    title, line = Box.around(words.centre, words.w, min(words.h, height)).cut_top(29)
    p.text(toggle.label, title, 22, look.ink, bold=True, align="left")
    p.text(toggle.label.hint, line, 17, look.soft_ink, align="left", top=True)
    if toggle.on is None:
        art.badge(
            p, frame.centre, 22, "next" if toggle.opens else "cycle", theme.SLATE, theme.WHITE
        )
        return
    _paint_switch(p, frame.centre, is_on=toggle.on)


def paint_pick(
    picture: Picture,
    title: Message,
    detail: Message | None,
    is_picked: bool,
    p: Painter,
    box: Box,
    look: Look,
    *,
    is_switch: bool = False,
) -> None:
    """One of several answers, with a tick if it is the one; or else a switch with a picture."""
    inside = box.inset(10, 6)
    align: Literal["left", "centre"]
    if box.w > box.h * 2.2 or (not detail and box.w > box.h * 1.6):
        frame, words = inside.cut_left(min(inside.h, inside.w * 0.36), 10)
        words = words.cut_right(64 if is_switch else 0)[1]
        name, line = words.cut_top(words.h * 0.42 if detail else words.h)
        align = "left"
    else:
        line, above = inside.cut_bottom(44 if detail else 0)
        name, frame = above.cut_bottom(30, 2)
        align = "centre"
    picture(p, frame)
    p.text(title, name, 24, look.ink, bold=True, align=align)
    p.text(detail, line, 17, look.soft_ink, align=align, top=True)
    if is_switch:
        _paint_switch(p, (box.right - 40, box.y + 27), is_on=is_picked)
    elif is_picked:
        corner = box.right - 20, box.y + 20
        art.badge(p, corner, 14, "done", theme.PAINTS["green"].main, theme.WHITE)


def _paint_switch(p: Painter, centre: Point, *, is_on: bool) -> None:
    colour = theme.PAINTS["green"].main if is_on else theme.mixed(theme.SOFT_INK, theme.MIST, 0.25)
    track = Box.around(centre, 60, 34)
    p.rect(track, colour, 17)
    knob = track.at(0.72 if is_on else 0.28, 0.5)
    art.badge(p, knob, 14, "done" if is_on else "close", theme.WHITE, colour)
