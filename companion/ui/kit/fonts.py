"""Picks the fonts for a text: one of ours, and for other alphabets some of the system's."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, Protocol

from PIL import ImageFont

from companion.language.message import Message
from companion.ui.kit.theme import BOLD, PLAIN

# The bold font has only the western European letters; the plain one has many more.
_ALSO_IN_BOLD = "ŁłŒœŠšŸŽž…"
_NO_CHARACTER = "\uffff"
# A run of another alphabet, with "a" for each of its letters and "x" for a Latin one. It may hold
# spaces, signs and digits, but no punctuation of a sentence. An apostrophe or "…" may end it.
_RUN = re.compile(r"a(?:[^a.,:;!?¡¿()x]*a)*[\u0300-\u036f]*(?:'(?!x))?(?: ?…)?")


class Typeface(NamedTuple):
    """Font files: one for Latin letters, and those that a text's other alphabets need."""

    font: str
    fallbacks: tuple[str, ...] = ()


class FontSearch(Protocol):
    def __call__(self, characters: str, *, bold: bool) -> list[str]: ...


class Fonts:
    def __init__(self) -> None:
        self.look_with(lambda characters, *, bold: [], lambda _notice: None)

    def look_with(self, find: FontSearch, notice: Callable[[Message], None]) -> None:
        self._find, self._notice = find, notice
        self._found: dict[bool, list[str]] = {False: [], True: []}
        self._unfound: set[str] = set()
        self._has_told = False

    def for_text(self, text: str, *, bold: bool) -> Typeface:
        rare = [] if text.isascii() else list(filter(_is_rare, text))
        font = BOLD if bold and all(map(is_foreign, rare)) else PLAIN
        if not rare:
            return Typeface(font)
        foreign = ("".join(filter(is_foreign, run)) for run in runs(text))
        found = (self._for_letters(letters, bold) for letters in foreign if letters)
        return Typeface(font, tuple(dict.fromkeys(found)))

    def _for_letters(self, letters: str, bold: bool) -> str:
        """A font with them all or, failing that, with the first that any font has."""
        if not bold and has(PLAIN, letters):
            return PLAIN
        if font := self._with(letters, bold):
            return font
        fonts = [PLAIN if has(PLAIN, char) else self._with(char, bold) for char in letters]
        if None in fonts and not self._has_told:
            self._has_told = True
            code = f"U+{ord(letters[fonts.index(None)]):04X}"
            self._notice(Message("device.no-font", code=code))
        return next(filter(None, fonts), PLAIN)

    def _with(self, characters: str, bold: bool) -> str | None:
        """The system is asked only when no font that it has named before will do."""

        def first_of(fonts: list[str]) -> str | None:
            return next((font for font in fonts if has(font, characters)), None)

        known = self._found[bold]
        if not (font := first_of(known)) and characters not in self._unfound:
            if font := first_of(self._find(characters, bold=bold)):
                known.append(font)
            else:
                self._unfound.add(characters)
        return font


def runs(text: str) -> list[str]:
    """The text in pieces, which are Latin and of another alphabet by turns. The first is Latin."""

    def kind_of(char: str) -> str:
        if is_foreign(char):
            return "a"
        return "x" if char.isalpha() else char

    kinds = "".join(map(kind_of, text))
    cuts = [0, *(at for run in _RUN.finditer(kinds) for at in run.span()), len(text)]
    return [text[start:end] for start, end in pairwise(cuts)]


def is_foreign(char: str) -> bool:
    """Whether it needs a fallback. From Greek on, an alphabet is never split between fonts."""
    return _is_rare(char) and ("\u0370" <= char < "\u1e00" or not _has(PLAIN, char))


def has(font: str, characters: str) -> bool:
    return all(_has(font, char) for char in characters)


def _is_rare(char: str) -> bool:
    return char > "ÿ" and char not in _ALSO_IN_BOLD


@lru_cache(maxsize=4096)
def _has(font: str, char: str) -> bool:
    """A font draws every character that it lacks as the same box."""
    try:
        face = _face(font)
        return not char.isprintable() or bytes(face.getmask(char)) != bytes(
            face.getmask(_NO_CHARACTER)
        )
    except OSError:
        return False


@lru_cache(maxsize=8)
def _face(font: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, 24, layout_engine=ImageFont.Layout.BASIC)


FONTS = Fonts()
