"""Animations run on the table's clock, so that tests can step them and a tap can end them."""

from collections.abc import Callable

from companion.table.timing import Clock, Timer

_FRAME_SECONDS = 1 / 120


class Tween:
    """Calls `on_frame` with the progress from 0 to 1, and then `on_end`. Idle, it costs nothing."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timer: Timer | None = None
        self._on_end: Callable[[], None] | None = None

    @property
    def running(self) -> bool:
        return self._timer is not None

    def start(
        self,
        seconds: float,
        on_frame: Callable[[float], None],
        on_end: Callable[[], None] | None = None,
    ) -> None:
        self.cancel()
        began, self._on_end = self._clock.now(), on_end

        def frame() -> None:
            self._timer = self._clock.call_later(_FRAME_SECONDS, frame)
            elapsed = self._clock.now() - began
            if elapsed >= seconds:
                self.finish()
            else:
                on_frame(elapsed / seconds)

        frame()

    def finish(self) -> None:
        on_end = self._on_end if self.running else None
        self.cancel()
        if on_end:
            on_end()

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._on_end = None


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)
