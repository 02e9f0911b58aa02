"""A tile that a passing finger cannot set off: it has to be held until it fills up."""

from functools import partial
from typing import Any

from companion.language.message import Message
from companion.table.timing import Clock
from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.tween import Tween
from companion.ui.kit.widgets import Look, OnTap, Tile, TileArt

HOLD_SECONDS = 1.5


class HoldTile(Tile):
    """A key or one-button play takes it at once, as neither is a child's stray tap."""

    def __init__(
        self,
        box: Box,
        label: Message,
        draw: TileArt,
        on_hold: OnTap,
        too_short: OnTap,
        clock: Clock,
    ) -> None:
        self._filled, self._filling, self._too_short = 0.0, Tween(clock), too_short
        self._was_cut_short = False
        super().__init__(
            box,
            label.id,
            label,
            partial(self._draw_filled, draw),
            on_hold,
            widgets.QUIET,
            theme.SMALLEST_IN_PLAY,
        )

    def pressed(self, finger: Any) -> bool:
        self._filling.start(HOLD_SECONDS, self._fill, self.activate)
        return super().pressed(finger)

    def released(self) -> None:
        self._was_cut_short, self._filled = self._filling.running, 0
        self._filling.cancel()
        super().released()
        self.repaint()

    def lifted(self, finger: Any, at: Point) -> None:
        if self._was_cut_short:
            self._too_short()

    def _fill(self, share: float) -> None:
        self._filled = share
        self.repaint()

    def _draw_filled(self, draw: TileArt, p: Painter, box: Box, look: Look) -> None:
        gauge = box.inset(12, 6).cut_bottom(7)[0]
        p.rect(gauge, theme.DUSK, 3)
        if self._filled > 0.05:
            p.rect(gauge._replace(w=gauge.w * self._filled), theme.GOLD, 3)
        draw(p, box.cut_bottom(10)[1], look)
