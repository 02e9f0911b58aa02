"""The natural voice: what is recorded already, and the queue of what to record next."""

import logging
import threading
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from companion.voice.recording_jobs import Engine, Job, Record, Rehearse, cache_for
from companion.voice.recording_process import RecordingProcess

log = logging.getLogger(__name__)

IDLE_SECONDS = 20.0
# After this many failures in a row, recording rests, for twice as long each time.
_MOST_FAILURES = 3
_FIRST_REST_SECONDS = 60.0
_MOST_MISSES = 200


class NaturalVoice:
    def __init__(self, engine: Engine, data_dir: Path) -> None:
        self._engine = engine
        self._data_dir = data_dir
        self._cache = cache_for(engine, data_dir)
        self._process = RecordingProcess(engine, data_dir)
        self._changed = threading.Condition()
        self._game: Rehearse | None = None
        self._speed: int | None = None
        self._misses: deque[Record] = deque(maxlen=_MOST_MISSES)
        self._ahead: deque[Job] = deque()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="natural voice", daemon=True)
        self._thread.start()

    def prepare(self, game: Rehearse | None, speed: int | None) -> None:
        """Record `game`'s phrasebook; with no speed, record nothing. Returns at once."""
        with self._changed:
            if (game, speed) == (self._game, self._speed):
                return
            if speed != self._speed:
                self._misses.clear()
            self._game, self._speed = game, speed
            self._ahead = deque([game] if game and speed else [])
            self._changed.notify()

    def recordings(self, sentences: Sequence[str], speed: int) -> dict[str, bytes] | None:
        """All of `sentences`, or None; the missing ones are then recorded next. Reads the disk."""
        if not self._engine.is_installed(self._data_dir):
            return None
        found = {text: self._cache.get(text, speed) for text in dict.fromkeys(sentences)}
        missed = [Record(text, speed) for text, samples in found.items() if samples is None]
        if not missed:
            return {text: samples or b"" for text, samples in found.items()}
        with self._changed:
            if speed == self._speed:
                older = [job for job in self._misses if job not in missed]
                self._misses = deque([*older, *reversed(missed)], _MOST_MISSES)
                self._changed.notify()
        return None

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
                if isinstance(job, Record):
                    failures, rest = 0, _FIRST_REST_SECONDS
            elif not self._closing:
                log.warning("The natural voice could not record: %s", problem)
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
            # Asked only when there is work, so that a voice downloaded in mid-game is taken up.
            if not self._closing and not self._engine.is_installed(self._data_dir):
                self._process.stop()
                with self._changed:
                    self._misses.clear()
                    self._changed.wait_for(lambda: self._closing or self._misses)
            with self._changed:
                if self._closing:
                    return None
                if not (self._misses or self._ahead):
                    continue
                job = self._misses.pop() if self._misses else self._ahead.popleft()
            if isinstance(job, Rehearse) or self._cache.get(job.text, job.speed) is None:
                return job

    def _wait_for_work(self, seconds: float | None) -> bool:
        with self._changed:
            return self._changed.wait_for(
                lambda: bool(self._closing or self._misses or self._ahead), seconds
            )

    def _do(self, job: Job) -> str:
        with self._changed:
            # `prepare` replaces the queue, so a phrasebook that comes too late goes nowhere.
            ahead, speed, is_this_game = self._ahead, self._speed, job == self._game
        reply = self._process.ask(job)
        if is_this_game and speed:
            # All are marked as wanted before any is recorded, so none makes room for another.
            missing = [text for text in reply.sentences if not self._cache.keep(text, speed)]
            with self._changed:
                ahead.extend([job] if reply.problem else (Record(text, speed) for text in missing))
        return reply.problem

    def _rest(self, seconds: float) -> None:
        self._process.stop()
        with self._changed:
            self._changed.wait_for(lambda: self._closing, seconds)
