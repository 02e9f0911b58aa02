"""The app's end of the recording process: starts it when there is a job, and survives it."""

import os
import select
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import msgspec

from companion.voice.recording_jobs import Engine, Job, JobResult

_LONGEST_JOB_SECONDS = 600


class RecordingProcess:
    """One thread asks and stops; any may `close`."""

    def __init__(self, engine: Engine, data_dir: Path) -> None:
        self._arguments = ["-m", "companion.voice.recording_worker", engine.__name__, str(data_dir)]
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False

    def ask(self, job: Job) -> JobResult:
        try:
            child = self._started()
            assert child.stdin is not None
            assert child.stdout is not None
            child.stdin.write(msgspec.json.encode(job) + b"\n")
            child.stdin.flush()
            if not select.select([child.stdout], [], [], _LONGEST_JOB_SECONDS)[0]:
                raise TimeoutError("no answer")
            return msgspec.json.decode(child.stdout.readline(), type=JobResult)
        except (OSError, ValueError, msgspec.DecodeError) as error:
            self.stop()
            return JobResult(problem=f"its process stopped ({error})")

    def stop(self) -> None:
        """Free its memory. The next job starts another."""
        with self._lock:
            child, self._child = self._child, None
        if child:
            with suppress(OSError), child:
                child.kill()

    def close(self) -> None:
        """End any job at once, and refuse all others."""
        with self._lock:
            self._closed = True
            if self._child:
                self._child.kill()

    def _started(self) -> "subprocess.Popen[bytes]":
        with self._lock:
            if self._closed:
                raise BrokenPipeError("closed")
            # A fresh interpreter, since a fork would hold on to the GPIO pins and the display.
            self._child = self._child or subprocess.Popen(
                [sys.executable, "-P", *self._arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                process_group=0,  # Ctrl-C is for the app, which then ends this
            )
            return self._child
