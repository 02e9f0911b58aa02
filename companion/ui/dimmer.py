"""Dims the screen when nobody has done anything for a while."""

from collections.abc import Callable

from companion.store.settings import SettingsFile
from companion.table.timing import Clock, Timer
from companion.ui.kit.layout import VIEW
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Painted

_LOOK_SECONDS = 15


class Dimmer(Painted):
    def __init__(
        self, clock: Clock, settings: SettingsFile, backlight: Callable[[bool], None]
    ) -> None:
        super().__init__(VIEW.box)
        self._clock, self._settings, self._backlight = clock, settings, backlight
        self.dimmed = False
        self._last_use = clock.now()
        self._timer: Timer = clock.call_later(_LOOK_SECONDS, self._look)
        backlight(False)  # a restart may have left it dim

    def wake(self) -> bool:
        """Note that somebody is there, and say whether the screen was dim."""
        self._last_use, was_dimmed = self._clock.now(), self.dimmed
        self._set(False)
        return was_dimmed

    def stop(self) -> None:
        self._timer.cancel()

    def paint(self, p: Painter) -> None:
        if self.dimmed:
            p.rect(VIEW.box, (0, 0, 0, 0.7), 0)

    def _look(self) -> None:
        self._timer = self._clock.call_later(_LOOK_SECONDS, self._look)
        minutes = self._settings.current.dim_minutes
        self._set(0 < minutes * 60 <= self._clock.now() - self._last_use)

    def _set(self, dimmed: bool) -> None:
        if dimmed != self.dimmed:
            self.dimmed = dimmed
            self._backlight(dimmed)
            self.repaint()
