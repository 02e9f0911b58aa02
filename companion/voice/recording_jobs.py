"""What the app and its recording process agree on: one JSON job a line, one reply to each."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from companion.editions.model import Edition
from companion.rules.seats import Setup
from companion.store.files import SPEECH_CACHE
from companion.voice.pieces import loose_key_of
from companion.voice.speech_cache import SpeechCache


class Engine(Protocol):
    """A module that can speak, such as `companion.voice.kokoro`."""

    __name__: str
    NAME: str

    def is_installed(self, data_dir: Path) -> bool: ...

    def load(self, data_dir: Path) -> Callable[[str, str, float], bytes]:
        """A function from phonemes, a voice and a pace to samples."""


class ListMissingClips(Struct, frozen=True, tag=True):
    """Reply with what this game may say that has no recording yet."""

    edition: Edition
    setup: Setup
    language: str


class RecordClip(Struct, frozen=True, tag=True):
    """Put this text in the cache."""

    text: str
    language: str

    @property
    def key(self) -> str:
        return loose_key_of(self.text)


class JobResult(Struct, frozen=True):
    sentences: tuple[str, ...] = ()
    problem: str = ""


Job = ListMissingClips | RecordClip


def cache_for(engine: Engine, data_dir: Path) -> SpeechCache:
    return SpeechCache(data_dir / SPEECH_CACHE, engine.NAME)
