"""Converts the settings and editions that versions 1 and 2 let a family save in Windows-1252."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from companion.language.message import Message
from companion.store.files import LARGEST_FILE, write_bytes

# What another code page looks like when it is read as Windows-1252: a word of nothing but accented
# letters, a long run of them, or a sign in the middle of a word.
_MISREAD = re.compile(r"(?<![\w])[À-ÿ]{2,}(?![\w])|[¡-ÿ]{4}|[£¥¯³¹¼¾][^\W\d]")
_COMMENT = re.compile(r"""#[^"'\n]*$|^\s*#.*""", re.MULTILINE)


def convert_old_text_files(folder: Path) -> list[Message]:
    """Rewrite as UTF-8 the Windows-1252 files in a folder that only an earlier release has used."""
    names = set(os.listdir(folder)) if os.path.isdir(folder) else set()  # noqa: PTH112, PTH208
    if "spare.sqlite3" in names or names.isdisjoint(("games.sqlite3", "status.json")):
        return []
    told = []
    for path in (folder / "settings.toml", *sorted(folder.glob("editions/[!.]*.[tT][oO][mM][lL]"))):
        with suppress(OSError):  # whoever reads the file next will say what is wrong with it
            is_small = path.is_file() and path.stat().st_size <= LARGEST_FILE
            if is_small and (text := _windows_text(data := path.read_bytes())):
                original = path.with_name(f"{path.name}.windows-1252")
                write_bytes(original, data)
                write_bytes(path, text.encode())
                told.append(Message("games.converted", path=path.name, original=original.name))
    return told


def _windows_text(data: bytes) -> str | None:
    """The text, if it has bytes of Windows-1252. Whatever is UTF-8 among them stays as it is."""
    if json.detect_encoding(data) not in ("utf-8", "utf-8-sig"):
        return None
    with suppress(UnicodeError):
        text, count = re.subn(
            "[\udc80-\udcff]",
            lambda stray: stray[0].encode(errors="surrogateescape").decode("windows-1252"),
            data.decode(errors="surrogateescape"),
        )
        if count and "\0" not in text and not _MISREAD.search(_COMMENT.sub("", text)):
            return text
    return None
