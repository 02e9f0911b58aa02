"""At 800x480: a family's games go to a fresh machine on a USB stick, and an owner logs in."""

import shlex
import shutil
from pathlib import Path

from tests.appliance.machine import UNIT
from tests.appliance.sitting import Sitting
from tests.support.stick import a_stick
from tests.support.waiting import eventually

STORED = Path(__file__).parents[1] / "store" / "version-3-extended"
DATA = "/var/lib/sorry-companion"
BACKUP = "sorry-companion-1.backup"


def check(folder):
    with Sitting(folder, "checkout", "stick-and-login") as sitting, a_stick() as twins:
        machine = sitting.machine
        before = a_family_backs_up(sitting, machine, twins)
        a_fresh_machine_restores(sitting, machine, twins)
        assert records(machine) == before
        exfat(sitting, machine, twins)
        login(sitting, machine)
        login_with_no_game(sitting, machine)


def records(machine):
    ids = [line.split()[0] for line in machine.run("sorry-companion games").splitlines()]
    commands = ["people", "export", *(f"export --game {id}" for id in ids[:2])]
    return [machine.run(f"sorry-companion {command}") for command in commands]


def set_up_by_file(sitting, machine, *files):
    """Both begin afresh with those files of the fixture, and with the first boot behind them."""
    machine.switch_on()
    eventually(lambda: machine.unit_property("ActiveState") == "active", seconds=300)
    sitting.twin.switch_off()
    shared, twins = machine.folder / "share" / "data", sitting.twin.folder
    for folder in (shared, twins):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(mode=0o755)
        (folder / "settings.toml").write_text("button_pin = 3\nfirst_boot_done = true\n")
        for file in files:
            shutil.copy(STORED / file, folder)
    machine.run(f"systemctl stop {UNIT}; rm -f {DATA}/*.sqlite3*")
    machine.run(f"install -m 644 -o sorry-companion /mnt/data/* {DATA}/; systemctl start {UNIT}")
    sitting.restart_twin()
    sitting.agree()


def a_family_backs_up(sitting, machine, twins):
    sitting.step("a backup and a report go to a FAT stick, which is not left mounted")
    set_up_by_file(sitting, machine, "games.sqlite3", "spare.sqlite3")
    machine.make_stick("vfat")
    machine.plug_in_stick("vfat")
    sitting.tap("Settings", "USB stick", "Back up")
    sitting.keep("backed-up")
    sitting.tap("Done", "Bug report", "Done")
    assert "/dev/sd" not in machine.run("cat /proc/*/mounts 2>/dev/null | sort -u", check=False)
    machine.pull_the_stick()
    return records(machine)


def a_fresh_machine_restores(sitting, machine, twins):
    sitting.step("a fresh machine restores it from that stick, write-protected, and writes nothing")
    machine.renew_the_card()
    set_up_by_file(sitting, machine)
    machine.plug_in_stick("vfat", locked=True)
    (twins.root / "locked").touch()
    sitting.tap("Settings", "USB stick", "Bug report")
    sitting.keep("locked")
    sitting.tap("Done", "Restore", BACKUP)
    sitting.keep("restored")
    sitting.tap("Done")
    sitting.keep("their-games")
    machine.pull_the_stick()


def exfat(sitting, machine, twins):
    sitting.step("no stick is explained, and an exFAT one takes a backup")
    twins.plug_in("")
    sitting.tap("Settings", "USB stick", "Back up")
    sitting.keep("no-stick")
    machine.make_stick("exfat")
    machine.plug_in_stick("exfat")
    twins.plug_in("/dev/sda,usb,exfat")
    for path in (twins.root / "locked", *twins.files.iterdir()):
        path.unlink()
    sitting.tap("Done", "Back up")
    assert BACKUP in machine.run("mount -r /dev/sd? /media && ls /media && umount /media")


def login(sitting, machine):
    def answer(prompt, line):
        wanted = f"grep -c {shlex.quote(prompt)} /dev/vcs2"
        eventually(lambda: machine.run(wanted, check=False) == "1", seconds=120)
        machine.type(line)

    sitting.step("Ctrl+Alt+F2 gives a login prompt, from which the game is started again")
    machine.press_together("ctrl", "alt", "f2")
    eventually(lambda: machine.run("fgconsole") == "2", seconds=60)
    answer("login:", "pi")
    answer("Password:", "raspberry")
    assert machine.unit_property("ActiveState") == "inactive"
    sitting.keep("logging-in")
    answer("pi@raspberrypi", f"sudo systemctl start {UNIT}")
    sitting.restart_twin()
    sitting.agree(seconds=180)
    assert machine.run("fgconsole") == "1"


def login_with_no_game(sitting, machine):
    sitting.step("a word on the kernel's command line keeps the game away, and leaves a login")
    machine.pull_the_plug()
    machine.switch_on(f"systemd.mask={UNIT}")

    def has_a_prompt():
        machine.press_together("ctrl", "alt", "f2")  # again and again, as the keyboard may be late
        return machine.run("grep -c login: /dev/vcs2", check=False) == "1"

    eventually(has_a_prompt, seconds=180)
    assert machine.unit_property("ActiveState") == "inactive"
