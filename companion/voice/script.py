"""All that has to be recorded in a language: `python -m companion.voice.script [LANGUAGE]`.

Every spoken message is written out in every wording. Where it takes a name, a number or a place, it
is cut, and those are recorded by themselves. What a family hears most is recorded whole as well.
"""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence

from fluent.syntax import ast
from fluent.syntax.serializer import serialize_expression
from fluent.syntax.visitor import Visitor

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.default_words import (
    WORDS,
    character_name,
    edition_word,
    pawn_word,
    side_name,
    switch_word,
)
from companion.editions.model import COLOURS, Edition
from companion.language.catalogue import Catalogue, english, load_catalogue
from companion.language.message import Argument, Message
from companion.person import ANIMALS
from companion.rules.board import Board
from companion.rules.seats import Setup
from companion.voice.pieces import key_of, sentences, words_of
from companion.voice.voice_config import voice_config
from companion.words.cards import meaning
from companion.words.landmarks import landmark
from companion.words.names import Names

Choices = Mapping[str, Sequence[Argument]]

_GAP = "\0"
# A gap with the first sound that changes the word that these functions put before it: "e Isabel".
_SOUNDED_GAPS = {"AND": f"i{_GAP}", "WHOSE": f"dr{_GAP}", "WHOM": f"dr{_GAP}"}
# These are never said alone, but go into messages that are.
_PARTS = (
    "-list", "-place", "-landmark", "-shared-slide", "will.", "changed.", "runners-up.",
    "output.", "own-colour.", *(f"colour-{colour}." for colour in COLOURS),
)  # fmt: skip
# Terms, and the mistakes that only an edition's file can have.
_ONLY_SHOWN = (
    "-", "no-such-edition", "bad-schema", "bad-sides", "bad-file", "bad-cast-size",
    "bad-blank", "bad-length", "bad-text",
)  # fmt: skip
_EVERY_TURN = ("call-", "cry-", "explain-", "power-ice", "turn", "partners-pawn")
# The values that these messages are recorded whole with. Any other is impossible, or is put
# together from other pieces.
_NARROWED: dict[tuple[str, ...], Choices] = {
    ("call-back", "spun-back"): {"number": (4, _GAP)},
    ("goal",): {"count": (1, _GAP)},
    ("tokens-so-far",): {"number": (1, 2, _GAP)},
    ("drew", "played"): {"face": ("sorry", _GAP)},
    ("reason-wrong-count-back",): {"face": (_GAP,)},
    ("reason-goes-back",): {"face": ("4",)},
    ("reason-zoom-goes-home",): {"face": ("zoom", "bonus")},
    ("take-pawn",): {"rank": ("front", "second", "third", "back", "only")},
}


def is_spoken(id: str) -> bool:
    """A message's value and its `.hint` may be said aloud. Other attributes never are."""
    return not id.startswith(_ONLY_SHOWN) and id.partition(".")[2] in ("", "hint")


def script(catalogue: Catalogue) -> dict[str, str]:
    """Each piece's text, by its key."""
    config, colours = (
        voice_config(catalogue.language),
        [Message(f"colour-{each}") for each in COLOURS],
    )
    boards = [Board(built_in(name)) for name in BUILT_IN]
    characters = [character_name(each) for board in boards for each in board.edition.characters]
    usual = {key: [edition_word(key, word) for word in offered] for key, offered in WORDS.items()}
    usual["word"] = [*usual["pawn"], *usual["switch"]]
    named: dict[str, Sequence[Argument]] = {**usual, "character": (*characters, _GAP)}
    named |= dict.fromkeys(("player", "colour", "other"), (*colours, _GAP))
    texts = [
        wording
        for id in _said(catalogue)
        for wording in wordings(catalogue, id, named if id.startswith(_EVERY_TURN) else usual)
    ]
    texts += (text for board in boards for text in _about_a_board(catalogue, board))
    texts += (
        f"{each}."
        for each in (*range(101), *config.hundreds, *config.thousands, *_letters(catalogue))
    )
    animals = [Message(f"animal-{each}") for each in ANIMALS]
    players = [
        *map(catalogue.text, (*colours, *characters, *animals, Message("robot"))),
        *config.names.split(),
    ]
    return _pieces(
        [*texts, *(form for name in players for form in config.forms_of(name))], catalogue
    )


