"""The grown-up lock. It is a sum and not a code, since a forgotten code would lock a family out."""

import random

from companion.store.config.settings import SettingsFile
from companion.table.timing import Clock

_OPEN_SECONDS = 60


class GrownUpLock:
    """A right answer opens it for a minute."""

    def __init__(self, clock: Clock, settings: SettingsFile) -> None:
        self._clock, self._settings = clock, settings
        self._open_until = float("-inf")
        self._product: int | None = None

    @property
    def is_shut(self) -> bool:
        """Whether it is switched on, and has not just been opened."""
        return self._settings.current.grown_up_lock and self._clock.now() > self._open_until

    def new_sum(self) -> tuple[int, int]:
        """Two numbers to multiply, in place of any earlier pair."""
        one, other = random.randint(13, 19), random.randint(6, 9)
        self._product = one * other
        return one, other

    def opens_for(self, product: int) -> bool:
        """Open it if that is the answer. Each sum takes one try."""
        is_right, self._product = product == self._product, None
        if is_right:
            self._open_until = self._clock.now() + _OPEN_SECONDS
        return is_right
