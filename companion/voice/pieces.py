"""Cuts a text into pieces that have recordings: whole sentences where it can, else fewest parts."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

# Neither "Sorry! needs a pawn" nor "Dr. Sam" is two sentences.
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[DM][rs]\.)(?<!\bMrs\.)\s+(?=[^a-zà-ÿ\s])")
_WORD = re.compile(r"(&|\w(?:[\w'-]*\w)?)([^\w&]*)")
_MARK = re.compile(r"[.!?,;:]")
_PAUSES = {".": 0.2, "!": 0.2, "?": 0.25, ",": 0.05, ";": 0.1, ":": 0.1}
# What it costs, beside a join, to use a recording with another tune or another spelling.
_ANOTHER_TUNE, _ANOTHER_SPELLING = 0.1, 0.2


class Word(NamedTuple):
    text: str
    # The punctuation that follows it.
    mark: str


class Piece(NamedTuple, Generic[T]):
    recording: T
    # Seconds of silence after it.
    pause: float


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(text.strip()) if each]


def words_of(text: str) -> list[Word]:
    plain = unicodedata.normalize("NFC", text).lower().replace("\u2019", "'")
    return [Word(word, "".join(_MARK.findall(gap)[:1])) for word, gap in _WORD.findall(plain)]


def key_of(words: Sequence[Word]) -> str:
    """A cry and a question have their own tunes, and the letter "A." is not the word "a"."""
    text, mark = _bare(words), words[-1].mark
    is_a_letter = len(text) == 1 and text.isalpha()
    if mark in ("!", "?") or is_a_letter:
        return text + mark
    return text


def loose_key(key: str) -> str:
    """Whatever its tune and its accents: Sofia is as good as Sofía."""
    if key.isascii():
        return key.rstrip(".!?,;:")
    letters = unicodedata.normalize("NFD", key.rstrip(".!?,;:"))
    return "".join(each for each in letters if not unicodedata.combining(each))


def loose_key_of(text: str) -> str:
    return loose_key(_bare(words_of(text)))


def cover(
    words: Sequence[Word], exact: Callable[[str], T | None], loose: Callable[[str], T | None]
) -> list[Piece[T]] | None:
    """The fewest recordings that say one sentence, or None if some word has none."""
    best: dict[int, tuple[float, list[Piece[T]]]] = {0: (0, [])}
    for start in range(len(words)):
        if start not in best:
            continue
        so_far, pieces = best[start]
        for end in range(len(words), start, -1):
            part = words[start:end]
            key, cost = key_of(part), so_far + 1
            if (found := exact(key)) is None:
                found, cost = exact(_bare(part)), cost + _ANOTHER_TUNE
            if found is None:
                found, cost = loose(loose_key(key)), cost + _ANOTHER_SPELLING
            if found is not None and (end not in best or cost < best[end][0]):
                best[end] = cost, [*pieces, Piece(found, _PAUSES.get(part[-1].mark, 0))]
                if (start, end) == (0, len(words)):
                    return best[end][1]
    return best[len(words)][1] if len(words) in best else None


def _bare(words: Sequence[Word]) -> str:
    return " ".join(word.text for word in words)
