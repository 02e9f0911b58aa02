"""The button box: MicroPython for a Raspberry Pi Pico. Copy this file to the Pico as main.py.

Wire the "any" button, the four colours, or all five; a pin with nothing on it does nothing.
Ctrl-C is ignored, so that noise cannot stop the box. To copy a new version, hold any button down
while plugging the box in, which leaves Ctrl-C working for mpremote or Thonny.
"""

import select
import sys
import time

import micropython  # type: ignore[import-not-found]
from machine import Pin  # type: ignore[import-not-found]

# GP numbers. A button joins its pin to ground, and a lamp is lit when its pin is high.
BUTTON_PINS = {b"red": 2, b"blue": 3, b"yellow": 4, b"green": 5, b"any": 6}
LAMP_PINS = {b"red": 10, b"blue": 11, b"yellow": 12, b"green": 13}
ANY_LAMP_PIN = 14

TICK_SECONDS = 0.005
STEADY_TICKS = 4
ABANDONED_LINE_TICKS = 100
LONGEST_LINE = 64
MOST_UNSENT = 64
BYTES_A_TICK = 128
CTRL_C = 3
GREETING = b"HELLO 1"


class Button:
    def __init__(self, name: bytes, number: int) -> None:
        self.name = name
        self._pin = Pin(number, Pin.IN, Pin.PULL_UP)
        time.sleep(TICK_SECONDS)  # for the pull-up to charge a long wire
        self.down = not self._pin.value()
        self._ticks_changed = 0

    def just_pressed(self) -> bool:
        """Call once a tick. A change counts when it has held steady, so bounce does not."""
        down = not self._pin.value()
        self._ticks_changed = 0 if down == self.down else self._ticks_changed + 1
        if self._ticks_changed < STEADY_TICKS:
            return False
        self.down, self._ticks_changed = down, 0
        return down


class Lamps:
    def __init__(self) -> None:
        self._pins = {name: Pin(number, Pin.OUT, value=0) for name, number in LAMP_PINS.items()}
        self._any = Pin(ANY_LAMP_PIN, Pin.OUT, value=0)

    def show(self, colour: bytes) -> None:
        if colour == b"off" or colour in self._pins:
            for name, pin in self._pins.items():
                pin.value(name == colour)
            self._any.value(colour != b"off")


class Host:
    """The USB serial port. A poll vouches for one byte only, so bytes move one at a time."""

    def __init__(self) -> None:
        self._readable = select.poll()
        self._readable.register(sys.stdin, select.POLLIN)
        self._writable = select.poll()
        self._writable.register(sys.stdout, select.POLLOUT)
        self._line = b""
        self._quiet_ticks = 0
        self._unsent = b""

    def lines(self) -> list[bytes]:
        """Call once a tick."""
        lines = []
        for _ in range(BYTES_A_TICK):
            if not self._readable.poll(0):
                break
            self._quiet_ticks = 0
            byte = sys.stdin.buffer.read(1)
            if byte == b"\n":
                if len(self._line) <= LONGEST_LINE:
                    lines.append(self._line)
                self._line = b""
            elif len(self._line) <= LONGEST_LINE:  # one byte too many marks a line to ignore
                self._line += byte
        # Half a line left by one program must not spoil the next program's HELLO.
        if self._quiet_ticks < ABANDONED_LINE_TICKS:
            self._quiet_ticks += 1
        else:
            self._line = b""
        return lines

    def send(self, line: bytes) -> None:
        """When the host is not reading, whole lines are dropped."""
        if len(self._unsent) + len(line) < MOST_UNSENT:
            self._unsent += line + b"\n"
        self.flush()

    def flush(self) -> None:
        while self._unsent and self._writable.poll(0):
            sys.stdout.buffer.write(self._unsent[:1])
            self._unsent = self._unsent[1:]


def main() -> None:
    micropython.kbd_intr(-1)
    lamps, host = Lamps(), Host()
    buttons = [Button(name, number) for name, number in BUTTON_PINS.items()]
    if any(button.down for button in buttons):
        micropython.kbd_intr(CTRL_C)
    host.send(GREETING)
    while True:
        for line in host.lines():
            words = line.split()
            if words == [b"HELLO"]:
                host.send(GREETING)
            elif len(words) == 2 and words[0] == b"LAMP":
                lamps.show(words[1])
        for button in buttons:
            if button.just_pressed():
                host.send(b"PRESS " + button.name)
        host.flush()
        time.sleep(TICK_SECONDS)


if __name__ == "__main__":
    main()
