"""The settings file. The app rewrites single values, so an owner's comments stay."""

import logging
import os
from collections.abc import Callable, MutableMapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from companion.editions.model import Colour
from companion.language.catalogue import english
from companion.language.message import Message
from companion.store.config.toml_text import LineError, parse
from companion.store.config.typed_values import fit, folded
from companion.store.files import FileError, read_text, write_text
from companion.store.writer import Writer

log = logging.getLogger(__name__)

FILE_NAME = "settings.toml"
_MOST_BAD_LINES = 5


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


class SettingsFile:
    """A setting that cannot be read keeps its default, and `problem` says why."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.current = Settings()
        self.problem: Message | None = None
        self.writer = Writer("settings")
        self.listeners: list[Callable[[], None]] = []
        problems: list[Message] = []
        try:
            self.current = fit(_readable_part(self._text(), problems), Settings, problems)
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

        try:
            _, text = parse(self._text())
            document = tomlkit.parse(text)
            _update(document, values)
            _, text = parse(tomlkit.dumps(document))
        except (ValueError, TOMLKitError) as error:
            log.warning("%s is left as it is: %s", self.path, error)
            return
        write_text(self.path, text)


def _readable_part(text: str, problems: list[Message]) -> dict[str, Any]:
    """The file's table without the lines that do not parse, which go in `problems`."""
    lines = text.split("\n")
    while True:
        try:
            return parse("\n".join(lines))[0]
        except LineError as error:
            if len(problems) == _MOST_BAD_LINES:
                raise
            problems.append(error.message)
            lines[error.line - 1] = ""


def _update(table: MutableMapping[str, Any], values: dict[str, Any]) -> None:
    """Set each value under the owner's own spelling of its key."""
    for name, value in values.items():
        key, *repeats = [key for key in table if folded(key) == folded(name)] or [name]
        for repeat in repeats:
            del table[repeat]
        if isinstance(value, dict) and isinstance(inner := table.get(key), MutableMapping):
            for gone in [old for old in inner if folded(old) not in map(folded, value)]:
                del inner[gone]
            _update(inner, value)
        else:
            table[key] = "none" if value is None else value  # TOML has no null
