"""What a family's copy of a built-in edition is called in its file."""

import re
from collections.abc import Collection
from itertools import count

from msgspec.structs import replace

from companion.editions.model import Edition

_COPY = re.compile(r"My (.+?)(?: ([2-9]|[1-9]\d+))?")


def as_copy(edition: Edition, taken: Collection[str]) -> Edition:
    """Under a name that is not `taken`, so that it never replaces an earlier copy."""
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    known = {name.casefold() for name in taken}
    ending = next(each for each in endings if _name(edition, each).casefold() not in known)
    return replace(edition, name=_name(edition, ending), title=f"My {edition.title}"[:50] + ending)


def copy_of(title: str) -> tuple[str, int] | None:
    """The original's title and the copy's number, if `as_copy` could have given this title."""
    found = _COPY.fullmatch(title)
    return (found[1], int(found[2] or 1)) if found else None


def _name(edition: Edition, ending: str) -> str:
    return f"my-{edition.name[:50]}{ending}".replace(" ", "-")
