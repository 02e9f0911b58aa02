"""Picks the font for a text: one of ours, or for another alphabet one of the system's."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Protocol

from companion.language.message import Message
from companion.ui.kit.theme import BOLD, PLAIN

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

# The bold font has only the western European letters; the plain one has many more.
_ALSO_IN_BOLD = "ŁłŒœŠšŸŽž…"
_NO_CHARACTER = "\uffff"


class FontSearch(Protocol):
    def __call__(self, characters: str, *, bold: bool) -> list[str]: ...


class Fonts:
    def __init__(self) -> None:
        self.look_with(lambda characters, *, bold: [], lambda _notice: None)

    def look_with(self, find: FontSearch, notice: Callable[[Message], None]) -> None:
        self._find, self._notice = find, notice
        self._found: dict[bool, list[str]] = {False: [], True: []}
        self._unfound: set[str] = set()

    def for_text(self, text: str, *, bold: bool) -> str:
        rare = [] if text.isascii() else [c for c in text if c > "ÿ" and c not in _ALSO_IN_BOLD]
        if not rare:
            return BOLD if bold else PLAIN
        for char in rare:
            if not _has(PLAIN, char) and char not in self._unfound and not self._with(char, bold):
                if not self._unfound:
                    self._notice(Message("device.no-font", code=f"U+{ord(char):04X}"))
                self._unfound.add(char)
        # A line is drawn in one font, so that font needs the Latin letters around the name too.
        wanted = "".join(char for char in rare if char not in self._unfound)
        if all(_has(PLAIN, char) for char in wanted):
            return PLAIN
        foreign = next(char for char in wanted if not _has(PLAIN, char))
        return self._with(f"a{wanted}", bold) or self._with(foreign, bold) or PLAIN

    def _with(self, characters: str, bold: bool) -> str | None:
        """The system is asked only when no font that it has named before will do."""

        def first_of(fonts: list[str]) -> str | None:
            return next((font for font in fonts if all(_has(font, c) for c in characters)), None)

        known = self._found[bold]
        if not (font := first_of(known)) and characters not in self._unfound:
            if font := first_of(self._find(characters, bold=bold)):
                known.append(font)
            elif len(characters) > 1:
                self._unfound.add(characters)
        return font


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
def _face(font: str) -> "FreeTypeFont":
    from PIL import ImageFont  # most families never need it

    return ImageFont.truetype(font, 24, layout_engine=ImageFont.Layout.BASIC)


FONTS = Fonts()
