"""What the shipped recordings can say."""

from functools import cache

from companion.language.catalogue import load_catalogue
from companion.language.languages import LANGUAGES
from companion.language.message import parts_of
from companion.store.config.settings import Settings
from companion.voice.recordings import Recordings, with_stand_ins
from companion.voice.speech import Speech

# The system names these, so espeak-ng may have to say them.
_DEVICE_NAMES = ("setting-sound_device.hint", "setting-serial_port.hint")


@cache
def shipped(language):
    return Recordings(load_catalogue(language))


@cache
def _can_say(language, text):
    return shipped(language).for_text(text) is not None


def unrecorded(*messages):
    """The wordings, in every language, that would need a second voice."""
    parts = (part for each in messages if each for part in parts_of(each))
    plain = [with_stand_ins(each, lambda _: False) for each in parts if _is_in_every_script(each)]
    texts = ((each, load_catalogue(each).speech(part)) for each in LANGUAGES for part in plain)
    return [text for language, text in texts if not _can_say(language, text)]


def _is_in_every_script(message):
    """A key's letter is recorded only in the languages whose keyboards have it."""
    text = str(message.args["text"]) if message.id == "verbatim" else ""
    return message.id not in _DEVICE_NAMES and not (len(text) == 1 and text.isalpha())


def samples_of(message, language="en", **settings):
    return Speech([message], shipped(language), Settings(**settings)).samples(0)
