"""Updates from the card, with no network: over the last release, newer, and broken."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.appliance.machine import UNIT
from tests.appliance.new_card import FINISHED
from tests.appliance.sitting import Sitting

VERSION = "sorry-companion --version"
RELEASES = "ls /opt/sorry-companion/releases"


def check(folder):
    with Sitting(folder, "49cbe45", "card-updates") as sitting:
        for part in (the_last_release, take_over, newer, broken, removed):
            sitting.step(part.__doc__)
            part(sitting, sitting.machine)


def the_last_release(sitting, machine):
    """the last release saves a game"""
    machine.switch_on()
    sitting.wait_until(f"systemctl -q is-active {UNIT}")
    sitting.play_on_a_release()


def update(machine, package):
    machine.run("sync")
    machine.pull_the_plug()
    machine.prepare_the_card(package, "--no-voice")
    machine.switch_on()


def update_with_a_change(machine, file, old, new):
    with tempfile.TemporaryDirectory(dir=machine.folder) as scratch:
        clone = Path(shutil.copytree(machine.folder / "share/checkout", f"{scratch}/clone"))
        text = (clone / file).read_text()
        assert old in text
        (clone / file).write_text(text.replace(old, new))
        build = [sys.executable, clone / "scripts/build-deb"]
        update(machine, subprocess.run(build, check=True, stdout=subprocess.PIPE).stdout.strip())


def plays_on(sitting, machine):
    sitting.wait_until(FINISHED)
    sitting.restart_twin()
    sitting.agree(seconds=240)
    assert not machine.run("dpkg --audit")
    assert len(machine.run(RELEASES).split()) == 1
    assert "systemd.run" not in machine.run("cat /boot/firmware/cmdline.txt")
    sitting.carry_on()
    for _ in range(2):
        sitting.take_a_step()
    sitting.agree_on_the_game()


def take_over(sitting, machine):
    """this version takes over, with the saved game"""
    update(machine, machine.folder / "share/checkout.deb")
    sitting.watch("take-over", lambda kinds: "updating" in kinds, slow=True)
    plays_on(sitting, machine)
    sitting.keep("taken-over")
    assert machine.doctor()["Voice"] == "absent"
    assert machine.run(VERSION).split()[-1] in machine.run("dpkg-query -W sorry-companion")


def newer(sitting, machine):
    """a newer package is installed, though the plug is pulled before it has proved itself"""
    version = machine.run(VERSION).split()[-1]
    update_with_a_change(machine, "pyproject.toml", f'"{version}"', f'"{version}.1"')
    sitting.wait_until("[ -L /opt/sorry-companion/last-good ] && sleep 8")
    machine.pull_the_plug()
    machine.switch_on()
    plays_on(sitting, machine)
    assert machine.run(VERSION).split()[-1] == f"{version}.1"


def broken(sitting, machine):
    """a package that does not start is rolled back, and the screen and the card say so"""
    before = machine.run(f"{VERSION}; {RELEASES}")
    fault = 'raise SystemExit("Broken on purpose")'
    update_with_a_change(machine, "companion/app.py", "clock = kivy_window.KivyClock()", fault)
    sitting.watch("broken", lambda kinds: "not-updated" in kinds, slow=True)
    assert machine.unit_property("ActiveState") != "active", "the notice covers a running game"
    plays_on(sitting, machine)
    assert machine.run(f"{VERSION}; {RELEASES}") == before
    assert "Broken on purpose" in machine.on_the_card("sorry-companion/log.txt")


def removed(sitting, machine):
    """apt removes it, and keeps the games"""
    machine.run("apt-get remove -y sorry-companion", seconds=300)
    assert not machine.run(
        "find /etc /opt /usr -name 'sorry-companion*' ! -name flags.conf -type f"
    )
    machine.run("systemctl is-active getty@tty1 && test -s /var/lib/sorry-companion/games.sqlite3")
