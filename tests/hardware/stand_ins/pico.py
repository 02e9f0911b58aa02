"""Run by MicroPython as `pico.py FIRMWARE FOLDER`: stands in for the parts that a PC lacks.

Pins are files in FOLDER. `out10` exists while GP10 is high. `in2` holds the levels that GP2 gives
next, one for each reading, and is removed when they run out; the last level stays.
"""

# MicroPython has no pathlib.
# ruff: noqa: PTH107, PTH123, PTH208
import os
import sys

FIRMWARE, FOLDER = sys.argv[1:]


def write(name, text):
    with open(f"{FOLDER}/{name}", "w") as file:
        file.write(text)


def remove(name):
    if name in os.listdir(FOLDER):
        os.remove(f"{FOLDER}/{name}")


class Pin:
    IN, OUT, PULL_UP = "in", "out", "pull up"

    def __init__(self, number, mode, pull=None, *, value=None):
        assert (mode, pull) in ((Pin.IN, Pin.PULL_UP), (Pin.OUT, None))
        self.name = f"{mode}{number}"
        self.level, self.coming = 1, []
        if mode == Pin.OUT:
            self.value(value)

    def value(self, level=None):
        if level is None:
            return self.read()
        return write(self.name, "") if level else remove(self.name)

    def read(self):
        if not self.coming and self.name in os.listdir(FOLDER):
            with open(f"{FOLDER}/{self.name}") as file:
                self.coming = list(file.read())
        if self.coming:
            self.level = int(self.coming.pop(0))
            if not self.coming:
                remove(self.name)
        return self.level


class Machine:
    Pin = Pin


class MicroPython:
    @staticmethod
    def kbd_intr(character):
        """On a PC the terminal turns Ctrl-C into an interrupt, so the choice is only noted."""
        write("interrupt", str(character))


sys.modules["machine"], sys.modules["micropython"] = Machine, MicroPython
with open(FIRMWARE) as source:
    exec(source.read(), {"__name__": "__main__"})
