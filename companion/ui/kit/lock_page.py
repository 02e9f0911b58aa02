"""Asks a grown-up the table's sum."""

from collections.abc import Callable
from functools import partial

from companion.language.message import Message, verbatim
from companion.table.commands import NeedsGrownUp
from companion.ui.kit import theme
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING
from companion.ui.kit.typing_page import TypingPage


class LockPage(TypingPage):
    def __init__(self, question: NeedsGrownUp, answer: Callable[[int], object]) -> None:
        title = Message("ask-grown-up")
        super().__init__(title, title.hint)
        self._question, self._answer, self._typed = question, answer, ""

    def ask_again(self, question: NeedsGrownUp) -> None:
        self._question, self._typed, self.hint = question, "", Message("wrong-sum")
        self.say(self.hint)
        self.rebuild()

    def build_content(self, box: Box) -> None:
        cut = box.cut_left if box.is_wide else box.cut_top
        question, keys = cut(max(box.w, box.h) * 0.42, SPACING)
        self.picture(question, self._paint_question)
        slots = keys.grid(3, 4, SPACING)
        for slot, digit in zip([*slots[:9], slots[10]], "1234567890", strict=True):
            self.key(slot, digit, partial(self._type, digit))
        self.erase_key(slots[11], self._erase)

    def typed(self, text: str) -> None:
        if text == "\b":
            self._erase()
        elif text.isdecimal():
            self._type(text)

    def _type(self, digit: str) -> None:
        self._typed += digit
        if len(self._typed) < self._question.digits:
            self.rebuild()
        else:
            self._answer(int(self._typed))

    def _erase(self) -> None:
        self._typed = self._typed[:-1]
        self.rebuild()

    def _paint_question(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.DUSK)
        picture, words, field = box.inset(24, 16).rows(3, 8)
        p.icon("lock", picture.centre, min(picture.h, 84), theme.GOLD)
        one, other = self._question.factors
        p.text(Message("ask-grown-up.sum", one=one, other=other), words, 60, theme.WHITE, bold=True)
        field = Box.around(field.centre, 170, min(field.h, 76))
        p.rect(field, theme.WHITE)
        ink = theme.INK if self._typed else theme.SOFT_INK
        p.text(verbatim(self._typed or "?"), field, 48, ink, bold=True)
