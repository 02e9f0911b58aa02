"""What the card's install says of the network, with stand-ins for apt, nmcli and the clock."""

import os
import subprocess
from email.utils import formatdate
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "systemd/card/install"
FUNCTIONS = SCRIPT.read_text().rpartition("\ncase ")[0]
LISTS_DATE, DAY = 1_800_000_000, 86400
STAND_INS = r"""
date() {
  case "$*" in
    +%s) cat clock ;;
    --set*) echo "${2#@}" >clock ;;
    *) command date "$@" ;;
  esac
}
apt-get() {
  if [[ $* == *--print-uris* ]]; then echo "'http://mirror.invalid/InRelease' name 0"; return; fi
  grep -qs ^Date: InRelease || return 100
  if (($(<clock) < LISTS_DATE + 60)); then echo 'E: It is not valid yet'; return 100; fi
  if (($(<clock) > LISTS_DATE + 7 * 86400)); then echo 'E: It is expired'; return 100; fi
  [ ! -e broken ]
}
timeout() { cp InRelease "$5"; }
nmcli() { cat "${*: -1}"; }
unpacked=$PWD/unpacked apt_said=$PWD/said trouble=failed
if reaches_debian >&2; then echo reached; else echo "$trouble"; fi
"""
ONLINE = {"general": "connected", "InRelease": f"Date: {formatdate(LISTS_DATE, usegmt=True)}\n"}


def outcome(folder, files, clock=LISTS_DATE + DAY):
    files = {"general": "disconnected", "connection": "loopback", "clock": clock} | files
    for name, text in files.items():
        (folder / name).write_text(f"{text}\n")
    program = f"{FUNCTIONS}\nLISTS_DATE={LISTS_DATE}\n{STAND_INS}"
    run = subprocess.run(["bash", "-c", program], cwd=folder, capture_output=True, text=True)
    return run.stdout.strip(), int((folder / "clock").read_text())


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (ONLINE, "reached"),
        ({}, "no-wi-fi"),
        ({"connection": "loopback\n802-3-ethernet"}, "no-wi-fi"),
        ({"connection": "loopback\n802-11-wireless"}, "not-joined"),
        ({"connection": "802-11-wireless", "general": "connecting"}, "not-joined"),
        ({"general": "connected (site only)"}, "no-internet"),
        ({"general": "connected", "InRelease": "<html>Log in to our hotel</html>"}, "no-internet"),
        (ONLINE | {"broken": ""}, "failed"),
    ],
)
def test_each_cause_is_told_apart_and_a_right_clock_is_left_alone(tmp_path, files, expected):
    assert outcome(tmp_path, files) == (expected, LISTS_DATE + DAY)


@pytest.mark.parametrize("behind", [200 * DAY, DAY, 0])
def test_a_clock_that_is_behind_is_caught_up(tmp_path, behind):
    said, clock = outcome(tmp_path, ONLINE, LISTS_DATE - behind)
    assert (said, LISTS_DATE < clock < LISTS_DATE + DAY) == ("reached", True)


def test_a_clock_is_never_set_back_to_make_an_old_list_fresh(tmp_path):
    assert outcome(tmp_path, ONLINE, LISTS_DATE + 30 * DAY) == (
        "wrong-clock",
        LISTS_DATE + 30 * DAY,
    )


@pytest.mark.skipif(os.geteuid() != 0, reason="dpkg needs root")
@pytest.mark.parametrize("state", ["unpacked", "half-installed"])
def test_a_package_that_a_power_cut_left_half_done_is_unpacked_again(tmp_path, state):
    fields = "Package: part\nVersion: 1\nArchitecture: all\nMaintainer: none\nDescription: none\n"
    for folder in ("source/DEBIAN", "root/var/lib/dpkg/info", "root/var/lib/dpkg/updates"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "source/DEBIAN/control").write_text(fields)
    status = tmp_path / "root/var/lib/dpkg/status"
    status.write_text(f"{fields}Status: install reinstreq {state}\n")
    program = f"""{FUNCTIONS}
        export DPKG_ROOT=$PWD/root PATH=$PATH:/usr/sbin:/sbin
        dpkg() {{ command dpkg --root "$DPKG_ROOT" --log /dev/null "$@"; }}
        archives=$PWD
        dpkg-deb --build source part_1_all.deb
        if dpkg --configure part; then exit 1; fi
        unpack_again
        dpkg --configure --pending"""
    subprocess.run(["bash", "-c", program], cwd=tmp_path, check=True)
    assert "Status: install ok installed" in status.read_text()
