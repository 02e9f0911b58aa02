import fcntl
import os
import threading
import time
from contextlib import suppress

from hardware.sound_stream import SAMPLE_RATE

_GULP = 1024


class Loudspeaker:
    """An ALSA device that takes sound no faster than a card would, and keeps what it hears."""

    def __init__(self, folder):
        self._path = folder / "loudspeaker"
        self.device = f"file:'{self._path}',raw"
        self.heard = b""
        os.mkfifo(self._path)
        self._pipe = os.open(self._path, os.O_RDWR | os.O_NONBLOCK)
        fcntl.fcntl(self._pipe, fcntl.F_SETPIPE_SZ, 4096)
        self._listening = True
        self._thread = threading.Thread(target=self._listen, daemon=True)
        self._thread.start()

    def close(self):
        self._listening = False
        self._thread.join()
        os.close(self._pipe)

    def _listen(self):
        while self._listening:
            with suppress(BlockingIOError):
                self.heard += os.read(self._pipe, _GULP)
            time.sleep(_GULP / 2 / SAMPLE_RATE)