def own_script(catalogue: Catalogue, edition: Edition, setup: Setup) -> list[str]:
    """What a family's names add to that, and then their words for a pawn and a switch."""
    named = (*map(side_name, edition.sides), *map(character_name, edition.characters))
    names = [
        *(seat.sounds_like or seat.name for seat in setup.seats if seat.name),
        *map(catalogue.text, named),
    ]
    texts = [form for name in names for form in voice_config(catalogue.language).forms_of(name)]
    if any(getattr(edition.words, key) not in usual for key, usual in WORDS.items()):
        theirs = {"pawn": [pawn_word(edition)], "switch": [switch_word(edition)]}
        texts += (each for id in _said(catalogue) for each in wordings(catalogue, id, theirs))
    return list(_pieces(texts, catalogue).values())


def _said(catalogue: Catalogue) -> Iterator[str]:
    """Another language has forms of its own, and lacks some of English's."""
    yield from filter(is_spoken, english().ids())
    yield from (id for id in catalogue.ids() if id.startswith(_PARTS))


def wordings(catalogue: Catalogue, id: str, choices: Choices) -> Iterator[str]:
    """Each way that a message can come out. A variable with no `choices` leaves a gap."""
    selectors = Selectors(catalogue, id).keys
    choices = next(({**choices, **few} for ids, few in _NARROWED.items() if id in ids), choices)

    def given(args: dict[str, Argument]) -> Iterator[str]:
        try:
            yield (catalogue.speech if is_spoken(id) else catalogue.text)(Message(id, **args))
        except KeyError as missing:
            name = missing.args[0]
            if name not in selectors:
                raise
            values = choices.get(name) or (*selectors[name], _GAP)
            sounded = [each for each in selectors[name] if each in _SOUNDED_GAPS.values()]
            for value in dict.fromkeys((*values, *sounded)):
                yield from given(args | {name: value})

    return given({})


class Selectors(Visitor):
    """A message's variables, each with the values that give it another wording."""

    def __init__(self, catalogue: Catalogue, id: str) -> None:
        self._catalogue = catalogue
        self.keys: dict[str, dict[Argument, None]] = {}
        self.visit(catalogue.pattern(id))

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.keys.setdefault(node.id.name, {})

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.visit(self._catalogue.pattern(serialize_expression(node)))

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:
        self.generic_visit(node)
        word = node.arguments.positional[0]
        if node.id.name in _SOUNDED_GAPS and isinstance(word, ast.VariableReference):
            self.keys[word.id.name][_SOUNDED_GAPS[node.id.name]] = None

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        self.generic_visit(node)
        if isinstance(node.selector, ast.VariableReference):
            for key in (variant.key for variant in node.variants if not variant.default):
                name = key.name if isinstance(key, ast.Identifier) else key.value
                self.keys[node.selector.id.name][1 if name == "one" else name] = None


def _about_a_board(catalogue: Catalogue, board: Board) -> Iterator[str]:
    """What its cards allow, and the two halves of each place: "3 past", "Red's long slide"."""
    yield from (catalogue.speech(meaning(Names(board), card)) for card in board.cards.values())
    for place in dict.fromkeys(each for route in board.route.values() for each in route):
        term = landmark(board, place)
        if isinstance(mark := term.args.get("landmark"), Message):
            yield from _forms(catalogue, mark)
        yield from _forms(catalogue, Message(term.id, **term.args | {"landmark": _GAP}))


def _forms(catalogue: Catalogue, term: Message) -> Iterator[str]:
    return (catalogue.text(Message(id, **term.args)) for id in catalogue.forms(term.id))


def _letters(catalogue: Catalogue) -> list[str]:
    keys = catalogue.text(Message("keyboard.letters")) + catalogue.text(Message("keyboard.accents"))
    return [key for key in keys if key.isalpha()]


def _pieces(texts: Iterable[str], catalogue: Catalogue) -> dict[str, str]:
    endings = "|".join(map(re.escape, (*voice_config(catalogue.language).endings, "")))
    found: dict[str, str] = {}
    for text in texts:
        for part in re.split(rf"(?:\b[iI]|\b[dD]r)?{_GAP}(?:{endings})\W*?(?=[\w&{_GAP}]|$)", text):
            for sentence in sentences(part):
                if said := words_of(sentence):
                    key = key_of(said)
                    # A whole sentence does better as a part than a part does as a sentence.
                    if not found.get(key, "").endswith("."):
                        found[key] = sentence
    return found


if __name__ == "__main__":
    print("\n".join(script(load_catalogue(*sys.argv[1:2])).values()))
