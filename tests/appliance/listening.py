"""Finds a sentence in what the emulated speaker played."""

import numpy as np

from hardware.sound_stream import SAMPLE_RATE
from tests.appliance.machine import SOUND_RATE
from tests.support.recorded import samples_of
from tests.support.waiting import eventually

_FRAMES_A_SECOND = 50


def _loudness(samples, rate):
    frame = rate // _FRAMES_A_SECOND
    frames = samples[: len(samples) // frame * frame].astype(float).reshape(-1, frame)
    return np.sqrt((frames**2).mean(axis=1))


def recording_of(message, language):
    """The rise and fall of a message, as the shipped recordings say it."""
    return rise_and_fall(samples_of(message, language))


def rise_and_fall(samples):
    return np.trim_zeros(_loudness(np.frombuffer(samples, "<i2"), SAMPLE_RATE), "b")


def likeness(sound, sentence):
    """The best correlation, up to 1, between the whole sentence and any stretch of `sound`."""
    heard = _loudness(sound, SOUND_RATE)
    if len(heard) < len(sentence):
        return 0.0
    stretches = np.lib.stride_tricks.sliding_window_view(heard, len(sentence))
    stretches, sentence = stretches - stretches.mean(axis=1)[:, None], sentence - sentence.mean()
    scale = np.linalg.norm(stretches, axis=1) * np.linalg.norm(sentence) + 1e-9
    return float((stretches @ sentence / scale).max())


def hears(machine, sentence, since):
    eventually(lambda: likeness(machine.sound()[since:], sentence) > 0.9, seconds=60)
    match = likeness(machine.sound()[since:], sentence)
    print(f"   the speaker's sound matches the sentence: {match:.2f}")
