"""Spoken sentences on disk, one to a file, within a bound on their total size."""

import errno
import hashlib
import shutil
import zlib
from pathlib import Path

MOST_BYTES = 200_000_000
# Speech is never what fills the disk.
SPARE_BYTES = 100_000_000
_CHECKSUM_BYTES = 4


class SpeechCache:
    """Keeps recordings in a folder, and drops the oldest first. Only one process may write."""

    def __init__(self, folder: Path, voice: str, most_bytes: int = MOST_BYTES) -> None:
        self.folder = folder
        self._voice = voice
        self._most_bytes = most_bytes

    def get(self, text: str, language: str) -> bytes | None:
        path = self._path(text, language)
        try:
            content = path.read_bytes()
        except OSError:
            return None
        samples = content[_CHECKSUM_BYTES:]
        return samples if content[:_CHECKSUM_BYTES] == _checksum(path, samples) else None

    def put(self, text: str, language: str, samples: bytes) -> None:
        """Keep a recording. Raises OSError if the disk is read-only or nearly full."""
        path = self._path(text, language)
        self.folder.mkdir(exist_ok=True)
        self._make_room(_CHECKSUM_BYTES + len(samples))
        partial = path.with_suffix(".part")
        try:
            # No fsync, which would hold up saving: the checksum catches what a power cut tears.
            partial.write_bytes(_checksum(path, samples) + samples)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)

    def _make_room(self, needed: int) -> None:
        if needed > self._most_bytes or shutil.disk_usage(self.folder).free < SPARE_BYTES + needed:
            raise OSError(errno.ENOSPC, "no room for more speech")
        files = {path: path.stat() for path in self.folder.iterdir()}
        excess = sum(file.st_size for file in files.values()) + needed - self._most_bytes
        for path in sorted(files, key=lambda path: files[path].st_mtime_ns):
            if excess <= 0:
                break
            path.unlink()
            excess -= files[path].st_size

    def _path(self, text: str, language: str) -> Path:
        key = hashlib.sha256(ascii((self._voice, language, text)).encode()).hexdigest()
        return self.folder / f"{key[:32]}.speech"


def _checksum(path: Path, samples: bytes) -> bytes:
    return zlib.crc32(samples, zlib.crc32(path.name.encode())).to_bytes(_CHECKSUM_BYTES)
