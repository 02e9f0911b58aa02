"""A game that crashes at every start: the sentence on each screen, and the report on the card."""

from tests.appliance import pixels
from tests.appliance.machine import UNIT
from tests.appliance.sitting import Sitting
from tests.support.waiting import eventually

APP = "/opt/sorry-companion/current/venv/lib/python3*/site-packages/companion/app.py"
# The first start fails with a player's name in the error, and every later one by a segfault.
FAULT = """
def _crash(app):
    import ctypes
    mark = Path("/var/lib/sorry-companion/has-crashed")
    if mark.exists():
        ctypes.string_at(0)
    mark.touch()
    raise KeyError(app.store.latest().setup.seats[0].name)
"""


def check(folder):
    with Sitting(folder, "checkout", "no-start") as sitting:
        for part in (a_game, crashes, the_report, mended):
            sitting.step(part.__doc__)
            part(sitting, sitting.machine)


def a_game(sitting, machine):
    """a game with a name is saved, and the app is then broken"""
    machine.switch_on()
    sitting.wait_until(f"systemctl -q is-active {UNIT}")
    machine.run("/mnt/guest/add-flags --edition travel --players red,blue --names Xiadani,Sam")
    machine.run(f"systemctl restart {UNIT}", seconds=240)
    sitting.wait_until("sorry-companion people | grep -q Xiadani")
    machine.run(f"systemctl stop {UNIT}; /mnt/guest/add-flags; cp {APP} /root/app.py")
    machine.run(f"sed -i 's/kivy_window.run_main_loop()/_crash(app)/' {APP}")
    machine.run(f"cat >>$(echo {APP}) <<'END'\n{FAULT}\nEND\nsync")
    machine.pull_the_plug()


def crashes(sitting, machine):
    """after three crashes, both of two screens say where the report is"""
    machine.switch_on(second_screen=True)
    sitting.watch("boot", lambda kinds: "no-start" in kinds, slow=True)
    eventually(lambda: pixels.kind_of(machine.screenshot("second")) == "no-start", seconds=20)
    sitting.keep("second-screen", machine.screenshot("second"))
    assert int(machine.unit_property("NRestarts")) <= 3


def the_report(sitting, machine):
    """the plug is pulled, and another computer reads the report"""
    machine.pull_the_plug()
    report = machine.on_the_card("sorry-companion/report.txt")
    sitting.keep_text("report", report)
    for evidence in ("KeyError", "Segmentation fault", "in _crash", "status=11/SEGV", "connected"):
        assert evidence in report, evidence
    assert "Xiadani" not in report
    assert len(report.encode()) < 2**16


def mended(sitting, machine):
    """it goes on trying, and starts by itself once the fault has gone"""
    machine.switch_on()
    sitting.watch("again", lambda kinds: "no-start" in kinds, slow=True)
    machine.run(f"cp /root/app.py {APP}")
    kinds = sitting.watch("mended", lambda kinds: kinds[-1] == "game")
    assert "splash" in kinds
    sitting.wait_until(f"systemctl -q is-active {UNIT}")
    assert "Xiadani" in machine.export()["names"].values()
