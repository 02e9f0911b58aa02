"""Tells a touch or an Enter that is meant from one that is only the last one made again."""

import math

from companion.table.timing import Clock, RepeatGuard, Timer
from companion.ui.kit import theme
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.widgets import Tile


class Repeats:
    """A repeat would act on whatever has appeared since, so for a while its control is deaf.

    Any other place or key is taken at once, and shows that the danger is over.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._bounces = RepeatGuard(clock)
        # Where the last touch was, and the tile that it was on. For Enter, neither.
        self._point: Point | None = None
        self._tile: Box | None = None
        self._made_at = -math.inf
        self._deaf: Timer | None = None

    def accepts_touch(self, point: Point, tile: Tile | None) -> bool:
        is_near = self._point is not None and math.dist(point, self._point) <= theme.ADULT_FINGER
        if not is_near and not (self._deaf and self._tile and self._tile.contains(point)):
            self.forget()
        elif tile and tile.is_rapid:
            self._bounces.reset()
        if self._deaf or not self._bounces.accepts():
            return False
        self._point, self._tile = point, tile.box if tile else None
        return True

    def accepts_enter(self) -> bool:
        if self._point or self._made_at == -math.inf:
            self.forget()
        if self._deaf or not self._bounces.accepts():
            return False
        self.made()
        return True

    def made(self) -> None:
        """An input that was accepted has taken effect."""
        self._made_at = self._clock.now()
        self._bounces.hold_for_frame()

    def guard_scene(self, seconds: float, *, shows_done: bool) -> None:
        """Ignore a repeat until `seconds` after the last input.

        Done can appear under a finger that is still tapping a choice. Nobody wants it until they
        have moved a real pawn, so that place stays deaf for twice as long.
        """
        seconds *= 2 if shows_done and self._point else 1
        self._deafen(max(self._made_at + seconds - self._clock.now(), 0) if seconds else None)

    def guard_page(self, seconds: float) -> None:
        """Ignore the finger that opened a page for `seconds`."""
        self._deafen(seconds if seconds and self._point else None)

    def forget(self) -> None:
        self._deafen(None)
        self._bounces.reset()
        self._point = self._tile = None
        self._made_at = -math.inf

    def _deafen(self, seconds: float | None) -> None:
        """The time counts from when the screen is shown. None lifts the guard."""
        if self._deaf:
            self._deaf.cancel()
        self._deaf = None
        if seconds is not None:
            self._deaf = self._clock.call_after_frame(seconds, lambda: self._deafen(None))
