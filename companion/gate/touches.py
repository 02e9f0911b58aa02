"""Tells a touch or an Enter that is meant from one that is only the last one made again."""

import math
from collections.abc import Callable
from typing import NamedTuple

from companion.gate.presses import BOUNCE_SECONDS
from companion.table.timing import Clock, Pace, Timer

Point = tuple[float, float]
_AIMING_SECONDS = 0.35


class Touch(NamedTuple):
    """A finger that has come down. Lengths are in the screen's units."""

    point: Point
    finger_width: float
    # Says whether a point is on the same tile as this one. None if it is on no tile.
    is_on_its_tile: Callable[[Point], bool] | None = None
    # Its tile takes every tap, as a key or a stepper does.
    is_rapid: bool = False
    # The same tile was there before the page last moved.
    was_there_before: bool = False


class Touches:
    """A repeat would act on whatever has appeared since, so for a while its place is deaf.

    Any other place or key is taken at once, and shows that the danger is over.
    """

    def __init__(self, clock: Clock, pace: Callable[[], Pace]) -> None:
        self._clock, self._pace = clock, pace
        # The last touch that was accepted. None if Enter has been accepted since.
        self._last: Touch | None = None
        self._accepted_at = self._made_at = self._moved_at = -math.inf
        self._awaits_a_frame = False
        self._deaf: Timer | None = None

    def accepts_touch(self, touch: Touch) -> bool:
        has_just_moved = self._clock.now() - self._moved_at < _AIMING_SECONDS
        if has_just_moved and not touch.was_there_before:
            return False
        if not self._is_in_the_same_place(touch):
            self.forget()
        elif touch.is_rapid:
            self._forget_the_bounce()
        if not self._accepts():
            return False
        self._last = touch
        return True

    def accepts_enter(self) -> bool:
        if self._last or self._made_at == -math.inf:
            self.forget()
        if not self._accepts():
            return False
        self.made()
        return True

    def made(self) -> None:
        """An input that was accepted has taken effect.

        Touches and keys carry no time, so all that pile up behind a slow frame are bounces.
        """

        def frame_shown() -> None:
            self._awaits_a_frame = False

        self._made_at, self._awaits_a_frame = self._clock.now(), True
        self._clock.call_after_frame(0, frame_shown)

    def scene_changed(self, *, is_guarded: bool, shows_done: bool) -> None:
        """Ignore a repeat of whatever has changed the play screen.

        Done can appear under a finger that is still tapping a choice. Nobody wants it until they
        have moved a real pawn, so that place stays deaf for twice as long.
        """
        seconds = self._pace().repeat
        if shows_done and self._last:
            seconds *= 2
        self._listen()
        if is_guarded and seconds:
            self._deafen(max(self._made_at + seconds - self._clock.now(), 0))

    def page_opened(self, *, is_guarded: bool) -> None:
        """Ignore the finger that opened a page, for the same short while as Done has to wait."""
        seconds = self._pace().done_wait
        self._listen()
        if is_guarded and seconds and self._last:
            self._deafen(seconds)

    def page_moved(self) -> None:
        """Ignore a finger that was already aimed, if something else is now in that place."""
        self._moved_at = self._clock.now()

    def forget(self) -> None:
        """The next input is meant, whatever it is."""
        self._listen()
        self._forget_the_bounce()
        self._last, self._made_at = None, -math.inf

    def _is_in_the_same_place(self, touch: Touch) -> bool:
        last = self._last
        if last is None:
            return False
        if math.dist(touch.point, last.point) <= touch.finger_width:
            return True
        return bool(self._deaf and last.is_on_its_tile and last.is_on_its_tile(touch.point))

    def _accepts(self) -> bool:
        now = self._clock.now()
        if self._deaf or self._awaits_a_frame or now - self._accepted_at < BOUNCE_SECONDS:
            return False
        self._accepted_at = now
        return True

    def _forget_the_bounce(self) -> None:
        self._accepted_at, self._awaits_a_frame = -math.inf, False

    def _deafen(self, seconds: float) -> None:
        """The time counts from when the screen is shown."""
        self._deaf = self._clock.call_after_frame(seconds, self._listen)

    def _listen(self) -> None:
        if self._deaf:
            self._deaf.cancel()
        self._deaf = None
