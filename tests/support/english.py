"""Messages as an English-speaking family reads and hears them."""

from companion.language.catalogue import english
from companion.words.names import Names
from companion.words.phrases import as_passage


def shown(message):
    return english().text(message) if message else ""


def spoken(phrases):
    return shown(as_passage(phrases))


def words_of(game, id, about="red", **args):
    """A message as it is worded today, for a test of when it is said."""
    return english().speech(Names.of(game).about(about, id, **args))
