"""Up to version 3, `quick_mode` in the settings made everyone quick. Now each person has theirs."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from companion.language.message import Message
from companion.rules.seats import Seat
from companion.store.config.settings import FILE_NAME
from companion.store.config.settings_text import SettingsText
from companion.store.config.toml_changes import REMOVED
from companion.store.config.typed_values import fit, folded
from companion.store.files import FileError, read_text, write_text
from companion.store.games.database import Database
from companion.store.games.records import with_seats
from companion.store.people import revised

KEY = "quick_mode"


class _Setting(msgspec.Struct):
    quick_mode: bool = False


def hand_to_the_people(settings: str, games: Database) -> None:
    """If that settings file has it on, turn it on for each person, and for each seat they had."""
    if not _setting_in(settings):
        return
    index = games.index()
    for person in index.people.values():
        if not person.quick:
            games.save_person(revised(person, quick=True))
    for game in index.games.values():
        with suppress(msgspec.DecodeError):
            setup = msgspec.json.encode(with_seats(game.read_setup(), _quick)).decode()
            games.save_summary(replace(game, setup=setup))


def settings_in(folder: Path) -> str:
    """The text of the folder's settings. Whoever reads the file next says what is wrong with it."""
    with suppress(FileError):
        return read_text(folder / FILE_NAME)
    return ""


def remove_from_settings(folder: Path) -> list[Message]:
    """Take the line out, once the folder's people have been upgraded. Returns what to tell."""
    text = settings_in(folder)
    was_on = _setting_in(text)
    with suppress(FileError, OSError):
        if was_on is not None:
            write_text(folder / FILE_NAME, SettingsText(text).changed({KEY: REMOVED}))
            return [Message("games.quick-mode-moved")] if was_on else []
    return []


def is_set(folder: Path) -> bool:
    """Whether the folder's settings still have the line, on or off."""
    return _setting_in(settings_in(folder)) is not None


def _setting_in(settings: str) -> bool | None:
    """None if the text does not mention it."""
    if "quick" not in settings.casefold():
        return None
    with suppress(FileError):
        table = SettingsText(settings).table
        if ours := {key: value for key, value in table.items() if folded(key) == folded(KEY)}:
            return fit(ours, _Setting, []).quick_mode
    return None


def _quick(seat: Seat) -> Seat:
    return seat if seat.is_robot else replace(seat, quick=True)
