"""Carries events to the screen, the voice and the lamps."""

import logging
from collections.abc import Callable
from functools import partial

from companion.language.message import Message
from companion.table.events import Announcement, Event, Notice
from companion.table.timing import Clock
from companion.words.phrases import Phrase

log = logging.getLogger(__name__)


class Bus:
    """Calls each listener with each event, in order, on the drawing thread."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.listeners: list[Callable[[Event], None]] = []

    def publish(self, event: Event) -> None:
        """At once. Only the drawing thread may call it."""
        for listener in self.listeners:
            listener(event)

    def publish_soon(self, event: Event) -> None:
        """The same, from any thread."""
        self._clock.call_later(0, partial(self.publish, event))

    def notice(self, message: Message) -> None:
        """Tell the family something about the companion itself, from any thread."""
        log.info("%s", message)
        self.publish_soon(Notice(message))

    def say(self, *sentences: Message | Phrase) -> None:
        """Have them said aloud, in place of whatever is being said."""
        phrases = (each if isinstance(each, Phrase) else Phrase(each) for each in sentences)
        self.publish(Announcement(tuple(phrases)))
