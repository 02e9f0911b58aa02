"""The shipped firmware, run by MicroPython's unix port on a pty, with files for pins."""

import os
import random
import select
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

import hardware
from companion.dialogue.prompt import Stage
from hardware.box import greets
from tests.support.peer import UsbBus, clog
from tests.support.positions import game_at
from tests.support.waiting import eventually

FIRMWARE = Path(hardware.__file__).parent / "firmware" / "main.py"
STAND_IN = Path(__file__).parent / "stand_ins" / "pico.py"
# As in docs/developers/appliance.md.
BUTTONS = {"red": 2, "blue": 3, "yellow": 4, "green": 5, "any": 6}
LAMPS = {"red": 10, "blue": 11, "yellow": 12, "green": 13, "any": 14}
BOUNCY_PRESS = "01001" + "0" * 6 + "10110" + "1" * 6

pytestmark = pytest.mark.skipif(
    not shutil.which("micropython") and not os.environ.get("CI"), reason="needs micropython"
)


class Pico:
    def __init__(self, folder, peer):
        self.folder, self.peer = folder, peer
        self.process = None
        self._said = b""
        folder.mkdir()

    def power_up(self):
        command = ["micropython", "-X", "heapsize=128k", STAND_IN, FIRMWARE, self.folder]
        self.process = subprocess.Popen(command, stdin=self.peer.end, stdout=self.peer.end)
        eventually(lambda: select.select([self.peer.app_end], [], [], 0)[0])

    def close(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def set_levels(self, button, levels):
        (self.folder / "next").write_text(levels)
        return (self.folder / "next").rename(self.folder / f"in{BUTTONS[button]}")

    def press(self, button, levels=BOUNCY_PRESS):
        unread = self.set_levels(button, levels)
        eventually(lambda: not unread.exists())

    @property
    def lit(self):
        return {name for name, pin in LAMPS.items() if (self.folder / f"out{pin}").exists()}

    @property
    def obeys_ctrl_c(self):
        return (self.folder / "interrupt").read_text() == "3"

    def tell(self, data):
        while data:
            data = data[os.write(self.peer.app_end, data) :]

    def lines_up_to(self, last):
        def arrived():
            while select.select([self.peer.app_end], [], [], 0)[0]:
                self._said += os.read(self.peer.app_end, 4096)
            return f"{last}\n".encode() in self._said

        eventually(arrived)
        before, found, self._said = self._said.partition(f"{last}\n".encode())
        return [line for line in (before + found).decode().splitlines() if line]


@pytest.fixture
def unpowered(tmp_path, monkeypatch):
    with (
        closing(UsbBus(tmp_path, monkeypatch)) as usb,
        closing(Pico(tmp_path / "pins", usb.plug_in("ttyACM0"))) as pico,
    ):
        yield pico


@pytest.fixture
def pico(unpowered):
    unpowered.power_up()
    assert unpowered.lines_up_to("HELLO 1") == ["HELLO 1"]
    return unpowered


def test_each_press_is_one_line_however_it_bounces(pico):
    pico.press("red", "0101001000" + "1" * 6)  # a knock on the table
    pico.press("blue", "0" * 20 + "1" + "0" * 20 + "1" * 6)  # a hold with a glitch
    for button in BUTTONS:
        pico.press(button)
    assert pico.lines_up_to("PRESS any") == [f"PRESS {name}" for name in ["blue", *BUTTONS]]


def test_the_shared_lamp_lights_with_each_colour(pico):
    assert pico.lit == set()
    for colour in ("red", "blue", "yellow", "green"):
        pico.tell(f"LAMP {colour}\r\n".encode())
        eventually(lambda colour=colour: pico.lit == {colour, "any"})
    pico.tell(b"LAMP off\n")
    eventually(lambda: pico.lit == set())


def test_noise_ctrl_c_and_endless_lines_change_nothing(pico):
    assert not pico.obeys_ctrl_c
    pico.tell(b"LAMP red\n\x03\x03\x04" + random.Random(1).randbytes(3000) + b"\n")
    pico.tell(b"LAMP purple\nLAMP\nHELLO 1\nLAMP off" + b" " * 5000 + b"\nHEL")
    pico.tell(b"LO\r\n")
    assert pico.lines_up_to("HELLO 1") == ["HELLO 1"]
    pico.press("any")
    assert pico.lines_up_to("PRESS any") == ["PRESS any"]
    assert pico.lit == {"red", "any"}


def test_an_abandoned_half_line_does_not_spoil_the_next_hello(pico):
    pico.tell(b"LAMP r")
    pico.press("red", "1" * 130)  # lets that many ticks pass
    pico.tell(b"HELLO\n")
    assert pico.lines_up_to("HELLO 1") == ["HELLO 1"]


def test_it_is_found_when_half_of_its_backlog_was_echoed_to_it(pico):
    pico.tell(b"HELLO 1\r\nPRESS an")
    assert greets(str(pico.peer.link))


def test_it_keeps_working_while_the_host_is_not_reading(pico):
    clog(pico.peer.end)
    pico.tell(b"HELLO\n" * 300 + b"LAMP blue\n")
    eventually(lambda: pico.lit == {"blue", "any"})
    late = pico.lines_up_to("HELLO 1")
    pico.press("green")
    late += pico.lines_up_to("PRESS green")
    assert set(late) == {"HELLO 1", "PRESS green"}
    assert len(late) < 300


def test_a_button_held_at_power_up_allows_ctrl_c_and_is_not_a_press(unpowered):
    unpowered.set_levels("yellow", "0")
    unpowered.power_up()
    assert unpowered.obeys_ctrl_c
    unpowered.press("red")
    assert unpowered.lines_up_to("PRESS red") == ["HELLO 1", "PRESS red"]


def test_the_app_finds_the_box_and_plays_turns_with_it(pico, family):
    def press(button, until):
        pico.press(button)
        eventually(lambda: family.wait(0.3) or until())
        family.wait(8)

    family.sit_down_to(game_at("travel", "5", red=[5], blue=[20], drawn=False), serial="auto")
    turns = []
    for draws in range(1, 6):
        turn = family.game.state.turn
        turns.append(turn)
        eventually(lambda turn=turn: pico.lit == {turn, "any"})

        family.heard.clear()
        press("red" if turn == "blue" else "blue", until=lambda: family.heard)
        assert family.heard == [f"It's {turn.title()}'s turn."]
        assert family.game.state.draws == draws - 1

        press("any" if draws == 3 else turn, until=lambda n=draws: family.game.state.draws == n)
        eventually(lambda: pico.lit == set())
        while family.stage is not Stage.DRAW:
            family.key("enter")
    assert set(turns) == {"red", "blue"}
    eventually(lambda: pico.lit)
    family.switch_off()
    eventually(lambda: pico.lit == set())
