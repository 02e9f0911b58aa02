"""The computer itself: systemd's watchdog, the backlight, the date and the power."""

import os
import socket
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

_BACKLIGHTS = Path("/sys/class/backlight")


def watchdog_seconds() -> float | None:
    """How long systemd waits for a ping before it restarts this process, if it is watching."""
    microseconds = os.environ.get("WATCHDOG_USEC", "")
    return int(microseconds) / 1e6 if microseconds.isdecimal() and int(microseconds) else None


def notify_systemd(message: str) -> None:
    """sd_notify is one datagram. Outside systemd, this does nothing."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        abstract = "\0" + address[1:] if address.startswith("@") else address
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.sendto(message.encode(), socket.MSG_DONTWAIT, abstract)


def set_backlight(share: float, backlights: Path = _BACKLIGHTS) -> bool:
    """Set each panel to a share of its full brightness. False if there is none, as with HDMI."""
    found = False
    for panel in backlights.glob("*"):
        with suppress(OSError, ValueError):
            full = int((panel / "max_brightness").read_text())
            (panel / "brightness").write_text(str(max(round(full * share), 1)))
            found = True
    return found


def trusted_date(root: Path = Path("/"), *, is_appliance: bool = False) -> str:
    """Today as YYYY-MM-DD, or nothing if the clock may be wrong.

    A Pi's clock stops with the power, so it is believed only once the network has set it.
    """
    is_a_pi = is_appliance or (root / "etc/rpi-issue").exists()
    is_set = (root / "run/systemd/timesync/synchronized").exists()
    return date.today().isoformat() if is_set or not is_a_pi else ""


class Switches(NamedTuple):
    """The files that the appliance's path units watch. Creating one does what its name says."""

    power_off: Path
    login: Path


def find_the_appliance() -> Switches | None:
    """The appliance's switches, which its unit names. None on any other machine."""
    if path := os.environ.get("SORRY_COMPANION_POWER_OFF"):
        return Switches(Path(path), Path(path).with_name("login"))
    return None
