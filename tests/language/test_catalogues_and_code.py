"""The catalogues are sound, and agree with the code."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import Visitor, parse
from fluent.syntax import ast as fluent

import companion
from companion.language.catalogue import FOLDER, english, load_catalogue
from companion.language.languages import LANGUAGES
from companion.words.faults import fault_message
from hardware.faults import Fault, FaultKind
from tests.support.english import shown

SOURCES = {
    path: ast.parse(path.read_text()) for path in Path(companion.__file__).parent.rglob("*.py")
}
NODES = [node for tree in SOURCES.values() for node in ast.walk(tree)]
IDS = set(english().ids())
# These take an id, as the argument in this place.
TAKE_AN_ID = {"Message": 0, "message": 0, "about": 1}


class Mentions(Visitor):
    def __init__(self, node):
        self.variables, self.references, self.functions = set(), set(), set()
        self.visit(node)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))

    def visit_FunctionReference(self, node):
        self.functions.add(node.id.name)
        self.generic_visit(node)


def entries(language):
    files = (FOLDER / language).glob("*.ftl")
    return [entry for file in files for entry in parse(file.read_text()).body]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_parses_whole_as_it_does_an_entry_at_a_time(language):
    found = entries(language)
    assert [entry.content for entry in found if isinstance(entry, fluent.Junk)] == []
    names = [
        "-" * isinstance(entry, fluent.Term) + entry.id.name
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


def test_the_code_or_another_message_uses_every_message():
    spelt = {node.value for node in NODES if isinstance(node, ast.Constant)}
    stems = tuple(
        node.values[0].value
        for node in NODES
        if isinstance(node, ast.JoinedStr) and isinstance(node.values[0], ast.Constant)
    )
    used = spelt | Mentions(entries("en")).references

    def is_used(id):
        name, _, attribute = id.partition(".")
        as_a_part = (
            bool(attribute)
            and attribute in {"hint", "detail", "a", "at", "plural", *spelt}
            and is_used(name)
        )
        return id in used or id.startswith(stems) or as_a_part

    assert sorted(id for id in IDS if not is_used(id)) == []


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
