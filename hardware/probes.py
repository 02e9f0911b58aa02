"""What the kernel says is attached. `root` is where /sys, /proc and /dev are found."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_INPUT_PROP_POINTER, _INPUT_PROP_DIRECT = 0b01, 0b10
_ABS_MT_POSITION_X = 1 << 0x35


class Display(NamedTuple):
    card: str
    # Such as "DSI-1".
    name: str


def _read(path: Path) -> str:
    with suppress(OSError, UnicodeDecodeError):
        return path.read_text()
    return ""


def displays(root: Path) -> list[Display]:
    """The connectors with a screen on them."""
    connectors = sorted((root / "sys/class/drm").glob("card*-*"))
    plugged = [each for each in connectors if _read(each / "status").strip() == "connected"]
    return [Display(*connector.name.split("-", 1)) for connector in plugged]


def hdmi_hides_panel(found: list[Display]) -> bool:
    """Where one card drives both, as on a Pi 4, SDL draws on HDMI alone."""
    panels = {display.card for display in found if display.name.startswith("DSI")}
    return any(display.name.startswith("HDMI") and display.card in panels for display in found)


def has_pi_graphics(root: Path) -> bool:
    """Whether there is a Pi 4's or 5's graphics processor, such as "1002000000.v3d"."""
    return any((root / "sys/bus/platform/devices").glob("*.v3d"))


def model(root: Path) -> str:
    """Such as "Raspberry Pi 5 Model B Rev 1.0". A PC has none."""
    return _read(root / "proc/device-tree/model").strip("\0")


def graphics_cards(root: Path) -> list[Path]:
    return sorted((root / "dev/dri").glob("card*"))


def touchscreens(root: Path) -> dict[Path, str]:
    """Each touchscreen's event device and its name. Some do not say that they are one."""
    found = {}
    for device in sorted((root / "sys/class/input").glob("event*")):
        properties = _bits(device / "device/properties")
        multitouch = _bits(device / "device/capabilities/abs") & _ABS_MT_POSITION_X
        if properties & _INPUT_PROP_DIRECT or (multitouch and not properties & _INPUT_PROP_POINTER):
            found[root / "dev/input" / device.name] = _read(device / "device/name").strip()
    return found


def _bits(path: Path) -> int:
    """The lowest 64 of a set of bits that the kernel writes in hexadecimal words."""
    lowest = re.search(r"[0-9a-f]+$", _read(path).strip())
    return int(lowest[0], 16) if lowest else 0


def has_read_only_overlay(root: Path) -> bool:
    """Whether raspi-config's overlay is on, which throws away every write at the next boot."""
    return bool(re.search(r"\b(overlayroot=tmpfs|boot=overlay)", _read(root / "proc/cmdline")))
