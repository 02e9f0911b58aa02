"""Fits what a person wrote to a Struct's types, forgiving spelling but never guessing."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, inspect

from companion.language.message import Message
from companion.store.files import FileError

Shape = TypeVar("Shape", bound=Struct)
# Where in the file a value is. It needs words only once it passes through a list.
Key = str | Message

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_HUGE = 10**15
_type_of = cache(inspect.type_info)


def folded(word: object) -> str:
    """What is left of a key or a name without its case, spaces, hyphens and "!"."""
    plain = unicodedata.normalize("NFKC", str(word))
    return re.sub(r"[\s_!\u2010-\u2015-]", "", plain).casefold()


def with_guess(mistake: Message, word: str, known: Iterable[object]) -> Message:
    """The mistake and, if a known word is near to `word`, whether that was meant."""
    spellings = {folded(each): each for each in known}
    near = difflib.get_close_matches(folded(word[:100]), spellings, n=1, cutoff=0.65)
    return Message("key.guess", mistake=mistake, guess=str(spellings[near[0]])) if near else mistake


def unknown_key(key: Key, written: str, known: list[str]) -> FileError:
    """The error for the key `written` in the table at `key`, with a guess if one is near."""
    name = written if written.isprintable() and 0 < len(written) <= 40 else _quoted(written)
    unknown = Message("key.unknown", key=_joined(key, name))
    if (guessed := with_guess(unknown, written, known)) is not unknown:
        return FileError(guessed)
    return FileError(Message("key.unknown-among", key=_joined(key, name), wanted=", ".join(known)))


def fit(table: dict[str, Any], shape: type[Shape], problems: list[Message] | None = None) -> Shape:
    """Make a `shape` from what a person wrote.

    Raises `FileError`; or, given `problems`, lists each wrong key there and leaves it out.
    """
    kind = _type_of(shape)
    assert isinstance(kind, inspect.StructType)
    result: Shape = _struct(table, kind, "", problems)
    return result


def _value(value: Any, kind: inspect.Type, key: Key) -> Any:
    match kind:
        case inspect.Metadata():
            return _value(value, kind.type, key)
        case inspect.UnionType():
            return _either(value, kind, key)
        case inspect.StructType() if isinstance(value, dict):
            return _struct(value, kind, key)
        case inspect.DictType() if isinstance(value, dict):
            return _table(value, kind, key)
        case inspect.VarTupleType() | inspect.ListType():
            items = _items(value, kind.item_type, key)
            return items if isinstance(kind, inspect.ListType) else tuple(items)
        case inspect.BoolType() if folded(_scalar(value)) in _TRUTHS:
            return _TRUTHS[folded(value)]
        case inspect.IntType() if (number := _whole(value)) is not None:
            lowest, highest = _limits(kind)
            if lowest <= number <= highest:
                return number
        case inspect.StrType() if isinstance(value, str):
            return value.strip()
        case inspect.LiteralType():
            for option in kind.values:
                # A minus sign is no hyphen: -4 is not a 4.
                if folded(option) == folded(_scalar(value)) and not str(value).startswith("-"):
                    return option
    mistake = Message("key.wrong", key=key, wanted=_expected(kind), found=_shown(value))
    if isinstance(kind, inspect.LiteralType) and isinstance(value, str):
        mistake = with_guess(mistake, value, kind.values)
    raise FileError(mistake)


def _struct(
    table: dict[str, Any], kind: inspect.StructType, key: Key, problems: list[Message] | None = None
) -> Any:
    fields = {folded(field.encode_name): field for field in kind.fields}
    values: dict[str, Any] = {}
    for written, value in table.items():
        try:
            field = fields.get(folded(written))
            if field is None:
                raise unknown_key(key, written, [field.encode_name for field in kind.fields])
            inner = _joined(key, field.encode_name)
            if field.name in values:
                raise FileError(Message("key.twice", key=inner))
            values[field.name] = _value(value, field.type, inner)
        except FileError as error:
            if problems is None:
                raise
            problems.append(error.message)
    for field in kind.fields:
        if field.required and field.name not in values:
            inner = _joined(key, field.encode_name)
            raise FileError(Message("key.missing", key=inner, wanted=_expected(field.type)))
    return kind.cls(**values)


def _table(table: dict[str, Any], kind: inspect.DictType, key: Key) -> dict[Any, Any]:
    values = {}
    for written, value in table.items():
        try:
            name = _value(written, kind.key_type, key)
        except FileError:
            if isinstance(kind.key_type, inspect.LiteralType):
                raise unknown_key(key, written, _options(kind.key_type)) from None
            raise
        if name in values:
            raise FileError(Message("key.twice", key=_joined(key, name)))
        values[name] = _value(value, kind.value_type, _joined(key, name))
    return values


def _items(value: Any, kind: inspect.Type, key: Key) -> list[Any]:
    """A single item needs no brackets."""
    if not isinstance(value, list):
        return [_value(value, kind, key)]
    return [_value(item, kind, _item_key(key, item, kind, at)) for at, item in enumerate(value, 1)]


def _item_key(key: Key, item: Any, kind: inspect.Type, number: int) -> Key:
    """A table that opens with a choice, as a side does with its colour, goes by that choice."""
    if isinstance(kind, inspect.StructType) and isinstance(item, dict):
        first = kind.fields[0]
        written = {folded(name): folded(_scalar(value)) for name, value in item.items()}
        for option in first.type.values if isinstance(first.type, inspect.LiteralType) else ():
            if folded(option) == written.get(folded(first.encode_name)):
                return _joined(key, str(option))
    return Message("key.numbered", key=key, number=number)


def _either(value: Any, kind: inspect.UnionType, key: Key) -> Any:
    if kind.includes_none and isinstance(value, str) and folded(value) in ("", "none"):
        return None
    errors = []
    for option in kind.types:
        if not isinstance(option, inspect.NoneType):
            try:
                return _value(value, option, key)
            except FileError as error:
                errors.append(error)
    raise errors[0]


def _scalar(value: Any) -> Any:
    """The value if it is short enough to spell out, else None."""
    if isinstance(value, int | float):
        return value if abs(value) < _HUGE else None
    return value if isinstance(value, str) else None


def _whole(value: Any) -> int | None:
    if isinstance(value, bool) or _scalar(value) is None:
        return None
    if isinstance(value, str):
        digits = value.strip()
        return int(digits) if re.fullmatch(r"[-+]?[0-9]{1,15}", digits) else None
    return int(value) if value == int(value) else None


def _limits(kind: inspect.IntType) -> tuple[int, int]:
    lowest, highest = -_HUGE, _HUGE
    if kind.ge is not None:
        lowest = kind.ge
    elif kind.gt is not None:
        lowest = kind.gt + 1
    if kind.le is not None:
        highest = kind.le
    elif kind.lt is not None:
        highest = kind.lt - 1
    return lowest, highest


def _options(kind: inspect.LiteralType) -> list[str]:
    words = map(str, kind.values)
    return sorted(words, key=lambda word: (int(word), "") if word.isdigit() else (_HUGE, word))


def _expected(kind: inspect.Type) -> Message:
    match kind:
        case inspect.BoolType():
            return Message("wanted.truth")
        case inspect.IntType():
            least, most = _limits(kind)
            unlimited = "wanted.number-up-to" if most < _HUGE else "wanted.number"
            limited = "wanted.number-between" if most < _HUGE else "wanted.number-from"
            return Message(limited if least > -_HUGE else unlimited, least=least, most=most)
        case inspect.StrType():
            return Message("wanted.text")
        case inspect.LiteralType():
            return Message("wanted.one-of", options=", ".join(_options(kind)))
        case inspect.StructType():
            return Message(
                "wanted.keys", options=", ".join(each.encode_name for each in kind.fields)
            )
        case inspect.DictType():
            return Message("wanted.table")
        case inspect.VarTupleType() | inspect.ListType():
            return Message("wanted.list", item=_expected(kind.item_type))
    raise TypeError(f"a file cannot hold {kind}")


def _shown(value: Any) -> Message | str:
    if isinstance(value, str):
        return _quoted(value)
    if isinstance(value, list | dict):
        return Message("found.list" if isinstance(value, list) else "found.table")
    if isinstance(value, int) and abs(value) >= _HUGE:
        return Message("found.huge")
    return str(value).lower() if isinstance(value, bool) else str(value)


def _quoted(text: str) -> str:
    return repr(text if len(text) <= 40 else f"{text[:40]}...")


def _joined(key: Key, name: str) -> Key:
    if isinstance(key, Message):
        return Message("key.inside", key=key, name=name)
    return f"{key}.{name}" if key else name
