"""The console's picture, which shows whenever no program has taken the display."""

import fcntl
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageChops

_FBIOBLANK, _UNBLANK = 0x4611, 0


class Framebuffer:
    """A screen as one of Linux's framebuffers, to paint on with no window.

    Raises OSError if there is none of that name. `root` is where /sys and /dev are found.
    """

    def __init__(self, root: Path = Path("/"), name: str = "fb0") -> None:
        self.name, self._device = name, root / "dev" / name
        facts = root / "sys/class/graphics" / name
        self.driver = (facts / "name").read_text().strip()
        # The buffer may be taller than the screen, so the size is that of its mode: U:800x480p-0.
        mode = (facts / "modes").read_text().partition(":")[2]
        width, _, rest = mode.partition("x")
        self.size = int(width), int(rest.replace("i", "p").partition("p")[0])
        self._stride = int((facts / "stride").read_text())
        self._bits = int((facts / "bits_per_pixel").read_text())

    @property
    def is_from_firmware(self) -> bool:
        """Whether it is the firmware's, which goes with its picture when the real driver loads."""
        return self.driver.startswith("simple") or "drm" not in self.driver

    def show(self, picture: Image.Image) -> None:
        pixels = _rgb565(picture) if self._bits == 16 else picture.tobytes("raw", "BGRX")
        row = len(pixels) // picture.height
        rows = (
            pixels[at : at + row].ljust(self._stride, b"\0") for at in range(0, len(pixels), row)
        )
        with self._device.open("r+b") as screen:
            screen.write(b"".join(rows))
            # The console lights only the first. This fails while the game has the display.
            if self.name != "fb0":
                with suppress(OSError):
                    fcntl.ioctl(screen, _FBIOBLANK, _UNBLANK)


def framebuffers(root: Path = Path("/")) -> list[Framebuffer]:
    """All that are ready. A Pi 5 numbers its touch display and HDMI in the order that they come."""
    found = []
    for facts in sorted((root / "sys/class/graphics").glob("fb[0-9]*")):
        with suppress(OSError, ValueError):
            found.append(Framebuffer(root, facts.name))
    return found


def _rgb565(picture: Image.Image) -> bytes:
    red, green, blue = picture.split()
    low = ImageChops.add(green.point(lambda g: (g << 3) & 0xE0), blue.point(lambda b: b >> 3))
    high = ImageChops.add(red.point(lambda r: r & 0xF8), green.point(lambda g: g >> 5))
    return Image.merge("LA", (low, high)).tobytes()
