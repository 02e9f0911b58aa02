"""A thread that does slow writes in order, so that the screen never waits for an SD card."""

import logging
import threading
from collections import deque
from collections.abc import Callable

from companion.language.errors import cause_of
from companion.language.message import Message

log = logging.getLogger(__name__)

Job = Callable[[], None]
# Told None when its job is done, and the cause each time the job, or one before it, fails.
Report = Callable[[Message | None], None]

_RETRY_SECONDS = 2.0


class Writer:
    """Runs writes in order. One that fails stays at the front, and is tried again."""

    def __init__(self, name: str) -> None:
        self._jobs: deque[tuple[Job, Report]] = deque()
        self._changed = threading.Condition()
        self._failing = False
        self._closing = False
        # It starts with the first job, so a command that has none needs no memory for it.
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def submit(self, job: Job, report: Report) -> None:
        with self._changed:
            if not self._thread.ident and not self._closing:
                self._start()
            self._jobs.append((job, report))
            self._failing = False
            self._changed.notify_all()

    def wait(self, seconds: float | None = None) -> None:
        """Block until every job is done, or one has failed, or the time is up."""
        with self._changed:
            self._changed.wait_for(lambda: not self._jobs or self._failing, seconds)

    def close(self) -> None:
        """Give what is waiting one last try, and stop."""
        with self._changed:
            self._closing, self._failing = True, False
            self._changed.notify_all()
        if self._thread.ident:
            self._thread.join()

    def _start(self) -> None:
        try:
            self._thread.start()
        except RuntimeError as error:  # Python's word for no room for the thread's stack
            raise MemoryError from error

    def _run(self) -> None:
        while next_job := self._next():
            job, report = next_job
            try:
                job()
            except Exception as error:  # whatever it is, the game goes on without this thread dying
                log.info("could not save: %s", error)
                with self._changed:
                    self._jobs[-1][1](cause_of(error))
                    self._failing = True
                    self._changed.notify_all()
                    if self._closing:
                        return
                    self._changed.wait_for(lambda: not self._failing, _RETRY_SECONDS)
            else:
                report(None)
                with self._changed:
                    self._jobs.popleft()
                    self._failing = False
                    self._changed.notify_all()

    def _next(self) -> tuple[Job, Report] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._jobs or self._closing)
            return self._jobs[0] if self._jobs else None
