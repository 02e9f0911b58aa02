"""The grown-up lock. It is a sum and not a code, since a forgotten code would lock a family out."""

import random
from collections.abc import Callable
from functools import partial

from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import icon_only, text_only
from companion.ui.pages.frame import SPACING, FramedPage
from companion.ui.shell import Shell

_OPEN_SECONDS = 60


class Lock:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._open_until = float("-inf")

    @property
    def is_shut(self) -> bool:
        shell = self._shell
        return shell.settings.current.grown_up_lock and shell.table.clock.now() > self._open_until

    def guard(self, action: Action, back: Action) -> None:
        """Do `action`, after asking for a grown-up if the lock is shut."""

        def opened() -> None:
            self._open_until = self._shell.table.clock.now() + _OPEN_SECONDS
            action()

        if self.is_shut:
            self._shell.table.pause()
            self._shell.show(LockPage(opened, back, self._shell.table.say))
        else:
            action()


class LockPage(FramedPage):
    def __init__(self, opened: Action, back: Action, say: Callable[[str], object]) -> None:
        super().__init__("Ask a grown-up", "Answer this to go on", back)
        self._opened, self._say = opened, say
        self._ask_afresh()

    def build_content(self, box: Box) -> None:
        cut = box.cut_left if box.is_wide else box.cut_top
        question, keys = cut(max(box.w, box.h) * 0.42, SPACING)
        self.picture(question, self._paint_question)
        slots = keys.grid(3, 4, SPACING)
        for slot, digit in zip([*slots[:9], slots[10]], "1234567890", strict=True):
            self.tile(slot, digit, text_only(digit, 36), partial(self._type, digit))
        self.tile(slots[11], "Erase", icon_only("erase"), self._erase, widgets.QUIET)

    def _ask_afresh(self) -> None:
        self._factors, self._typed = (random.randint(13, 19), random.randint(6, 9)), ""

    def _type(self, digit: str) -> None:
        self._typed += digit
        product = str(self._factors[0] * self._factors[1])
        if self._typed == product:
            self._opened()
            return
        if len(self._typed) >= len(product):
            self._ask_afresh()
            self.hint = "Not quite. Try this one"
            self._say(f"{self.hint}.")
        self.rebuild()

    def _erase(self) -> None:
        self._typed = self._typed[:-1]
        self.rebuild()

    def _paint_question(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.DUSK)
        picture, words, field = box.inset(24, 16).rows(3, 8)
        p.icon("lock", picture.centre, min(picture.h, 84), theme.GOLD)
        p.text(
            "{} \N{MULTIPLICATION SIGN} {}".format(*self._factors),
            words,
            60,
            theme.WHITE,
            bold=True,
        )
        field = Box.around(field.centre, 170, min(field.h, 76))
        p.rect(field, theme.WHITE)
        p.text(
            self._typed or "?", field, 48, theme.INK if self._typed else theme.SOFT_INK, bold=True
        )
