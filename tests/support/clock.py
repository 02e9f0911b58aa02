import heapq
import itertools
import threading


class FakeTimer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class FakeClock:
    """Time passes only in `advance`. `between` runs around each callback, to let threads finish."""

    def __init__(self, between=lambda: None):
        self.between = between
        self._now = 1000.0
        self._timers = []
        self._order = itertools.count()
        self._lock = threading.Lock()

    def now(self):
        return self._now

    def call_later(self, seconds, callback):
        timer = FakeTimer(callback)
        # Animations get ten frames a second here, which is plenty to exercise them.
        seconds = 0.1 if 0 < seconds < 0.01 else seconds
        with self._lock:
            heapq.heappush(self._timers, (self._now + seconds, next(self._order), timer))
        return timer

    def call_after_frame(self, seconds, callback):
        timer = FakeTimer(callback)

        def fire():
            if timer.callback:
                timer.callback()

        def shown():  # what piled up during the frame goes first
            self.call_later(0, lambda: self.call_later(seconds, fire))

        self.call_later(0, shown)
        return timer

    def stall(self, seconds):
        """Time passes and nothing runs, as while a slow machine builds a screen."""
        self._now += seconds

    def advance(self, seconds=0.0):
        end = self._now + seconds
        while True:
            self.between()
            with self._lock:
                if not self._timers or self._timers[0][0] > end:
                    break
                due, _, timer = heapq.heappop(self._timers)
            self._now = max(self._now, due)
            if timer.callback:
                timer.callback()
        self._now = max(self._now, end)

    @property
    def idle(self):
        return not any(timer.callback for _, _, timer in self._timers)
