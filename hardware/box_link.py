"""One open serial port, read and written without ever waiting on the far end."""

import errno
import os
import select
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

import serial

from hardware.box_protocol import GREETING, HELLO, LineParser, Message
from hardware.faults import Fault

BAUD = 115200
GREETING_SECONDS = 2.0
# A Pico keeps what it said while the port was closed, and sends it 16 ms after the port opens.
BACKLOG_SECONDS = 0.2
# What an unplugged port raises, depending on the call that notices.
PORT_ERRORS = (OSError, ValueError, termios.error)
_DRAIN_SECONDS = 0.05
# USB ignores the baud rate, so a babbling device could otherwise keep the interpreter busy.
_FLOOD_LINES = 32
_FLOOD_REST_SECONDS = 0.02


class Link:
    """Holds `path` under an exclusive lock. A byte on the descriptor `wake` ends any wait.

    pyserial opens and sets up the port. Its `write` either waits or spins when the far end stops
    reading, so the bytes go through the descriptor.
    """

    def __init__(self, path: str, wake: int | None = None) -> None:
        self._port = serial.Serial(path, BAUD, exclusive=True)
        self._fd = self._port.fileno()
        self._wake = wake
        self._parser = LineParser()
        self._unsent = b""
        self._poll = select.poll()
        if wake is not None:
            self._poll.register(wake, select.POLLIN)

    @property
    def backed_up(self) -> bool:
        return bool(self._unsent)

    def send(self, line: bytes) -> None:
        self._unsent += line
        self._write()

    def receive(self, seconds: float | None = None) -> list[Message]:
        """Sleep until something happens, and return any messages that it brought."""
        self._poll.register(self._fd, select.POLLIN | (select.POLLOUT if self._unsent else 0))
        ready = dict(self._poll.poll(None if seconds is None else seconds * 1000))
        if self._wake is not None and self._wake in ready:
            os.read(self._wake, 4096)
        self._write()
        return self._read() if ready.get(self._fd, 0) & ~select.POLLOUT else []

    def hail(self) -> None:
        """Let the box's backlog go by unheard, since its presses are stale, and say HELLO."""
        for _stale in self._listen(BACKLOG_SECONDS):
            pass
        self._parser = LineParser()
        self.send(HELLO)

    def greet(self, give_up: Callable[[], bool] = lambda: False) -> list[Message]:
        """Say HELLO. Return the greeting and what came after it, or nothing if none comes."""
        self.hail()
        messages = self._await_greeting(give_up)
        if messages or give_up():
            return messages
        # Linux echoes the box's backlog until the port is set up, and may stop in mid-line. That
        # spoils the first HELLO, whose line end then clears the way for this one.
        self.send(HELLO)
        return self._await_greeting(give_up)

    def close(self) -> None:
        # The kernel would hold up the close for 30 s over output that nobody takes.
        with suppress(*PORT_ERRORS):
            if self._port.out_waiting:
                time.sleep(_DRAIN_SECONDS)
                self._port.reset_output_buffer()
        with suppress(*PORT_ERRORS):
            self._port.close()

    def _await_greeting(self, give_up: Callable[[], bool]) -> list[Message]:
        if give_up():
            return []
        for messages in self._listen(GREETING_SECONDS / 2):
            if GREETING in messages:
                return messages[messages.index(GREETING) :]
            if give_up():
                break
        return []

    def _listen(self, seconds: float) -> Iterator[list[Message]]:
        """The last look comes after the time is up, in case this thread slept through it all."""
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            yield self.receive(left)
        yield self.receive(0)

    def _write(self) -> None:
        if self._unsent:
            with suppress(BlockingIOError):
                self._unsent = self._unsent[os.write(self._fd, self._unsent) :]

    def _read(self) -> list[Message]:
        try:
            data = os.read(self._fd, 4096)
        except BlockingIOError:
            return []
        if not data:
            raise OSError(errno.ENODEV, "unplugged")
        if data.count(b"\n") > _FLOOD_LINES:
            time.sleep(_FLOOD_REST_SECONDS)
        return self._parser.feed(data)


def port_fault(error: BaseException, path: str) -> Fault:
    match getattr(error, "errno", None):
        case errno.EACCES | errno.EPERM:
            return Fault("port-forbidden", path)
        case errno.ENOENT:
            return Fault("port-missing", path)
        case errno.EAGAIN | errno.EBUSY:
            return Fault("port-busy", path)
    return Fault("port-silent", path)
