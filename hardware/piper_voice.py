"""Text to samples, with Piper. Only `load` imports it: that is slow, and takes much memory."""

import json
import os
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from hardware.sound_stream import SAMPLE_RATE


class VoiceFile(NamedTuple):
    name: str
    size: int
    sha256: str


NAME = "en_US-ljspeech-medium"
FOLDER = "voice"
SOURCE = "https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium"
_CONFIG = VoiceFile(
    f"{NAME}.onnx.json", 4972, "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860"
)
_MODEL = VoiceFile(
    f"{NAME}.onnx", 63531379, "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22"
)
FILES: tuple[VoiceFile, ...] = (_CONFIG, _MODEL)

# The setting at which espeak-ng keeps pace with this voice left to itself.
_OWN_WORDS_A_MINUTE = 150
# Piper peaks at full scale; this brings it nearer to espeak-ng, with which it takes turns.
_LOUDNESS = 0.6
_PAUSE_SECONDS = 0.2


def is_installed(data_dir: Path) -> bool:
    try:
        whole = all((data_dir / FOLDER / file.name).stat().st_size == file.size for file in FILES)
    except OSError:
        return False
    return whole and find_spec("piper") is not None


def load(data_dir: Path) -> Callable[[str, int], bytes]:
    """A function from a sentence and words a minute to samples in the speaker's format."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    onnxruntime.disable_telemetry_events()
    # PiperVoice.load would keep every core busy, even between sentences.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = max(1, (os.cpu_count() or 1) // 2)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    folder = data_dir / FOLDER
    voice = PiperVoice(
        config=PiperConfig.from_dict(json.loads((folder / _CONFIG.name).read_bytes())),
        session=onnxruntime.InferenceSession(
            str(folder / _MODEL.name), options, providers=["CPUExecutionProvider"]
        ),
    )

    def speak(text: str, words_a_minute: int) -> bytes:
        stretch = _OWN_WORDS_A_MINUTE / words_a_minute
        plain = text.replace("[", " ").replace("]", " ")  # brackets would be read as phonemes
        chunks = voice.synthesize(plain, SynthesisConfig(length_scale=stretch, volume=_LOUDNESS))
        pause = bytes(2 * int(_PAUSE_SECONDS * stretch * SAMPLE_RATE))
        return b"".join(chunk.audio_int16_bytes + pause for chunk in chunks)

    return speak
