"""No command prints a traceback for a fault in what it runs in."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from tests.support.positions import game_at

QUESTION = '{"edition": "travel", "turn": "red", "card": "5", "pawns": {"red": [1, 2]}}'
COMMANDS = ["referee", "export", "games", "editions", "doctor", "simulate --games 1", "--help"]
# A line of shell, with {} for the command.
FAULTS = {
    "no input": "{} <&-",
    "no output": "{} >&-",
    "no errors": "{} 2>&-",
    "a full disk": "{} >/dev/full",
    "input that cannot be read": "{} 0>/dev/null",
    "a reader who has gone": "{} | true",
    "a removed folder": "mkdir gone; cd gone; rmdir ../gone; {}",
    "an old terminal": "PYTHONIOENCODING=ascii {}",
    "a looped data folder": "ln -s loop loop; SORRY_COMPANION_DATA_DIR=loop/data {}",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_no_traceback(family, fault):
    family.folder = family.folder / os.fsdecode(b"caf\xe9")
    family.save(game_at("travel", names={"red": "Даша"}))
    (family.folder / "settings.toml").write_text('serial_port = "off"\nsound_device = "null"')
    line = FAULTS[fault].format(f"{shlex.quote(sys.executable)} -m companion $command")
    script = f"for command in {shlex.join(COMMANDS)}; do ({line}) || echo FAILED $command; done"
    done = subprocess.run(
        ["bash", "-c", script],
        input=QUESTION.encode(),
        capture_output=True,
        cwd=family.folder.parent,
        env=os.environ | {"SORRY_COMPANION_DATA_DIR": str(family.folder)},
    )
    assert b"Traceback" not in done.stderr
    assert b"Exception ignored" not in done.stderr
    cause = {"no input": b"standard input is closed", "a full disk": b"No space left on device"}
    if fault in cause:
        assert cause[fault] in done.stderr
    if fault == "no errors":  # a traceback has nowhere to go, so only the status shows it
        failed = re.findall(r"^FAILED (.*)", done.stdout.decode(errors="replace"), re.MULTILINE)
        assert set(failed) <= {"doctor"}  # which fails if this machine lacks a part
