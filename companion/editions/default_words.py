"""An edition's words as messages. Those that it came with can be shown in any language.

A saved game keeps its words as text, so they are known by that text. Any other is the family's own.
"""

from companion.editions.model import COLOURS, Edition, Side
from companion.editions.naming import copy_of
from companion.language.message import Message, distinct, own_words
from companion.language.word_forms import english_plural

_COLOURS = {colour.title(): f"colour-{colour}" for colour in COLOURS}
_TITLES = {
    "Classic": "edition-classic",
    "Travel": "edition-travel",
    "Fire & Ice": "edition-fire-and-ice",
    "Phineas & Ferb": "edition-phineas-ferb",
}
_CHARACTERS = {
    "Phineas": "character-phineas",
    "Ferb": "character-ferb",
    "Agent P": "character-agent-p",
    "Dr. Doofenshmirtz": "character-doofenshmirtz",
}
# The words that the editor offers for each key of an edition's `words`.
WORDS = {"pawn": ("pawn", "mover"), "switch": ("switch", "swap")}


def side_name(side: Side) -> Message:
    if side.name in _COLOURS:
        return Message(_COLOURS[side.name])
    return own_words(side.name, Message(f"colour-{side.colour}"), "own-colour")


def character_name(name: str, otherwise: Message | None = None) -> Message:
    return _default(name, _CHARACTERS, otherwise or Message("some-character"))


def edition_title(edition: Edition) -> Message:
    if (copied := copy_of(edition.title)) and copied[0] in _TITLES:
        return Message("edition-copy", original=Message(_TITLES[copied[0]]), number=copied[1])
    return _default(edition.title, _TITLES, Message("edition-own"))


def edition_word(key: str, word: str, a: str = "", plural: str = "") -> Message:
    """What the edition calls a "pawn", or a "switch". English guesses a form that is not given."""
    if word in WORDS[key]:
        return Message(f"-word-{word}")
    usual = Message(f"-word-{key}")
    forms = {"a": a or Message("-with-a", word=word), "plural": plural or english_plural(word)}
    # Spanish and French put their usual word before it, which must not come twice.
    twice = Message(f"-own-{key}", text=usual)
    return distinct(own_words(word, usual, f"-own-{key}", **forms), [twice], usual)


def pawn_word(edition: Edition) -> Message:
    words = edition.words
    return edition_word("pawn", words.pawn, words.a_pawn, words.pawns)


def switch_word(edition: Edition) -> Message:
    return edition_word("switch", edition.words.switch, edition.words.a_switch)


def _default(text: str, ids: dict[str, str], otherwise: Message) -> Message:
    return Message(ids[text]) if text in ids else own_words(text, otherwise)
