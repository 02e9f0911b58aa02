"""Reads a settings file as someone who added a line to its end would expect."""

import re

from companion.editions.model import COLOURS
from companion.language.message import Message
from companion.store.config.toml_text import parse
from companion.store.config.typed_values import folded
from companion.store.files import FileError

_HEADING = re.compile(r"\s*\[\s*[\w -]+\]")
_SETTING = re.compile(r"\s*([\w -]{1,60}?)\s*=")


def tidied(lines: list[str], problems: list[Message]) -> list[tuple[int, str]]:
    """Each line with its number. Settings move above any [heading], and the last of two counts."""
    top: list[tuple[int, str]] = []
    tables: list[tuple[int, str]] = []
    places: dict[str, int] = {}
    for number, line in enumerate(lines, 1):
        key = _key_of(line)
        if _HEADING.match(line) or (tables and (key is None or folded(key) in COLOURS)):
            tables.append((number, line))
            continue
        if key and folded(key) in places:
            earlier, text = top[places[folded(key)]]
            top[places[folded(key)]] = earlier, f"# {text}"
            problems.append(Message("line.set-again", line=number, key=key))
        if key:
            places[folded(key)] = len(top)
        top.append((number, line))
    return top + tables


def _key_of(line: str) -> str | None:
    """The key of a line that is a whole setting by itself."""
    if found := _SETTING.match(line):
        try:
            parse(line)
        except FileError:
            return None
        return found[1]
    return None
