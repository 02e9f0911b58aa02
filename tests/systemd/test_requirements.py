"""The installer's refusals, against stand-in commands. scripts/check-installer runs the rest."""

import os
import subprocess
from pathlib import Path

import pytest

CHECK = """
set -euo pipefail
source systemd/lib/common.sh
source systemd/lib/requirements.sh
require_root
require_supported_system
"""
A_GOOD_PI = {"id": "echo 0", "dpkg": "echo arm64", "python3": "echo Python 3.13.5"}


def check(folder, **commands):
    for name, body in (A_GOOD_PI | commands).items():
        (folder / name).write_text(f"#!/bin/sh\n{body}\n")
        (folder / name).chmod(0o755)
    return subprocess.run(
        ["bash", "-c", CHECK],
        cwd=Path(__file__).parents[2],
        env={"PATH": f"{folder}:{os.environ['PATH']}"},
        capture_output=True,
        text=True,
    )


def test_a_64_bit_pi_passes(tmp_path):
    assert check(tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("commands", "message"),
    [
        ({"id": "echo 1000"}, "run it with sudo"),
        ({"dpkg": "echo armhf"}, "needs 64-bit Pi OS; this is armhf"),
        ({"python3": "echo Python 3.9.2"}, "or Trixie's 3.13; this is Python 3.9.2"),
        ({"python3": "echo Python 3.12.3"}, "or Trixie's 3.13; this is Python 3.12.3"),
    ],
)
def test_a_refusal_says_what_is_wrong(tmp_path, commands, message):
    result = check(tmp_path, **commands)
    assert result.returncode == 1
    assert message in result.stderr
