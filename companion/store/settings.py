"""The settings file. The app rewrites single values, so an owner's comments stay."""

import logging
import os
import tomllib
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from companion.rules.edition import Colour
from companion.store.writer import Writer

log = logging.getLogger(__name__)

FILE_NAME = "settings.toml"


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    volume: Annotated[int, Meta(ge=0, le=100)] = 80
    muted: bool = False
    sound_device: str = "default"
    button_pin: Annotated[int, Meta(ge=0, le=27)] = 17
    # Which character has which colour in the family's own set.
    characters: dict[Colour, str] = {}


class SettingsFile:
    """With a file that cannot be read, the defaults apply, `problem` says why, and it is kept."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.current = Settings()
        self.problem = ""
        self.writer = Writer("settings")
        try:
            self.current = msgspec.convert(tomllib.loads(self._text()), Settings)
        except (OSError, ValueError) as error:
            self.problem = f"{FILE_NAME} was not used: {error}"

    def override(self, **values: Any) -> None:
        """Change settings for this run only."""
        self.current = msgspec.structs.replace(self.current, **values)

    def change(self, **values: Any) -> None:
        self.override(**values)
        if not self.problem:
            self.writer.submit(lambda: self._write(values), lambda _failure: None)

    def close(self) -> None:
        self.writer.close()

    def _text(self) -> str:
        return self.path.read_text(encoding="utf-8-sig") if self.path.exists() else ""

    def _write(self, values: dict[str, Any]) -> None:
        import tomlkit  # slow to import, and most runs change nothing

        try:
            document = tomlkit.parse(self._text())
        except ValueError as error:
            log.warning("%s was changed and is left as it is: %s", self.path, error)
            return
        document.update(values)
        draft = self.path.with_suffix(".new")
        with draft.open("w", encoding="utf-8") as file:
            file.write(tomlkit.dumps(document))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)
