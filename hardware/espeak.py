"""Text to samples, with the espeak-ng program."""

import io
import subprocess
import wave
from functools import lru_cache

from hardware.faults import DeviceError

PATIENCE_SECONDS = 5


@lru_cache(maxsize=24)
def speak(text: str, words_a_minute: int = 160) -> bytes:
    """`text` in the speaker's format, which is also espeak-ng's own."""
    # Standard input keeps "-w" from being a flag; without brackets, nothing is read as phonemes.
    plain = text.replace("[", " ").replace("]", " ")
    command = ["espeak-ng", "--stdin", "-b1", "-ven-us", f"-s{words_a_minute}", "--stdout"]
    try:
        done = subprocess.run(
            command, input=plain.encode(), capture_output=True, timeout=PATIENCE_SECONDS, check=True
        )
        with wave.open(io.BytesIO(done.stdout)) as sound:
            return bytes(sound.readframes(len(done.stdout)))
    except FileNotFoundError as error:
        raise DeviceError("not-installed", "espeak-ng") from error
    except (OSError, EOFError, subprocess.SubprocessError, wave.Error) as error:
        raise DeviceError("did-not-speak", "espeak-ng") from error
