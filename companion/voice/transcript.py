"""Prints each announcement as one line. A reader who is slow, or gone, never holds up the game."""

import os
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from companion.language.catalogue import Catalogue
from companion.language.message import Message
from companion.table.events import Announcement, Event, Notice
from companion.words.phrases import as_passage

STANDARD_OUTPUT = 1


class Transcript:
    def __init__(self, catalogue: Callable[[], Catalogue]) -> None:
        self._catalogue = catalogue
        self._messages: deque[tuple[Catalogue, Message]] = deque(maxlen=2000)
        self._changed = threading.Condition()
        self._closing = False
        self._worker = threading.Thread(target=self._run, name="transcript", daemon=True)
        self._worker.start()

    def __call__(self, event: Event) -> None:
        if isinstance(event, Announcement | Notice):
            message = event.message if isinstance(event, Notice) else as_passage(event.phrases)
            with self._changed:
                self._messages.append((self._catalogue(), message))
                self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._worker.join(timeout=1)

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._messages or self._closing)
                if not self._messages:
                    return
                catalogue, message = self._messages.popleft()
            # A message is parsed on its first use, which would hold up a frame.
            line = " ".join(catalogue.text(message).split())
            data = f"{line}\n".encode(errors="replace") if line else b""
            with suppress(OSError):
                while data:
                    data = data[os.write(STANDARD_OUTPUT, data) :]
