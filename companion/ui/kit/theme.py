"""Every colour, font and size. Sizes are in units: one unit is a pixel at 800x480."""

from importlib import resources
from typing import NamedTuple

from companion.editions.model import Colour

Rgba = tuple[float, float, float, float]


def _hex(code: str) -> Rgba:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255, 1.0


def as_bytes(colour: Rgba) -> tuple[int, ...]:
    """The colour as Pillow takes it."""
    return tuple(round(part * 255) for part in colour)


def faded(colour: Rgba, alpha: float) -> Rgba:
    return colour[0], colour[1], colour[2], alpha


def mixed(one: Rgba, other: Rgba, share_of_other: float) -> Rgba:
    red, green, blue, alpha = (
        a + (b - a) * share_of_other for a, b in zip(one, other, strict=True)
    )
    return red, green, blue, alpha


NIGHT = _hex("1b2136")
DUSK = _hex("272f4b")
SLATE = _hex("39446a")
MIST = _hex("c3cbe4")
INK = _hex("1b2136")
SOFT_INK = _hex("505a78")
CREAM = _hex("fdf7e7")
SAND = _hex("ddd0ae")
WHITE = _hex("ffffff")
GOLD = _hex("ffc933")
BRONZE = _hex("b87400")
ORANGE = _hex("ff8a1f")
VIOLET = _hex("6f42c9")
PINK = _hex("c81e6e")
FROST = _hex("bfeeff")
GLACIER = _hex("0a6a99")
EMBER = _hex("c2410c")
TEAL = _hex("00767a")
GO = _hex("6fe39b")


class Paint(NamedTuple):
    main: Rgba
    on_main: Rgba
    shape: str

    @property
    def tint(self) -> Rgba:
        return mixed(self.main, WHITE, 0.72)


# Each colour has a shape too, for players who cannot tell the colours apart.
PAINTS: dict[Colour, Paint] = {
    "red": Paint(_hex("d23a28"), WHITE, "circle"),
    "blue": Paint(_hex("1d6bc9"), WHITE, "square"),
    "yellow": Paint(_hex("f5b814"), INK, "triangle"),
    "green": Paint(_hex("11825a"), WHITE, "diamond"),
}

BOLD = str(resources.files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf")
PLAIN = str(resources.files("fontpkg_varela_round") / "files" / "VarelaRound-Regular.ttf")


# A 7-inch panel has 5.2 units to the millimetre.
ADULT_FINGER = 52
CHILD_FINGER = 104
SMALLEST_TEXT = 11
# What is read during play stays 2 mm high on a 5-inch panel.
SMALLEST_IN_PLAY = 16
RADIUS = 14
MARGIN = 6
GAP = 4
