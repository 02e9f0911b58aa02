"""At 800x480: from a cold boot, through a whole game in Spanish and its mishaps, to Power off."""

import re
import time

from companion.dialogue.prompt import Stage
from companion.language.message import Message
from tests.appliance import listening
from tests.appliance.machine import UNIT
from tests.appliance.sitting import Sitting
from tests.support.waiting import eventually

PLAYING = "grep -q RUNNING /proc/asound/Audio/pcm0p/sub0/status && echo yes"


def check(folder):
    with Sitting(folder, "checkout", "first-night") as sitting:
        for part in (
            cold_boot, first_boot, first_turns, the_box, power_cut, watchdog, the_rest_of_the_game,
            backup, replugged_speaker, power_off,
        ):  # fmt: skip
            sitting.step(part.__doc__)
            part(sitting, sitting.machine)


def cold_boot(sitting, machine):
    """a cold boot shows no text, and the game starts once"""
    machine.switch_on()
    sitting.watch_a_start("boot")
    eventually(lambda: machine.unit_property("ActiveState") == "active")
    assert machine.unit_property("NRestarts") == "0"
    # "Power down" shows too briefly to be caught every time, so see where such a line goes.
    machine.run("dmesg -n 4; echo '<0>A kernel line' >/dev/kmsg; dmesg -n 1")
    eventually(lambda: machine.run("grep -c 'A kernel line' /dev/vcs3", check=False) == "1")
    found = machine.doctor()
    assert (found["Display"], found["Touch"], found["Button"]) == ("ok", *["not seen yet"] * 2)


def first_boot(sitting, machine):
    """the first boot is set up in Spanish by touch, and a muted card is turned up and speaks"""
    machine.run("amixer -D hw:Audio sset 'Audio Output Volume Control' 10% mute")
    question = listening.recording_of(Message("sound-test"), "es")
    sitting.set_up(language="Español")
    listening.hears(machine, question, since=0)
    assert re.search(r"\[0\.\d+dB\] \[on\]", machine.run("amixer -D hw:Audio"))
    sitting.tap("Yes")
    assert set(machine.doctor().values()) == {"ok", "absent"}


def first_turns(sitting, machine):
    """turns by touch and button, on one stream of sound, with a move entered by dragging"""
    sitting.start_travel()
    player, since = machine.run("pgrep -x aplay"), len(machine.sound())
    sitting.tap("Repeat")
    listening.hears(
        machine, listening.recording_of(sitting.twin.prompt.speech[0].message, "es"), since
    )
    while not sitting.can_drag():
        sitting.take_a_step()
    sitting.drag_a_move()
    sitting.tap("Done")
    sitting.agree_on_the_game()
    assert machine.run("pgrep -x aplay") == player


def the_box(sitting, machine):
    """a press that the box buffered draws nothing, and a fresh one draws"""
    # At this priority it is as prompt as a Pico.
    machine.run("systemd-run -p CPUSchedulingPolicy=fifo /mnt/guest/button-box")
    eventually(lambda: "LAMP" in machine.run("cat /run/box.log", check=False), seconds=60)
    assert machine.doctor()["Serial"] == "ok"
    before = sitting.agree_on_the_game()
    sitting.press(lambda: machine.run(f"echo PRESS {before['turn']} >/dev/ttyGS0"))
    assert sitting.agree_on_the_game() != before


def power_cut(sitting, machine):
    """a power cut, and the same card afterwards"""
    while sitting.twin.stage is Stage.DRAW:
        sitting.press()
    card = sitting.twin.game.state.card
    sitting.keep("before-the-cut")
    machine.pull_the_plug()
    machine.switch_on()
    sitting.watch_a_start("after-the-cut")
    sitting.carry_on()
    assert sitting.agree_on_the_game()["card"] == card


def watchdog(sitting, machine):
    """a frozen game is restarted, with no text"""
    machine.run(f"kill -STOP {machine.unit_property('MainPID')}")
    sitting.watch_a_start("watchdog")
    assert "Watchdog timeout" in machine.run(f"journalctl -b -u {UNIT}")
    sitting.carry_on()


def the_rest_of_the_game(sitting, machine):
    """on to a winner"""
    while sitting.twin.stage is not Stage.WON:
        sitting.take_a_step()
    sitting.keep("winner")
    game = sitting.agree_on_the_game()
    assert game["winner"]
    print(f"   {game['winner']} won after {len(game['turns'])} spins")


def backup(sitting, machine):
    """a login user writes a report, backs up and restores, and no announcement is in the journal"""
    as_pi = "runuser --login pi -c 'sorry-companion {}'".format
    machine.run(as_pi("doctor --report report.txt"), check=False)
    assert "games: 1" in machine.run("cat /home/pi/report.txt")
    assert "Backed up 1 game" in machine.run(as_pi("backup family.backup"))
    machine.run(f"test -s /home/pi/family.backup; systemctl stop {UNIT}")
    game_id = machine.run(as_pi("games")).split()[0]
    machine.run(as_pi(f"delete-game {game_id}"))
    assert "Added 1 game" in machine.run(as_pi("restore family.backup"))
    journal = machine.run(f"journalctl -b -u {UNIT}")
    assert not [line for line in sitting.twin.heard_in_its_language if line and line in journal]
    sitting.share_the_pace()
    machine.run(f"systemctl start {UNIT}")
    sitting.restart_twin()
    sitting.agree()
    sitting.keep("the-next-night")
    sitting.agree_on_the_game()


def replugged_speaker(sitting, machine):
    """the speaker is unplugged and replugged"""
    eventually(lambda: machine.run(PLAYING, check=False) == "yes", seconds=60)
    machine.unplug_speaker()
    eventually(lambda: not machine.run("ls /dev/snd/pcm* 2>/dev/null", check=False))
    machine.plug_in_speaker()
    # QEMU records nothing from a second speaker, so the kernel's word has to do.
    eventually(lambda: machine.run(PLAYING, check=False) == "yes", seconds=60)


def power_off(sitting, machine):
    """Power off, with no text"""
    # The notice about the speaker may be yet to come, and the page is lower until it has gone.
    time.sleep(15)
    sitting.agree()
    sitting.tap("Power off")
    machine.touch(sitting.pixel(sitting.twin.tile("Switch off").box.centre))
    assert "text" not in sitting.watch("power-off", lambda _: machine.is_off)
    eventually(lambda: machine.is_off)
