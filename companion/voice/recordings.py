"""Finds the recordings that say a message, among those that are shipped and the family's own."""

import logging
import unicodedata
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path

from companion.language.catalogue import Catalogue
from companion.language.message import Argument, Message
from companion.voice.clip_file import ClipFile
from companion.voice.pieces import Piece, Word, cover, loose_key, sentences, words_of
from companion.voice.voice_config import voice_config

log = logging.getLogger(__name__)

# It gives its samples when it is called, or raises OSError.
Recording = Callable[[], bytes]
Plan = list[Piece[Recording]]


def shipped_file(language: str) -> Path:
    return Path(__file__).with_name("clips") / f"{language}.zip"


class Recordings:
    """One language's. `own` looks among the family's by a loose key. All of it reads the disk."""

    def __init__(
        self, catalogue: Catalogue, own: Callable[[str], bytes | None] = lambda _key: None
    ) -> None:
        self.catalogue, self._own = catalogue, own

    def for_text(self, text: str) -> Plan | None:
        plan: Plan = []
        for sentence in sentences(text):
            said = [each for word in words_of(sentence) for each in self._in_parts(word)]
            pieces = cover(said, self._exact, self._loose) or cover(said, self._exact, self._any)
            if pieces is None:
                return None
            plan += pieces
        return plan

    def for_message(self, message: Message) -> Plan | None:
        """A name or a word that has no recording gives way to its stand-in."""
        for keeps in (self._has_words, self._has_name, lambda _own: False):
            plan = self.for_text(self.catalogue.speech(with_stand_ins(message, keeps)))
            if plan is not None:
                return plan
        return None

    def has_name(self, name: str) -> bool:
        """Whether it can be said in every form that a sentence may need."""
        forms = voice_config(self.catalogue.language).forms_of(name)
        return bool(words_of(name)) and all(map(self.for_text, forms))

    def lacking(self, texts: Iterable[str]) -> list[str]:
        """The sentences that cannot be said, and that the voice could be asked to record."""
        parts = dict.fromkeys(each for text in texts for each in sentences(text))
        return [each for each in parts if _is_latin(each) and self.for_text(each) is None]

    def close(self) -> None:
        if file := self.__dict__.get("_file"):
            file.close()

    def _has_words(self, own: Message) -> bool:
        return bool(words_of(self.catalogue.text(own)))

    def _has_name(self, own: Message) -> bool:
        return self.has_name(self.catalogue.text(own))

    def _in_parts(self, word: Word) -> list[Word]:
        """Only the numbers up to 100 are recorded whole."""
        number = int(word.text) if word.text.isdecimal() and len(word.text) < 5 else 0
        config = voice_config(self.catalogue.language)
        size, names = (1000, config.thousands) if number >= 1000 else (100, config.hundreds)
        if number <= 100 or number // size > len(names):
            return [word]
        first, rest = words_of(names[number // size - 1]), number % size
        return [*first, *self._in_parts(Word(str(rest), word.mark))] if rest else first

    def _exact(self, key: str) -> Recording | None:
        return self._recording(self._file.index.get(key) if self._file else None)

    def _loose(self, key: str) -> Recording | None:
        return self._recording(self._by_loose_key.get(key))

    def _any(self, key: str) -> Recording | None:
        samples = self._own(key)
        return (lambda: samples) if samples else self._loose(key)

    def _recording(self, clip: str | None) -> Recording | None:
        return partial(self._file.samples, clip) if self._file and clip else None

    @cached_property
    def _file(self) -> ClipFile | None:
        try:
            return ClipFile(shipped_file(self.catalogue.language))
        except OSError as error:
            log.warning("espeak-ng speaks in place of the recordings: %s", error)
            return None

    @cached_property
    def _by_loose_key(self) -> dict[str, str]:
        index = self._file.index if self._file else {}
        return {loose_key(key): clip for key, clip in reversed(index.items())}


def with_stand_ins(message: Message, keeps: Callable[[Message], bool]) -> Message:
    """A family's word that it `keeps` is spelt as it is said, and any other gives way."""

    def changed(value: Argument) -> Argument:
        if isinstance(value, tuple):
            return tuple(with_stand_ins(each, keeps) for each in value)
        return with_stand_ins(value, keeps) if isinstance(value, Message) else value

    otherwise = message.args.get("otherwise")
    if isinstance(otherwise, Message):
        if said := message.args.get("said"):
            message = Message(message.id, **message.args | {"text": said})
        return message if keeps(message) else with_stand_ins(otherwise, keeps)
    return Message(message.id, **{name: changed(value) for name, value in message.args.items()})


def _is_latin(text: str) -> bool:
    """The voices would spell out any other alphabet."""
    return all("LATIN" in unicodedata.name(each, "") for each in text if each.isalpha())
