"""Messages as an English-speaking family reads and hears them."""

from companion.language.catalogue import english
from companion.words.phrases import as_passage


def shown(message):
    return english().text(message) if message else ""


def spoken(phrases):
    return shown(as_passage(phrases))
