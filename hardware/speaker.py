"""Plays sound through ALSA's aplay. One worker; the newest request cuts off the one before."""

import subprocess
import threading
import time
from array import array
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

# Every clip is mono, signed 16-bit, at this rate.
SAMPLE_RATE = 22050
# A clip is handed to aplay this long before it is due, so that there is no gap.
_LEAD_SECONDS = 0.15
_DRAIN_SECONDS = 5.0


class SoundError(Exception):
    """Sound cannot be made or played; the message says why."""


class Clip(NamedTuple):
    """`render` and `on_start` both run on the speaker's thread."""

    render: Callable[[], bytes]
    on_start: Callable[[], None] | None = None


class _Request(NamedTuple):
    clips: Sequence[Clip]
    device: str
    volume: float


class Speaker:
    """`play` returns at once. Each request tries the device afresh, so it can be replugged."""

    def __init__(self, *, on_problem: Callable[[str], None]) -> None:
        self._on_problem = on_problem
        self._changed = threading.Condition()
        self._next: _Request | None = None
        self._player: subprocess.Popen[bytes] | None = None
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._thread.start()

    def play(self, clips: Sequence[Clip], *, device: str = "default", volume: float = 1.0) -> None:
        """Stop whatever is playing, and play `clips` in order. With none, just stop."""
        with self._changed:
            self._next = _Request(clips, device, volume)
            if self._player:
                self._player.kill()
            self._changed.notify_all()

    def close(self) -> None:
        self._closing = True
        self.play(())
        self._thread.join()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._next)
                request, self._next = self._next, None
            if self._closing:
                return
            if request and request.clips:
                try:
                    self._play(request)
                except SoundError as error:
                    self._on_problem(str(error))

    def _play(self, request: _Request) -> None:
        command = ["aplay", "-q", "-traw", "-fS16_LE", "-c1", f"-r{SAMPLE_RATE}"]
        try:
            player = subprocess.Popen(
                [*command, f"--device={request.device}"],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
        except (OSError, ValueError) as error:
            raise SoundError("aplay is not installed") from error
        assert player.stdin is not None
        with self._changed:
            self._player = player
        try:
            with suppress(BrokenPipeError, subprocess.TimeoutExpired):
                with player.stdin:
                    self._feed(player, request)
                if not self._next:
                    player.wait(_DRAIN_SECONDS)
        finally:
            with self._changed:
                self._player = None
            with suppress(subprocess.TimeoutExpired):
                player.wait(0 if self._next else 0.2)
            player.kill()
        if player.wait() > 0:
            raise SoundError("no speaker was found")

    def _feed(self, player: "subprocess.Popen[bytes]", request: _Request) -> None:
        assert player.stdin is not None
        due = 0.0
        for clip in request.clips:
            try:
                samples = _scaled(clip.render(), request.volume)
            except SoundError as error:
                self._on_problem(str(error))
                continue
            with self._changed:
                if self._changed.wait_for(
                    lambda: self._next, due - _LEAD_SECONDS - time.monotonic()
                ):
                    return
            if clip.on_start:
                clip.on_start()
            due = max(due, time.monotonic()) + len(samples) / 2 / SAMPLE_RATE
            player.stdin.write(samples)
            player.stdin.flush()


def _scaled(samples: bytes, volume: float) -> bytes:
    gain = volume**2  # closer than a straight line to how loudness is heard
    return array("h", [int(sample * gain) for sample in array("h", samples)]).tobytes()
