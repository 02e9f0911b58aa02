"""Changes single values in a TOML file, and leaves its comments, spelling and other keys alone."""

from collections.abc import MutableMapping
from typing import Any

from companion.store.config.typed_values import folded

Table = MutableMapping[str, Any]
# In a table of changes, the value of a key that is to go.
REMOVED = object()


def changes_between(old: Table, new: Table) -> dict[str, Any]:
    """Only what differs, table within table."""
    found: dict[str, Any] = {key: REMOVED for key in old if key not in new}
    for key, value in new.items():
        if value != old.get(key, REMOVED):
            is_nested = isinstance(value, dict) and isinstance(old.get(key), dict)
            found[key] = changes_between(old[key], value) if is_nested else value
    return found


def apply(changes: Table, table: Table) -> None:
    """Set each value under the owner's own spelling of its key."""
    for name, value in changes.items():
        spellings = [key for key in table if folded(key) == folded(name)]
        if value is REMOVED:
            for spelling in spellings:
                del table[spelling]
            continue
        key, *repeats = spellings or [name]
        for repeat in repeats:
            del table[repeat]
        if isinstance(value, dict) and isinstance(table.get(key), MutableMapping):
            apply(value, table[key])
        else:
            table[key] = _inline(value) if hasattr(table, "as_string") else value


def key_in(table: Table, name: str) -> str:
    return next(key for key in table if folded(key) == folded(name))


def _inline(value: Any) -> Any:
    """With no [heading], a line that is added to the end of the file cannot fall inside it."""
    import tomlkit  # slow to import, and most runs change nothing

    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(each) for key, each in value.items() if each is not REMOVED})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return "none" if value is None else value  # TOML has no null
