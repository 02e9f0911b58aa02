"""One language's recordings as they are being made: which take of each piece is in its file."""

import hashlib
import re
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from platformdirs import user_cache_path

from companion.cli.voice import download
from companion.language.catalogue import load_catalogue
from companion.voice import kokoro
from companion.voice.clip_file import ClipFile, encode, write_clips
from companion.voice.phonemes import phonemes
from companion.voice.recordings import shipped_file
from companion.voice.script import script
from companion.voice.voice_config import voice_config
from hardware.sound_stream import SAMPLE_RATE

MODELS = user_cache_path("sorry-companion-studio")


class Manner(NamedTuple):
    pace: float
    mood: int = 0
    lead_in: str = ""


# Kokoro hums before a short text, so that "Papa" becomes "Bapa". These phonemes take the hum, and
# are cut off. They have no stops, so that the first silence is the pause after them.
_LEAD_IN = "a mi mamˈa la lˈana. "  # noqa: RUF001
_LEAD_IN_FRAMES = 70  # at the least, of 10 ms each
# Kokoro always says the same input the same way, so each take differs in something.
TAKES = (
    Manner(1), Manner(1, lead_in=_LEAD_IN), Manner(0.88, lead_in=_LEAD_IN), Manner(0.88),
    Manner(1, 6), Manner(0.8, 3), Manner(1.1), Manner(0.9, 12), Manner(0.75), Manner(1, -1),
    Manner(0.94, 2), Manner(0.85, 20), Manner(1.1, 8), Manner(0.7, 6),
)  # fmt: skip
_SAVE_EVERY = 50


class Take(NamedTuple):
    language: str
    phonemes: str
    number: int = 0

    @property
    def sound(self):
        """The same for texts that sound the same. A change to any of these records it anew."""
        config = voice_config(self.language)
        recipe = ascii((kokoro.NAME, config.voice, config.pace, self.phonemes))
        return hashlib.sha256(recipe.encode()).hexdigest()[:10]

    @property
    def clip(self):
        return f"{self.sound}.{self.number}.opus"


@cache
def _model():
    return kokoro.Kokoro(MODELS, kokoro.FULL_MODEL, threads=1)


def _perform(take):
    config, (pace, mood, lead_in) = voice_config(take.language), TAKES[take.number]
    say = partial(_model(), voice=config.voice, pace=config.pace * pace, mood=mood)
    led_in = after_the_first_pause(say(lead_in + take.phonemes)) if lead_in else None
    return encode(led_in or say(take.phonemes))


def after_the_first_pause(samples):
    wave, frame = np.frombuffer(samples, "<i2").astype(np.float32) / 32768, SAMPLE_RATE // 100
    loudness = np.sqrt((wave[: len(wave) // frame * frame].reshape(-1, frame) ** 2).mean(axis=1))
    marks = "".join("." if each < 0.05 * loudness.max() else "#" for each in loudness)
    if not (pause := re.compile(r"\.{4,}(?=#)").search(marks, _LEAD_IN_FRAMES)):
        return None
    quietest = pause.start() + loudness[pause.start() : pause.end()].argmin()
    return kokoro.trimmed_and_level(wave[quietest * frame :])


def perform(takes, jobs):
    """Each take, with its clip."""
    if takes:
        download(MODELS, (*kokoro.WITH_ANY_MODEL, kokoro.FULL_MODEL))
    with ProcessPoolExecutor(jobs) as pool:
        yield from zip(takes, pool.map(_perform, takes), strict=True)


class Tape:
    def __init__(self, language):
        self.language, self._path, config = language, shipped_file(language), voice_config(language)
        self.texts = script(load_catalogue(language))
        self.clips = {}
        if self._path.exists():
            with closing(ClipFile(self._path)) as file:
                self.clips = {clip: file.encoded(clip) for clip in set(file.index.values())}
        chosen = {clip.split(".")[0]: int(clip.split(".")[1]) for clip in self.clips}
        self.takes = {}
        for key, text in self.texts.items():
            take = Take(language, phonemes(config.respelt(text), config.accent))
            self.takes[key] = take._replace(number=chosen.get(take.sound, 0))

    def record_what_is_missing(self, jobs):
        missing = list(dict.fromkeys(t for t in self.takes.values() if t.clip not in self.clips))
        print(f"{self.language}: {len(self.takes)} pieces, {len(missing)} to record", flush=True)
        for done, (take, clip) in enumerate(perform(missing, jobs), 1):
            self.clips[take.clip] = clip
            if not done % _SAVE_EVERY:
                self.save()
                print(f"  {done} of {len(missing)}", flush=True)
        self.save()
        print(f"{self._path}: {self._path.stat().st_size / 1e6:.1f} MB")

    def use(self, take, clip):
        self.clips[take.clip] = clip
        self.takes |= {key: take for key, old in self.takes.items() if old.sound == take.sound}

    def save(self):
        index = {key: take.clip for key, take in self.takes.items() if take.clip in self.clips}
        write_clips(self._path, index, {clip: self.clips[clip] for clip in index.values()})
