"""An on-screen keyboard for a name, in alphabetical order for those who are learning it."""

import math
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial

from companion.editions.validation import LONGEST_NAME
from companion.language.message import Message, own_words, verbatim
from companion.ui.kit import theme, widgets
from companion.ui.kit.language import LANGUAGE
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING
from companion.ui.kit.typing_page import TypingPage
from companion.ui.kit.widgets import icon_only, icon_over_text, text_only

_DIGITS = "1234567890"
_SIGNS = {"-": "key-hyphen", "'": "key-apostrophe"}


class KeyboardPage(TypingPage):
    def __init__(
        self,
        title: Message,
        text: str,
        on_done: Callable[[str], object],
        offered: Sequence[str] = (),
    ) -> None:
        super().__init__(title)
        self._offered = offered
        self.text = text
        self._on_done = on_done
        self._showing = "letters"
        # Whether the Capital key has been tapped, which turns the next letter's case round.
        self._is_shifted = False

    def build_content(self, box: Box) -> None:
        top, rest = box.cut_top(68, SPACING)
        erase, field = top.cut_right(104, SPACING)
        self.picture(field, self._paint_field)
        if self._offered:
            names, rest = rest.cut_top(56 if box.is_wide else 112 + SPACING, SPACING)
            upright = (2, 2) if len(self._offered) <= 4 else (3, 2)
            self._build_names(names.grid(*((7, 1) if box.is_wide else upright), SPACING))
        bottom, area = rest.cut_bottom(64, SPACING)
        is_digits = self._showing == "digits"
        keys = _DIGITS if is_digits else LANGUAGE.text(Message(f"keyboard.{self._showing}"))
        columns = 9 if box.is_wide and not is_digits else 5
        slots = area.grid(columns, math.ceil(len(keys) / columns), 6)
        for slot, key in zip(slots, keys, strict=False):
            tile = self.key(slot, key, partial(self._type, key))
            tile.spoken = Message(_SIGNS[key]) if key in _SIGNS else tile.label
        self.erase_key(erase, self._erase)
        self._build_bottom_row(bottom)

    def _build_bottom_row(self, box: Box) -> None:
        done, rest = box.cut_right(box.w / 3, SPACING)
        shift, *others, space = rest.columns(4, SPACING)
        label, look = Message("key-capital"), widgets.ALERT if self._is_capital else widgets.QUIET
        self.tile(shift, label, text_only(label.detail), self._shift, look, rapid=True)
        for slot, usual in zip(others, ("digits", "accents"), strict=True):
            then = "letters" if self._showing == usual else usual
            label, show = Message(f"keys-{then}"), partial(self._show_keys, then)
            self.tile(slot, label, text_only(label.detail), show, widgets.QUIET, id=f"keys:{usual}")
        label = Message("space")
        self.tile(
            space, label, icon_over_text("space", label), partial(self._type, " "), widgets.QUIET
        )
        label = Message("done")
        draw = widgets.icon_beside_text("done", label, 28)
        self.tile(
            done, label, draw, lambda: self._on_done(self.text.strip()), widgets.GO, default=True
        )

    def _build_names(self, slots: list[Box]) -> None:
        """If there are too many, the last slot turns to the others."""
        if len(self._offered) > len(slots):
            *slots, more = slots
            turn = partial(
                self.turn_to, (self.sheet + 1) % math.ceil(len(self._offered) / len(slots))
            )
            self.tile(more, Message("more"), icon_only("next"), turn, widgets.QUIET)
        numbered = list(enumerate(self._offered, 1))[self.sheet * len(slots) :]
        for slot, (number, name) in zip(slots, numbered, strict=False):
            label = own_words(name, Message("some-name", number=number))
            pick = partial(self._on_done, name)
            self.tile(slot, label, text_only(label, 22), pick, widgets.ALERT, id=f"name:{name}")

    def _paint_field(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.WHITE)
        words = box.inset(18, 8)
        p.text(verbatim(self.text), words, 36, bold=True, align="left")
        caret = min(words.x + p.width(verbatim(self.text), 36, bold=True) + 3, words.right)
        if self.text and unicodedata.bidirectional(self.text[0]) in ("R", "AL"):
            caret = words.x - 6
        p.rect(Box(caret, words.y + 6, 3, words.h - 12), theme.ORANGE, 1)

    def typed(self, text: str) -> None:
        """A real keyboard has its own Shift, so only the name's first letter is made a capital."""
        if text == "\b":
            self._erase()
        elif text.isprintable():
            is_raised = self._is_capital and (self._is_shifted or not self.text)
            self._add(text.upper() if is_raised and len(text.upper()) == 1 else text)

    @property
    def _is_capital(self) -> bool:
        starts_word = not self.text or self.text[-1] in " -'"
        return starts_word != self._is_shifted

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted
        self.say(Message("toggled", value=self._is_capital))
        self.rebuild()

    def _type(self, key: str) -> None:
        if self._showing == "accents":
            self._showing = "letters"
        self._add(key if self._is_capital else key.lower())

    def _add(self, text: str) -> None:
        longer = unicodedata.normalize("NFC", self.text + text).lstrip().replace("  ", " ")
        if len(longer) <= LONGEST_NAME:
            self._change_to(longer)
            return
        if not self.hint:
            self.hint = Message("name-is-full", most=LONGEST_NAME)
            self.say(self.hint)
        self.rebuild()

    def _erase(self) -> None:
        self._change_to(self.text[:-1])

    def _change_to(self, text: str) -> None:
        self.text, self.hint, self._is_shifted = text, None, False
        self.rebuild()

    def _show_keys(self, keys: str) -> None:
        self._showing = keys
        self.rebuild()
