"""`doctor`, as a screen."""

from collections.abc import Callable
from functools import partial

from companion.language.message import Message
from companion.store.status import Check
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, TitledPage

_SIGNS = {
    "ok": ("done", theme.PAINTS["green"].main),
    "not seen yet": ("help", theme.BRONZE),
    "absent": ("minus", theme.SOFT_INK),
    "failed": ("close", theme.PAINTS["red"].main),
}


class CheckUpPage(TitledPage):
    def __init__(self, run_checks: Callable[[Callable[[list[Check]], None]], None]) -> None:
        title = Message("check-up")
        super().__init__(title, title.hint)
        self._run_checks = run_checks
        self.checks: list[Check] = []
        self._run_checks(self._show)

    def button_pressed(self) -> None:
        self.hint = Message("check-up.pressed")
        self._run_checks(self._show)
        self.rebuild()

    def build_content(self, box: Box) -> None:
        slots = box.grid(2, 4, SPACING) if box.is_wide else box.rows(8, 4)
        again = Message("check-again")
        draw = widgets.icon_beside_text("again", again)
        self.tile(slots[-1], again, draw, self._again if self.checks else None, widgets.QUIET)
        for slot, check in zip(slots, self.checks, strict=False):
            self.picture(slot, partial(_paint_check, check))
        if not self.checks:
            self.picture(
                box.cut_bottom(slots[-1].h, SPACING)[1],
                lambda p, frame: p.text(
                    Message("check-up.checking"), frame, 30, theme.MIST, bold=True
                ),
            )

    def _again(self) -> None:
        self._show([])
        self._run_checks(self._show)

    def _show(self, checks: list[Check]) -> None:
        self.checks = checks
        self.rebuild()


def _paint_check(check: Check, p: Painter, box: Box) -> None:
    p.rect(box, theme.CREAM)
    frame, words = box.inset(10, 6).cut_left(40, 10)
    art.badge(p, frame.centre, 20, *_SIGNS[check.verdict], theme.WHITE)
    title, rest = Box.around(words.centre, words.w, min(words.h, 88 if check.mend else 62)).cut_top(
        26
    )
    heading = Message(f"part.{check.part}")
    if check.verdict == "not seen yet":
        heading = Message("check.not-seen", part=heading)
    p.text(heading, title, 21, bold=True, align="left")
    text = (
        Message("check.advised", result=check.result, advice=check.mend)
        if check.mend
        else check.result
    )
    p.text(text, rest, 16, theme.SOFT_INK, align="left", top=True)
