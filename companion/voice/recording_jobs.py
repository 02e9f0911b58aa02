"""What the app and its recording process agree on: one JSON job a line, one reply to each."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from companion.editions.model import Edition
from companion.rules.seats import Setup
from hardware.speech_cache import SpeechCache


class Engine(Protocol):
    """A module that can speak, such as `hardware.piper_voice`."""

    __name__: str
    NAME: str

    def is_installed(self, data_dir: Path) -> bool: ...

    def load(self, data_dir: Path) -> Callable[[str, int], bytes]: ...


class Rehearse(Struct, frozen=True, tag=True):
    """Reply with this game's phrasebook."""

    edition: Edition
    setup: Setup
    language: str


class Record(Struct, frozen=True, tag=True):
    """Put this sentence in the cache."""

    text: str
    speed: int


class JobResult(Struct, frozen=True):
    sentences: tuple[str, ...] = ()
    problem: str = ""


Job = Rehearse | Record


def cache_for(engine: Engine, data_dir: Path) -> SpeechCache:
    return SpeechCache(data_dir / "speech-cache", engine.NAME)
