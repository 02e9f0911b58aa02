"""Turns the messages of one announcement into samples, all in one voice."""

import logging
from collections.abc import Callable, Sequence
from functools import cached_property

from companion.language.message import Message
from companion.store.config.settings import Settings
from companion.voice import espeak
from companion.voice.recordings import Plan, Recordings, with_stand_ins
from companion.voice.voice_changes import changed
from companion.voice.voice_config import voice_config
from hardware.sound_stream import SAMPLE_BYTES, SAMPLE_RATE

log = logging.getLogger(__name__)

# The `speech_speed` at which the recordings play as they are.
_RECORDED_SPEED = 160


class Speech:
    """Turns announcements into sound.

    It does nothing until `samples` is called, which may read the disk or raise DeviceError.
    `missed` is told of each text that espeak-ng had to say for want of a recording.
    """

    def __init__(
        self,
        messages: Sequence[Message],
        recordings: Recordings,
        settings: Settings,
        missed: Callable[[list[str]], object] = lambda _texts: None,
    ) -> None:
        self._messages, self._recordings = messages, recordings
        self._settings, self._missed = settings, missed

    def samples(self, index: int) -> bytes:
        speed, robotic = self._settings.speech_speed, self._is_robots(index)
        if self._plans:
            try:
                said = _joined(self._plans[index])
                return changed(said, speed / _RECORDED_SPEED, robotic=robotic)
            except OSError as error:
                log.warning("espeak-ng speaks in place of a recording: %s", error)
        catalogue = self._recordings.catalogue
        config = voice_config(catalogue.language)
        as_said = with_stand_ins(self._messages[index], lambda _own: True)
        text = config.respelt(catalogue.speech(as_said))
        return changed(espeak.speak(text, speed, config.accent), robotic=robotic)

    def _is_robots(self, index: int) -> bool:
        """A message that names no speaker, such as a count, goes with the one before."""
        speakers = (each.args.get("speaker") for each in self._messages[index::-1])
        return next(filter(None, speakers), "host") == "robot"

    @cached_property
    def _plans(self) -> list[Plan] | None:
        if not self._settings.natural_voice:
            return None
        plans = [self._recordings.for_message(message) for message in self._messages]
        unsaid = (each for each, plan in zip(self._messages, plans, strict=True) if plan is None)
        if texts := [self._recordings.catalogue.speech(message) for message in unsaid]:
            self._missed(self._recordings.lacking(texts))
            return None
        return [plan or [] for plan in plans]


def _joined(plan: Plan) -> bytes:
    return b"".join(
        piece.recording() + bytes(int(piece.pause * SAMPLE_RATE) * SAMPLE_BYTES) for piece in plan
    )
