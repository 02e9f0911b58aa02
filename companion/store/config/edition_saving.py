"""Writes what was changed by touch into an edition's file, and nothing else."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.edits import in_section
from companion.editions.model import SCHEMA, Edition
from companion.editions.naming import as_copy
from companion.rules.playability import check_edition
from companion.store.config import toml_changes
from companion.store.config.edition_files import FOLDER, edition_in, own_files, read_edition
from companion.store.config.edition_text import edition_text
from companion.store.config.toml_changes import Table, changes_between, key_in
from companion.store.config.toml_text import parse
from companion.store.config.typed_values import folded
from companion.store.files import read_text, write_bytes, write_text


def save_changes(
    folder: Path, before: Edition, after: Edition, outside: Path | None = None
) -> Edition:
    """Return the edition as its file now has it. A built-in one gets a file and a name of its own.

    `before` may be a game's old copy, so the file keeps whatever has been typed into it since.
    `outside` is its file, if that is not one of the family's own. Raises `EditionError` if the
    file has a mistake or would then have one, or `OSError`.
    """
    files = own_files(folder)
    path = outside or files.get(before.name)
    if path and path.exists():
        return _change_file(path, before, after)
    if before.name in BUILT_IN:
        fresh = as_copy(_merged(built_in(before.name), before, after), files)
    else:
        # Its file has gone. A head start is nearly always that one game's.
        fresh = _merged(in_section(before, "rules", one_pawn_starts_out=False), before, after)
        fresh = as_copy(fresh, files) if fresh.name in files else fresh
    save_edition(folder, fresh)
    return fresh


def save_edition(folder: Path, edition: Edition) -> None:
    """As a new file, with comments that explain it."""
    check_edition(edition)
    write_text(folder / FOLDER / f"{edition.name}.toml", edition_text(edition))


def _change_file(path: Path, before: Edition, after: Edition) -> Edition:
    old = read_edition(path, before.name)
    new = _merged(old, before, after)
    check_edition(new)
    if new == replace(old, schema=SCHEMA):
        return old
    text = _patched(read_text(path), old, new) or edition_text(new)
    write_bytes(path.with_name(f"{path.name}.previous"), path.read_bytes())
    write_text(path, text)
    return new


def _merged(edition: Edition, before: Edition, after: Edition) -> Edition:
    """`edition`, with whatever was changed between the other two."""
    table = _table(edition)
    toml_changes.apply(changes_between(_table(before), _table(after)), table)
    order = edition.colours if before.colours == after.colours else after.colours
    merged = msgspec.convert(table | {"sides": [table["sides"][each] for each in order]}, Edition)
    return replace(merged, schema=SCHEMA)


def _table(edition: Edition) -> dict[str, Any]:
    """With its sides by colour, so that moving one changes none."""
    table: dict[str, Any] = msgspec.to_builtins(edition)
    sides = [{k: v for k, v in side.items() if v is not None} for side in table["sides"]]
    for side in sides:
        side["slides"] = [{k: v for k, v in each.items() if v != ()} for each in side["slides"]]
    return table | {"sides": {side["colour"]: side for side in sides}}


def _patched(text: str, old: Edition, new: Edition) -> str | None:
    """None if the file is laid out in a way that cannot be changed in place."""
    import tomlkit  # slow to import, and most runs change nothing
    from tomlkit.exceptions import TOMLKitError

    def colour_of(side: Table) -> str:
        return folded(side[key_in(side, "colour")])

    with suppress(ValueError, LookupError, TOMLKitError):
        document = tomlkit.parse(parse(text)[1])
        changes = changes_between(_table(old), _table(new))
        for_sides = changes.pop("sides", {})
        sides: Any = document[key_in(document, "sides")]
        for side in sides:
            toml_changes.apply(for_sides.get(colour_of(side), {}), side)
        if old.colours != new.colours:
            by_colour = {colour_of(side): side for side in sides}
            sides.clear()
            for colour in new.colours:
                sides.append(by_colour[colour])
        toml_changes.apply(changes, document)
        patched = tomlkit.dumps(document)
        if edition_in(patched, new.name) == new:
            return patched
    return None
