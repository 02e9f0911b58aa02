"""Finds the GPIO chip behind a Pi's header. Its number changes between kernels; its label stays."""

import fcntl
import re
import struct
from pathlib import Path

DEV = Path("/dev")
# A Pi 5, a Pi 4, and those before it.
_HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
# The kernel's struct gpiochip_info, a name, a label and a count of lines, and its request.
_CHIP_INFO = struct.Struct("32s32sI")
_GET_CHIP_INFO = 0x8044B401


def header_chip() -> int | None:
    for node in sorted(DEV.glob("gpiochip*")):
        # Pi OS keeps gpiochip4 as a link, for programs that expect that number.
        number = re.fullmatch(r"gpiochip(\d+)", node.name)
        if number and not node.is_symlink() and label_of(node) in _HEADER_LABELS:
            return int(number[1])
    return None


def label_of(node: Path) -> str | None:
    try:
        with node.open("rb", buffering=0) as chip:
            info = fcntl.ioctl(chip, _GET_CHIP_INFO, bytes(_CHIP_INFO.size))
    except OSError:
        return None
    label: bytes = _CHIP_INFO.unpack(info)[1]
    return label.partition(b"\0")[0].decode(errors="replace")
