"""At 720x1280: devices that come late, every rotation, a resting finger, and both touch drivers."""

import time

from tests.appliance.machine import UNIT
from tests.appliance.sitting import SETTINGS, Sitting
from tests.support.waiting import eventually


def check(folder):
    with Sitting(folder, "checkout", "turned-panel") as sitting:
        for part in (
            late_devices, every_rotation, resting_finger, user_set_up, display_in_use, mtdev, x11,
        ):  # fmt: skip
            sitting.step(part.__doc__)
            part(sitting, sitting.machine)


def late_devices(sitting, machine):
    """the game waits for its display, and takes a panel that comes after the start"""
    machine.switch_on("modprobe.blacklist=virtio_gpu,virtio_input")
    eventually(lambda: machine.unit_property("ActiveState") == "activating", seconds=300)
    machine.run("sleep 5; modprobe virtio_gpu")
    sitting.watch_a_start("boot")
    assert machine.unit_property("NRestarts") == "0"
    plug_in_panel(machine)
    sitting.set_up(up="Right")
    sitting.tap("Yes")


def plug_in_panel(machine):
    machine.run("modprobe virtio_input; udevadm settle; sleep 5")


def every_rotation(sitting, machine):
    """taps in every rotation"""
    sitting.tap("Settings", "Screen")
    for _ in range(4):
        sitting.tap("Turn the picture")
        sitting.keep("turned")
    sitting.tap("Done", "Back")


def resting_finger(sitting, machine):
    """taps and a drag, turned, with another finger resting on the board"""
    sitting.start_travel()
    while not sitting.can_drag():
        sitting.take_a_step()
    sitting.rest_a_finger(sitting.twin.page.board.box.at(0.5, 0.3))
    sitting.drag_a_move()
    sitting.tap("Done")
    sitting.lift_the_finger()
    sitting.agree_on_the_game()


def user_set_up(sitting, machine):
    """the game outlives what Pi OS's first-boot user set-up does to the console"""
    game = machine.unit_property("MainPID")
    machine.run("chvt 8; sleep 3; chvt 1")
    machine.run("systemctl enable getty@tty1; systemctl start getty@tty1; sleep 3")
    sitting.agree()
    assert machine.unit_property("MainPID") == game
    sitting.tap("Menu", "Carry on")


def display_in_use(sitting, machine):
    """while another program has the display, the game does not say that it is ready"""
    machine.run(f"systemctl stop {UNIT}")
    machine.run("systemd-run --unit holder sh -c 'exec sleep infinity <>/dev/dri/card0'")
    machine.run(f"! systemctl start {UNIT}")
    assert machine.doctor()["Display"] == "not seen yet"
    machine.run("systemctl stop holder")
    sitting.restart_twin()
    sitting.agree(seconds=120)


def mtdev(sitting, machine):
    """the mtdev driver, with a panel that comes after the start"""
    machine.run(f"rmmod virtio_input; sed -i '1i touch_driver = \"mtdev\"' {SETTINGS}")
    machine.run(f"systemctl restart --no-block {UNIT}")
    sitting.watch_a_start("restart")
    plug_in_panel(machine)
    taps_count_once(sitting)
    machine.run(f"sed -i 1d {SETTINGS}")


def x11(sitting, machine):
    """touch under X11"""
    machine.run(
        f"systemctl stop {UNIT}; systemd-run --unit x11 xinit /mnt/guest/play-on-x11 -- vt2"
    )
    sitting.restart_twin()
    sitting.agree(seconds=240)
    taps_count_once(sitting)
    while not sitting.can_drag():
        sitting.take_a_step()
    sitting.drag_a_move()


def taps_count_once(sitting):
    """Each tap on Volume goes one step, and a doubled one would go two."""
    sitting.tap("Settings", "Sound", "Volume", "Volume")
    time.sleep(2)
    volume = sitting.twin.app.settings.current.volume
    assert f"volume = {volume}" in sitting.machine.run(f"cat {SETTINGS}").splitlines()
    sitting.tap("Done", "Back")
    sitting.carry_on()
