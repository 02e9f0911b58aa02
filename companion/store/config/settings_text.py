"""Reads and changes the text of a settings file, in which a mistake costs only its own line."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from companion.editions.model import COLOURS
from companion.language.message import Message
from companion.store.config import toml_changes
from companion.store.config.toml_changes import REMOVED
from companion.store.config.toml_text import LineError, parse
from companion.store.config.typed_values import folded
from companion.store.files import FileError

MOST_BAD_LINES = 5

_LONGEST_BARE = 200
# Words, a path or a device. Not `a, b`, which may be a list, nor `a b = c`, two settings.
_BARE = re.compile(r"\w[\w.'\u2019-]*(\s[\w.'\u2019-]+)*|[\w.~-]*[/:][\w.~/\\:,=+@-]*")
_OPENS = re.compile(r"""[^=#]*=.*(\[|"{3}|'{3})""")
_MAY_CLOSE = re.compile(r"""\]|"{3}|'{3}""")
_MOST_ENDS_TRIED = 8
# Holds a bad line's place while the rest is changed. `read_text` leaves this character in no text.
_STAND_IN = "#\ufeff"


@dataclass
class _Statement:
    """A setting, a [heading], a comment or a bad line. Only a setting can take several lines."""

    number: int
    text: str
    mistake: Message | None = None

    @property
    def is_heading(self) -> bool:
        return self.text.lstrip().startswith("[")

    @property
    def key(self) -> str:
        """As it was typed, or empty if this sets nothing."""
        return "" if self.is_heading else re.split("[=:#]", self.text)[0].strip().strip("\"'")

    @property
    def toml(self) -> str:
        return f"{_STAND_IN}{self.number}" if self.mistake else self.text

    def refuse(self, error: FileError) -> None:
        self.mistake = Message(error.message.id, **error.message.args | {"line": self.number})


class SettingsText:
    """The `table` of the lines that parse, and the `problems` of the rest.

    Raises `FileError` if so many do not parse that this is hardly a settings file.
    """

    def __init__(self, text: str) -> None:
        self._mistakes: list[Message] = []
        self._repeats: list[Message] = []
        self._statements = self._tidied(_statements(text.split("\n")))
        self.table = self._table()
        self.problems = self._mistakes + self._repeats

    def changed(self, values: dict[str, Any]) -> str:
        """The text with these values. A bad line stays, as a comment if it sets one of them."""
        import tomlkit  # slow to import, and most runs change nothing

        replaced = set(map(folded, values))
        if "characters" in values:
            replaced |= set(COLOURS)
            values = values | {"characters": self._unpaired() | values["characters"]}
        document = tomlkit.parse(self._toml())
        toml_changes.apply(values, document)
        bad = {}
        for each in self._statements:
            if each.mistake:
                is_replaced = folded(each.key).partition(".")[0] in replaced
                bad[each.toml] = f"# {each.text}" if is_replaced else each.text
        return re.sub(rf"{_STAND_IN}\d+", lambda found: bad[found[0]], tomlkit.dumps(document))

    def _unpaired(self) -> dict[str, Any]:
        """The changes that empty the table of characters, mistakes included."""
        tables = (value for key, value in self.table.items() if folded(key) == "characters")
        return {folded(key): REMOVED for each in tables if isinstance(each, dict) for key in each}

    def _tidied(self, statements: Iterator[_Statement]) -> list[_Statement]:
        """Settings move above any [heading], and of two for one key the last counts."""
        top: list[_Statement] = []
        tables: list[_Statement] = []
        latest: dict[str, _Statement] = {}
        for each in statements:
            self._note(each.mistake)
            key = "" if each.mistake else folded(each.key)
            is_in_table = each.is_heading or (tables and key in ("", *COLOURS))
            (tables if is_in_table else top).append(each)
            if key and not is_in_table:
                if earlier := latest.get(key):
                    earlier.text = "# " + earlier.text.replace("\n", "\n# ")
                    self._repeats.append(Message("line.set-again", line=each.number, key=each.key))
                latest[key] = each
        return top + tables

    def _table(self) -> dict[str, Any]:
        """Lines that parse one by one can still clash, as two headings of one name do."""
        while True:
            try:
                return parse(self._toml())[0]
            except LineError as error:
                by_line = [each for each in self._statements for _ in each.toml.split("\n")]
                clashing = by_line[error.line - 1]
                clashing.refuse(error)
                self._note(clashing.mistake)

    def _toml(self) -> str:
        return "\n".join(each.toml for each in self._statements)

    def _note(self, mistake: Message | None) -> None:
        if mistake:
            self._mistakes.append(mistake)
        if len(self._mistakes) > MOST_BAD_LINES:
            first = self._mistakes[0]
            raise FileError(Message("file.bad-lines", most=MOST_BAD_LINES, mistake=first))


def _statements(lines: list[str]) -> Iterator[_Statement]:
    """Each is parsed by itself, so that an unclosed bracket is not blamed on the lines below it."""
    at = 0
    while at < len(lines):
        statement = _Statement(at + 1, lines[at])
        try:
            statement.text = parse(lines[at])[1]
        except FileError as error:
            if mended := _with_quotes(lines[at]) or _continued(lines, at):
                statement.text = mended
            else:
                statement.refuse(error)
        at += statement.text.count("\n") + 1
        yield statement


def _with_quotes(line: str) -> str | None:
    """The line with its bare value in quotes, if that is all that it lacks."""
    setting, mark, comment = line.partition("#")
    key, _, value = setting.partition("=")
    bare = value.strip()
    may_be_cut_short = value == value.rstrip() and comment == comment.lstrip() != ""
    if may_be_cut_short or len(bare) > _LONGEST_BARE or not _BARE.fullmatch(bare):
        return None
    value = value.replace(bare, json.dumps(bare, ensure_ascii=False))
    return _parsed(f"{key}={value}{mark}{comment}")


def _continued(lines: list[str], at: int) -> str | None:
    """The whole of a list or a text that opens on this line and closes on a later one."""
    if _OPENS.match(lines[at]):
        ends = (end for end in range(at + 1, len(lines)) if _MAY_CLOSE.search(lines[end]))
        for end in islice(ends, _MOST_ENDS_TRIED):
            if whole := _parsed("\n".join(lines[at : end + 1])):
                return whole
    return None


def _parsed(text: str) -> str | None:
    with suppress(FileError):
        return parse(text)[1]
    return None
