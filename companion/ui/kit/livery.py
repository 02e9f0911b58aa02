"""The look of each kind of edition: its board's paper and pattern, and the backs of its cards."""

from typing import NamedTuple

from companion.editions.model import Edition
from companion.ui.kit import theme
from companion.ui.kit.theme import PAINTS, Rgba, mixed


class Livery(NamedTuple):
    paper: Rgba
    # The pattern is these icons in turn.
    signs: tuple[str, ...]
    back: Rgba
    # The pattern and the edges of the squares are shades of this.
    line: Rgba
    # What the corners of the track show, if anything.
    corner: str = ""

    @property
    def ink(self) -> Rgba:
        """Faint, so that the pattern is never taken for a part of the game."""
        return mixed(self.paper, self.line, 0.13)


_PARLOUR = Livery(theme.CREAM, ("flower",), PAINTS["red"].main, theme.BRONZE)
_SEASIDE = Livery(mixed(theme.FROST, theme.WHITE, 0.45), ("boat", "cloud"), theme.TEAL, theme.TEAL)
_BACK_YARD = Livery(
    mixed(theme.GO, theme.CREAM, 0.78), ("sun", "nut", "flask"), theme.VIOLET, PAINTS["green"].main
)
_FIRE_AND_ICE = Livery(
    mixed(theme.MIST, theme.WHITE, 0.55), ("ice", "fire"), theme.GLACIER, theme.GLACIER, "fire"
)


def livery(edition: Edition) -> Livery:
    """It goes by what is in the box, so a family's own copy of an edition keeps its look."""
    if edition.power_ups:
        return _FIRE_AND_ICE
    if edition.has_tokens:
        return _BACK_YARD
    return _SEASIDE if edition.spins else _PARLOUR
