"""The names of the backups and reports in a USB stick's top folder."""

import re
from pathlib import Path

_STEM = "sorry-companion"
_NUMBERED = re.compile(rf"{_STEM}-(\d{{1,9}})\.\w+", re.IGNORECASE)
BACKUP, REPORT = ".backup", ".txt"


def new_file(stick: Path, suffix: str) -> Path:
    """Numbered, since the clock cannot be trusted and none may replace another."""
    latest = max(map(number_of, _files(stick, suffix)), default=0)
    return stick / f"{_STEM}-{latest + 1}{suffix}"


def backups(stick: Path) -> list[str]:
    """The app's own, the latest first, and then those that an owner has named."""
    names = sorted(_files(stick, BACKUP))
    return sorted(names, key=number_of, reverse=True)


def number_of(name: str) -> int:
    """0 for a file that an owner has named."""
    found = _NUMBERED.fullmatch(name)
    return int(found[1]) if found else 0


def _files(stick: Path, suffix: str) -> list[str]:
    # A Mac leaves a hidden "._" twin beside each file.
    found = (path for path in stick.iterdir() if path.suffix.lower() == suffix)
    return [path.name for path in found if not path.name.startswith(".")]
