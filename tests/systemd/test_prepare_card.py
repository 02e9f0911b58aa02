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
SYSTEM = {
    "config.txt": "arm_64bit=1\n",
    "issue.txt": "Raspberry Pi reference\n",
    "kernel_2712.img": "",
}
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
    for name, text in (SYSTEM | files).items():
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
    for name in ("log.txt", "report.txt", "sorry-companion.deb.part"):
        (boot / "sorry-companion" / name).touch()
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
        ({"cmdline.txt": PI_OS, "kernel_2712.img": None, "kernel8.img": ""}, "Bullseye or older"),
        ({"cmdline.txt": PI_OS, "issue.txt": None, "vmlinuz": ""}, "not Raspberry Pi OS"),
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


NEW_BOOKWORM = BOOKWORM["cmdline.txt"] + " init=/usr/lib/raspberrypi-sys-mods/firstboot"
WI_FI = "network:\n  wifis:\n    wlan0:\n      access-points:\n        Kitchen: {}\n"
STOCK = "".join(f"#{line}\n" for line in WI_FI.splitlines())


@pytest.mark.parametrize(
    ("files", "is_warned"),
    [
        (TRIXIE | {"network-config": STOCK}, True),
        (TRIXIE | {"network-config": None}, True),
        (TRIXIE | {"network-config": WI_FI}, False),
        (TRIXIE | {"network-config": WI_FI.replace("\n", "\r\n")}, False),
        (TRIXIE | {"rpi-preseed.toml": '[wlan]\nssid = "Café"\n'}, False),
        (BOOKWORM | {"cmdline.txt": NEW_BOOKWORM}, True),
        ({"cmdline.txt": NEW_BOOKWORM, "firstrun.sh": "#!/bin/sh\n  x set_wlan 'Café'\n"}, False),
        ({"cmdline.txt": PI_OS, "network-config": STOCK}, False),
    ],
)
def test_a_new_card_with_no_wi_fi_is_prepared_with_a_warning(boot, pack, files, is_warned):
    write(boot, files)
    result = prepare(boot, pack())
    assert (result.returncode, "Imager 2.0 or newer" in result.stderr) == (0, is_warned)


def test_the_latest_run_says_whether_the_voice_is_wanted(boot, pack):
    write(boot, TRIXIE)
    for flags in ([], ["--no-voice"], []):
        prepare(boot, pack(), *flags)
        assert (boot / "sorry-companion/no-voice").exists() == bool(flags)


def with_room_for(monkeypatch, boot, packages, size):
    def usage(_folder):
        used = sum(path.stat().st_size for path in boot.rglob("*.deb*"))
        return SimpleNamespace(free=int(packages * size) + 2**20 - used)

    monkeypatch.setattr(shutil, "disk_usage", usage)


@pytest.mark.parametrize("files", [TRIXIE, BOOKWORM])
@pytest.mark.parametrize("packages", [1.5, 3])
def test_a_second_run_can_be_cut_at_any_step(boot, pack, monkeypatch, files, packages):
    write(boot, files)
    old, new = pack(), pack(words="second")
    with_room_for(monkeypatch, boot, packages, new.stat().st_size)
    card.prepare(boot, old)
    moments = []

    def look(_frame, event, _argument):
        if event == "c_return" and (now := contents(boot)) not in moments[-1:]:
            moments.append(now)

    sys.setprofile(look)
    try:
        card.prepare(boot, new)
    finally:
        sys.setprofile(None)
    finished, hooks = contents(boot), []
    for moment in moments:
        hooks.append(
            card.WORDS[0].encode() in moment["cmdline.txt"] + moment.get("firstrun.sh", b"")
        )
        if hooks[-1]:
            package = moment["sorry-companion/sorry-companion.deb"]
            assert package in (old.read_bytes(), new.read_bytes())
        for path in [path for path in boot.rglob("*") if path.is_file()]:
            path.unlink()
        for name, content in moment.items():
            if content is not False:
                (boot / name).write_bytes(content)
        card.prepare(boot, new)
        assert contents(boot) == finished
    assert any(name.endswith(".deb.part") for moment in moments for name in moment)
    assert all(hooks) == (packages == 3)
