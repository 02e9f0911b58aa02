"""Fits what a person wrote to a Struct's types, forgiving spelling but never guessing."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, inspect

from companion.store.files import FileError

Shape = TypeVar("Shape", bound=Struct)

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_HUGE = 10**15
_type_of = cache(inspect.type_info)


def folded(word: object) -> str:
    """What is left of a key or a name without its case, spaces, hyphens and "!"."""
    plain = unicodedata.normalize("NFKC", str(word))
    return re.sub(r"[\s_!\u2010-\u2015-]", "", plain).casefold()


def suggestion(word: str, known: Iterable[object]) -> str:
    """A question to end a message with, or nothing if no known word is near."""
    import difflib  # only a mistake pays for the import

    spellings = {folded(each): each for each in known}
    near = difflib.get_close_matches(folded(word[:100]), spellings, n=1, cutoff=0.65)
    return f". Did you mean {spellings[near[0]]}?" if near else ""


def fit(table: dict[str, Any], shape: type[Shape], problems: list[str] | None = None) -> Shape:
    """Raises `FileError`; or, given `problems`, lists each wrong key there and leaves it out."""
    kind = _type_of(shape)
    assert isinstance(kind, inspect.StructType)
    result: Shape = _struct(table, kind, "", problems)
    return result


def _value(value: Any, kind: inspect.Type, key: str) -> Any:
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
    hint = ""
    if isinstance(kind, inspect.LiteralType) and isinstance(value, str):
        hint = suggestion(value, kind.values)
    raise FileError(f"{key}: expected {_expected(kind)}, found {_shown(value)}{hint}")


def _struct(
    table: dict[str, Any], kind: inspect.StructType, key: str, problems: list[str] | None = None
) -> Any:
    fields = {folded(field.encode_name): field for field in kind.fields}
    values: dict[str, Any] = {}
    for written, value in table.items():
        try:
            field = fields.get(folded(written))
            if field is None:
                raise _unknown(key, written, [field.encode_name for field in kind.fields])
            inner = _joined(key, field.encode_name)
            if field.name in values:
                raise FileError(f"{inner}: expected once, found twice")
            values[field.name] = _value(value, field.type, inner)
        except FileError as error:
            if problems is None:
                raise
            problems.append(str(error))
    for field in kind.fields:
        if field.required and field.name not in values:
            inner = _joined(key, field.encode_name)
            raise FileError(f"{inner}: missing; expected {_expected(field.type)}")
    return kind.cls(**values)


def _table(table: dict[str, Any], kind: inspect.DictType, key: str) -> dict[Any, Any]:
    values = {}
    for written, value in table.items():
        try:
            name = _value(written, kind.key_type, key)
        except FileError:
            if isinstance(kind.key_type, inspect.LiteralType):
                raise _unknown(key, written, _options(kind.key_type)) from None
            raise
        if name in values:
            raise FileError(f"{key}.{name}: expected once, found twice")
        values[name] = _value(value, kind.value_type, f"{key}.{name}")
    return values


def _items(value: Any, kind: inspect.Type, key: str) -> list[Any]:
    """A single item needs no brackets."""
    if not isinstance(value, list):
        return [_value(value, kind, key)]
    return [_value(item, kind, key + _label(item, kind, at)) for at, item in enumerate(value, 1)]


def _label(item: Any, kind: inspect.Type, number: int) -> str:
    """A table that opens with a choice, as a side does with its colour, goes by that choice."""
    if isinstance(kind, inspect.StructType) and isinstance(item, dict):
        first = kind.fields[0]
        written = {folded(name): folded(_scalar(value)) for name, value in item.items()}
        for option in first.type.values if isinstance(first.type, inspect.LiteralType) else ():
            if folded(option) == written.get(folded(first.encode_name)):
                return f".{option}"
    return f" (number {number})"


def _either(value: Any, kind: inspect.UnionType, key: str) -> Any:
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
        return int(value) if re.fullmatch(r" *[-+]?[0-9]{1,15} *", value) else None
    return int(value) if value == int(value) else None


def _limits(kind: inspect.IntType) -> tuple[int, int]:
    lowest = kind.ge if kind.ge is not None else -_HUGE if kind.gt is None else kind.gt + 1
    highest = kind.le if kind.le is not None else _HUGE if kind.lt is None else kind.lt - 1
    return lowest, highest


def _options(kind: inspect.LiteralType) -> list[str]:
    words = map(str, kind.values)
    return sorted(words, key=lambda word: (int(word), "") if word.isdigit() else (_HUGE, word))


def _expected(kind: inspect.Type) -> str:
    match kind:
        case inspect.BoolType():
            return "true or false"
        case inspect.IntType():
            lowest, highest = _limits(kind)
            lower = f" from {lowest}" if lowest > -_HUGE else ""
            upper = f" {'to' if lower else 'up to'} {highest}" if highest < _HUGE else ""
            return f"a whole number{lower}{upper}"
        case inspect.StrType():
            return "text in quotes"
        case inspect.LiteralType():
            return f"one of {', '.join(_options(kind))}"
        case inspect.StructType():
            return f"a table with the keys {', '.join(each.encode_name for each in kind.fields)}"
        case inspect.DictType():
            return "a table of key = value"
        case inspect.VarTupleType() | inspect.ListType():
            return f"a list, each item {_expected(kind.item_type)}"
    raise TypeError(f"a file cannot hold {kind}")


def _shown(value: Any) -> str:
    if isinstance(value, str):
        return repr(value if len(value) <= 40 else f"{value[:40]}...")
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and abs(value) >= _HUGE:
        return "a huge number"
    return str(value).lower() if isinstance(value, bool) else str(value)


def _unknown(key: str, written: str, known: list[str]) -> FileError:
    name = written if written.isprintable() and 0 < len(written) <= 40 else _shown(written)
    hint = suggestion(written, known) or f"; expected one of {', '.join(known)}"
    return FileError(f"{_joined(key, name)}: unknown key{hint}")


def _joined(key: str, name: str) -> str:
    return f"{key}.{name}" if key else name
