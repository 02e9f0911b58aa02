"""Says the table's announcements aloud, with their sound effects."""

from functools import partial

from companion.devices.effects import effect
from companion.dialogue.prompt import Phrase
from companion.store.settings import SettingsFile
from companion.table.events import Announcement, Drawing, Event, Paused, Speaking
from companion.table.table import Table
from hardware import espeak
from hardware.speaker import Clip, Speaker


class Voice:
    def __init__(self, table: Table, settings: SettingsFile) -> None:
        self._table = table
        self._settings = settings
        self._has_complained = False
        self._speaker = Speaker(on_problem=self._complain)

    def __call__(self, event: Event) -> None:
        if isinstance(event, Announcement):
            self._play(event.phrases)
        elif isinstance(event, Drawing):
            self._play((Phrase("", "spin" if event.spins else "card"),))
        elif isinstance(event, Paused):
            self._play(())

    def close(self) -> None:
        self._speaker.close()

    def _play(self, phrases: tuple[Phrase, ...]) -> None:
        settings = self._settings.current
        clips = []
        for phrase in () if settings.muted else phrases:
            if phrase.sound:
                clips.append(Clip(partial(effect, phrase.sound)))
            if phrase.text:
                clips.append(
                    Clip(partial(espeak.speak, phrase.text), partial(self._reached, phrase))
                )
        self._speaker.play(clips, device=settings.sound_device, volume=settings.volume / 100)

    def _reached(self, phrase: Phrase) -> None:
        if phrase.choice is not None:
            self._table.clock.call_later(0, partial(self._table.tell, Speaking(phrase.choice)))

    def _complain(self, cause: str) -> None:
        if not self._has_complained:
            self._has_complained = True
            self._table.notice(f"No sound: {cause}. Everything is on the screen too.")
