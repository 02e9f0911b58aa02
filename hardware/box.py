"""A button box on a serial port: finds it, listens to it, and finds it again after an unplug."""

import os
import threading
from collections.abc import Callable
from contextlib import closing, suppress

from hardware.box_link import PORT_ERRORS, Link, port_fault
from hardware.box_ports import Plug, candidate_ports, candidates, serial_ports
from hardware.box_protocol import GREETING, Message, lamp_line
from hardware.faults import Fault

__all__ = ["AUTO", "ButtonBox", "candidate_ports", "greets", "serial_ports"]

AUTO = "auto"
LOOK_SECONDS = 1.0
_CLOSE_SECONDS = 1.0


def greets(port: str) -> bool:
    """Say HELLO to `port`, and wait up to two seconds. False too if a running app holds it."""
    try:
        with closing(Link(port)) as link:
            return bool(link.greet())
    except PORT_ERRORS:
        return False


class ButtonBox:
    """Keeps `port` open, greeted or not. With "auto", it keeps the first Pico that greets.

        box = ButtonBox("auto", on_press=print, on_status=print)
        box.light("red")

    `on_press` gets the word after PRESS. `on_status` gets the cause when the box is lost, and None
    when it is back; "auto" does not miss a box that it never had. `on_change` follows each change
    of `connected_port` or `has_answered`. All three run on the box's thread, which alone touches
    the port.
    """

    def __init__(
        self,
        port: str,
        *,
        on_press: Callable[[str], None],
        on_status: Callable[[Fault | None], None],
        on_change: Callable[[], None] | None = None,
    ) -> None:
        self.connected_port: str | None = None
        # A port that was named is kept open even if nothing is heard from it.
        self.has_answered = False
        self._on_press = on_press
        self._on_status = on_status
        self._on_change = on_change
        self._lamp = lamp_line(None)
        self._missed = False
        self._strangers: set[Plug] = set()
        self._closing = threading.Event()
        self._woken, self._waker = os.pipe()
        os.set_blocking(self._waker, False)
        # Keeps a wake-up from going to a descriptor that has been closed, and perhaps reused.
        self._waking = threading.Lock()
        self._thread = threading.Thread(target=self._run, args=(port,), name="box", daemon=True)
        self._thread.start()

    def light(self, colour: str | None) -> None:
        lamp = lamp_line(colour)
        if lamp != self._lamp:
            self._lamp = lamp
            self._wake()

    def close(self) -> None:
        """Put the lamp out and let the port go. A wedged USB driver is not waited for."""
        self._wake(to_close=True)
        self._thread.join(_CLOSE_SECONDS)

    def _wake(self, *, to_close: bool = False) -> None:
        with self._waking, suppress(BlockingIOError):
            if not self._closing.is_set():
                if to_close:
                    self._closing.set()
                os.write(self._waker, b".")

    def _run(self, port: str) -> None:
        while not self._closing.is_set():
            if port == AUTO:
                self._look()
            else:
                self._use(port)
            self._closing.wait(LOOK_SECONDS)
        with self._waking:
            os.close(self._waker)
            os.close(self._woken)

    def _use(self, path: str) -> None:
        try:
            with closing(Link(path, self._woken)) as link:
                link.hail()
                self._converse(link, path, [])
        except PORT_ERRORS as error:
            self._miss(port_fault(error, path))

    def _look(self) -> None:
        plugs = candidates()
        self._strangers.intersection_update(plugs)
        for plug in plugs:
            if plug not in self._strangers and not self._closing.is_set():
                # One that will not open is tried again: udev may not have granted it yet.
                with suppress(*PORT_ERRORS):
                    self._try(plug)

    def _try(self, plug: Plug) -> None:
        if plug not in candidates():
            return  # while an earlier one was being tried, another device may have taken its name
        path = plug.path
        with closing(Link(path, self._woken)) as link:
            if messages := link.greet(give_up=self._closing.is_set):
                self._converse(link, path, messages)
            else:
                self._strangers.add(plug)

    def _converse(self, link: Link, path: str, messages: list[Message]) -> None:
        self._connect(path, answered=bool(messages))
        if self._missed:
            self._missed = False
            self._on_status(None)
        try:
            self._relay(link, messages)
            link.send(lamp_line(None))
        except PORT_ERRORS:
            self._miss(Fault("unplugged"))
        finally:
            self._connect(None)

    def _relay(self, link: Link, messages: list[Message]) -> None:
        lamp_sent = None
        while not self._closing.is_set():
            if messages and not self.has_answered:
                self._connect(self.connected_port, answered=True)
            # No finger presses twice within one read, so repeats are noise.
            for message in dict.fromkeys(messages):
                if message == GREETING:
                    lamp_sent = None  # a box that has just started has forgotten its lamp
                else:
                    self._on_press(message.word)
            # A box that is not reading is owed only the latest lamp.
            if self._lamp != lamp_sent and not link.backed_up:
                lamp_sent = self._lamp
                link.send(lamp_sent)
            messages = link.receive()

    def _connect(self, path: str | None, *, answered: bool = False) -> None:
        self.connected_port, self.has_answered = path, answered
        if self._on_change:
            self._on_change()

    def _miss(self, cause: Fault) -> None:
        if not self._missed and not self._closing.is_set():
            self._missed = True
            self._on_status(cause)
