"""Says the table's announcements aloud, with their sound effects."""

import threading
from collections.abc import Callable
from functools import partial

from companion.language.catalogue import Catalogue
from companion.language.message import Message, parts_of
from companion.store.config.settings import SettingsFile
from companion.table.bus import Bus
from companion.table.events import (
    Announcement,
    Drawing,
    Erasing,
    Event,
    Paused,
    Scene,
    Speaking,
    Spoken,
)
from companion.voice import kokoro
from companion.voice.effects import effect
from companion.voice.own_recordings import OwnRecordings
from companion.voice.recording_jobs import Engine, ListMissingClips
from companion.voice.recordings import Recordings
from companion.voice.speaker import Clip, Speaker
from companion.voice.speech import Speech
from companion.voice.voice_config import voice_config
from companion.words.faults import fault_message
from companion.words.phrases import NameSound, Phrase
from hardware import sound_cards
from hardware.faults import DeviceError, Fault

_TEST = Phrase(Message("sound-test"), "home")
_QUIETEST_TEST = 40


class Voice:
    """Listens to the table, and speaks.

    `on_change` runs on the speaker's thread whenever `playing_on` changes. Unless it
    `owns_the_mixer`, the default output's volume is left as its owner has set it.
    """

    def __init__(
        self,
        bus: Bus,
        settings: SettingsFile,
        catalogue: Callable[[], Catalogue],
        engine: Engine = kokoro,
        on_change: Callable[[], None] = lambda: None,
        *,
        owns_the_mixer: bool = False,
    ) -> None:
        self._bus, self._catalogue, self._owns_the_mixer = bus, catalogue, owns_the_mixer
        self._on_change = on_change
        self._settings = settings
        self._faults: dict[str, Fault | None] = {"speaker": None, "speech": None}
        self._game: ListMissingClips | None = None
        self._own = OwnRecordings(engine, settings.path.parent)
        self._recordings: dict[str, Recordings] = {}
        self._speaker = Speaker(self._speaker_changed)
        self._output: str | None = None
        self.open_output()

    @property
    def playing_on(self) -> str | None:
        return self._speaker.playing_on

    @property
    def fault(self) -> Fault | None:
        """Why the last sound failed, if it did."""
        return self._faults["speaker"] or self._faults["speech"]

    def __call__(self, event: Event) -> None:
        if isinstance(event, Scene):
            self._game = ListMissingClips(
                event.names.board.edition, event.setup, self._catalogue().language
            )
        elif isinstance(event, Erasing):
            self._game = None
            self._own.drop_misses()
        self._prepare()
        if isinstance(event, Announcement):
            self._announce(event.phrases, partial(self._finished, event))
        elif isinstance(event, Drawing):
            self._announce((Phrase(None, "spin" if event.spins else "card"),))
        elif isinstance(event, Paused):
            self._announce(())

    def open_output(self) -> None:
        """Have the speaker that the settings name warm before there is anything to say."""
        if self._chosen_output != self._output:
            self._announce(())

    def test(self, device: str) -> None:
        """Play a chime and a question on `device`, even when muted."""
        self._prepare()
        self._play((_TEST,), device, max(self._settings.current.volume, _QUIETEST_TEST))

    def sound_of(self, name: str) -> NameSound:
        """Whether a name can be said. With the model, one that cannot gets recorded. It is slow."""
        if not self._settings.current.natural_voice:
            return NameSound(is_recorded=True, has_model=False)
        recordings = self._recordings_now()
        language = recordings.catalogue.language
        forms = voice_config(language).forms_of(name)
        # The model would only spell out another alphabet, so such a name has to be respelt.
        if self._own.has_model() and (lacking := recordings.lacking(forms)):
            self._own.record_next(language, lacking)
        return NameSound(recordings.has_name(name), self._own.has_model())

    def close(self) -> None:
        self._speaker.close()
        self._own.close()
        for recordings in self._recordings.values():
            recordings.close()

    @property
    def _chosen_output(self) -> str | None:
        settings = self._settings.current
        return None if settings.muted else settings.sound_device

    def _speaker_changed(self) -> None:
        if device := self.playing_on:
            is_ours = device == "default" and self._owns_the_mixer
            if card := "0" if is_ours else sound_cards.card_of(device):
                # Not on the speaker's thread, which a hung amixer would keep from every sentence.
                threading.Thread(target=sound_cards.turn_up, args=(card,), daemon=True).start()
            self._note_speaker(self._output, None)
        self._on_change()

    def _prepare(self) -> None:
        settings = self._settings.current
        is_wanted = settings.natural_voice and not settings.muted
        self._own.prepare(self._game if is_wanted else None)

    def _announce(
        self, phrases: tuple[Phrase, ...], then: Callable[[], None] = lambda: None
    ) -> None:
        settings = self._settings.current
        heard = () if settings.muted else phrases
        self._play(heard, self._chosen_output, settings.volume, then)
        if not heard:
            then()

    def _finished(self, announcement: Announcement) -> None:
        self._bus.publish_soon(Spoken(announcement))

    def _play(
        self,
        phrases: tuple[Phrase, ...],
        device: str | None,
        volume: int,
        then: Callable[[], None] = lambda: None,
    ) -> None:
        messages: list[Message] = []
        speech, clips = self._speech_of(messages), []
        for phrase in phrases:
            if phrase.sound:
                clips.append(Clip(partial(effect, phrase.sound), is_effect=True))
            # A passage starts sooner if it is made a sentence at a time.
            for number, part in enumerate(parts_of(phrase.message) if phrase.message else ()):
                reached = None if number else partial(self._reached, phrase)
                clips.append(Clip(partial(self._samples, speech, len(messages)), reached))
                messages.append(part)
        self._output = device
        on_outcome = partial(self._played, device, then)
        self._speaker.play(clips, device=device, volume=volume / 100, on_outcome=on_outcome)

    def _speech_of(self, messages: list[Message]) -> Speech:
        recordings = self._recordings_now()
        missed = partial(self._own.record_next, recordings.catalogue.language)
        return Speech(messages, recordings, self._settings.current, missed)

    def _recordings_now(self) -> Recordings:
        catalogue = self._catalogue()
        language = catalogue.language
        if language not in self._recordings:
            self._recordings[language] = Recordings(catalogue, partial(self._own.get, language))
        return self._recordings[language]

    def _samples(self, speech: Speech, index: int) -> bytes:
        try:
            samples = speech.samples(index)
        except DeviceError as error:
            self._note("speech", error.fault)
            return b""
        self._note("speech", None)
        return samples

    def _reached(self, phrase: Phrase) -> None:
        if phrase.choice is not None or phrase.spot:
            speaking = Speaking(phrase.choice, phrase.spot)
            self._bus.publish_soon(speaking)

    def _played(self, device: str | None, then: Callable[[], None], fault: Fault | None) -> None:
        then()
        self._note_speaker(device, fault)

    def _note_speaker(self, device: str | None, fault: Fault | None) -> None:
        # Trying another output says nothing about the one in use.
        if device == self._settings.current.sound_device:
            self._note("speaker", fault)

    def _note(self, part: str, fault: Fault | None) -> None:
        was_working = not self.fault
        self._faults[part] = fault
        if fault and was_working:
            self._bus.notice(Message("device.no-sound", cause=fault_message(fault)))
