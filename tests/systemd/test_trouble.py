"""When a failing game is reported, and what the report holds, with stand-ins for systemd."""

import os
import subprocess
from pathlib import Path

import pytest

TROUBLE = Path(__file__).parents[2] / "systemd/trouble"
TOOLS = {
    "systemctl": '[ "$1" = show ] && cat output || echo "$*" >>asked',
    "journalctl": 'case "$*" in *--unit*) cat journal ;; *UNIT=*) echo status=11/SEGV ;; esac',
    "runuser": "true",
    "sleep": "true",
    "sync": "true",
}


@pytest.fixture
def pi(tmp_path):
    for folder in ("bin", "proc", "dev", "boot/firmware"):
        (tmp_path / folder).mkdir(parents=True)
    for name, program in TOOLS.items():
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{program}\n")
        (tmp_path / "bin" / name).chmod(0o755)
    (tmp_path / "output").write_text("null")
    return tmp_path


def run(pi, flag, **more):
    environment = {"PATH": f"{pi}/bin:{os.environ['PATH']}", "SORRY_COMPANION_ROOT": str(pi)}
    subprocess.run([TROUBLE, flag], cwd=pi, env=environment | more, check=True)


@pytest.mark.parametrize(
    ("exits", "is_told"),
    [
        ({10: "signal", 20: "exit-code"}, False),
        ({10: "core-dump", 160: "timeout", 310: "watchdog"}, True),
        ({10: "signal", 20: "signal", 30: "success", 40: "signal"}, False),
        ({10: "watchdog", 2000: "watchdog", 4000: "watchdog"}, False),
        ({10: "watchdog", 2000: "signal", 2010: "signal", 2020: "signal"}, True),
    ],
)
def test_only_three_failures_close_together_are_told(pi, exits, is_told):
    for second, result in exits.items():
        (pi / "proc/uptime").write_text(f"{second}.25 1.00\n")
        run(pi, "--count", SERVICE_RESULT=result)
    assert (pi / "asked").exists() == is_told


def test_the_report_is_capped_keeps_the_last_words_and_is_written_once(pi):
    (pi / "journal").write_text("chatter\n" * 100_000 + "Segmentation fault\n")
    run(pi, "--tell")
    (pi / "journal").write_text("later")
    run(pi, "--tell")
    [report] = (pi / "boot/firmware/sorry-companion").iterdir()
    assert ("Segmentation fault" in report.read_text(), report.stat().st_size < 2**16) == (
        True,
        True,
    )
    assert f"sorry-companion/{report.name} on the SD card" in (pi / "dev/tty1").read_text()


def test_announcements_that_an_owner_has_sent_to_the_journal_stay_out(pi):
    (pi / "output").write_text("journal")
    (pi / "journal").write_text("Maya wins!")
    run(pi, "--tell")
    report = (pi / "boot/firmware/sorry-companion/report.txt").read_text()
    assert ("Maya" in report, "SEGV" in report) == (False, True)
