"""What the kernel says is attached. `root` is where /sys, /proc and /dev are found."""

import re
from contextlib import suppress
from pathlib import Path

_INPUT_PROP_DIRECT = 0b10


def _read(path: Path) -> str:
    with suppress(OSError, UnicodeDecodeError):
        return path.read_text()
    return ""


def displays(root: Path) -> list[str]:
    """The connectors with a screen on them, such as "DSI-1"."""
    connectors = sorted((root / "sys/class/drm").glob("card*-*"))
    plugged = [each for each in connectors if _read(each / "status").strip() == "connected"]
    return [connector.name.partition("-")[2] for connector in plugged]


def graphics_cards(root: Path) -> list[Path]:
    return sorted((root / "dev/dri").glob("card*"))


def touchscreens(root: Path) -> dict[str, Path]:
    """Each touchscreen's name and its event device."""
    found = {}
    for device in sorted((root / "sys/class/input").glob("event*")):
        properties = _read(device / "device/properties").strip()
        if re.fullmatch(r"[0-9a-f]+", properties) and int(properties, 16) & _INPUT_PROP_DIRECT:
            found[_read(device / "device/name").strip()] = root / "dev/input" / device.name
    return found


def has_read_only_overlay(root: Path) -> bool:
    """Whether raspi-config's overlay is on, which throws away every write at the next boot."""
    return bool(re.search(r"\b(overlayroot=tmpfs|boot=overlay)", _read(root / "proc/cmdline")))
