"""One square of the board, enlarged."""

from collections.abc import Callable

from companion.rules.board import Spot
from companion.ui.board.drawing import paint_board
from companion.ui.board.geometry import Geometry, between
from companion.ui.kit import theme
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter


def paint_lens(
    p: Painter,
    box: Box,
    whole: Geometry,
    spot: Spot,
    pieces: Callable[[Painter, Geometry], None],
    *,
    zoom: float = 2.3,
    is_ringed: bool = True,
) -> None:
    x, y = between(whole.centres[spot], whole.box.centre, 0.08)
    corner = (whole.box.x - x) * zoom + box.centre[0], (whole.box.y - y) * zoom + box.centre[1]
    g = Geometry(whole.board, Box(*corner, whole.box.w * zoom, whole.box.h * zoom), whole.turns)
    p.rect(box, theme.MIST)
    with p.clipped(box.inset(3)):
        p.rect(box, theme.DUSK, 0)
        paint_board(p, g)
        pieces(p, g)
        if is_ringed:
            p.disc(g.centres[spot], g.pawn_radius * 1.3, theme.INK, rim=5)
            p.disc(g.centres[spot], g.pawn_radius * 1.3 + 3, theme.WHITE, rim=3)
