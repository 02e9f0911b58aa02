"""An on-screen keyboard for a name, in alphabetical order for those who are learning it."""

import math
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase

from companion.language.message import Message, verbatim
from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, TitledPage
from companion.ui.kit.widgets import icon_only, icon_over_text, text_only

LONGEST_NAME = 12
_LETTERS = ascii_uppercase + "-"
_ACCENTS = "ÀÁÂÄÃÅÇÈÉÊËÍÎÏŁÑÓÔÖØŠÚÙÜŽß'"
_DIGITS = "1234567890"
_LABELS = {_LETTERS: "ABC", _ACCENTS: "ÄÉÑ", _DIGITS: "123"}


class KeyboardPage(TitledPage):
    takes_typing = True

    def __init__(
        self,
        title: Message,
        text: str,
        on_done: Callable[[str], object],
        remembered: Sequence[str] = (),
    ) -> None:
        super().__init__(title)
        self._remembered = remembered
        self.text = text
        self._on_done = on_done
        self._keys = _LETTERS

    def build_content(self, box: Box) -> None:
        top, rest = box.cut_top(68, SPACING)
        erase, field = top.cut_right(104, SPACING)
        self.picture(field, self._paint_field)
        if self._remembered:
            row, rest = rest.cut_top(56, SPACING)
            for slot, name in zip(
                row.columns(5 if box.is_wide else 3, SPACING), self._remembered, strict=False
            ):
                label, pick = verbatim(name), partial(self._on_done, name)
                self.tile(slot, label, text_only(label, 22), pick, widgets.ALERT, id=f"name:{name}")
        bottom, keys = rest.cut_bottom(64, SPACING)
        columns = 9 if box.is_wide and self._keys != _DIGITS else 5
        slots = keys.grid(columns, math.ceil(len(self._keys) / columns), 6)
        for slot, key in zip(slots, self._keys, strict=False):
            label = verbatim(key)
            self.tile(
                slot,
                label,
                text_only(label, 34),
                partial(self._type, key),
                id=f"key:{key}",
                rapid=True,
            )
        others, space, done = bottom.columns(3, SPACING)
        for slot, usual in zip(others.columns(2, SPACING), (_DIGITS, _ACCENTS), strict=True):
            keys_then = _LETTERS if self._keys == usual else usual
            label, show = verbatim(_LABELS[keys_then]), partial(self._show_keys, keys_then)
            self.tile(
                slot, label, text_only(label), show, widgets.QUIET, id=f"keys:{_LABELS[usual]}"
            )
        self.tile(
            erase, Message("erase"), icon_only("erase"), self._erase, widgets.QUIET, rapid=True
        )
        label = Message("space")
        self.tile(
            space, label, icon_over_text("space", label), partial(self._type, " "), widgets.QUIET
        )
        label = Message("done")
        draw = widgets.icon_beside_text("done", label, 28)
        self.tile(
            done, label, draw, lambda: self._on_done(self.text.strip()), widgets.GO, default=True
        )

    def _paint_field(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.WHITE)
        words = box.inset(18, 8)
        p.text(verbatim(self.text), words, 36, bold=True, align="left")
        caret = min(words.x + p.width(verbatim(self.text), 36, bold=True) + 3, words.right)
        p.rect(Box(caret, words.y + 6, 3, words.h - 12), theme.ORANGE, 1)

    def typed(self, text: str) -> None:
        if text == "\b":
            self._erase()
        elif text.isprintable():
            self._add(text.upper() if self._starts_word and len(text.upper()) == 1 else text)

    @property
    def _starts_word(self) -> bool:
        return not self.text or self.text[-1] in " -'"

    def _type(self, key: str) -> None:
        if self._keys == _ACCENTS:
            self._keys = _LETTERS
        self._add(key if self._starts_word else key.lower())

    def _add(self, text: str) -> None:
        if not (text == " " and self._starts_word):
            self.text = unicodedata.normalize("NFC", self.text + text)[
                : max(LONGEST_NAME, len(self.text))
            ]
        self.rebuild()

    def _erase(self) -> None:
        self.text = self.text[:-1]
        self.rebuild()

    def _show_keys(self, keys: str) -> None:
        self._keys = keys
        self.rebuild()
