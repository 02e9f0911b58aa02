"""Parses TOML as people type it, and says which line is wrong when it cannot."""

import re
import tomllib
from typing import Any

from companion.language.message import Message
from companion.store.files import FileError

DEEPEST = 16

# Comments and strings. Each may be unfinished, or is short, so that a search never goes far back.
_QUOTED = re.compile(
    r"""(\#.*|"{3}[\s\S]*?(?:"{3}|\Z)|'{3}[\s\S]*?(?:'{3}|\Z)|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?"""
    r'|[\u201c\u201d\u201e][^\u201c\u201d"\n]{0,200}[\u201c\u201d]'
    r'|\u2018[^\u2018\u2019"\n]{0,200}\u2019)'
)
_ODD_SPACE = re.compile(r"[^\S\n\t]")
_LOOSE_KEY = re.compile(r"(?<![\w-])(\w[\w -]{0,40}?)!?(?=[ \t]{0,40}=)")
_LOOSE_TRUTH = re.compile(r"(=[ \t]*)(true|false|yes|no|on|off)\b", re.IGNORECASE)
_LINE = re.compile(r"at line (\d+)")


class LineError(FileError):
    def __init__(self, message: Message, line: int) -> None:
        super().__init__(message)
        self.line = line


def parse(text: str) -> tuple[dict[str, Any], str]:
    """The file's table, and its text with any slips of typing mended."""
    try:
        return _loads(text), text
    except LineError:
        text = _mended(text)
        return _loads(text), text


def _loads(text: str) -> dict[str, Any]:
    _check_depth(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _explained(text, str(error)) from error
    except ValueError as error:
        raise FileError(Message("file.too-many-digits")) from error


def _check_depth(text: str) -> None:
    """The parser needs stack for each bracket, and quadratic memory for a dotted key."""
    depth = dots = 0
    for mark in re.findall(r"[][{}.,=\n]", _QUOTED.sub("", text)):
        if mark in "[{":
            depth += 1
        elif mark in "]}":
            depth = max(depth - 1, 0)
        dots = dots + 1 if mark == "." else 0
        if max(depth, dots) > DEEPEST:
            raise FileError(Message("file.too-deep", most=DEEPEST))


def _mended(text: str) -> str:
    """Straighten curly quotes, and accept odd spaces, `start exit =`, `Sorry! =` and `= True`."""
    parts = _QUOTED.split(text)
    for index, part in enumerate(parts):
        if index % 2 == 0:
            bare = _ODD_SPACE.sub(" ", part)
            bare = _LOOSE_KEY.sub(lambda found: "_".join(found[1].split()), bare)
            parts[index] = _LOOSE_TRUTH.sub(_truth, bare)
        elif part[0] not in "#\"'":
            parts[index] = f'"{part[1:-1]}"'
    return "".join(parts)


def _truth(found: re.Match[str]) -> str:
    return found[1] + ("true" if found[2].lower() in ("true", "yes", "on") else "false")


def _explained(text: str, cause: str) -> LineError:
    lines = text.rstrip("\n").split("\n")
    found = _LINE.search(cause)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    if re.search("overwrite|twice|Duplicate|redefine|mutate", cause):
        id = "line.repeated"
    elif cause.startswith("Invalid value"):
        id = "line.value"
    elif re.search("Unclosed|Unterminated|Illegal character", cause):
        id = "line.unclosed"
    else:
        id = "line.other"
    return LineError(Message(id, line=number, found=repr(lines[number - 1].strip()[:60])), number)
