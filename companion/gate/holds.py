"""Tells a tap of a button from a hold."""

from collections.abc import Callable
from typing import NamedTuple

from companion.table.timing import Clock

HOLD_SECONDS = 0.8


class _Press(NamedTuple):
    at: float
    on_hold: Callable[[], None]
    on_tap: Callable[[], None]


class Holds:
    """Follows one press at a time, by when the button moved, which no slow frame can change."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._press: _Press | None = None

    def down(
        self,
        at: float,
        is_still_down: Callable[[], bool] | None,
        on_hold: Callable[[], None],
        on_tap: Callable[[], None] = lambda: None,
    ) -> None:
        """Call one of the two when it is known. A button that cannot tell only ever taps."""
        self._end(is_held=False)
        if is_still_down is None:
            on_tap()
            return
        press = self._press = _Press(at, on_hold, on_tap)

        def decide() -> None:
            # A release can go missing, so the button itself has the last word.
            if press is self._press:
                self._end(is_held=is_still_down())

        def let_a_release_go_first() -> None:
            self._clock.call_later(0, decide)

        left = max(at + HOLD_SECONDS - self._clock.now(), 0)
        self._clock.call_later(left, let_a_release_go_first)

    def up(self, at: float) -> None:
        if self._press:
            self._end(is_held=at - self._press.at >= HOLD_SECONDS)

    def _end(self, *, is_held: bool) -> None:
        press, self._press = self._press, None
        if press and is_held:
            press.on_hold()
        elif press:
            press.on_tap()
