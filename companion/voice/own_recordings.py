"""The recordings of a family's own names and words, and the queue of those still to make."""

import logging
import threading
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from companion.voice.recording_jobs import Engine, Job, ListMissingClips, RecordClip, cache_for
from companion.voice.recording_process import RecordingProcess

log = logging.getLogger(__name__)

IDLE_SECONDS = 20.0
LOOK_AGAIN_SECONDS = 30.0
# After this many failures in a row, recording rests, for twice as long each time.
_MOST_FAILURES = 3
_FIRST_REST_SECONDS = 60.0
_MOST_MISSES = 200


class OwnRecordings:
    def __init__(self, engine: Engine, data_dir: Path) -> None:
        self._engine = engine
        self._data_dir = data_dir
        self._cache = cache_for(engine, data_dir)
        self._process = RecordingProcess(engine, data_dir)
        self._changed = threading.Condition()
        self._game: ListMissingClips | None = None
        self._misses: deque[RecordClip] = deque(maxlen=_MOST_MISSES)
        self._ahead: deque[Job] = deque()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="own recordings", daemon=True)
        self._thread.start()

    def get(self, language: str, key: str) -> bytes | None:
        """By a loose key. Reads the disk."""
        return self._cache.get(key, language)

    def has_model(self) -> bool:
        """Reads the disk."""
        return self._engine.is_installed(self._data_dir)

    def prepare(self, game: ListMissingClips | None) -> None:
        """Record what `game` lacks, in place of what any other did. Returns at once."""
        with self._changed:
            if game != self._game:
                self._game, self._ahead = game, deque([game] if game else [])
                self._changed.notify()

    def record_next(self, language: str, texts: Sequence[str]) -> None:
        missed = [RecordClip(text, language) for text in texts]
        with self._changed:
            older = [job for job in self._misses if job not in missed]
            self._misses = deque([*older, *reversed(missed)], _MOST_MISSES)
            self._changed.notify()

    def drop_misses(self) -> None:
        with self._changed:
            self._misses.clear()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._process.close()
        self._thread.join()

    def _run(self) -> None:
        failures, rest = 0, _FIRST_REST_SECONDS
        while job := self._next_job():
            problem = self._do(job)
            if not problem:
                if isinstance(job, RecordClip):
                    failures, rest = 0, _FIRST_REST_SECONDS
            elif not self._closing:
                log.warning("A recording could not be made: %s", problem)
                failures += 1
                if failures >= _MOST_FAILURES:
                    self._rest(rest)
                    rest *= 2
        self._process.stop()

    def _next_job(self) -> Job | None:
        while True:
            if not self._wait_for_work(IDLE_SECONDS):
                self._process.stop()
                self._wait_for_work(None)
            # Asked again and again, so that a model downloaded in mid-game is taken up.
            while not self._closing and not self._engine.is_installed(self._data_dir):
                self._rest(LOOK_AGAIN_SECONDS)
            with self._changed:
                if self._closing:
                    return None
                if not (self._misses or self._ahead):
                    continue
                job = self._misses.pop() if self._misses else self._ahead.popleft()
            if isinstance(job, ListMissingClips) or self.get(job.language, job.key) is None:
                return job

    def _wait_for_work(self, seconds: float | None) -> bool:
        with self._changed:
            return self._changed.wait_for(
                lambda: bool(self._closing or self._misses or self._ahead), seconds
            )

    def _do(self, job: Job) -> str:
        with self._changed:
            # `prepare` replaces the queue, so a list that comes too late goes nowhere.
            ahead, is_this_game = self._ahead, job == self._game
        reply = self._process.ask(job)
        if is_this_game:
            wanted = (RecordClip(text, job.language) for text in reply.sentences)
            with self._changed:
                ahead.extend([job] if reply.problem else wanted)
        return reply.problem

    def _rest(self, seconds: float) -> None:
        self._process.stop()
        with self._changed:
            self._changed.wait_for(lambda: self._closing, seconds)
