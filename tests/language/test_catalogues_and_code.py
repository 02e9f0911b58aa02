"""The catalogues are sound, and agree with the code."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import Visitor, parse
from fluent.syntax import ast as fluent

import companion
from companion.editions.default_words import WORDS
from companion.language.catalogue import FOLDER, Catalogue, english, load_catalogue
from companion.language.languages import LANGUAGES
from companion.words.faults import fault_message
from hardware.faults import Fault, FaultKind
from tests.language.built_ids import BUILT
from tests.language.message_flow import TAKE_AN_ID, WRITTEN_OUT, Flow
from tests.support.english import shown

pytestmark = pytest.mark.quick

SOURCES = {
    path: ast.parse(path.read_text()) for path in Path(companion.__file__).parent.rglob("*.py")
}
NODES = [node for tree in SOURCES.values() for node in ast.walk(tree)]
IDS = set(english().ids())


class Mentions(Visitor):
    def __init__(self, node):
        self.variables, self.references, self.functions = set(), set(), set()
        self.terms = set()
        self.visit(node)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(id_of(node))

    def visit_TermReference(self, node):
        self.terms.add(f"-{id_of(node)}")

    def visit_FunctionReference(self, node):
        self.functions.add(node.id.name)
        self.generic_visit(node)


def id_of(reference):
    return reference.id.name + (f".{reference.attribute.name}" if reference.attribute else "")


def entries(language):
    files = (FOLDER / language).glob("*.ftl")
    return [entry for file in files for entry in parse(file.read_text()).body]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_parses_whole_as_it_does_an_entry_at_a_time(language):
    found = entries(language)
    assert [entry.content for entry in found if isinstance(entry, fluent.Junk)] == []
    names = [
        f"-{entry.id.name}" if isinstance(entry, fluent.Term) else entry.id.name
        for entry in found
        if isinstance(entry, fluent.Message | fluent.Term)
    ]
    assert sorted(names) == sorted({id.partition(".")[0] for id in load_catalogue(language).ids()})


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_mentions_only_what_there_is(language):
    mentions, ids = Mentions(entries(language)), set(load_catalogue(language).ids())
    assert mentions.references <= ids | IDS
    forms = {id.partition(".")[2].upper() for id in ids}
    forms |= {id.removeprefix("-with-").upper() for id in ids if id.startswith("-with-")}
    assert mentions.functions <= {"CAPITAL", "SENTENCES", "SOUND", *forms}


def test_every_id_that_the_code_spells_out_is_in_the_catalogue():
    wanted = set()
    for call in (node for node in NODES if isinstance(node, ast.Call)):
        at = TAKE_AN_ID.get(getattr(call.func, "id", None) or getattr(call.func, "attr", None))
        for id in call.args[at : at + 1] if at is not None else ():
            choices = (id.body, id.orelse) if isinstance(id, ast.IfExp) else (id,)
            wanted |= {each.value for each in choices if isinstance(each, ast.Constant)}
    assert len(wanted) > 300
    assert wanted <= IDS | {id.partition(".")[0] for id in IDS}


@cache
def the_code():
    return Flow(SOURCES.values(), BUILT)


def takers_of(form, code):
    """The words that a function of the catalogue, such as PLURAL(), is given."""
    pawns, switches = (
        {f"-own-{key}", *(f"-word-{word}" for word in WORDS[key])} for key in ("pawn", "switch")
    )
    colours = code.made_by("side_name") | {"own-colour"}
    takers = {"a": pawns | switches, "plural": pawns | colours, "at": code.made_by("landmark")}
    # Another language's forms, such as an article, may be on any word that has a use.
    return takers.get(form, code.asked)


def unused(words, code):
    """The ids that the code does not reach, either by itself or through a message that it uses."""
    ids, reached, waiting = set(words.ids()), set(), set(code.asked)
    while waiting:
        reached.add(id := waiting.pop())
        if pattern := words.pattern(id):
            mentions = Mentions(pattern)
            waiting |= mentions.references | mentions.terms
            for form in map(str.lower, mentions.functions):
                waiting |= {f"-with-{form}"}
                waiting |= ids & {f"{word}.{form}" for word in takers_of(form, code)}
            waiting -= reached
    return ids - reached


def test_the_values_of_every_id_that_the_code_builds_are_known():
    assert not the_code().unknown_shapes, (
        "The code makes an id with each of these f-strings. Add it to BUILT in built_ids.py, with "
        "the enum, Literal or table that its values come from, or else WRITTEN_OUT."
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_code_or_another_message_uses_every_message(language):
    assert sorted(unused(load_catalogue(language), the_code())) == [], (
        "Delete these from the catalogues. If one is in use, list its value in built_ids.py, or "
        "annotate what carries it so that message_flow.py can follow it."
    )


PLANTED_CODE = """
def page(title):
    return title.hint, title.part("title"), "spelt", Message("plain").detail

