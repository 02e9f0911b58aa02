"""Adds up the sounds that overlap on a stream."""

from collections.abc import Iterable
from typing import NamedTuple

from hardware.sound_stream import SAMPLE_BYTES


class Placed(NamedTuple):
    """A sound, and the position in the stream at which it starts."""

    start: int
    samples: bytes
    volume: float
    is_effect: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.samples) // SAMPLE_BYTES


def mixed(sounds: Iterable[Placed], start: int, count: int) -> bytes:
    """`count` samples of the stream from `start`, with silence where there is no sound."""
    heard = [sound for sound in sounds if sound.start < start + count and sound.end > start]
    if not heard:
        return bytes(count * SAMPLE_BYTES)
    import numpy as np  # slow to import, and the stream opens before the first frame

    total = np.zeros(count, np.float32)
    for sound in heard:
        first, last = max(sound.start, start), min(sound.end, start + count)
        part = np.frombuffer(
            sound.samples, "<i2", last - first, (first - sound.start) * SAMPLE_BYTES
        )
        # The square is closer than a straight line to how loudness is heard.
        total[first - start : last - start] += part * np.float32(sound.volume**2)
    return total.clip(-32768, 32767).astype("<i2").tobytes()
