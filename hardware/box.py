"""A button box on a serial port: ASCII lines at 115200 baud."""

import termios
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

import serial

BAUD = 115200
_LONGEST_LINE = 64
_RETRY_SECONDS = 1.0
# What an unplugged port raises, depending on the call that notices.
_PORT_ERRORS = (OSError, ValueError, termios.error)


class ButtonBox:
    """Keeps `port` open, and opens it again after an unplug.

        box = ButtonBox("/dev/serial/by-id/...", on_press=print, on_status=print)
        box.light("red")

    `on_press` gets the word after PRESS. `on_status` gets the cause when the box is lost, and None
    when it is back. Both run on the box's thread.
    """

    def __init__(
        self, port: str, *, on_press: Callable[[str], None], on_status: Callable[[str | None], None]
    ) -> None:
        self._path = port
        self._on_press = on_press
        self._on_status = on_status
        self._changed = threading.Condition()
        self._port: serial.Serial | None = None
        self._lamp = "off"
        self._lamp_sent: str | None = None
        self._closing = False
        self._threads = [
            threading.Thread(target=work, name="box", daemon=True)
            for work in (self._read, self._write)
        ]
        for thread in self._threads:
            thread.start()

    def light(self, colour: str | None) -> None:
        with self._changed:
            self._lamp = colour or "off"
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            if self._port:
                self._port.cancel_read()
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()

    def _read(self) -> None:
        lost = False
        while not self._closing:
            try:
                with serial.Serial(self._path, BAUD, write_timeout=0.5) as port:
                    if lost:
                        self._on_status(None)
                    lost = False
                    self._converse(port)
            except _PORT_ERRORS:
                if not lost and not self._closing:
                    self._on_status(f"nothing answers on {self._path}")
                lost = True
            with self._changed:
                self._changed.wait_for(lambda: self._closing, _RETRY_SECONDS)

    def _converse(self, port: serial.Serial) -> None:
        port.write(b"HELLO\n")
        self._use(port)
        try:
            for words in self._lines(port):
                if len(words) == 2 and words[0] == "PRESS":
                    self._on_press(words[1])
                elif words == ["HELLO", "1"]:
                    self._use(port)  # a box that has just started has forgotten its lamp
        finally:
            self._use(None)

    def _use(self, port: serial.Serial | None) -> None:
        with self._changed:
            self._port, self._lamp_sent = port, None
            self._changed.notify_all()

    def _lines(self, port: serial.Serial) -> Iterator[list[str]]:
        unfinished = b""
        while not self._closing:
            *lines, unfinished = (unfinished + port.read(port.in_waiting or 1)).split(b"\n")
            # Keeping one byte too many marks an endless line as one to ignore.
            unfinished = unfinished[: _LONGEST_LINE + 1]
            for line in lines:
                if len(line) <= _LONGEST_LINE:
                    yield line.decode("ascii", "replace").split()

    def _write(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._closing or (self._port and self._lamp != self._lamp_sent)
                )
                port, lamp = self._port, self._lamp
                self._lamp_sent = lamp
            if self._closing or port is None:
                return
            # The reader notices and reports a lost port; it may even close it under this write.
            with suppress(*_PORT_ERRORS, TypeError):
                port.write(f"LAMP {lamp}\n".encode())
