"""Finds and reads edition files."""

import tomllib
from functools import cache
from importlib import resources
from pathlib import Path

import msgspec

from companion.rules.edition import Edition
from companion.rules.validation import EditionError, check_edition

BUILT_IN = ("classic", "travel", "phineas-ferb")


@cache
def built_in(name: str) -> Edition:
    file = resources.files("companion.rules") / "editions" / f"{name}.toml"
    return _parse(file.read_text(encoding="utf-8"))


def load_edition(name: str) -> Edition:
    """The built-in edition called `name`, or the one in the file at that path."""
    if name in BUILT_IN:
        return built_in(name)
    try:
        if not Path(name).is_file():
            known = ", ".join(BUILT_IN)
            raise EditionError(f"no such edition; expected {known} or the path of an edition file")
        return _parse(Path(name).read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise EditionError(f"{name}: {error}") from error


def _parse(text: str) -> Edition:
    edition = msgspec.convert(tomllib.loads(text), Edition)
    check_edition(edition)
    return edition
