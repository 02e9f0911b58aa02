"""An on-screen keyboard for a name, in alphabetical order for those who are learning it."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from string import ascii_uppercase

from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import icon_only, icon_over_text, text_only
from companion.ui.pages.frame import SPACING, FramedPage

LONGEST_NAME = 12
_LETTERS = ascii_uppercase + "-"
_ACCENTS = "ÀÁÂÄÃÅÇÈÉÊËÍÎÏŁÑÓÔÖØŠÚÙÜŽß'"


class KeyboardPage(FramedPage):
    def __init__(
        self,
        title: str,
        text: str,
        on_done: Callable[[str], object],
        back: Action,
        remembered: Sequence[str] = (),
    ) -> None:
        super().__init__(title, back=back)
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
                self.tile(
                    slot, name, text_only(name, 22), partial(self._on_done, name), widgets.ALERT
                )
        bottom, keys = rest.cut_bottom(64, SPACING)
        columns = 9 if box.is_wide else 5
        slots = keys.grid(columns, math.ceil(len(self._keys) / columns), 6)
        for slot, key in zip(slots, self._keys, strict=False):
            self.tile(slot, key, text_only(key, 34), partial(self._type, key))
        accents, space, done = bottom.columns(3, SPACING)
        other = "ÄÉÑ" if self._keys == _LETTERS else "ABC"
        self.tile(erase, "Erase", icon_only("erase"), self._erase, widgets.QUIET)
        self.tile(accents, other, text_only(other), self._swap_keys, widgets.QUIET)
        self.tile(
            space,
            "Space",
            icon_over_text("space", "Space"),
            partial(self._type, " "),
            widgets.QUIET,
        )
        face = widgets.icon_beside_text("done", "Done", 28)
        self.tile(
            done, "Done", face, lambda: self._on_done(self.text.strip()), widgets.GO, default=True
        )

    def _paint_field(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.WHITE)
        words = box.inset(18, 8)
        p.text(self.text, words, 36, bold=True, align="left")
        caret = min(words.x + p.width(self.text, 36, bold=True) + 3, words.right)
        p.rect(Box(caret, words.y + 6, 3, words.h - 12), theme.ORANGE, 1)

    def _type(self, key: str) -> None:
        starts_word = not self.text or self.text[-1] in " -'"
        if len(self.text) < LONGEST_NAME and not (key == " " and starts_word):
            self.text += key if starts_word else key.lower()
        self._keys = _LETTERS
        self.rebuild()

    def _erase(self) -> None:
        self.text = self.text[:-1]
        self.rebuild()

    def _swap_keys(self) -> None:
        self._keys = _ACCENTS if self._keys == _LETTERS else _LETTERS
        self.rebuild()
