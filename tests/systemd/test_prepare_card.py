"""scripts/prepare-card, on folders as Raspberry Pi Imager leaves them."""

import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tools.package import Refused, card

ROOT = Path(__file__).parents[2]
PI_OS = "console=serial0,115200 console=tty1 root=PARTUUID=1234-02 fsck.repair=yes rootwait"
TRIXIE = {
    "cmdline.txt": f"{PI_OS} resize cfg80211.ieee80211_regdom=GB ds=nocloud;i=rpi-imager-1",
    "user-data": "#cloud-config\nhostname: café\nruncmd:\n  - [ systemctl, enable, --now, ssh ]\n",
    "network-config": "network:\n  version: 2\n",
    "meta-data": "instance-id: rpi-imager-1\n",
}
BOOKWORM = {
    "cmdline.txt": f"{PI_OS} systemd.run=/boot/firstrun.sh systemd.run_success_action=reboot"
    " systemd.unit=kernel-command-line.target",
    # Its end is as Pi OS's initramfs rewrites it.
    "firstrun.sh": "#!/bin/sh\n\nset +e\necho café >/boot/firmware/done\n"
    "rm -f /boot/firmware/firstrun.sh\n"
    "sed -i 's| systemd\\.[^ ]*||g' /boot/firmware/cmdline.txt\nexit 0\n",
}
OTHERS = [
    {"cmdline.txt": f"{PI_OS}\n", "rpi-preseed.toml": "[user]\n"},
    {"cmdline.txt": f"{PI_OS} systemd.show_status=false\r\n# saved in Notepad\r\n"},
]


@pytest.fixture
def boot(tmp_path):
    (tmp_path / "boot fs").mkdir()
    return tmp_path / "boot fs"


def write(boot, files):
    for name, text in ({"config.txt": "arm_64bit=1\n"} | files).items():
        if text is not None:
            (boot / name).write_bytes(text.encode())
    return contents(boot)


def contents(boot):
    return {
        path.relative_to(boot).as_posix(): path.is_file() and path.read_bytes()
        for path in boot.rglob("*")
    }


def prepare(*arguments):
    # Without site packages, as on an owner's computer.
    command = [sys.executable, "-S", ROOT / "scripts/prepare-card", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("files", [TRIXIE, BOOKWORM, *OTHERS])
def test_a_second_run_changes_nothing(boot, pack, files):
    write(boot, files)
    package = pack()
    assert prepare(boot, package).returncode == 0
    once = contents(boot)
    assert once["sorry-companion/sorry-companion.deb"] == package.read_bytes()
    assert "is on the card" in prepare(boot, package).stdout
    assert contents(boot) == once


@pytest.mark.parametrize("files", [TRIXIE, *OTHERS])
def test_the_install_leaves_all_of_imagers_files_as_they_were(boot, pack, files):
    before = write(boot, files)
    prepare(boot, pack())
    assert (boot / "cmdline.txt").read_text().splitlines()[0].endswith(" ".join(card.WORDS))
    script = boot / "sorry-companion/install"
    functions = script.read_text().rpartition("\ncase ")[0]
    subprocess.run(["bash", "-c", f"sync() {{ :; }}\n{functions}\nunhook", script], check=True)
    shutil.rmtree(script.parent)
    assert contents(boot) == before


def test_on_bookworm_imagers_script_runs_first_and_then_hands_over(boot, pack):
    write(boot, BOOKWORM)
    prepare(boot, pack())
    assert (boot / "cmdline.txt").read_text() == BOOKWORM["cmdline.txt"]
    script = (boot / "firstrun.sh").read_text()
    assert script.startswith("#!/bin/sh\n")
    for name in ("cmdline.txt", "done", "firstrun.sh"):
        script = script.replace(f"/boot/firmware/{name}", name)
    subprocess.run(["sh", "-c", script], cwd=boot, check=True)
    assert (boot / "done").read_text() == "café\n"
    assert (boot / "cmdline.txt").read_text() == " ".join([PI_OS, *card.WORDS])


def test_a_newer_package_replaces_one_that_is_waiting_and_the_last_log(boot, pack):
    write(boot, TRIXIE)
    prepare(boot, pack())
    (boot / "sorry-companion/log.txt").touch()
    newer = pack(words="second")
    prepare(boot, newer)
    assert set(contents(boot / "sorry-companion")) == {"install", "sorry-companion.deb"}
    assert (boot / "sorry-companion/sorry-companion.deb").read_bytes() == newer.read_bytes()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"config.txt": None, "holiday.jpg": ""}, "not a Raspberry Pi's boot partition"),
        ({"config.txt": None, "cmdline.txt": PI_OS}, "not a Raspberry Pi's boot partition"),
        ({"cmdline.txt": ""}, "has no root="),
        ({"cmdline.txt": PI_OS, "kernel7l.img": ""}, "32-bit"),
        ({"cmdline.txt": f"{PI_OS} systemd.unit=rescue.target"}, "systemd.unit=rescue.target"),
        ({"cmdline.txt": f"{PI_OS} systemd.run=/boot/mine.sh"}, "systemd.run=/boot/mine.sh"),
    ],
)
def test_another_folder_is_refused_untouched_before_any_package_is_built(boot, files, cause):
    before = write(boot, files)
    result = prepare(boot)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr
    assert contents(boot) == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: b"", "not a Debian package"),
        (lambda whole: b"<html>Not found</html>", "not a Debian package"),
        (lambda whole: whole[:8], "damaged"),
        (lambda whole: whole[:-500], "damaged"),
        (lambda whole: whole[:300] + bytes(20) + whole[320:], "damaged"),
        (lambda whole: whole[:-900] + bytes(20) + whole[-880:], "damaged"),
    ],
)
def test_a_spoilt_package_is_refused(boot, pack, spoil, cause):
    before, package = write(boot, TRIXIE), pack()
    package.write_bytes(spoil(package.read_bytes()))
    result = prepare(boot, package)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr
    assert contents(boot) == before


def test_a_missing_package_and_one_for_a_pc_are_refused(boot, pack):
    before = write(boot, TRIXIE)
    assert "nowhere.deb" in prepare(boot, "nowhere.deb").stderr
    assert "a Pi needs arm64" in prepare(boot, pack("amd64")).stderr
    assert contents(boot) == before


def test_a_full_card_is_refused(boot, pack, monkeypatch):
    before = write(boot, TRIXIE)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**6))
    with pytest.raises(Refused, match="has 1 MB free, and the package needs 2 MB"):
        card.prepare(boot, pack())
    assert contents(boot) == before
