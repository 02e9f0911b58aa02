"""The installer's changes to the kernel's command line, on a copy."""

import subprocess
from pathlib import Path

import pytest

PI_OS = "console=serial0,115200 console=tty1 root=PARTUUID=1234-02 fsck.repair=yes rootwait"
QUIET = "quiet loglevel=0 logo.nologo systemd.show_status=false vt.global_cursor_default=0"


@pytest.fixture
def line(tmp_path):
    return tmp_path / "cmdline.txt"


def installer(line, steps):
    script = f"""set -euo pipefail
        source systemd/lib/common.sh; prefix={line.parent}
        source systemd/lib/quiet-boot.sh; kernel_line={line}
        {steps}"""
    subprocess.run(["bash", "-c", script], cwd=Path(__file__).parents[2], check=True)
    return line.read_text().strip()


def test_pi_oss_line_is_made_quiet_once_and_keeps_its_serial_console(line):
    line.write_text(PI_OS)
    quiet = f"{PI_OS.replace('tty1', 'tty3')} {QUIET}"
    assert installer(line, "make_boot_quiet; make_boot_quiet") == quiet


@pytest.mark.parametrize(
    "before",
    [
        PI_OS,
        f"{PI_OS} quiet splash loglevel=3\r\n",
        "root=/dev/sda2 video=*\n",
        f"console=tty3 {QUIET}",
    ],
)
def test_the_line_is_put_back_as_it_was(line, before):
    line.write_text(before)
    assert {"console=tty3", *QUIET.split()} <= set(installer(line, "make_boot_quiet").split())
    assert installer(line, "restore_kernel_line; restore_kernel_line") == before.strip()
    assert list(line.parent.iterdir()) == [line]


def test_the_owners_later_changes_stay(line):
    line.write_text(PI_OS)
    changed = installer(line, "make_boot_quiet").replace("loglevel=0", "loglevel=7")
    line.write_text(f"{changed} cfg80211.ieee80211_regdom=GB")
    after = f"{PI_OS} loglevel=7 cfg80211.ieee80211_regdom=GB"
    assert installer(line, "restore_kernel_line") == after


def test_a_dry_run_changes_nothing(line):
    line.write_text(PI_OS)
    assert installer(line, "dry_run=yes; make_boot_quiet") == PI_OS
    assert list(line.parent.iterdir()) == [line]
