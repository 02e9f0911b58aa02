"""The installer under a live systemd: over the first release, broken, at the keyboard, removed."""

import shlex

from tests.appliance import pixels
from tests.appliance.machine import UNIT
from tests.appliance.sitting import INSTALL_SECONDS, Sitting
from tests.support.waiting import eventually

CURRENT = "readlink /opt/sorry-companion/current"
IS_QUIET = "grep -c -e tty3 -e quiet /boot/firmware/cmdline.txt || true"


def check(folder):
    with Sitting(folder, "becac9f", "upgrades") as sitting:
        for part in (the_first_release, broken_upgrade, upgrade, at_the_keyboard, uninstall):
            sitting.step(part.__doc__)
            part(sitting, sitting.machine)


def the_first_release(sitting, machine):
    """the first release boots with text, and saves a game played by button"""
    machine.switch_on()
    assert "text" in sitting.watch("boot", lambda kinds: "text" in kinds)
    sitting.play_on_a_release()


def broken_upgrade(sitting, machine):
    """an upgrade that builds but does not start is rolled back"""
    before = machine.run(CURRENT)
    fault = "sed -i 's/^    clock = kivy_window.KivyClock()/    raise SystemExit(1)/'"
    machine.run(f"cp -r /mnt/checkout /tmp/broken; {fault} /tmp/broken/companion/app.py")
    said = machine.run("! /tmp/broken/systemd/install --quiet-boot", seconds=INSTALL_SECONDS)
    assert "The installed version is still in place" in said
    assert machine.run(CURRENT) == before == machine.run("echo /opt/sorry-companion/releases/*")
    assert not machine.run("dpkg --audit")
    machine.run(f"cmp /mnt/becac9f/systemd/{UNIT} /etc/systemd/system/{UNIT}")
    assert not machine.run("find /etc/systemd -name '*splash*' -o -name sorry-companion.conf")
    assert machine.run(IS_QUIET) == "0"
    assert machine.unit_property("ActiveState") == "active"
    sitting.agree_on_the_game()


def upgrade(sitting, machine):
    """the upgrade shows the saved game, and plays on by touch"""
    machine.run("/mnt/checkout/systemd/install", seconds=INSTALL_SECONDS)
    assert machine.run(IS_QUIET) == "0", "nobody was asked"
    python = "/opt/sorry-companion/current/venv/bin/python"
    installed = machine.run(f"{python} -m pip freeze --local | grep -v sorry").lower().split()
    pinned = machine.run("cat /mnt/checkout/systemd/constraints.txt").lower().split()
    assert set(installed) <= set(pinned)
    sitting.restart_twin()
    sitting.agree()
    sitting.keep("upgraded")
    sitting.carry_on()
    for _ in range(3):
        sitting.take_a_step()
    sitting.agree_on_the_game()


def at_the_keyboard(sitting, machine):
    """run at the machine's own keyboard, the installer asks about boot text and gets to its end"""

    def answer(prompt, line):
        wanted = f"tr -s ' ' </dev/vcs1 | grep -c {shlex.quote(prompt)}"
        eventually(lambda: machine.run(wanted, check=False) != "0", seconds=180)
        machine.type(line)

    machine.run(f"systemctl disable --now {UNIT}; systemctl start getty@tty1")
    answer("login:", "pi")
    answer("Password:", "raspberry")
    answer("pi@raspberrypi", "sudo /mnt/checkout/systemd/install")
    answer("Hide the text", "y")
    answer("Installed. Games", "")
    sitting.keep("installed")
    machine.run("grep -q 'Reboot to start the game' /dev/vcs1; pgrep -u pi -t tty1 bash")
    assert machine.run(IS_QUIET) == "1"


def uninstall(sitting, machine):
    """uninstalling puts back the kernel's command line and the login prompt"""
    machine.run(f"systemctl start {UNIT}")
    sitting.restart_twin()
    sitting.agree()
    machine.run("/mnt/checkout/systemd/install --uninstall")
    assert machine.run(IS_QUIET) == "0"
    eventually(lambda: pixels.kind_of(machine.screenshot()) == "text", seconds=60)
    machine.run("systemctl is-active getty@tty1; test -s /var/lib/sorry-companion/games.sqlite3")
    sitting.keep("uninstalled")
