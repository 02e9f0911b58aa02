"""An edition's words as messages. Those that it came with can be shown in any language.

A saved game keeps its words as text, so they are known by that text. Any other is the family's own.
"""

from companion.editions.model import COLOURS, Edition, Side
from companion.editions.naming import copy_of
from companion.language.message import Message, verbatim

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
    return _default(side.name, _COLOURS)


def character_name(name: str) -> Message:
    return _default(name, _CHARACTERS)


def edition_title(edition: Edition) -> Message:
    if (copied := copy_of(edition.title)) and copied[0] in _TITLES:
        return Message("edition-copy", original=Message(_TITLES[copied[0]]), number=copied[1])
    return _default(edition.title, _TITLES)


def edition_word(word: str) -> Message:
    """What the edition calls a pawn, or a switch."""
    if any(word in offered for offered in WORDS.values()):
        return Message(f"-word-{word}")
    return Message("-own-word", word=word)


def _default(text: str, ids: dict[str, str]) -> Message:
    return Message(ids[text]) if text in ids else verbatim(text)
