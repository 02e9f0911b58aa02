"""Text to samples or to phonemes, with the espeak-ng program."""

import io
import subprocess
import wave
from functools import lru_cache

from hardware.faults import DeviceError
from hardware.sound_stream import SAMPLE_RATE

PATIENCE_SECONDS = 5


@lru_cache(maxsize=24)
def speak(text: str, words_a_minute: int = 160, accent: str = "en-us") -> bytes:
    """`text` in the speaker's format."""
    import numpy as np  # slow to import, and nothing is said before the first frame

    output = _run(text, accent, f"-s{words_a_minute}", "--stdout")
    try:
        with wave.open(io.BytesIO(output)) as sound:
            samples, rate = (
                np.frombuffer(sound.readframes(len(output)), "<i2"),
                sound.getframerate(),
            )
    except (EOFError, wave.Error) as error:
        raise DeviceError("did-not-speak", "espeak-ng") from error
    if not len(samples):
        return b""
    times = np.arange(0, len(samples), rate / SAMPLE_RATE)
    return bytes(np.interp(times, np.arange(len(samples)), samples).astype("<i2").data)


def ipa(text: str, accent: str) -> str:
    """With a ^ between the halves of a compound sound."""
    return " ".join(_run(text, accent, "-q", "--ipa", "--tie=^").decode().split())


def _run(text: str, accent: str, *flags: str) -> bytes:
    # Standard input keeps "-w" from being a flag; without brackets, nothing is read as phonemes.
    plain = text.replace("[", " ").replace("]", " ")
    command = ["espeak-ng", "--stdin", "-b1", f"-v{accent}", *flags]
    try:
        return subprocess.run(
            command, input=plain.encode(), capture_output=True, timeout=PATIENCE_SECONDS, check=True
        ).stdout
    except FileNotFoundError as error:
        raise DeviceError("not-installed", "espeak-ng") from error
    except (OSError, subprocess.SubprocessError) as error:
        raise DeviceError("did-not-speak", "espeak-ng") from error
