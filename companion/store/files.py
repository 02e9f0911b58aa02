"""Small text files: read as Unicode, and written whole or not at all."""

import json
import os
import stat
from contextlib import suppress
from pathlib import Path

from companion.language.errors import ExplainedError, cause_of
from companion.language.message import Message

LARGEST_FILE = 64 * 1024
# The folder for the recordings of a family's own names. They are made again when they are needed.
SPEECH_CACHE = "speech-cache"


class FileError(ExplainedError, ValueError):
    """What is wrong with a file, in plain words. The caller adds the file's name."""


def read_text(path: Path) -> str:
    """The file's text, with plain line ends. Raises `FileError` unless it is Unicode."""
    try:
        # Opening a pipe would wait for a writer.
        if not stat.S_ISREG(path.stat().st_mode):
            raise FileError(Message("file.not-a-file"))
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FileError(Message("file.unreadable", cause=cause_of(error))) from error
    if len(data) > LARGEST_FILE:
        raise FileError(Message("file.too-large", most=LARGEST_FILE // 1024))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        sound = _plain(error.object[: error.start].decode(error.encoding))
        raise FileError(Message("file.not-unicode", line=sound.count("\n") + 1)) from error
    if "\0" in text:
        raise FileError(Message("file.not-text"))
    return _plain(text)


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes | bytearray) -> None:
    """Replace the file so that a pulled plug leaves either the old content or the new."""
    path = Path(os.path.realpath(path))  # an owner's link stays a link
    draft = draft_of(path)
    try:
        write_synced(draft, data)
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    sync(path.parent)


def draft_of(path: Path) -> Path:
    """Where a file is written until it is whole."""
    return path.with_name(f".{path.name}.new")


def write_synced(path: Path, data: bytes | bytearray) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def sync(path: Path) -> None:
    """Wait until a file, or a folder's list of files, is on the disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _plain(text: str) -> str:
    # Files that were joined together have a byte-order mark in the middle.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
