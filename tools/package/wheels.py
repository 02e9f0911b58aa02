"""Gathers the game's wheel and the pinned ones, for every Python that a Pi may have."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from tools.package import Refused

# Bookworm's and Trixie's.
PYTHONS = ("3.11", "3.13")
MACHINES = {"arm64": "aarch64", "amd64": "x86_64"}
_BOOKWORM_GLIBC = 36


def gather_wheels(checkout: Path, architecture: str, scratch: Path) -> list[Path]:
    venv, wheels, machine = scratch / "venv", scratch / "wheels", MACHINES[architecture]
    _run("Python could not make a venv", sys.executable, "-m", "venv", venv)
    python = venv / ("Scripts" if os.name == "nt" else "bin") / "python"
    pip = (python, "-m", "pip", "--quiet", "--disable-pip-version-check")

    # pip matches only the tags it is given, not the older ones that they imply.
    tags = ["manylinux2014", *(f"manylinux_2_{n}" for n in range(17, _BOOKWORM_GLIBC + 1))]
    platforms = [f"--platform={tag}_{machine}" for tag in tags]
    # pip would follow this computer's dependencies and not the Pi's, so the pins are the list.
    pins = ("--no-deps", "--requirement", str(checkout / "systemd" / "constraints.txt"))
    for version in PYTHONS:
        wanted = (f"--python-version={version}", "--only-binary=:all:", *platforms, *pins)
        _run("The Python packages could not be fetched", *pip, "download", "-d", wheels, *wanted)
    ours = ("--no-deps", "--ignore-requires-python", str(checkout))
    _run("The game's wheel could not be built", *pip, "wheel", "-w", wheels, *ours)
    return sorted(wheels.iterdir())


def _run(failure: str, *command: str | Path) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        raise Refused(f"{failure}: see above.")
