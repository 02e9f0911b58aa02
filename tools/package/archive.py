"""Debian's package format: an ar archive of a marker, a tar of control files and a tar of data."""

from __future__ import annotations

import gzip
import hashlib
import io
import os
import re
import tarfile
import zlib
from pathlib import Path, PurePosixPath

from tools.package import Refused

_MAGIC, _HEADER_BYTES = b"!<arch>\n", 60


def write_package(
    path: Path, control: dict[str, bytes], data: dict[str, bytes], moment: int
) -> None:
    """Takes each file's contents by its name, and gives the same bytes for the same input."""
    sums = "".join(f"{hashlib.md5(data[name]).hexdigest()}  {name}\n" for name in sorted(data))
    members = {
        "debian-binary": b"2.0\n",
        "control.tar.gz": _tar({**control, "md5sums": sums.encode()}, moment),
        "data.tar.gz": _tar(data, moment),
    }
    parts = [_MAGIC]
    for name, body in members.items():
        header = f"{name:16}{moment:<12}{0:<6}{0:<6}{100644:<8}{len(body):<10}`\n"
        parts += [header.encode(), body]
        if len(body) % 2:  # each member begins at an even offset
            parts.append(b"\n")
    write_whole(path, b"".join(parts))


def read_fields(path: Path) -> dict[str, str]:
    """The control fields of a package that is whole."""
    try:
        with path.open("rb") as file:
            if file.read(len(_MAGIC)) != _MAGIC:
                raise Refused(f"{path} is not a Debian package.")
            _, control, data = (_next_member(file) for _ in range(3))
        with tarfile.open(fileobj=io.BytesIO(control)) as files:
            text = files.extractfile("./control").read().decode()  # type: ignore[union-attr]
        fields = dict(re.findall(r"^([\w-]+): (.*)$", text, re.MULTILINE))
        if fields.get("Package") != "sorry-companion":
            raise Refused(f"{path} is not a package of Sorry Companion.")
        gzip.decompress(data)  # for its checksum
    except (ValueError, KeyError, EOFError, tarfile.TarError, gzip.BadGzipFile, zlib.error):
        raise Refused(f"{path} is damaged, or is not a package of Sorry Companion.") from None
    return fields


def write_whole(path: Path, contents: bytes) -> None:
    """Either all of the file is there, or it is as it was."""
    part = path.with_name(f"{path.name}.part")
    try:
        with part.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
        if os.name == "posix":  # the new name too, before anything that counts on it
            folder = os.open(path.parent, os.O_RDONLY)
            os.fsync(folder)
            os.close(folder)
    finally:
        part.unlink(missing_ok=True)


def _next_member(file: io.BufferedReader) -> bytes:
    size = int(file.read(_HEADER_BYTES)[48:58])
    body = file.read(size + size % 2)[:size]
    if len(body) < size:
        raise EOFError
    return body


def _tar(files: dict[str, bytes], moment: int) -> bytes:
    folders = {str(folder) for name in files for folder in PurePosixPath(name).parents}
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.GNU_FORMAT) as tar:
        for name in sorted(folders | set(files)):
            entry, body = tarfile.TarInfo("." if name == "." else f"./{name}"), files.get(name, b"")
            entry.type = tarfile.DIRTYPE if name in folders else tarfile.REGTYPE
            # Windows keeps no permissions, so a script is known by its first line.
            entry.mode = 0o755 if name in folders or body.startswith(b"#!") else 0o644
            entry.size, entry.mtime, entry.uname, entry.gname = len(body), moment, "root", "root"
            tar.addfile(entry, io.BytesIO(body))
    # Nearly all of it is wheels, which are packed already.
    return gzip.compress(packed.getvalue(), compresslevel=1, mtime=0)
