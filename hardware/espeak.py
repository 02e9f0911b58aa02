"""Text to samples, with the espeak-ng program."""

import subprocess
import tempfile
import wave
from functools import lru_cache

from hardware.faults import DeviceError


@lru_cache(maxsize=24)
def speak(text: str, words_a_minute: int = 160) -> bytes:
    """`text` in the speaker's format, which is also espeak-ng's own."""
    # Standard input keeps "-w" from being a flag; without brackets, nothing is read as phonemes.
    plain = text.replace("[", " ").replace("]", " ")
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        command = ["espeak-ng", "--stdin", "-b1", "-ven-us", f"-s{words_a_minute}", "-w", file.name]
        try:
            subprocess.run(
                command, input=plain.encode(), capture_output=True, timeout=10, check=True
            )
            with wave.open(file.name) as sound:
                return bytes(sound.readframes(sound.getnframes()))
        except FileNotFoundError as error:
            raise DeviceError("not-installed", "espeak-ng") from error
        except (OSError, EOFError, subprocess.SubprocessError, wave.Error) as error:
            raise DeviceError("did-not-speak", "espeak-ng") from error
