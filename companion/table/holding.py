"""Tells a tap of the button from a hold."""

from collections.abc import Callable

from companion.table.timing import Clock, Timer

HOLD_SECONDS = 0.8


class HoldDetector:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timer: Timer | None = None
        self._on_tap: Callable[[], None] | None = None

    def down(
        self,
        still_down: Callable[[], bool] | None,
        on_hold: Callable[[], None],
        on_tap: Callable[[], None] = lambda: None,
    ) -> None:
        """A button that cannot say whether it is `still_down` only ever taps."""
        self.up()
        self._on_tap = on_tap

        def decide() -> None:
            # A release can go missing, so the button itself has the last word.
            if still_down and still_down():
                self._on_tap = on_hold
            self.up()

        if still_down:
            self._timer = self._clock.call_later(HOLD_SECONDS, decide)
        else:
            self.up()

    def up(self) -> None:
        if self._timer:
            self._timer.cancel()
        on_tap, self._timer, self._on_tap = self._on_tap, None, None
        if on_tap:
            on_tap()
