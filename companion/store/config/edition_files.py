"""Finds, reads and deletes edition files."""

import os
import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.model import Edition
from companion.editions.validation import LONGEST_TITLE, EditionError, is_text
from companion.language.errors import cause_of
from companion.language.message import Message
from companion.rules.playability import check_edition
from companion.store.config.toml_text import parse
from companion.store.config.typed_values import fit, folded, with_guess
from companion.store.files import FileError, read_text

_BUILT_IN_NAMES = {folded(name): name for name in BUILT_IN}
FOLDER = "editions"
# Editions, and what this app, editors and file managers leave beside them.
_NOT_MISNAMED = re.compile(
    r"(\.(toml|previous|windows-1252|unreadable-\d+|bak|orig|save|swp|db|ini)|[~#])$", re.IGNORECASE
)


def load_edition(name: str, folder: Path | None = None) -> Edition:
    """The built-in edition called `name`, else the family's, else the one at that path."""
    found = _find(name, folder)
    return read_edition(*found) if found else built_in(_BUILT_IN_NAMES[folded(name)])


def outside_file(name: str, folder: Path) -> Path | None:
    """The file that `load_edition` reads, unless the edition's name is enough to find it again."""
    found = _find(name, folder)
    if found and own_files(folder).get(found[1]) != found[0]:
        return found[0].absolute()
    return None


def address_of(path: Path | None) -> str:
    """An outside file's path as plain text that a game can store, whatever bytes are in it."""
    return quote(os.fsencode(path or ""))


def path_of(address: str) -> Path | None:
    return Path(os.fsdecode(unquote_to_bytes(address))) if address else None


def own_editions(folder: Path) -> tuple[list[Edition], list[Message]]:
    """The family's valid editions in order of name, and a message for each file that is not."""
    editions: list[Edition] = []
    problems: list[Message] = []
    for name, path in own_files(folder).items():
        try:
            editions.append(_retitled(read_edition(path, name), editions))
        except EditionError as error:
            problems.append(error.message)
    try:
        misnamed = [path for path in _listing(folder) if not _NOT_MISNAMED.search(path.name)]
    except OSError as error:
        unreadable = Message("file.unreadable", cause=cause_of(error))
        return editions, [_in_file(folder / FOLDER, unreadable)]
    problems += (_in_file(path, Message("file.not-toml")) for path in misnamed)
    return editions, problems


def delete_edition(folder: Path, name: str) -> None:
    if path := own_files(folder).get(name):
        path.unlink()


def _find(name: str, folder: Path | None) -> tuple[Path, str] | None:
    """A file and its edition's name, or None for a built-in edition."""
    if folded(name) in _BUILT_IN_NAMES:
        return None
    files = own_files(folder) if folder else {}
    for own in sorted(files, key=lambda own: own != name):
        if folded(name) == folded(own):
            return files[own], own
    for path in (name, os.path.expanduser(name.strip())):  # noqa: PTH111  (it never raises)
        if os.path.lexists(path):
            return Path(path), _name_for(Path(path))
    for own, file in files.items():
        if folded(name) == folded(file.name):
            return file, own
    known = [*BUILT_IN, *files]
    unknown = Message("no-such-edition", name=name[:200], wanted=", ".join(known))
    raise EditionError(unknown, with_guess(unknown.detail, name, known))


def _listing(folder: Path) -> list[Path]:
    try:
        paths = sorted((folder / FOLDER).iterdir())
    except FileNotFoundError:
        return []
    return [path for path in paths if not path.name.startswith(".")]


def own_files(folder: Path) -> dict[str, Path]:
    try:
        paths = [path for path in _listing(folder) if path.suffix.lower() == ".toml"]
    except OSError:
        return {}
    files: dict[str, Path] = {}
    # A file that is called exactly what its edition is called keeps that name.
    for path in sorted(paths, key=lambda path: path.name != f"{_name_for(path)}.toml"):
        name = _name_for(path)
        while name in files:
            name = f"my-{name}"
        files[name] = path
    return dict(sorted(files.items()))


def _name_for(path: Path) -> str:
    stem = path.stem.strip().lstrip(".")
    stem = "".join(char if is_text(char) else "_" for char in stem)  # such as bytes of no text
    return f"my-{stem}" if folded(stem) in _BUILT_IN_NAMES else stem


def _in_file(path: Path, mistake: Message) -> Message:
    return Message("file.mistake", path=str(path), mistake=mistake)


def read_edition(path: Path, name: str) -> Edition:
    try:
        return edition_in(read_text(path), name)
    except FileError as error:
        raise EditionError(Message("bad-file"), _in_file(path, error.message)) from error
    except EditionError as error:
        raise EditionError(error.plain, _in_file(path, error.message)) from error


@lru_cache(maxsize=32)
def edition_in(text: str, name: str) -> Edition:
    """Remembered by its text, so a file is checked again exactly when it has changed."""
    table, _ = parse(text)
    if not table:
        raise FileError(Message("file.empty"))
    table = {key: value for key, value in table.items() if folded(key) != "name"}
    edition = fit({**table, "name": name[:LONGEST_TITLE]}, Edition)
    cast = {folded(character): character for character in edition.characters}
    sides = tuple(
        replace(side, character=cast.get(folded(side.character), side.character))
        if side.character
        else side
        for side in edition.sides
    )
    edition = replace(edition, sides=sides)
    check_edition(edition)
    return _retitled(edition, [built_in(name) for name in BUILT_IN])


def _retitled(edition: Edition, others: list[Edition]) -> Edition:
    """A copy whose title was left alone must not look like its original on the screen."""
    if all(folded(other.title) != folded(edition.title) for other in others):
        return edition
    title = f"{edition.title} ({edition.name})"
    return replace(edition, title=title if len(title) <= LONGEST_TITLE else edition.name)
