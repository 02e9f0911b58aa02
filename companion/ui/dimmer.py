"""Dims the screen when nobody has done anything for a while."""

from collections.abc import Callable

from companion.language.message import Message
from companion.store.config.settings import SettingsFile
from companion.table.timing import Clock, Timer
from companion.ui.kit import theme
from companion.ui.kit.layout import VIEW, Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import PAPER, Painted, icon_beside_text

_LOOK_SECONDS = 15


class Dimmer(Painted):
    def __init__(
        self, clock: Clock, settings: SettingsFile, backlight: Callable[[bool], bool]
    ) -> None:
        """`backlight` dims or restores the panel's own light, and says whether there is one."""
        super().__init__(VIEW.box)
        self._clock, self._settings, self._backlight = clock, settings, backlight
        self.dimmed = False
        self._last_use = clock.now()
        self._timer: Timer = clock.call_later(_LOOK_SECONDS, self._look)
        self._has_backlight = backlight(False)  # a restart may have left it dim

    def wake(self) -> bool:
        """Note that somebody is there, and say whether the screen was dim."""
        self._last_use, was_dimmed = self._clock.now(), self.dimmed
        self._set(False)
        return was_dimmed

    def stop(self) -> None:
        self._timer.cancel()
        self._set(False)

    def paint(self, p: Painter) -> None:
        if not self.dimmed:
            return
        # Both at full strength would look like a box that is switched off.
        p.rect(VIEW.box, (0, 0, 0, 0.2 if self._has_backlight else 0.55), 0)
        sign = Box.around(VIEW.box.centre, 320, 84)
        p.rect(sign, theme.CREAM, 42)
        icon_beside_text("moon", Message("asleep.detail"), 30)(p, sign, PAPER)

    def _look(self) -> None:
        self._timer = self._clock.call_later(_LOOK_SECONDS, self._look)
        minutes = self._settings.current.dim_minutes
        self._set(0 < minutes * 60 <= self._clock.now() - self._last_use)

    def _set(self, dimmed: bool) -> None:
        if dimmed != self.dimmed:
            self.dimmed = dimmed
            self._has_backlight = self._backlight(dimmed)
            self.repaint()
