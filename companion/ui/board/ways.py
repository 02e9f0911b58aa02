"""Paints the ways that one pawn can go, while it is asked which."""

from collections.abc import Sequence

from companion.rules.board import HOME
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawns
from companion.ui.board import trail
from companion.ui.board.geometry import Geometry
from companion.ui.kit import art, theme
from companion.ui.kit.painter import Painter
from companion.words.moves import marks


def paint_ways(p: Painter, g: Geometry, legs: Sequence[Leg], pawns: Pawns) -> None:
    """A split's squares are numbered. Any other count is an arrow, with the sign of its tile."""
    forward = [leg for leg in legs if leg.action == "forward"]
    if len(forward) > 1:
        furthest = max(forward, key=lambda leg: leg.count)
        trail.numbers(p, g, furthest.steps[0], trail.taken_squares(g, pawns), theme.SLATE)
        return
    for leg in legs:
        if leg.action in trail.WALKS:
            start, end = (g.seat(leg.mover, place).centre for place in (leg.origin, leg.target))
            top = trail.hop(p, g, start, end, theme.SLATE)
            if leg.target != HOME:
                trail.target_ring(p, g, end, theme.SLATE)
            art.mark(p, top, g.pawn_radius * 3, marks(leg.steps)[0])
