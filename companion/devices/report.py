"""What a bug report needs to say of this machine, with no player's name in it."""

import platform
import re
from collections.abc import Sequence
from contextlib import closing, suppress
from importlib import metadata
from pathlib import Path

import msgspec

from companion.devices.doctor import Doctor
from companion.language.catalogue import english
from companion.language.errors import cause_of
from companion.language.message import Message
from companion.store import error_log
from companion.store.backup import check_replaceable
from companion.store.errors import StoreError
from companion.store.files import write_bytes
from companion.store.games.saved_games import SavedGames
from companion.store.status import Check
from hardware import probes, sound_cards

_TITLE = "# Sorry Companion report\n\n"
_PACKAGES = ("sorry-companion", "kivy", "pillow", "gpiozero", "lgpio", "pyserial", "onnxruntime")
# These settings can be in a family's own words.
_OWN_WORDS = ("characters", "boards_offered")


def write_report(path: Path, doctor: Doctor, checks: Sequence[Check]) -> None:
    """Write it in English, whole or not at all. Raises `StoreError`."""
    report = report_text(doctor, checks)
    try:
        check_replaceable(path, doctor.folder, _is_report)
        write_bytes(path, report.encode())
    except OSError as error:
        cause = Message("file.mistake", path=str(path), mistake=cause_of(error))
        raise StoreError(cause) from error


def _is_report(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_TITLE)) == _TITLE.encode()


def report_text(doctor: Doctor, checks: Sequence[Check]) -> str:
    text = english().text
    settings, seen = msgspec.structs.asdict(doctor.settings), doctor.running
    sections = {
        "Machine": _machine(doctor.root),
        "Check-up": [f"{each.part}: {each.verdict}: {text(each.result)}" for each in checks],
        "The running app": [msgspec.json.encode(seen).decode() if seen else "not running"],
        "Devices": [
            *(f"display: {each.card} {each.name}" for each in probes.displays(doctor.root)),
            *(f"touch: {name}" for name in probes.touchscreens(doctor.root).values()),
            *(f"sound: {device}" for device, _ in sound_cards.outputs()),
        ],
        "Settings": [
            f"{key} = {value}" for key, value in settings.items() if key not in _OWN_WORDS
        ],
        "Saved games": [_counts(doctor.folder)],
        "Errors": error_log.read(doctor.folder).splitlines() or ["none"],
    }
    whole = "\n".join("\n".join([f"## {title}", *lines, ""]) for title, lines in sections.items())
    # A folder is often named after its owner.
    for folder in (doctor.folder.absolute(), doctor.folder):
        whole = re.sub(rf"(?<!\S){re.escape(str(folder))}(?=[/\s]|$)", "DATA", whole)
    return _TITLE + re.sub(r"/home/[^/\s]+", "~", whole)


def _machine(root: Path) -> list[str]:
    lines = [probes.model(root) or "not a Pi", platform.platform()]
    with suppress(OSError):
        lines.append(platform.freedesktop_os_release()["PRETTY_NAME"])
    lines.append(f"Python {platform.python_version()}")
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            lines.append(f"{package} {metadata.version(package)}")
    return lines


def _counts(folder: Path) -> str:
    try:
        with closing(SavedGames(folder)) as saved:
            games, unfinished = len(saved.all_games()), len(saved.unfinished())
            people = len(saved.people().tallies)
            return f"games: {games}, unfinished: {unfinished}, people: {people}"
    except StoreError as error:
        return f"unreadable: {error_log.without_values(error)}"
