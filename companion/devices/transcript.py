"""Prints each announcement as one line."""

import os
from typing import TextIO

from companion.dialogue.prompt import spoken
from companion.table.events import Announcement, Event, Notice


class Transcript:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __call__(self, event: Event) -> None:
        if isinstance(event, Announcement):
            self._print(spoken(event.phrases))
        elif isinstance(event, Notice):
            self._print(event.text)

    def _print(self, line: str) -> None:
        encoding = self._stream.encoding or "utf-8"
        line = " ".join(line.split()).encode(encoding, "replace").decode(encoding)
        try:
            if line:
                print(line, file=self._stream, flush=True)
        except OSError:
            # Whoever was reading has gone. The game goes on, and must also be able to exit.
            with open(os.devnull, "w") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())
