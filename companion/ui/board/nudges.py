"""The art of the two buttons that move a touch one place along."""

from companion.language.message import Message
from companion.rules.board import Spot
from companion.ui.board.geometry import Geometry
from companion.ui.kit.painter import heading
from companion.ui.kit.widgets import TileArt, icon_over_text


def nudge_art(g: Geometry, spot: Spot, to: Spot, label: Message, size: float) -> TileArt:
    """Its arrow points the way that the pawn will go on the screen's board."""
    return icon_over_text("arrow", label, size, nudge_angle(g, spot, to))


def nudge_angle(g: Geometry, spot: Spot, to: Spot) -> float:
    """Degrees clockwise from pointing right. A nudge that goes nowhere points along its side."""
    if spot == to and spot.owner:
        return heading((0, 0), g.along[spot.owner])
    return round(heading(g.centres[spot], g.centres[to]) / 90) * 90
