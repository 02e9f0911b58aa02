import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
import serial

from hardware import box as box_module
from hardware import box_link
from hardware.box import ButtonBox, greets
from hardware.box_ports import candidate_ports, serial_ports
from hardware.faults import Fault
from tests.support.peer import UsbBus, clog
from tests.support.waiting import eventually

ARDUINO, PICO_IN_C = "2341:0043", "2e8a:000a"


class Watched(ButtonBox):
    def __init__(self, port):
        self.presses, self.statuses, self.ports = [], [], []
        super().__init__(
            str(port),
            on_press=self.presses.append,
            on_status=self.statuses.append,
            on_change=self._changed,
        )

    def _changed(self):
        if self.ports[-1:] != [self.connected_port]:
            self.ports.append(self.connected_port)


@pytest.fixture
def usb(tmp_path, monkeypatch):
    with closing(UsbBus(tmp_path, monkeypatch)) as usb:
        yield usb


@pytest.fixture
def watch(usb):
    with ExitStack() as boxes:
        yield lambda port: boxes.enter_context(closing(Watched(port)))


@pytest.fixture
def opened(monkeypatch):
    paths, open_port = [], serial.Serial.open
    monkeypatch.setattr(
        serial.Serial, "open", lambda port: paths.append(port.port) or open_port(port)
    )
    return paths


@pytest.fixture
def look_again(monkeypatch):
    """Waits until discovery has been round a few more times."""
    looks, candidates = [], box_module.candidates
    monkeypatch.setattr(box_module, "candidates", lambda: looks.append(1) or candidates())

    def wait():
        enough = len(looks) + 6
        eventually(lambda: len(looks) >= enough)

    return wait


@pytest.fixture
def named(usb, watch):
    """A box on a port given by name, which has another USB identity and never greets."""
    peer = usb.plug_in("ttyUSB0", ARDUINO)
    box = watch(peer.link)
    peer.expect(b"HELLO\nLAMP off\n")
    return peer, box


def test_a_named_port_works_with_no_greeting_and_lines_may_be_split(named):
    peer, box = named
    assert not box.has_answered
    peer.send(b"PRESS red\nPRE")
    eventually(lambda: box.presses == ["red"])
    for byte in b"SS any\r\n":
        peer.send(bytes([byte]))
    eventually(lambda: box.presses == ["red", "any"])
    assert (box.connected_port, box.has_answered, box.statuses) == (str(peer.link), True, [])


@pytest.mark.parametrize(
    "rubbish",
    [random.Random(1).randbytes(50_000), b"PRESS red" + b" " * 1_000_000 + b"PRESS red"],
    ids=["noise", "an endless line"],
)
def test_rubbish_is_ignored(named, rubbish):
    peer, box = named
    peer.send(rubbish + b"\nPRESS blue\n")
    assert eventually(lambda: box.presses) == ["blue"]
    assert box.statuses == []


def test_a_flood_of_presses_is_thinned_out(named):
    peer, box = named
    peer.send(b"PRESS red\n" * 5000 + b"PRESS blue\n")
    eventually(lambda: "blue" in box.presses)
    assert len(box.presses) < 500


def test_a_peer_that_stops_reading_is_still_heard_and_later_gets_the_latest_lamp(named):
    peer, box = named
    clog(peer.app_end)
    for count, colour in enumerate(["red", "blue"] * 10 + ["green"], 1):
        box.light(colour)
        peer.send(b"PRESS any\n")
        eventually(lambda count=count: len(box.presses) == count)
    eventually(lambda: peer.read().endswith(b"LAMP green\n"))
    assert peer.received.count(b"LAMP") < 10
    assert box.statuses == []


def test_closing_does_not_wait_for_a_peer_that_stops_reading(named):
    peer, box = named
    clog(peer.app_end)
    box.light("red")
    box.close()
    eventually(lambda: box.connected_port is None)


def test_closing_puts_the_lamp_out_and_leaves_no_thread(usb, watch):
    threads = set(threading.enumerate())
    peer = usb.plug_in("ttyACM0")
    box = watch(peer.link)
    box.light("red")
    peer.expect(b"LAMP red\n")
    box.close()
    box.light("blue")
    peer.expect(b"LAMP off\n")
    eventually(lambda: set(threading.enumerate()) <= threads)
    assert (peer.read(), box.statuses) == (b"", [])


def test_a_box_that_restarts_is_told_its_lamp_again(named):
    peer, box = named
    box.light("red")
    peer.expect(b"LAMP red\n")
    peer.send(b"HELLO 1\n")
    peer.expect(b"LAMP red\n")


def test_a_replug_restores_the_lamp_and_forgets_half_a_line(named):
    peer, box = named
    peer.send(b"PRESS any\nPRESS ")
    eventually(lambda: box.presses)
    peer.unplug()
    eventually(lambda: box.connected_port is None)
    box.light("green")
    peer.plug_in()
    peer.expect(b"HELLO\nLAMP green\n")
    peer.send(b"red\nPRESS blue\n")
    eventually(lambda: box.presses == ["any", "blue"])
    assert box.statuses == [Fault("unplugged"), None]
    assert box.ports == [str(peer.link), None, str(peer.link)]


def test_a_missing_named_port_is_reported_once(usb, watch, opened):
    box = watch(usb.dev / "ttyACM0")
    eventually(lambda: len(opened) > 3)
    assert box.statuses == [Fault("port-missing", f"{usb.dev}/ttyACM0")]


