"""Makes speech faster, slower or robotic. Speed and pitch need libsonic, which espeak-ng brings."""

import ctypes
import logging
from functools import cache

from hardware.sound_stream import SAMPLE_BYTES, SAMPLE_RATE

log = logging.getLogger(__name__)

_ROBOT_PITCH, _BUZZ_HERTZ, _BUZZ_DEPTH = 0.8, 55, 0.75


def changed(samples: bytes, speed: float = 1, *, robotic: bool = False) -> bytes:
    pitch = _ROBOT_PITCH if robotic else 1
    if samples and (speed, pitch) != (1, 1):
        samples = _stretched(samples, speed, pitch)
    return _buzzing(samples) if robotic else samples


@cache
def _sonic() -> ctypes.CDLL | None:
    try:
        sonic = ctypes.CDLL("libsonic.so.0")
    except OSError as error:
        log.warning("The recorded voice keeps its own speed: %s", error)
        return None
    sonic.sonicCreateStream.restype = ctypes.c_void_p
    return sonic


def _stretched(samples: bytes, speed: float, pitch: float) -> bytes:
    if not (sonic := _sonic()):
        return samples
    stream = ctypes.c_void_p(sonic.sonicCreateStream(SAMPLE_RATE, 1))
    try:
        sonic.sonicSetSpeed(stream, ctypes.c_float(speed))
        sonic.sonicSetPitch(stream, ctypes.c_float(pitch))
        sonic.sonicWriteShortToStream(stream, samples, len(samples) // SAMPLE_BYTES)
        sonic.sonicFlushStream(stream)
        count = sonic.sonicSamplesAvailable(stream)
        output = ctypes.create_string_buffer(count * SAMPLE_BYTES)
        sonic.sonicReadShortFromStream(stream, output, count)
        return output.raw
    finally:
        sonic.sonicDestroyStream(stream)


def _buzzing(samples: bytes) -> bytes:
    import numpy as np  # slow to import, and nothing is said before the first frame

    wave = np.frombuffer(samples, "<i2")
    buzz = 1 + _BUZZ_DEPTH * np.sin(2 * np.pi * _BUZZ_HERTZ / SAMPLE_RATE * np.arange(len(wave)))
    # The buzz adds loudness, which this takes off again.
    level = (1 + _BUZZ_DEPTH**2 / 2) ** -0.5
    return bytes((wave * buzz * level).clip(-32768, 32767).astype("<i2").tobytes())
