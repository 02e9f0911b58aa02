"""Says whether Whisper hears in a clip the words that it should have."""

import re
from bisect import bisect_left, bisect_right
from difflib import SequenceMatcher
from functools import cache
from itertools import accumulate

import numpy as np

from companion.voice.phonemes import phonemes
from companion.voice.pieces import words_of
from companion.voice.voice_config import voice_config
from hardware.sound_stream import SAMPLE_RATE
from tools.studio.takes import MODELS

# The first is three times as quick, so the second gets only what the first mishears.
RECOGNISERS = ("openai/whisper-base", "openai/whisper-small")
_WHISPER_RATE, _WINDOW_SECONDS, _GAP_SECONDS = 16000, 29, 0.6
_NOT_A_SOUND = re.compile(r"[ˈˌː\s.,;:!?]")


def fetch(name):
    folder = MODELS / name.replace("/", "--")
    if not folder.exists():
        from ctranslate2.converters import TransformersConverter  # in the `studio` extra

        converter = TransformersConverter(name, copy_files=["tokenizer.json"])
        converter.convert(str(folder), quantization="int8")
    return folder


@cache
def _model(name):
    from faster_whisper import WhisperModel  # in the `studio` extra

    return WhisperModel(str(fetch(name)), compute_type="int8", cpu_threads=1)


def in_windows(items, samples_of):
    """Whisper takes as long over a word as over half a minute, so clips share a window."""
    window, seconds = [], 0
    for item in items:
        length = len(samples_of(item)) / 2 / SAMPLE_RATE + _GAP_SECONDS
        if window and seconds + length > _WINDOW_SECONDS:
            yield window
            window, seconds = [], 0
        window.append(item)
        seconds += length
    if window:
        yield window


def transcribed(name, language, clips):
    gap = bytes(2 * int(_GAP_SECONDS * SAMPLE_RATE))
    wave = np.frombuffer(gap + gap.join(clips), "<i2") / 32768
    count = len(wave) * _WHISPER_RATE // SAMPLE_RATE
    wave = np.fft.irfft(np.fft.rfft(wave)[: count // 2 + 1], count) * count / len(wave)
    segments, _ = _model(name).transcribe(
        wave.astype(np.float32),
        language=language,
        beam_size=1,
        temperature=0,
        without_timestamps=True,
        max_new_tokens=220,
    )
    return " ".join(segment.text for segment in segments)


def verdicts(language, texts, transcript):
    """For each text, None if the transcript has just its sounds, or else what it has in its place.

    Sounds are compared and not letters, so that "2", "two" and "too" are all one.
    """
    wanted = ["".join(_sounds(language, word) for word in _words(language, t)) for t in texts]
    words = _words(language, transcript)
    sounds = [_sounds(language, word) for word in words]
    edges = [0, *accumulate(map(len, sounds))]
    blocks = SequenceMatcher(None, "".join(wanted), "".join(sounds), False).get_matching_blocks()

    def in_transcript(at):
        near = min(blocks, key=lambda b: max(b.a - at, at - b.a - b.size + 1, 0))
        return near.b + at - near.a

    start = 0
    for text in wanted:
        first, last = in_transcript(start), in_transcript(start + len(text) - 1) + 1
        # A chance match next door can pull an edge, so each end gets a say.
        is_heard = any(
            {at, at + len(text)} <= set(edges) and "".join(sounds).startswith(text, at)
            for at in (first, last - len(text))
        )
        instead = words[max(bisect_right(edges, first) - 1, 0) : bisect_left(edges, last)]
        yield None if is_heard else " ".join(instead)
        start += len(text)


def _words(language, text):
    return [word.text for word in words_of(voice_config(language).respelt(text).replace("-", " "))]


@cache
def _sounds(language, word):
    sounds = _NOT_A_SOUND.sub("", phonemes(word, voice_config(language).accent))
    # Spanish has one "e", though espeak-ng gives "10" another than "diez".
    return sounds.replace("ɛ", "e") if language == "es" else sounds
