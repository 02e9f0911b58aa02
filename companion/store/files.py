"""Small text files: read however an editor saved them, and written whole or not at all."""

import codecs
import os
import re
import stat
from contextlib import suppress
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


_LEGACY = "windows-1252"
# What another code page looks like when it is read as that one: a word of nothing but accented
# letters, a long run of them, or a sign in the middle of a word.
_MISREAD = re.compile(r"(?<![\w])[À-ÿ]{2,}(?![\w])|[¡-ÿ]{4}|[£¥¯³¹¼¾][^\W\d]")
_COMMENT = re.compile(r"""#[^"']*$|^\s*#.*""")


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
    path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes(path, text.encode())


def write_bytes(path: Path, data: bytes) -> None:
    """Replace the file so that a pulled plug leaves either the old content or the new."""
    path = Path(os.path.realpath(path))  # an owner's link stays a link
    draft = path.with_name(f".{path.name}.new")
    with draft.open("wb") as file:
        file.write(data)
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


def rewrite_text(path: Path, text: str) -> None:
    """As UTF-8, unless that would garble for good comments that are in an unknown encoding."""
    with suppress(OSError, UnicodeError):
        old = path.read_bytes()
        if _is_legacy(old) and _MISREAD.search(old.decode(_LEGACY)):
            write_bytes(path, text.encode(_LEGACY))
            return
    write_text(path, text)


def _is_legacy(data: bytes) -> bool:
    is_wide = 0 in data or any(data.startswith(mark) for mark, _ in _MARKS)
    return not is_wide and data.decode(errors="ignore").encode() != data


def _decoded(data: bytes) -> str:
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), "utf-8")
    if _is_legacy(data):
        encoding = _LEGACY
    elif encoding == "utf-8" and 0 in data:
        # Without a mark, UTF-16 shows by which half of each Latin letter is zero.
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise FileError(Message("file.not-text")) from error
    if "\0" in text:
        raise FileError(Message("file.not-text"))
    for number, line in enumerate(text.splitlines() if encoding == _LEGACY else (), 1):
        if _MISREAD.search(_COMMENT.sub("", line)):
            raise FileError(Message("file.other-alphabet", line=number))
    return text
