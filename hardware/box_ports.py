"""Lists the USB serial ports without opening any.

pyserial's own list reads sysfs for every built-in port too, which is too much to do all day.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

DEV = Path("/dev")
SYS_TTY = Path("/sys/class/tty")
# Vendor and product of a Raspberry Pi Pico that runs MicroPython.
BOX_IDENTITY = "2e8a:0005"


class Plug(NamedTuple):
    """One stay of a device. The kernel makes a new node, so a new inode, at each replug."""

    name: str
    inode: int

    @property
    def path(self) -> str:
        """The by-id link, which is the same after a replug, or else the node."""
        with suppress(OSError):
            for link in sorted((DEV / "serial" / "by-id").iterdir()):
                if link.is_symlink() and link.readlink().name == self.name:
                    return str(link)
        return str(DEV / self.name)


def serial_ports() -> list[str]:
    return [plug.path for plug in _usb_plugs()]


def candidate_ports() -> list[str]:
    """The ports that have the box's USB identity. Only a greeting shows that one is a box."""
    return [plug.path for plug in candidates()]


def candidates() -> list[Plug]:
    return [plug for plug in _usb_plugs() if _identity(plug.name) == BOX_IDENTITY]


def _usb_plugs() -> list[Plug]:
    try:
        with os.scandir(DEV) as nodes:
            usb = (node for node in nodes if node.name.startswith(("ttyACM", "ttyUSB")))
            return sorted(Plug(node.name, node.inode()) for node in usb)
    except OSError:
        return []


def _identity(name: str) -> str | None:
    # An ACM port's `device` is a USB interface, whose parent has the identity.
    usb_device = SYS_TTY / name / "device" / ".."
    try:
        vendor, product = (usb_device / "idVendor", usb_device / "idProduct")
        return f"{vendor.read_text().strip()}:{product.read_text().strip()}"
    except OSError:
        return None
