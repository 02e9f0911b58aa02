import os
import pty
import select
import tty

from tests.support.waiting import eventually


class Peer:
    """The far end of a serial cable: a pty behind a link, so that it can be replugged."""

    def __init__(self, link):
        self.link = link
        self.plug_in()

    def plug_in(self):
        self.end, self._app_end = pty.openpty()
        tty.setraw(self._app_end)
        self.link.symlink_to(os.ttyname(self._app_end))
        self.received = b""

    def unplug(self):
        if self.link.is_symlink():
            self.link.unlink()
            os.close(self.end)
            os.close(self._app_end)

    def send(self, data):
        while data:
            data = data[os.write(self.end, data) :]

    def expect(self, line):
        def arrived():
            while select.select([self.end], [], [], 0)[0]:
                self.received += os.read(self.end, 4096)
            return line in self.received

        eventually(arrived)
        self.received = self.received.partition(line)[2]