def test_a_port_in_use_is_left_alone(named, watch):
    peer, _ = named
    second = watch(peer.link)
    assert eventually(lambda: second.statuses) == [Fault("port-busy", str(peer.link))]
    assert not greets(str(peer.link))
    assert peer.read() == b""


def test_ports_are_listed_by_their_stable_names_and_none_is_opened(usb, opened):
    assert serial_ports() == candidate_ports() == []
    usb.plug_in("ttyACM0", PICO_IN_C)
    usb.plug_in("ttyACM1", by_id="usb-MicroPython-if00")
    usb.plug_in("ttyACM2")
    usb.plug_in("ttyUSB0", ARDUINO)
    (usb.dev / "ttyAMA0").touch()
    picos = [f"{usb.by_id}/usb-MicroPython-if00", f"{usb.dev}/ttyACM2"]
    assert candidate_ports() == picos
    assert serial_ports() == [f"{usb.dev}/ttyACM0", *picos, f"{usb.dev}/ttyUSB0"]
    assert opened == []


def test_discovery_opens_no_other_device(usb, watch, opened, look_again):
    others = [usb.plug_in("ttyACM0", PICO_IN_C), usb.plug_in("ttyUSB0", ARDUINO)]
    others[0].send(b"HELLO 1\nPRESS any\n")
    box = watch("auto")
    box.light("red")
    look_again()
    peer = usb.plug_in("ttyACM1", by_id="box")
    peer.greet()
    peer.expect(b"LAMP red\n")
    assert opened == box.ports == [f"{usb.by_id}/box"]
    assert [other.read() for other in others] == [b"", b""]
    assert box.presses == box.statuses == []


def test_a_pico_that_never_greets_gets_two_hellos_until_it_is_replugged(
    usb, watch, look_again, monkeypatch
):
    monkeypatch.setattr(box_link, "GREETING_SECONDS", 0.1)
    stranger = usb.plug_in("ttyACM0")
    box = watch("auto")
    box.light("red")
    eventually(stranger.read)
    stranger.send(b"HELLO\r\nPRESS any\r\n>>> ")
    look_again()
    assert stranger.read() == b"HELLO\n" * 2
    assert box.presses == box.statuses == box.ports == []
    serial.Serial(str(stranger.link), exclusive=True).close()

    stranger.unplug()
    look_again()
    monkeypatch.setattr(box_link, "GREETING_SECONDS", 20)
    stranger.plug_in()
    stranger.greet()
    stranger.expect(b"LAMP red\n")


def test_a_pico_that_was_busy_is_tried_again(usb, watch, look_again):
    peer = usb.plug_in("ttyACM0")
    with serial.Serial(str(peer.link), exclusive=True):
        box = watch("auto")
        look_again()
        assert peer.read() == b""
    peer.greet()
    eventually(lambda: box.connected_port)


def test_the_box_is_found_under_a_new_name_while_another_device_takes_its_old_one(usb, watch):
    peer = usb.plug_in("ttyACM0")
    box = watch("auto")
    peer.greet()
    eventually(lambda: box.connected_port)
    peer.unplug()
    other, peer = usb.plug_in("ttyACM0", ARDUINO), usb.plug_in("ttyACM1")
    peer.expect(b"HELLO\n")
    peer.send(b"PRESS red\nHELLO 1\nPRESS blue\n")
    assert eventually(lambda: box.presses) == ["blue"]
    assert box.statuses == [Fault("unplugged"), None]
    assert box.ports == [str(other.link), None, str(peer.link)]
    assert other.read() == b""


@pytest.mark.parametrize("named", [True, False], ids=["named", "auto"])
def test_what_the_box_buffered_before_its_port_opened_is_no_press(usb, watch, monkeypatch, named):
    peer, open_port = usb.plug_in("ttyACM0"), serial.Serial.open

    def open_and_get_the_backlog(port):
        open_port(port)  # which flushes, too soon for a Pico
        peer.send(b"HELLO 1\r\nPRESS red\r\nPRESS ")

    monkeypatch.setattr(serial.Serial, "open", open_and_get_the_backlog)
    box = watch(peer.link if named else "auto")
    peer.greet()
    peer.send(b"PRESS blue\n")
    assert eventually(lambda: box.presses) == ["blue"]


def test_a_box_that_missed_the_first_hello_is_found(usb, watch):
    peer = usb.plug_in("ttyACM0")
    box = watch("auto")
    peer.expect(b"HELLO\n")
    peer.greet()
    eventually(lambda: box.connected_port)


def test_closing_does_not_wait_for_a_greeting(usb, watch, monkeypatch):
    monkeypatch.setattr(box_link, "GREETING_SECONDS", 600)
    threads = set(threading.enumerate())
    peer = usb.plug_in("ttyACM0")
    box = watch("auto")
    peer.expect(b"HELLO\n")
    box.close()
    eventually(lambda: set(threading.enumerate()) <= threads)
    assert peer.read() == b""


def test_greets(usb, monkeypatch):
    peer = usb.plug_in("ttyACM0")
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(greets, str(peer.link))
        peer.greet()
        assert answer.result()
    monkeypatch.setattr(box_link, "GREETING_SECONDS", 0.05)
    assert not greets(str(peer.link))
    assert not greets(str(usb.dev / "missing"))
    (usb.dev / "file").touch()
    assert not greets(str(usb.dev / "file"))
