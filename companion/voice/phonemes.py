"""Text in Kokoro's alphabet: espeak-ng's IPA, with one letter for each compound sound."""

import re

from companion.voice import espeak

_CLAUSE_END = re.compile(r"\s*([.,;:!?…]+)(?:\s+|$)")
_CHANGE_OF_LANGUAGE = re.compile(r"\([^)]*\)")
# Replacements, made in this order.
_ANY = "a^ɪ=I a^ʊ=W e^ɪ=A o^ʊ=O ə^ʊ=Q ɔ^ɪ=Y t^ʃ=ʧ d^ʒ=ʤ t^s=ʦ d^z=ʣ"  # noqa: RUF001
_ENGLISH = "ə^l=ᵊl ^= ʔˌn̩=tᵊn ʔn̩=tᵊn n̩=ᵊn ɚ=əɹ ɜːɹ=ɜɹ ɜː=ɜɹ ː= ɪə=iə o=ɔ ɐ=ə ɾ=T ʔ=t r=ɹ ɹɹ=ɹ x=k"  # noqa: RUF001
_LAST = "^= -= zz=z jj=ʝ"


def phonemes(text: str, accent: str) -> str:
    """`accent` is an espeak-ng voice. It drops punctuation, so it gets a clause at a time."""
    parts = _CLAUSE_END.split(text.strip())
    clauses = zip(parts[::2], [*parts[1::2], ""], strict=True)
    sounds = " ".join(espeak.ipa(words, accent) + mark for words, mark in clauses if words)
    sounds = _CHANGE_OF_LANGUAGE.sub("", sounds)
    for_the_accent = _ENGLISH if accent.startswith("en") else ""
    for change in f"{_ANY} {for_the_accent} {_LAST}".split():
        theirs, ours = change.split("=")
        sounds = sounds.replace(theirs, ours)
    return sounds
