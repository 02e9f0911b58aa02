"""Tells a tap of the button from a hold."""

from collections.abc import Callable
from typing import NamedTuple

from companion.table.timing import Clock

HOLD_SECONDS = 0.8


class _Press(NamedTuple):
    at: float
    on_hold: Callable[[], None]
    on_tap: Callable[[], None]


class LongPress:
    """Times are those at which the button moved, which a slow frame does not change."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._press: _Press | None = None

    def down(
        self,
        at: float,
        still_down: Callable[[], bool] | None,
        on_hold: Callable[[], None],
        on_tap: Callable[[], None] = lambda: None,
    ) -> None:
        """A button that cannot say whether it is `still_down` only ever taps."""
        self._end(held=False)
        if still_down is None:
            on_tap()
            return
        press = self._press = _Press(at, on_hold, on_tap)

        def decide() -> None:
            # A release can go missing, so the button itself has the last word.
            if press is self._press:
                self._end(held=still_down())

        left = max(at + HOLD_SECONDS - self._clock.now(), 0)
        self._clock.call_later(left, lambda: self._after_waiting_inputs(decide))

    def up(self, at: float) -> None:
        self._end(held=self._press is not None and at - self._press.at >= HOLD_SECONDS)

    def _after_waiting_inputs(self, callback: Callable[[], None]) -> None:
        self._clock.call_later(0, callback)

    def _end(self, *, held: bool) -> None:
        press, self._press = self._press, None
        if press:
            (press.on_hold if held else press.on_tap)()
