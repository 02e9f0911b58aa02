"""One open ALSA stream, through aplay, whose unplayed samples can be taken back.

Seconds of sound wait in aplay's pipe, so a busy interpreter never makes it stutter. This end keeps
a way into the pipe too, so that new sound need not queue behind them.
"""

import fcntl
import os
import struct
import subprocess
import termios
import time
from contextlib import suppress

from hardware.faults import DeviceError

# All sound is mono, signed 16-bit, at this rate. Positions and lengths count samples.
SAMPLE_RATE = 24000
SAMPLE_BYTES = 2
APLAY = ("aplay", "-q", "-traw", "-fS16_LE", "-c1", f"-r{SAMPLE_RATE}")
# What the card holds cannot be taken back, so it is the delay before any new sound.
_CARD_BUFFER = ("--buffer-time=100000", "--period-time=25000")
_AHEAD = 5 * SAMPLE_RATE // 2
_PIPE_BYTES = 2**17
_STALLED_SECONDS = 10.0
_DYING_SECONDS = 1.0


class Stream:
    def __init__(self, device: str) -> None:
        self.device = device
        self.opened_at = time.monotonic()
        self.written = 0
        self._pace = self._progress = self.opened_at, 0
        source, self._feed = os.pipe()
        try:
            self._player = subprocess.Popen(
                [*APLAY, *_CARD_BUFFER, f"--device={device}"],
                stdin=source,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
            )
            # Opened afresh, because a duplicate would stop aplay's reads from blocking too.
            self._unplayed = os.open(f"/proc/self/fd/{source}", os.O_RDONLY | os.O_NONBLOCK)
        except (OSError, ValueError) as error:
            os.close(self._feed)
            missing = isinstance(error, FileNotFoundError)
            raise DeviceError("not-installed" if missing else "did-not-start", "aplay") from error
        finally:
            os.close(source)
        os.set_blocking(self._feed, False)
        with suppress(OSError):
            fcntl.fcntl(self._feed, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)

    @property
    def is_flowing(self) -> bool:
        """aplay has taken more than a card can hold, so some of it has been played."""
        return self._taken() > SAMPLE_RATE // 4

    @property
    def played(self) -> int:
        return min(self._taken(), self._due())

    @property
    def room(self) -> int:
        """How much to write now."""
        return max(self.played + _AHEAD - self.written, 0)

    def write(self, samples: bytes) -> None:
        with suppress(BlockingIOError):
            self.written += os.write(self._feed, samples) // SAMPLE_BYTES

    def take_back(self) -> None:
        """Withdraw what has not reached the card. Write again at once, or the card runs dry."""
        with suppress(BlockingIOError):
            self.written -= len(os.read(self._unplayed, _PIPE_BYTES)) // SAMPLE_BYTES
        self._pace = time.monotonic(), self.written

    def check(self) -> None:
        """Check the speaker. Raises DeviceError once it has gone, or has stopped taking sound."""
        if self._player.poll() is not None:
            raise DeviceError("no-speaker")
        now, taken = time.monotonic(), self._taken()
        since, taken_then = self._progress
        if taken != taken_then or taken == self.written:
            self._progress = now, taken
        elif now - since > _STALLED_SECONDS:
            raise DeviceError("speaker-stopped")

    def close(self) -> None:
        self._player.kill()
        with suppress(subprocess.TimeoutExpired):  # a wedged driver outlasts even a kill
            self._player.wait(_DYING_SECONDS)
        os.close(self._feed)
        os.close(self._unplayed)

    def _taken(self) -> int:
        (waiting,) = struct.unpack("i", fcntl.ioctl(self._unplayed, termios.FIONREAD, bytes(4)))
        return self.written - int(waiting) // SAMPLE_BYTES

    def _due(self) -> int:
        """A device with no clock, such as `null`, would otherwise swallow sound without end."""
        since, position = self._pace
        return position + int((time.monotonic() - since) * SAMPLE_RATE)
