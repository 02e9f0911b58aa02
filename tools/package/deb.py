"""Builds the Debian package, and prints where it is. It needs a network, for the wheels."""

from __future__ import annotations

import argparse
import gzip
import hashlib
import os
import re
import sys
import tempfile
import time
from email.utils import formatdate
from pathlib import Path

from tools.package import Refused
from tools.package.archive import write_package
from tools.package.wheels import MACHINES, PYTHONS, gather_wheels

CHECKOUT = Path(__file__).parents[2]
_PAYLOAD, _DOCS = "usr/lib/sorry-companion", "usr/share/doc/sorry-companion"
_CONTROL_FILES = ("preinst", "postinst", "prerm", "triggers")


def build(architecture: str = "arm64", into: Path = CHECKOUT / "dist") -> Path:
    print("Building the package. The first time, this fetches about 130 MB.", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        return pack(gather_wheels(CHECKOUT, architecture, Path(scratch)), architecture, into)


def pack(wheels: list[Path], architecture: str, into: Path) -> Path:
    moment = int(os.environ.get("SOURCE_DATE_EPOCH", time.time()))
    # The time puts builds in order for apt, and the digest says whether anything differs.
    (release,) = re.findall(r'^version = "(.+)"', _text("pyproject.toml"), re.MULTILINE)
    version = f"{release}+{time.strftime('%Y%m%d%H%M%S', time.gmtime(moment))}.{digest()}"

    data = {f"{_PAYLOAD}/wheels/{wheel.name}": wheel.read_bytes() for wheel in wheels}
    for name in _files("systemd", "scripts/lib/packages.sh"):
        if not name.startswith(("systemd/debian/", "systemd/card/")):
            data[f"{_PAYLOAD}/source/{name}"] = _read(name)
    data[f"{_PAYLOAD}/digest"] = f"{digest()}\n".encode()
    data[f"{_DOCS}/copyright"] = _read("systemd/debian/copyright")
    data[f"{_DOCS}/NEWS.gz"] = gzip.compress(_read("CHANGELOG.md"), mtime=0)
    data[f"{_DOCS}/changelog.gz"] = gzip.compress(_changelog(version, moment).encode(), mtime=0)

    fields = _text("systemd/debian/control").format(
        version=version,
        architecture=architecture,
        kibibytes=sum(map(len, data.values())) // 1024,
        depends=", ".join(_dependencies()),
    )
    control = {name: _read(f"systemd/debian/{name}") for name in _CONTROL_FILES}
    into.mkdir(parents=True, exist_ok=True)
    path = into / f"sorry-companion_{version}_{architecture}.deb"
    write_package(path, {"control": fields.encode(), **control}, data, moment)
    return path


def digest() -> str:
    """Stands for all that goes into the package, so that the installer knows when it has it."""
    summed = hashlib.sha256()
    lists = ("scripts/debian-packages.txt", "scripts/debian-packages-appliance.txt")
    for name in _files("pyproject.toml", "companion", "hardware", "systemd", "scripts/lib", *lists):
        summed.update(name.encode() + hashlib.sha256(_read(name)).digest())
    return summed.hexdigest()[:12]


def _dependencies() -> list[str]:
    lists = _text("scripts/debian-packages.txt") + _text("scripts/debian-packages-appliance.txt")
    named = re.findall(r"^[^#\s]+", lists, re.MULTILINE)
    return [*named, " | ".join(f"python{version}-venv" for version in PYTHONS)]


def _changelog(version: str, moment: int) -> str:
    (maintainer,) = re.findall(r"^Maintainer: (.+)", _text("systemd/debian/control"), re.MULTILINE)
    return (
        f"sorry-companion ({version}) unstable; urgency=medium\n\n"
        "  * NEWS.gz says what has changed.\n\n"
        f" -- {maintainer}  {formatdate(moment).replace('-0000', '+0000')}\n"
    )


def _files(*places: str) -> list[str]:
    found = (
        file for place in places for file in (CHECKOUT / place, *(CHECKOUT / place).rglob("*"))
    )
    names = (file.relative_to(CHECKOUT).as_posix() for file in found if file.is_file())
    return sorted(name for name in names if "__pycache__" not in name and "/." not in name)


def _read(name: str) -> bytes:
    return (CHECKOUT / name).read_bytes()


def _text(name: str) -> str:
    return (CHECKOUT / name).read_text(encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/build-deb", description=__doc__)
    parser.add_argument("--architecture", choices=MACHINES, default="arm64")
    parser.add_argument(
        "--into", type=Path, default=CHECKOUT / "dist", metavar="FOLDER", help="dist/ if left out"
    )
    parser.add_argument("--digest", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    try:
        print(digest() if options.digest else build(options.architecture, options.into))
    except (Refused, OSError) as error:
        sys.exit(f"No package was built. {error}")
