"""Many recordings in one file: a zip of Ogg Opus clips, and an index of what each one says."""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

from hardware.sound_stream import SAMPLE_RATE

_INDEX = "index.json"
# libsndfile's scale runs from 256 kbit/s at 0 to 6 at 1. This is 22.
_COMPRESSION = 0.936


class ClipFile:
    """A zip file of recorded clips. It raises OSError for whatever is missing or damaged."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._zip = zipfile.ZipFile(path)
            self.index: dict[str, str] = json.loads(self._zip.read(_INDEX))
        except (zipfile.BadZipFile, zlib.error, KeyError, ValueError) as error:
            raise OSError(f"{path} is damaged: {error}") from error

    def encoded(self, clip: str) -> bytes:
        try:
            return self._zip.read(clip)
        except (zipfile.BadZipFile, zlib.error, KeyError, EOFError) as error:
            raise OSError(f"{self._path} is damaged: {error}") from error

    def samples(self, clip: str) -> bytes:
        return decode(self.encoded(clip))

    def close(self) -> None:
        self._zip.close()


def write_clips(path: Path, index: Mapping[str, str], clips: Mapping[str, bytes]) -> None:
    """The same clips always make the same file."""
    listing = json.dumps(index, ensure_ascii=False, indent=0, sort_keys=True).encode()
    partial = path.with_name(f"{path.name}.part")
    with zipfile.ZipFile(partial, "w") as file:
        for name, content in ((_INDEX, listing), *sorted(clips.items())):
            # Deflating takes out the padding in each clip's header.
            file.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    partial.replace(path)


def encode(samples: bytes) -> bytes:
    import soundfile  # it loads numpy, which the start does not need

    output = io.BytesIO()
    with soundfile.SoundFile(
        output, "w", SAMPLE_RATE, 1, "OPUS", format="OGG", compression_level=_COMPRESSION
    ) as file:
        file.buffer_write(samples, "int16")
    return output.getvalue()


def decode(clip: bytes) -> bytes:
    import soundfile  # slow to import, and nothing is said before the first frame

    with soundfile.SoundFile(io.BytesIO(clip)) as file:
        return bytes(file.buffer_read(dtype="int16"))
