"""Phonemes to samples, with the Kokoro model. Only `Kokoro` loads it: that takes much memory."""

import json
import os
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hardware.sound_stream import SAMPLE_RATE

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class ModelFile(NamedTuple):
    path: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


NAME = "kokoro-82m-v1.0"
FOLDER = "voice"
# This file in it says that the last download failed, for the check-up.
NOT_FETCHED = "not-fetched"
# A fixed revision, so that a change upstream cannot spoil the checksums below.
_REVISION = "1939ad2a8e416c0acfeecc08a694d14ef25f2231"
_HUB = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
SOURCE = f"{_HUB}/onnx-community/Kokoro-82M-v1.0-ONNX/resolve/{_REVISION}"
# The shipped recordings are made with the full model. The small one has the same voices.
FULL_MODEL = ModelFile(
    "onnx/model.onnx", 325532232, "8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb"
)
SMALL_MODEL = ModelFile(
    "onnx/model_quantized.onnx",
    92361116,
    "fbae9257e1e05ffc727e951ef9b9c98418e6d79f1c9b6b13bd59f5c9028a1478",
)
_ALPHABET = ModelFile(
    "tokenizer.json", 3497, "77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34"
)
_VOICES = {
    "af_heart": "d583ccff3cdca2f7fae535cb998ac07e9fcb90f09737b9a41fa2734ec44a8f0b",
    "ef_dora": "f66ec66bd295acb18372e37008533a9a3228483ccd294e7538d5d9294ac9a532",
    "ff_siwis": "a35f5675ad08948e326ae75fd0ea16ba5d0042e4f76b5f3d1df77d0a48c54861",
}
WITH_ANY_MODEL = (
    _ALPHABET,
    *(ModelFile(f"voices/{name}.bin", 522240, sha256) for name, sha256 in _VOICES.items()),
)
FILES = (*WITH_ANY_MODEL, SMALL_MODEL)

_STYLE_LENGTH = 256
_FRAME = SAMPLE_RATE // 100
# A frame is silent below this share of the loudest one. A little of the silence stays, as a fade.
_SILENT, _MARGIN_FRAMES = 0.012, 3
_LOUDNESS, _HIGHEST_PEAK = 0.12, 0.85


def is_installed(data_dir: Path) -> bool:
    try:
        whole = all((data_dir / FOLDER / file.name).stat().st_size == file.size for file in FILES)
    except OSError:
        return False
    return whole and find_spec("onnxruntime") is not None


def load(data_dir: Path) -> "Kokoro":
    return Kokoro(data_dir / FOLDER, SMALL_MODEL, threads=max(1, (os.cpu_count() or 1) // 2))


class Kokoro:
    def __init__(self, folder: Path, model: ModelFile, threads: int) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime  # an optional extra, and it takes much memory

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Otherwise it keeps every core busy, even between sentences.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(
            str(folder / model.name), options, providers=["CPUExecutionProvider"]
        )
        self._folder = folder
        self._tokens = json.loads((folder / _ALPHABET.name).read_bytes())["model"]["vocab"]

    def __call__(self, phonemes: str, voice: str, pace: float, mood: int = 0) -> bytes:
        """Trimmed and level, in the speaker's format.

        A voice has a style for each length of utterance, and `mood` borrows that of a longer one.
        """
        import numpy as np  # slow to import, and the start only looks for the model's files

        styles = np.fromfile(self._folder / f"{voice}.bin", np.float32).reshape(-1, _STYLE_LENGTH)
        tokens = [self._tokens[each] for each in phonemes if each in self._tokens][: len(styles)]
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]], np.int64),
            "style": styles[min(len(tokens) + mood, len(styles) - 1)][None],
            "speed": np.array([pace], np.float32),
        }
        return trimmed_and_level(self._session.run(None, inputs)[0][0])


def trimmed_and_level(wave: "NDArray[np.float32]") -> bytes:
    import numpy as np  # slow to import, and the start only looks for the model's files

    frames = wave[: len(wave) // _FRAME * _FRAME].reshape(-1, _FRAME)
    loudness = np.sqrt((frames**2).mean(axis=1))
    if not loudness.any():
        return b""
    sounding = np.flatnonzero(loudness > _SILENT * loudness.max())
    kept = frames[max(sounding[0] - _MARGIN_FRAMES, 0) : sounding[-1] + 1 + _MARGIN_FRAMES].ravel()
    # Pauses and soft consonants do not count, or a sentence would be louder than a word.
    voiced = loudness[loudness > 0.2 * loudness.max()]
    gain = min(_LOUDNESS / np.sqrt((voiced**2).mean()), _HIGHEST_PEAK / abs(kept).max())
    from_an_end = np.minimum(np.arange(len(kept)), np.arange(len(kept))[::-1])
    return bytes((kept * gain * np.minimum(from_an_end / _FRAME, 1) * 32767).astype("<i2").data)
