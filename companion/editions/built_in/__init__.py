"""The editions that ship with the app."""

import tomllib
from functools import cache
from importlib import resources

import msgspec

from companion.editions.model import Edition

BUILT_IN = ("classic", "travel", "phineas-ferb", "fire-and-ice")


@cache
def built_in(name: str) -> Edition:
    """The tests check these files, so that starting the app need not."""
    file = resources.files(__package__) / f"{name}.toml"
    return msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")), Edition)
