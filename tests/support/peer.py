import os
import pty
import select
import tty
from contextlib import suppress

from hardware import box, box_ports
from tests.support.waiting import eventually

PICO = "2e8a:0005"


class Peer:
    """The far end of a serial cable: a pty behind a link, so that it can be replugged."""

    def __init__(self, link):
        self.link = link
        self.plug_in()

    def plug_in(self):
        self.end, self.app_end = pty.openpty()
        tty.setraw(self.app_end)
        self.received = b""
        self.link.symlink_to(os.ttyname(self.app_end))

    def unplug(self):
        if self.link.is_symlink():
            self.link.unlink()
            os.close(self.end)
            os.close(self.app_end)

    def send(self, data):
        while data:
            data = data[os.write(self.end, data) :]

    def read(self):
        """All that has arrived and that `expect` has not taken."""
        while select.select([self.end], [], [], 0)[0]:
            self.received += os.read(self.end, 4096)
        return self.received

    def expect(self, line):
        eventually(lambda: line in self.read())
        self.received = self.received.partition(line)[2]

    def greet(self):
        self.expect(b"HELLO\n")
        self.send(b"HELLO 1\r\n")


def clog(end):
    """Fill a pty with empty lines from this end, as if the other had long stopped reading."""
    blocking = os.get_blocking(end)
    os.set_blocking(end, False)
    while select.select([], [end], [], 0.1)[1]:
        with suppress(BlockingIOError):
            while True:
                os.write(end, b"\n" * 64)
    os.set_blocking(end, blocking)


class UsbBus:
    """A /dev and a /sys of the test's own, so that discovery can reach only the test's ptys."""

    def __init__(self, folder, monkeypatch):
        self.dev, self._sys = folder / "dev", folder / "sys"
        self.by_id = self.dev / "serial" / "by-id"
        self._peers = []
        self.dev.mkdir()
        monkeypatch.setattr(box_ports, "DEV", self.dev)
        monkeypatch.setattr(box_ports, "SYS_TTY", self._sys / "tty")
        monkeypatch.setattr(box, "LOOK_SECONDS", 0.02)

    def plug_in(self, name, identity=PICO, by_id=None):
        device = self._sys / f"usb{len(self._peers)}"
        (device / "interface").mkdir(parents=True)
        for file, number in zip(("idVendor", "idProduct"), identity.split(":"), strict=True):
            (device / file).write_text(f"{number}\n")
        interface = self._sys / "tty" / name / "device"
        interface.parent.mkdir(parents=True, exist_ok=True)
        interface.unlink(missing_ok=True)
        interface.symlink_to(device / "interface")
        if by_id:
            self.by_id.mkdir(parents=True, exist_ok=True)
            (self.by_id / by_id).symlink_to(f"../../{name}")
        self._peers.append(Peer(self.dev / name))
        return self._peers[-1]

    def close(self):
        for peer in reversed(self._peers):
            peer.unplug()
