"""Slow work, such as reading the disk, done off the thread that draws."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from companion.table.timing import Clock

T = TypeVar("T")


class BackgroundJobs:
    """Runs jobs one at a time, in order. Each outcome comes back on the drawing thread."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._worker = ThreadPoolExecutor(1, "jobs")
        self._latest: Future[object] | None = None

    def run(
        self, work: Callable[[], T], then: Callable[[T], object] = lambda _result: None
    ) -> None:
        """Queue `work`, and call `then` with its result. What it raises is raised there."""
        outcome = self._worker.submit(work)

        def deliver() -> None:
            then(outcome.result())

        self._latest = self._worker.submit(self._clock.call_later, 0, deliver)

    def wait(self, seconds: float | None = None) -> None:
        """Block until all that has been asked for is ready to be delivered, or the time is up."""
        if self._latest and not self._latest.done():
            wait([self._latest], seconds)

    def close(self) -> None:
        """Wait for every job to end."""
        self._worker.shutdown()
