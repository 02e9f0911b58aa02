"""A card fresh from Imager, prepared on another computer: to a first turn, with no key pressed."""

import base64
import io
import tarfile
import tempfile
import time
from functools import partial
from pathlib import Path

from companion.language.catalogue import english
from companion.language.message import Message, verbatim
from companion.store.config.settings import Settings
from companion.voice import kokoro
from companion.voice.recording_jobs import cache_for
from companion.voice.recordings import Recordings
from companion.voice.speech import Speech
from companion.voice.voice_config import voice_config
from tests.appliance import listening
from tests.appliance.machine import UNIT
from tests.appliance.model_server import serving_the_model
from tests.appliance.sitting import SETTINGS, Sitting
from tests.support.recorded import shipped

NAME = "Xiadani"
DATA = "/var/lib/sorry-companion"
NO_ROUTE_OUT = "connection.autoconnect-priority 9 ipv4.never-default yes"
CARD = "/boot/firmware/sorry-companion"
# The shell answers before the boot partition is mounted.
FINISHED = (
    f"[[ -d {CARD} && ! -e {CARD}/install ]] && ! systemctl -q is-active sorry-companion-card"
)


def check(folder):
    with Sitting(folder, "blank", "new-card") as sitting:
        for part in (
            no_network, wrong_clocks, first_cut, second_cut, first_turn, imagers_settings,
            next_boot, the_childs_name,
        ):  # fmt: skip
            sitting.step(part.__doc__)
            part(sitting, sitting.machine)


def comes_to(sitting, stage):
    sitting.watch(stage, lambda kinds: stage in kinds, slow=True)


def no_network(sitting, machine):
    """the first boot says what the network lacks, and waits for no user to be typed"""
    machine.prepare_the_card(machine.folder / "share/checkout.deb")
    machine.switch_on(network=True)
    machine.network_cable(plugged_in=False)
    comes_to(sitting, "no-wi-fi")
    assert machine.run("getconf PAGESIZE") == "16384"
    # Some of the waits here outlast the screen's.
    machine.run(f"echo 'dim_minutes = 0' >>{SETTINGS}; sync")
    sitting.twin.app.settings.change(dim_minutes=0)
    for user in ("nobody", "owner"):
        machine.run(f"! runuser -u {user} -- touch {CARD}/another.deb")
    machine.run("nmcli connection add type wifi ssid Kitchen")
    comes_to(sitting, "not-joined")
    machine.run(f"nmcli connection add type ethernet con-name cable {NO_ROUTE_OUT}")
    machine.network_cable(plugged_in=True)
    comes_to(sitting, "no-internet")


def wrong_clocks(sitting, machine):
    """a clock that is far ahead is named, and one that is months behind is put right"""
    behind = int(machine.run("date +%s"))
    assert behind < time.time() - 30 * 86400
    machine.run(f"date --set @{time.time() + 60 * 86400:.0f}")
    machine.run("nmcli connection modify cable ipv4.never-default no; nmcli connection up cable")
    comes_to(sitting, "wrong-clock")
    machine.run(f"date --set @{behind}")
    comes_to(sitting, "installing")
    assert abs(int(machine.run("date +%s")) - time.time()) < 7 * 86400
    assert "The clock said" in machine.run("journalctl -u sorry-companion-card | grep clock")


def first_cut(sitting, machine):
    """the plug is pulled while Debian's packages are unpacked"""
    unpacked = "$(grep -c 'status unpacked' /var/log/dpkg.log)"
    sitting.wait_until(f"[ {unpacked} -gt {int(machine.run(f'echo {unpacked}') or 0) + 20} ]")
    machine.pull_the_plug()


def second_cut(sitting, machine):
    """it goes on with no network, and the plug is pulled while the game's venv is made"""
    machine.switch_on()
    sitting.wait_until("ls -d /opt/sorry-companion/releases/*/venv/lib/*/site-packages/click")
    sitting.keep("half-way")
    machine.pull_the_plug()


def first_turn(sitting, machine):
    """it finishes with no network for the voice's model, and a family sets it up and plays"""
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
    assert machine.doctor()["Voice"] == "failed"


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
    machine.switch_on(network=True)
    machine.network_cable(plugged_in=False)
    sitting.watch_a_start("next-boot")
    assert machine.run("systemctl is-system-running --wait") == "running"
    started = machine.run("journalctl --field UNIT").split()
    assert UNIT in started
    assert not [unit for unit in started if unit.startswith("cloud-")]
    assert machine.run("systemctl show --value --property ConditionResult userconfig") == "no"
    assert machine.run(f"systemctl is-active {UNIT}") == "active"
    sitting.carry_on()
    sitting.agree_on_the_game()


def the_childs_name(sitting, machine):
    """the network comes back, the model is fetched unasked, and a name that is typed is said"""
    assert not shipped("en").has_name(NAME)
    with serving_the_model() as address:
        # The next try is the unit's own.
        machine.run(f"systemctl set-environment HF_ENDPOINT={address}")
        machine.network_cable(plugged_in=True)
        sitting.wait_until(f"[ -e {DATA}/voice/{kokoro.SMALL_MODEL.name} ]")
    assert machine.doctor()["Voice"] == "ok"

    sitting.tap("Menu", "New game", "New name", *NAME.upper())
    # The twin has no model, so the two differ until this page has been left.
    machine.touch(sitting.pixel(sitting.twin.tile("Done").box.centre))
    sitting.twin.tap("Done")
    forms = len(voice_config("en").forms_of(NAME))
    sitting.wait_until(f"[ $(find {DATA}/speech-cache -type f 2>/dev/null | wc -l) -ge {forms} ]")
    sitting.keep("hello")
    since = len(machine.sound())
    sitting.tap("Back")
    sentence = Message("plays-colour", player=verbatim(NAME), colour=Message("colour-red"))
    listening.hears(machine, as_the_machine_says(machine, sentence), since)


def as_the_machine_says(machine, message):
    """With the recordings that it has made for itself."""
    packed = base64.b64decode(machine.run(f"tar -C {DATA} -cz speech-cache | base64"))
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(packed)) as files:
        files.extractall(folder)
        own = partial(cache_for(kokoro, Path(folder)).get, language="en")
        recordings = Recordings(english(), own)
        assert recordings.has_name(NAME)
        return listening.rise_and_fall(Speech([message], recordings, Settings()).samples(0))
