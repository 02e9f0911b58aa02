"""Small text files: read however an editor saved them, and written whole or not at all."""

import codecs
import os
import stat
from pathlib import Path

from companion.language.errors import ExplainedError, cause_of
from companion.language.message import Message

LARGEST_FILE = 64 * 1024

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins like UTF-16's, so it goes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class FileError(ExplainedError, ValueError):
    """What is wrong with a file, in plain words. The caller adds the file's name."""


def read_text(path: Path) -> str:
    """The file's text, with plain line ends and spaces."""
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
    text = _decoded(data).replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\ufeff", "")


def write_text(path: Path, text: str) -> None:
    """Replace the file so that a pulled plug leaves either the old text or the new."""
    path = Path(os.path.realpath(path))  # an owner's link stays a link
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    sync(path.parent)


def sync(path: Path) -> None:
    """Wait until a file, or a folder's list of files, is on the disk."""
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _decoded(data: bytes) -> str:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and 0 in data:
        # Without a mark, UTF-16 shows by which half of each Latin letter is zero.
        encodings = ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    for encoding in encodings or ("utf-8", "windows-1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise FileError(Message("file.not-text"))
