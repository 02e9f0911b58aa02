"""A made-up language, written as a translator would write one: 40% longer, and accented."""

import math
import re

from fluent.syntax import Visitor, parse, serialize

from companion.language.catalogue import Catalogue, english

_ACCENTED = str.maketrans("aeiouyAEIOUY", "åéïøüýÅÉÏØÜÝ")
# Typed by players, named by the system, or printed on a key.
_NOT_OURS = re.compile(
    r"Maya|Sam|Anm|Zoë|Grandpa Joe|\b[A-Z]\b|mtdev|null|default|espeak-ng|aplay"
    r"|Jean-Baptiste|Dad|Noor|Ana|\S*[/:_]\S*|\S*-\d(\.backup)?"
)


def lengthened(text):
    """Each word grows, by its vowels where it has any, so that the longest word does too."""
    letters, extra = len(re.findall("[A-Za-z]", text)), math.ceil(0.4 * len(text))
    seen = added = 0

    def grown(word):
        nonlocal seen, added
        seen += len(word[0])
        more = round(extra * seen / letters) - added
        added += more
        spelt = list(word[0].translate(_ACCENTED))
        vowels = [at for at, letter in enumerate(spelt) if not letter.isascii()] or [-1]
        for count in range(more):
            at = vowels[count % len(vowels)]
            spelt[at] += spelt[at][0].lower() if at >= 0 else "ñ"
        return "".join(spelt)

    return re.sub("[A-Za-z]+", grown, text)


class _Translator(Visitor):
    def visit_TextElement(self, node):
        node.value = lengthened(node.value)


def write_pseudo_language(folder):
    """It has no fallback, so a message that it lacks is an error."""
    folder.mkdir(exist_ok=True)
    for file in english().folder.glob("*.ftl"):
        resource = parse(file.read_text())
        for entry in resource.body:
            if getattr(entry, "id", None) and entry.id.name not in ("plural", "keyboard"):
                _Translator().visit(entry)
        (folder / file.name).write_text(serialize(resource))
    return Catalogue(folder)


def english_in(text):
    """The words that have a plain vowel, which no word of the pseudo-language has."""
    return re.findall(r"\w*[aeiouyAEIOUY]\w*", _NOT_OURS.sub("", text))
