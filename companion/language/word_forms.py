"""What spelling tells of a word that a family supplied: how it sounds, and its English plural."""

import re
import unicodedata
from functools import lru_cache

# For each language, the first sounds that change the word before them, and how they are spelt.
_FIRST_SOUNDS = {
    "en": {"vowel": r"(?!uni(?!n|mp)|u[bfkrst][aeiou]|eu|ew|onc?e\b)([aeiou]|hour|hono|heir|8)"},
    # "Ana e Isabel", but "agua y hielo"; and "del Agente P".
    "es": {"i": r"(?!hi[aeou])h?i|y(?![aeiou])", "title": r"(agente|doctor|dr)\b"},
}
# For each language, spellings and the one that stands for their sound. They apply in this order.
_SAME_SOUNDS = {
    "en": (
        ("ph", "f"), ("ch(?=[lr])|ck|ch$(?<=ach)|c(?![ehiy])", "k"), ("c(?=[eiy])", "s"),
        ("^geo(?=ff)", "je"), ("(?<=[aeiou])h(?![aeiou])", ""), ("eigh$|ey$|ie$|ee$|y$", "i"),
        ("^zoe$", "zoi"), ("(?<=[^aeiou])y|y(?![aeiou])", "i"), ("ai", "ay"), ("nne$", "n"),
        ("^th(?=om)|(?<=s)th", "t"), ("gh(?=a)", "g"), ("x", "ks"), ("(?<=...)[ao]n$", "en"),
    ),
    "es": (
        ("ph", "f"), ("ch(?=[lr])|qu|c(?![ehi])", "k"), ("(?<![cs])h", ""), ("c(?=[ei])|z", "s"),
        ("g(?=[ei])|^x(?=[ai])", "j"), ("(?<=be)lla$", "la"), ("ll(?=[aeiou])", "y"), ("v", "b"),
        ("y(?![aeiou])|ie$", "i"),
    ),
    "fr": (
        ("ph", "f"), ("ch(?=[lr])|ck|qu|c(?![ehiy])", "k"), ("(?<![cs])h", ""), ("y", "i"),
        ("c(?=[ei])", "ss"), ("g(?=[ei])", "j"), ("e?au", "o"), ("(?<=[aeiou])s(?=[aeiou])", "z"),
        ("(?<=[eiklr])e$", ""), ("(?<=[aiou])[dtx]$|(?<=[aiou])l[dt]$", ""),
    ),
}  # fmt: skip
# An ending, and what takes its place. The first that fits is used.
_ENGLISH_PLURALS = (
    (r"(sheep|deer|fish|moose|bison|craft|people|men|children|\bdice|\bmice)", r"\1"),
    (r"\b([ml])ouse", r"\1ice"),
    (r"\bgoose", "geese"),
    (r"(\bf|bigf|\bt)oo(t|th)", r"\1ee\2"),
    (r"\b(person)", "people"),
    (r"(child)", r"\1ren"),
    (r"(?<!hu)(?<!sha)(?<!ro)(?<!cai)man", "men"),
    (r"(el|al|ol|ar|lea|thie|kni)fe?", r"\1ves"),
    (r"([^aeiou])y", r"\1ies"),
    (r"(s|x|z|ch|sh|hero|potato|tomato|volcano|domino)", r"\1es"),
)


def first_sound(word: str, language: str) -> str:
    """The key that a catalogue's SOUND() chooses by."""
    sounds = _FIRST_SOUNDS.get(language, {})
    start = _unaccented(word).lstrip("¿¡«\"' ")
    return next((key for key, spelt in sounds.items() if re.match(spelt, start)), "other")


def english_plural(word: str) -> str:
    """A guess, which an edition's file can overrule."""
    for ending, plural in _ENGLISH_PLURALS:
        changed, found = re.subn(f"{ending}$", plural, word, flags=re.IGNORECASE)
        if found:
            return word[0] + changed[1:]
    return f"{word}s"


def sound_alike(one: str, other: str, language: str) -> bool:
    """Whether two names sound the same, as far as their spelling tells, as Sara and Sarah do."""
    return _sounds(one, language) == _sounds(other, language)


@lru_cache(maxsize=256)
def _sounds(text: str, language: str) -> str:
    sounds = re.sub(r"[\s.'\u2019-]", "", _unaccented(text))
    for spelling, sound in _SAME_SOUNDS.get(language, ()):
        sounds = re.sub(spelling, sound, sounds)
    return re.sub(r"([a-z])\1", r"\1", sounds)


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))
