"""What becomes of an error that nothing else has caught: it is logged, and the family plays on."""

import logging
import math
from collections.abc import Callable, Sequence

from companion.table.timing import Clock

log = logging.getLogger(__name__)
# An error this soon after the last shows that the fallback screen has failed too.
_SOON_SECONDS = 3.0


class LastResort:
    """Logs an error and shows a fallback screen. Each depends on less than the one before."""

    def __init__(self, clock: Clock, fallback_screens: Sequence[Callable[[], object]]) -> None:
        self._clock, self._fallback_screens = clock, fallback_screens
        self._tried, self._last_at, self._is_due = 0, -math.inf, False

    def __call__(self, error: Exception) -> None:
        now = self._clock.now()
        if now - self._last_at > _SOON_SECONDS:
            self._tried = 0
        self._last_at = now
        # With no screen left to try, an error in every frame would fill the disk with its log.
        if self._tried > len(self._fallback_screens) or self._is_due:
            return
        log.error("an unexpected error", exc_info=error)
        self._tried += 1
        if self._tried <= len(self._fallback_screens):
            self._is_due = True
            self._clock.call_later(0, self._show_fallback_screen)

    def _show_fallback_screen(self) -> None:
        self._is_due = False
        self._fallback_screens[self._tried - 1]()
