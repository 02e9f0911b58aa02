"""One language's messages, from a folder of Fluent files.

Parsing them all would take a quarter of the app's start-up, so the files are only cut into entries,
and each is parsed when it is first used.
"""

import re
import threading
import time
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import cast

from fluent.syntax import FluentParser, ast

from companion.language.languages import ENGLISH
from companion.language.message import DISTINCT, Argument, Message
from companion.language.word_forms import first_sound, sound_alike

FOLDER = Path(__file__).with_name("catalogues")
_ENTRY_START = re.compile(r"^(-?[a-zA-Z][\w-]*) *=", re.MULTILINE)
_SENTENCE_ENDS = (".", "!", "?", "…")
_parser = FluentParser(with_spans=False)

Arguments = dict[str, Argument]


class Catalogue:
    """Turns messages into one language's text. Whatever it lacks comes from the `fallback`."""

    def __init__(self, folder: Path, fallback: "Catalogue | None" = None) -> None:
        self.folder, self._fallback = folder, fallback
        self._is_read_ahead = False
        self._parsed: dict[str, dict[str, ast.Pattern]] = {}

    @property
    def language(self) -> str:
        return self.folder.name

    def text(self, message: Message) -> str:
        """As it is shown."""
        message = self._chosen(message)
        return self._filled(message.id, message.args)

    def speech(self, message: Message) -> str:
        """As it is said: a heading or a label gets the capital and the stop of a sentence."""
        text = _capital(self.text(message))
        if not text or text.endswith(_SENTENCE_ENDS):
            return text
        return self._filled("-sentence", {"text": text})

    def read_ahead(self, files: tuple[str, ...]) -> None:
        """Parse those files in the background, so that no message of theirs holds up a frame."""

        def read() -> None:
            for file in files:
                for name in _entries_in(self.folder / f"{file}.ftl"):
                    self._entry(name)
                    time.sleep(0.001)  # the drawing thread's turn

        if not self._is_read_ahead:
            self._is_read_ahead = True
            threading.Thread(target=read, name="catalogue", daemon=True).start()

    def ids(self) -> Iterator[str]:
        for name in self._sources:
            yield from self._entry(name)

    def forms(self, name: str) -> list[str]:
        """The ids of a message and of its attributes."""
        return list(self._entry(name))

    def pattern(self, id: str) -> ast.Pattern | None:
        own = self._entry(id.partition(".")[0]).get(id)
        return own or (self._fallback.pattern(id) if self._fallback else None)

    @cached_property
    def _sources(self) -> dict[str, str]:
        sources: dict[str, str] = {}
        for file in sorted(self.folder.glob("*.ftl")):
            sources |= _entries_in(file)
        return sources

    def _entry(self, name: str) -> dict[str, ast.Pattern]:
        """The value and the attributes of a message or a term, by their ids."""
        if name not in self._parsed:
            entry = _parser.parse_entry(f"{name} ={self._sources.get(name, '')}")
            found = {}
            if isinstance(entry, ast.Message | ast.Term):
                found = {name: entry.value} if entry.value else {}
                found |= {f"{name}.{each.id.name}": each.value for each in entry.attributes}
            self._parsed[name] = found
        return self._parsed[name]

    def _filled(self, id: str, args: Arguments) -> str:
        pattern = self.pattern(id)
        if pattern is None:
            raise KeyError(f"no catalogue has the message {id}")
        return self._written(pattern, args)

    def _written(self, pattern: ast.Pattern, args: Arguments) -> str:
        return "".join(
            each.value
            if isinstance(each, ast.TextElement)
            else self._as_text(self._value(each, args))
            for each in pattern.elements
        )

    def _value(self, node: ast.SyntaxNode, args: Arguments) -> Argument:
        match node:
            case ast.Placeable():
                return self._value(node.expression, args)
            case ast.VariableReference():
                return args[node.id.name]
            case ast.SelectExpression():
                return self._written(self._variant(node, self._value(node.selector, args)), args)
            case ast.MessageReference():
                return Message(_id_of(node), **args)
            case ast.TermReference():
                named = node.arguments.named if node.arguments else []
                given = {each.name.name: self._value(each.value, args) for each in named}
                return Message(f"-{_id_of(node)}", **given)
            case ast.FunctionReference():
                return self._called(node.id.name, self._value(node.arguments.positional[0], args))
            case ast.StringLiteral():
                return node.parse()["value"]
            case ast.NumberLiteral():
                return int(node.value)
        raise TypeError(f"a catalogue cannot hold {node}")

    def _called(self, function: str, value: Argument) -> Argument:
        """Any function but the first three gives a form of a word.

        A($pawn) is the word's `.a`, or else the term `-with-a` around it, or else the word itself.
        """
        if function == "CAPITAL":
            return _capital(self._as_text(value))
        if function == "SENTENCES" and isinstance(value, tuple):
            return " ".join(map(self.speech, value))
        if function == "SOUND":
            return first_sound(self._as_text(value), self.language)
        if isinstance(value, Message):
            value = self._chosen(value)
            # A form never comes from the fallback alone, or a word would be half translated.
            owner = self if self._entry(value.id) or not self._fallback else self._fallback
            if (form := value.part(function.lower())).id in owner._entry(value.id):
                return form
        term = f"-with-{function.lower()}"
        return Message(term, word=value) if self._entry(term) else value

    def _chosen(self, message: Message) -> Message:
        """Settle a `distinct` name, which only a language can."""
        if message.id != DISTINCT:
            return message
        name, instead, *others = cast("tuple[Message, ...]", message.args["names"])
        text = self.text(name)
        is_taken = any(sound_alike(text, self.text(other), self.language) for other in others)
        return self._chosen(instead if is_taken else name)

    def _variant(self, choice: ast.SelectExpression, value: Argument) -> ast.Pattern:
        variants = {_key_of(variant): variant.value for variant in choice.variants}
        if value is True:
            key = "yes"
        elif value is False:
            key = "no"
        else:
            key = self._as_text(value)
        if key not in variants and type(value) is int:
            key = self._filled("-plural", {"number": key})
        return variants.get(key) or next(each.value for each in choice.variants if each.default)

    def _as_text(self, value: Argument) -> str:
        if isinstance(value, Message):
            return self.text(value)
        if not isinstance(value, tuple):
            # A file's name that is not UTF-8 has characters that nothing can draw or print.
            return str(value).encode(errors="replace").decode()
        text, *rest = map(self.text, value)
        for number, item in enumerate(rest, 1):
            text = self._filled("-list", {"head": text, "item": item, "last": number == len(rest)})
        return text


@cache
def load_catalogue(language: str = ENGLISH) -> Catalogue:
    return Catalogue(FOLDER / language, None if language == ENGLISH else english())


def english() -> Catalogue:
    """The language of output for programs, and of whatever another catalogue lacks."""
    return load_catalogue(ENGLISH)


def _entries_in(file: Path) -> dict[str, str]:
    _, *pieces = _ENTRY_START.split(file.read_text(encoding="utf-8"))
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


def _capital(text: str) -> str:
    # Spanish opens a question or a cry with a mark, and the capital comes after it.
    start = len(text) - len(text.lstrip("¿¡"))
    return text[:start] + text[start : start + 1].upper() + text[start + 1 :]


def _id_of(reference: ast.MessageReference | ast.TermReference) -> str:
    return reference.id.name + (f".{reference.attribute.name}" if reference.attribute else "")


def _key_of(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
