"""What a card's boot partition says of the system on it, and of what Imager has set."""

from __future__ import annotations

import re
from pathlib import Path

from tools.package import Refused

_ADVICE = "Write the current Raspberry Pi OS Lite (64-bit) to it."
# Trixie's and Bookworm's words for growing the system to fill the card, which it does once.
_FIRST_BOOT = ("resize", "init=/usr/lib/raspberrypi-sys-mods/firstboot")
# Each way that Imager has of handing over a network, and the line that shows it has.
_WI_FI = {
    "network-config": r"^\s*access-points:",
    "firstrun.sh": r"set_wlan |^\s*ssid=",
    "rpi-preseed.toml": r"^\[wlan\]",
    "custom.toml": r"^\[wlan\]",
}


def check_system(boot: Path) -> None:
    """Raise `Refused` unless it is the boot partition of a system that the game runs on."""
    if not ((boot / "cmdline.txt").is_file() and (boot / "config.txt").is_file()):
        raise Refused(
            f"{boot} is not a Raspberry Pi's boot partition, which has cmdline.txt and config.txt. "
            'Look for the drive called "bootfs".'
        )
    if not (boot / "issue.txt").is_file():
        raise Refused(f"This card's system is not Raspberry Pi OS. {_ADVICE}")
    if any(boot.glob("kernel7*.img")):
        raise Refused(f"This card has 32-bit Pi OS. {_ADVICE}")
    # The date is no guide, as Bullseye was still being made after Bookworm. It never had these.
    if not any((boot / name).is_file() for name in ("kernel_2712.img", "initramfs8")):
        raise Refused(f"This card's Pi OS is Bullseye or older. {_ADVICE}")


def is_new_without_wi_fi(boot: Path) -> bool:
    """A card that has been booted keeps its networks where another computer cannot see them."""
    if not any(word in _FIRST_BOOT for word in _text(boot / "cmdline.txt").split()):
        return False
    return not any(
        re.search(line, _text(boot / name), re.MULTILINE) for name, line in _WI_FI.items()
    )


def _text(path: Path) -> str:
    return path.read_text(encoding="latin-1") if path.is_file() else ""