def pages(level):
    page(Message("asked"))
    keys = [Message(f"key-{each}") for each in ("up",)]
    return keys, Message(f"level-{level}"), Message(f"new-{level}")
"""
PLANTED_WORDS = """
asked = { piece } { -term } { A($pawn) }
    .hint = Used
    .title = Used
    .detail = Only another message's is read
plain = Used
    .detail = Used
    .hint = Only another message's is read
    .a = It is no word
piece = Used
-term = Used
-with-a = Used
level-easy = Used
key-up = Used
spelt = The code has this string, but not as an id
level-hard = No such level
key-down = No such key
lost = { lost-piece } { -lost-term }
lost-piece = Only an unused message has it
-lost-term = Only an unused message has it
"""


def test_an_unused_id_of_each_kind_is_found(tmp_path):
    (tmp_path / "planted.ftl").write_text(PLANTED_WORDS)
    code = Flow([ast.parse(PLANTED_CODE)], {"level-{}": ["easy"], "key-{}": WRITTEN_OUT})
    assert code.unknown_shapes == {"new-{}"}
    assert unused(Catalogue(tmp_path), code) == {
        "asked.detail", "plain.hint", "plain.a", "spelt", "level-hard", "key-down", "lost",
        "lost-piece", "-lost-term",
    }  # fmt: skip


@pytest.mark.parametrize("kind", get_args(FaultKind))
def test_every_fault_of_a_driver_has_words(kind):
    assert shown(fault_message(Fault(kind, "it")))


def variables(words, id):
    mentions = Mentions(words.pattern(id))
    return mentions.variables.union(*(variables(words, each) for each in mentions.references))


def test_each_language_has_a_catalogue():
    assert sorted(LANGUAGES) == sorted(folder.name for folder in FOLDER.iterdir())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_is_whole(language):
    pieces_of_english = Mentions(entries("en")).references
    assert IDS - set(load_catalogue(language).ids()) <= pieces_of_english


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_asks_only_for_what_the_code_gives(language):
    """`Names.message` adds four arguments, and a player always comes with their colour."""
    bare = {
        call.args[0].value
        for call in NODES
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", None) == "Message"
        and isinstance(call.args[0], ast.Constant)
    }
    words = load_catalogue(language)
    for id in IDS & set(words.ids()):
        name = id.partition(".")[0]
        given = set().union(*(variables(english(), each) for each in english().forms(name)))
        given |= {"colour"} if given & {"player", "other"} else set()
        given |= set() if {id, name} & bare else {"pawn", "switch", "chance", "speaker"}
        assert variables(words, id) <= given, id


def test_french_never_leaves_a_mark_to_begin_a_line():
    files = (FOLDER / "fr").glob("*.ftl")
    lines = [line for file in files for line in file.read_text().splitlines() if line[:1] != "#"]
    assert [line for line in lines if re.search(" [!?:;»]|« ", line)] == []
