"""The sound effects, synthesised from a few notes each."""

from functools import cache
from typing import NamedTuple

from companion.words.phrases import Sound
from hardware.sound_stream import SAMPLE_RATE


class Note(NamedTuple):
    """A tone that glides from one pitch to another, in hertz, as it dies away."""

    seconds: float
    pitch: float
    glides_to: float = 0.0
    wobble: float = 0.0


# Well under the voice, which speaks over them.
_LOUDNESS = 7000
_C, _E, _G, _HIGH_C = 523.3, 659.3, 784.0, 1046.5
_TUNES: dict[Sound, list[Note]] = {
    "spin": [
        note
        for tick in range(12)
        for note in (Note(0.02, 1500, 900), Note(0.01 + tick**2 / 900, 0))
    ],
    "card": [Note(0.05, 300, 900), Note(0.07, 500, 1400)],
    "done": [Note(0.07, _G), Note(0.12, _HIGH_C)],
    "no": [Note(0.12, 330), Note(0.2, 262)],
    "slide": [Note(0.4, 1300, 350)],
    "portal": [Note(0.45, 300, 1500, wobble=0.15)],
    "bump": [Note(0.28, 260, 110, wobble=0.2)],
    "token": [Note(0.07, 988), Note(0.25, 1319)],
    "candace": [Note(0.16, 392), Note(0.16, 370), Note(0.45, 349, 311, wobble=0.04)],
    "zoom": [Note(0.55, 200, 2200)],
    "ice": [Note(0.05, 2637), Note(0.05, 2093), Note(0.05, 2349), Note(0.3, 3136)],
    "fire": [Note(0.4, 110, 420, wobble=0.35)],
    "home": [Note(0.09, _C), Note(0.09, _E), Note(0.25, _G)],
    "cat": [Note(0.16, 520, 900), Note(0.42, 900, 480, wobble=0.01)],
    "dog": [Note(0.13, 420, 190, wobble=0.3), Note(0.07, 0), Note(0.16, 440, 180, wobble=0.3)],
    "owl": [Note(0.2, 440, 415), Note(0.1, 0), Note(0.5, 440, 370)],
    "lion": [Note(0.2, 110, 190, wobble=0.5), Note(0.6, 190, 80, wobble=0.5)],
    "frog": [Note(0.14, 190, 260, wobble=0.7), Note(0.05, 0), Note(0.12, 300, 420, wobble=0.7)],
    "duck": [Note(0.14, 700, 480, wobble=0.25), Note(0.06, 0)] * 2,
    "mouse": [Note(0.07, 2400, 3400), Note(0.04, 0)] * 3,
    "pig": [Note(0.15, 170, 330, wobble=0.55), Note(0.07, 0)] * 2,
    "win": [
        *(Note(0.13, pitch) for pitch in (_C, _E, _G)),
        *(Note(0.26, _HIGH_C), Note(0.13, _G), Note(0.6, _HIGH_C)),
    ],
}


@cache
def effect(sound: Sound) -> bytes:
    return b"".join(map(_samples, _TUNES[sound]))


def _samples(note: Note) -> bytes:
    import numpy as np  # slow to import, and nothing sounds before the first frame

    time = np.arange(int(note.seconds * SAMPLE_RATE)) / SAMPLE_RATE
    done = time / note.seconds
    pitch = note.pitch + ((note.glides_to or note.pitch) - note.pitch) * done
    pitch *= 1 + note.wobble * np.sin(2 * np.pi * 22 * time)
    phase = np.cumsum(2 * np.pi * pitch / SAMPLE_RATE)
    # Fading in and out keeps the speaker from clicking.
    envelope = np.minimum(time / 0.004, 1) * (1 - done) ** 0.8
    tone = _LOUDNESS * envelope * (np.sin(phase) + 0.3 * np.sin(2 * phase))
    return bytes(tone.astype("<i2").tobytes())
