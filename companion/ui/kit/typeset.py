"""Fits text into a box: wraps it, shrinks it, narrows its letters, and only then cuts it short."""

import re
from functools import lru_cache
from typing import NamedTuple

from companion.ui.kit.fonts import Typeface
from companion.ui.kit.textures import text_width

LINE_HEIGHT = 1.16
# A no-break space, as French has before "!", is part of its word.
_WORD = re.compile(r"[\S\xa0]+")
_NARROWINGS = (0.92, 0.85, 0.78, 0.7)


class Setting(NamedTuple):
    lines: tuple[str, ...]
    size: int
    fits: bool
    # The share of their width at which the letters are drawn.
    narrowing: float = 1


@lru_cache(maxsize=1024)
def typeset(
    text: str, face: Typeface, largest: int, smallest: int, width: int, height: int
) -> Setting:
    """All lengths are pixels."""
    smallest = min(smallest, largest)
    # Opening a font at a new size is slow, so skip the sizes at which the text cannot fit.
    length = text_width(text, face, largest)
    hopeful = (
        size
        for size in range(largest, smallest, -1)
        if length * size / largest <= 1.04 * width * _lines_in(height, size)
    )
    size = next(hopeful, smallest)
    while size > smallest:
        if lines := _fitted(text, face, size, width, height):
            return Setting(lines, size, fits=True)
        size = max(size - 1 - size // 24, smallest)
    for narrowing in (1, *_NARROWINGS):
        if lines := _fitted(text, face, size, int(width / narrowing), height):
            return Setting(lines, size, fits=True, narrowing=narrowing)
    wrapped, last = _wrap(text, face, size, width), max(_lines_in(height, size), 1) - 1
    # The last line takes all that is left, so that it ends by showing that there was more.
    kept = filter(None, [*wrapped[:last], " ".join(wrapped[last:])])
    return Setting(tuple(_shortened(line, face, size, width) for line in kept), size, fits=False)


def _fitted(
    text: str, face: Typeface, size: int, width: int, height: int
) -> tuple[str, ...] | None:
    lines = _wrap(text, face, size, width)
    if len(lines) > _lines_in(height, size):
        return None
    return tuple(lines) if all(text_width(line, face, size) <= width for line in lines) else None


def _lines_in(height: int, size: int) -> int:
    return max(int(height / (size * LINE_HEIGHT) + 0.05), size <= height)


def _wrap(text: str, face: Typeface, size: int, width: int) -> list[str]:
    lines: list[str] = []
    for word in _WORD.findall(text):
        if lines and text_width(f"{lines[-1]} {word}", face, size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _shortened(line: str, face: Typeface, size: int, width: int) -> str:
    while len(line) > 2 and text_width(line, face, size) > width:
        line = line[:-2] + "…"
    return line
