"""Who speaks a language and how, from the `voice.toml` beside its catalogue."""

import re
import tomllib
from functools import cache

import msgspec
from msgspec import Struct

from companion.language.catalogue import FOLDER
from companion.language.languages import ENGLISH, LANGUAGES


class VoiceConfig(Struct, frozen=True, forbid_unknown_fields=True):
    # Kokoro's voice and its speed, and the espeak-ng voice that finds the phonemes.
    voice: str
    pace: float
    accent: str
    # What a sentence may put on the end of a name, each of which takes a recording.
    endings: tuple[str, ...]
    # How 101 to 199 begin, and so on; and the same for 1,000 to 1,999.
    hundreds: tuple[str, ...]
    thousands: tuple[str, ...]
    # First names, and the colours that a family may give to a side.
    names: str
    # Patterns, and how to spell them so that espeak-ng says them right.
    respellings: dict[str, str]

    def respelt(self, text: str) -> str:
        for pattern, spelling in self.respellings.items():
            text = re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", spelling, text, flags=re.IGNORECASE)
        return text

    def forms_of(self, name: str) -> list[str]:
        """Calling a player is what a name is most often for."""
        return [f"{name}!", *(name + ending for ending in self.endings)]


@cache
def voice_config(language: str) -> VoiceConfig:
    file = FOLDER / (language if language in LANGUAGES else ENGLISH) / "voice.toml"
    return msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")), VoiceConfig)
