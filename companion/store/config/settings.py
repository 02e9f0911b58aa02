"""The settings file. The app rewrites single values, so an owner's comments stay."""

import logging
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from companion.editions.model import COLOURS, Colour
from companion.language.catalogue import english
from companion.language.message import Message
from companion.store.config import toml_changes
from companion.store.config.settings_text import tidied
from companion.store.config.toml_changes import REMOVED
from companion.store.config.toml_text import LineError, parse
from companion.store.config.typed_values import fit, folded
from companion.store.files import FileError, read_text, write_text
from companion.store.writer import Writer

log = logging.getLogger(__name__)

FILE_NAME = "settings.toml"
_MOST_BAD_LINES = 5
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
    quick_mode: bool = False
    first_boot_done: bool = False
    # Which character has which colour in the family's own set.
    characters: dict[Colour, str] = {}
    grown_up_lock: bool = False
    # Quarter turns of the screen's board, to match how the real one lies.
    board_turns: Annotated[int, Meta(ge=0, le=3)] = 0
    # The assumed boards that the family has already been asked to check.
    boards_offered: tuple[str, ...] = ()
    # "auto" is the system's language on a desktop, and English on the appliance.
    language: Literal["auto", "en", "es", "fr"] = "auto"


class SettingsFile:
    """A setting that cannot be read keeps its default, and `problem` says why."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.current = Settings()
        self.problem = _lookalike(folder)
        self.writer = Writer("settings")
        self.listeners: list[Callable[[], None]] = []
        problems: list[Message] = []
        try:
            self.current = _settings_in(self._text(), problems)
        except FileError as error:
            self.problem = Message(
                "file.unused", path=FILE_NAME, mistake=problems[0] if problems else error.message
            )
            return
        if problems:
            id = "file.mistakes" if problems[1:] else "file.mistake"
            self.problem = Message(id, path=FILE_NAME, mistake=problems[0], count=len(problems) - 1)
        for problem in problems[1:]:
            log.warning("%s: %s", self.path, english().text(problem))

    def override(self, **values: Any) -> None:
        """Change settings for this run only."""
        self.current = msgspec.structs.replace(self.current, **values)

    def change(self, **values: Any) -> None:
        """Change settings for good, unless the file cannot be parsed: that is never rewritten."""
        self.override(**values)
        written = msgspec.to_builtins(values)
        self.writer.submit(lambda: self._write(written), lambda _failure: None)
        for listener in self.listeners:
            listener()

    def close(self) -> None:
        self.writer.close()

    def _text(self) -> str:
        return read_text(self.path) if os.path.lexists(self.path) else ""

    def _write(self, values: dict[str, Any]) -> None:
        import tomlkit  # slow to import, and most runs change nothing
        from tomlkit.exceptions import TOMLKitError

        if "characters" in values:
            values = values | {"characters": dict.fromkeys(COLOURS, REMOVED) | values["characters"]}
        try:
            _, text = parse("\n".join(line for _, line in tidied(self._text().split("\n"), [])))
            document = tomlkit.parse(text)
            toml_changes.apply(values, document)
            _, text = parse(tomlkit.dumps(document))
        except (ValueError, TOMLKitError) as error:
            log.warning("%s is left as it is: %s", self.path, error)
            return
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


def _settings_in(text: str, problems: list[Message]) -> Settings:
    table = _readable_part(text, problems)
    for key, value in table.items():
        if folded(key) == folded("serial_port") and isinstance(value, bool):
            table[key] = str(value)
    settings = fit(table, Settings, problems)
    is_default = folded(settings.sound_device) in ("", "default")
    return msgspec.structs.replace(
        settings,
        serial_port=serial_port_from(settings.serial_port),
        sound_device="default" if is_default else settings.sound_device,
    )


def _readable_part(text: str, problems: list[Message]) -> dict[str, Any]:
    """The file's table without the lines that do not parse, which go in `problems`."""
    repeats: list[Message] = []
    numbers, lines = map(list, zip(*tidied(text.split("\n"), repeats), strict=True))
    while True:
        try:
            table = parse("\n".join(lines))[0]
        except LineError as error:
            if len(problems) == _MOST_BAD_LINES:
                raise
            args = error.message.args | {"line": numbers[error.line - 1]}
            problems.append(Message(error.message.id, **args))
            lines[error.line - 1] = ""
        else:
            problems += repeats
            return table


def _lookalike(folder: Path) -> Message | None:
    """Such as settings.toml.txt, which Notepad makes unasked."""
    with suppress(OSError):
        for path in sorted(folder.glob("[sS]*")):
            if path.name != FILE_NAME and _LOOKALIKE.fullmatch(path.name):
                return Message("file.mistake", path=path.name, mistake=Message("file.not-settings"))
    return None
