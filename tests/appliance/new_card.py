"""A card fresh from Imager, prepared on another computer: to a first turn, with no key pressed."""

from tests.appliance.machine import UNIT
from tests.appliance.sitting import Sitting

CARD = "/boot/firmware/sorry-companion"
# The shell answers before the boot partition is mounted.
FINISHED = (
    f"[[ -d {CARD} && ! -e {CARD}/install ]] && ! systemctl -q is-active sorry-companion-card"
)


def check(folder):
    with Sitting(folder, "blank", "new-card") as sitting:
        for part in (no_network, first_cut, second_cut, first_turn, imagers_settings, next_boot):
            sitting.step(part.__doc__)
            part(sitting, sitting.machine)


def no_network(sitting, machine):
    """with no network, the first boot says so, and does not wait for a user to be typed"""
    machine.prepare_the_card(machine.folder / "share/checkout.deb")
    machine.switch_on(network=True)
    machine.network_cable(plugged_in=False)
    sitting.watch("boot", lambda kinds: "offline" in kinds, slow=True)
    for user in ("nobody", "owner"):
        machine.run(f"! runuser -u {user} -- touch {CARD}/another.deb")


def first_cut(sitting, machine):
    """a cable is plugged in, and then the plug is pulled while Debian's packages are unpacked"""
    machine.network_cable(plugged_in=True)
    sitting.watch("cable", lambda kinds: "installing" in kinds, slow=True)
    sitting.wait_until("[ $(grep -c 'status unpacked' /var/log/dpkg.log) -gt 20 ]")
    machine.pull_the_plug()


def second_cut(sitting, machine):
    """it goes on with no network, and the plug is pulled while the game's venv is made"""
    machine.switch_on()
    sitting.wait_until("ls -d /opt/sorry-companion/releases/*/venv/lib/*/site-packages/click")
    sitting.keep("half-way")
    machine.pull_the_plug()


def first_turn(sitting, machine):
    """it finishes, and a family sets it up and plays by touch and button"""
    machine.switch_on()
    sitting.watch("last-boot", lambda kinds: kinds[-1] == "game" and "splash" in kinds, slow=True)
    sitting.wait_until(FINISHED)
    sitting.agree()
    sitting.set_up()
    sitting.tap("Yes")
    sitting.start_travel()
    sitting.press()
    sitting.keep("first-turn")
    game = sitting.agree_on_the_game()
    assert game["card"] or game["turns"]


def imagers_settings(sitting, machine):
    """what Imager set is there, and nothing is left half done"""
    assert machine.run("hostname") == "kitchen"
    machine.run("id owner && test -e /etc/imagers-last-step")
    assert not machine.run("dpkg --audit")
    assert machine.run(f"ls {CARD}") == "log.txt"
    machine.run("sync")
    line = machine.on_the_card("cmdline.txt")
    assert "ds=nocloud;i=rpi-imager-1" in line
    assert "systemd.run" not in line


def next_boot(sitting, machine):
    """the next boot shows no text, and neither cloud-init nor the user set-up runs"""
    machine.pull_the_plug()
    machine.switch_on()
    sitting.watch_a_start("next-boot")
    assert machine.run("systemctl is-system-running --wait") == "running"
    assert not machine.run("journalctl --quiet --boot --unit 'cloud-*'")
    assert machine.run("systemctl show --value --property ConditionResult userconfig") == "no"
    assert machine.run(f"systemctl is-active {UNIT}") == "active"
    sitting.carry_on()
    sitting.agree_on_the_game()
