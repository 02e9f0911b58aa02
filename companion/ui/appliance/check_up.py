"""`doctor`, as a screen."""

from functools import partial

from companion.store.status import Check
from companion.table.events import Event, Pressed
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.kit.painter import Painter
from companion.ui.pages.frame import SPACING, Button, FramedPage
from companion.ui.shell import Shell

_SIGNS = {
    "ok": ("done", theme.PAINTS["green"].main),
    "not seen yet": ("help", theme.BRONZE),
    "absent": ("minus", theme.SOFT_INK),
    "failed": ("close", theme.PAINTS["red"].main),
}


class CheckUpPage(FramedPage):
    def __init__(self, shell: Shell, back: Action) -> None:
        super().__init__("Check-up", "Press your button to try it too", back)
        self._shell = shell
        self.checks: list[Check] = []
        shell.machine.run_checks(self._show)

    def hear(self, event: Event) -> None:
        if isinstance(event, Pressed):
            self.hint = "That press came through"
            self._shell.machine.run_checks(self._show)
            self.rebuild()

    def build_content(self, box: Box) -> None:
        again = Button("Check again", "again", self._again if self.checks else None, widgets.QUIET)
        area = self.footer(box, [again, Button("Done", "done", self.back)], 60)
        slots = area.grid(2, 3, SPACING) if box.is_wide else area.rows(6, SPACING)
        for slot, check in zip(slots, self.checks, strict=False):
            self.picture(slot, partial(_paint_check, check))
        if not self.checks:
            self.picture(
                area, lambda p, frame: p.text("Checking…", frame, 30, theme.MIST, bold=True)
            )

    def _again(self) -> None:
        self._show([])
        self._shell.machine.run_checks(self._show)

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
    heading = f"{check.part}: {check.verdict}" if check.verdict == "not seen yet" else check.part
    p.text(heading, title, 21, bold=True, align="left")
    text = f"{check.result}. {check.mend}." if check.mend else check.result
    p.text(text, rest, 16, theme.SOFT_INK, align="left", top=True)
