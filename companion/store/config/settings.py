"""The settings file. The app rewrites single values, so an owner's comments stay."""

import logging
import os
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from companion.editions.model import Colour
from companion.language.catalogue import english
from companion.language.errors import cause_of
from companion.language.message import Message
from companion.store.config.settings_text import SettingsText
from companion.store.config.typed_values import fit, folded
from companion.store.files import LARGEST_FILE, FileError, read_text, write_text
from companion.store.writer import Writer

log = logging.getLogger(__name__)

FILE_NAME = "settings.toml"
_LOOKALIKE = re.compile(r"settings?(\.toml|\.tml)?(\.txt)?", re.IGNORECASE)


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    volume: Annotated[int, Meta(ge=0, le=100)] = 80
    muted: bool = False
    sound_device: str = "default"
    natural_voice: bool = True
    # Words a minute.
    speech_speed: Annotated[int, Meta(ge=100, le=220)] = 160
    button_pin: Annotated[int, Meta(ge=0, le=27)] = 17
    lamp_pin: Annotated[int, Meta(ge=0, le=27)] | None = None
    # "auto", "off" or a path.
    serial_port: str = "auto"
    # Quarter turns clockwise of the picture, and of touches apart from it.
    screen_turns: Annotated[int, Meta(ge=0, le=3)] = 0
    touch_turns: Annotated[int, Meta(ge=0, le=3)] = 0
    touch_mirrored: bool = False
    touch_driver: Literal["sdl", "mtdev"] = "sdl"
    dim_minutes: Annotated[int, Meta(ge=0, le=120)] = 5
    one_button: bool = False
    reduced_motion: bool = False
    first_boot_done: bool = False
    # Which character has which colour in the family's own set.
    characters: dict[Colour, str] = {}
    grown_up_lock: bool = False
    # Quarter turns of the screen's board, to match how the real one lies.
    board_turns: Annotated[int, Meta(ge=0, le=3)] = 0
    # The assumed boards that the family has already been asked to check.
    boards_offered: tuple[str, ...] = ()
    # The built-in editions that the family has. With none, set-up asks.
    boxes: tuple[str, ...] = ()
    # "auto" is the system's language on a desktop, and English on the appliance.
    language: Literal["auto", "en", "es", "fr"] = "auto"


class SettingsFile:
    """The settings, and their file. One that cannot be read keeps its default: see `problem`."""

    def __init__(self, folder: Path, ignoring: Collection[str] = ()) -> None:
        """`ignoring` has keys that are no mistake, because an upgrade is yet to remove them."""
        self.path = folder / FILE_NAME
        self.current = Settings()
        self.problem = _lookalike(folder)
        self.writer = Writer("settings")
        self.listeners: list[Callable[[], None]] = []
        # Called from the writer's thread, once for each change that could not be written.
        self.on_problem: Callable[[Message], None] = _warn
        # `change` adds to the end, and only the writer's thread takes from the front.
        self._unsaved: list[dict[str, Any]] = []
        self._reported = 0
        try:
            text = self._text()
        except FileError as error:
            self.problem = Message("file.unused", path=FILE_NAME, mistake=error.message)
            return
        ignored = set(map(folded, ignoring))
        table = {key: value for key, value in text.table.items() if folded(key) not in ignored}
        self.current, problems = _settings_in(table)
        problems = text.problems + problems
        if problems:
            id = "file.mistakes" if problems[1:] else "file.mistake"
            self.problem = Message(id, path=FILE_NAME, mistake=problems[0], count=len(problems) - 1)
        for problem in problems[1:]:
            log.warning("%s: %s", self.path, english().text(problem))

    @property
    def is_saved(self) -> bool:
        """Whether every change so far is in the file."""
        return not self._unsaved

    def override(self, **values: Any) -> None:
        """Change settings for this run only."""
        self.current = msgspec.structs.replace(self.current, **values)

    def change(self, **values: Any) -> None:
        """Change settings, and save them in the background. `on_problem` hears if that fails."""
        self.override(**values)
        self._unsaved.append(msgspec.to_builtins(values))
        self.writer.submit(self._save, lambda _failure: None)
        for listener in self.listeners:
            listener()

    def close(self) -> None:
        self.writer.wait()  # so that the last try covers the last change
        self.writer.close()

    def _text(self) -> SettingsText:
        return SettingsText(read_text(self.path) if os.path.lexists(self.path) else "")

    def _save(self) -> None:
        """Write every change that is not yet in the file, or report the new ones."""
        changes = self._unsaved[:]
        if not changes:
            return
        try:
            self._write({key: value for change in changes for key, value in change.items()})
        except Exception as error:  # whatever it is, the change must not pass for saved
            cause = Message("file.mistake", path=FILE_NAME, mistake=cause_of(error))
            while self._reported < len(changes):
                self._reported += 1
                self.on_problem(Message("file.settings-unsaved", cause=cause))
            # The writer tries again, and its other jobs wait. Only a disk's fault may pass unaided.
            if isinstance(error, OSError):
                raise
        else:
            self._reported = 0
            del self._unsaved[: len(changes)]

    def _write(self, values: dict[str, Any]) -> None:
        """Raises `FileError`, and leaves the file alone, unless the next start would read them."""
        text = self._text().changed(values)
        if len(text.encode()) > LARGEST_FILE:
            raise FileError(Message("file.too-large", most=LARGEST_FILE // 1024))
        wanted, _ = _settings_in(msgspec.json.decode(msgspec.json.encode(values)))
        found, _ = _settings_in(SettingsText(text).table)
        if any(getattr(found, key) != getattr(wanted, key) for key in values):
            raise FileError(Message("file.unchangeable"))
        write_text(self.path, text)


def serial_port_from(typed: str) -> str:
    """ "auto", "off" or a path, however it was typed."""
    word = folded(typed)
    if word in ("auto", "automatic", "on", "yes", "true"):
        return "auto"
    if word in ("off", "none", "no", "false", ""):
        return "off"
    typed = typed.strip()
    return f"/dev/{typed}" if re.fullmatch(r"tty\w+", typed) else os.path.expanduser(typed)  # noqa: PTH111


def _warn(problem: Message) -> None:
    log.warning("%s", english().text(problem))


def _settings_in(table: dict[str, Any]) -> tuple[Settings, list[Message]]:
    """The settings that the table gives, and a message for each key that is wrong."""
    for key, value in table.items():
        if folded(key) == folded("serial_port") and isinstance(value, bool):
            table[key] = str(value)
    problems: list[Message] = []
    settings = fit(table, Settings, problems)
    is_default = folded(settings.sound_device) in ("", "default")
    settings = msgspec.structs.replace(
        settings,
        serial_port=serial_port_from(settings.serial_port),
        sound_device="default" if is_default else settings.sound_device,
    )
    return settings, problems


def _lookalike(folder: Path) -> Message | None:
    """Such as settings.toml.txt, which Notepad makes unasked."""
    with suppress(OSError):
        for path in sorted(folder.glob("[sS]*")):
            if path.name != FILE_NAME and _LOOKALIKE.fullmatch(path.name):
                return Message("file.mistake", path=path.name, mistake=Message("file.not-settings"))
    return None
