"""Checks that an edition is well formed. Whether it can be won is for the rules to say."""

import unicodedata
from itertools import pairwise

from companion.editions.default_words import side_name
from companion.editions.model import COLOURS, SCHEMA, Chance, Edition, Side
from companion.language.errors import ExplainedError
from companion.language.message import Argument, Message, own_words

SQUARES = range(8, 31)
SAFETY_LENGTH = range(1, 11)
PAWNS = range(1, 7)
FACE_COUNT = range(13)
TOKEN_COUNT = range(61)
CANDACE_COUNT = range(7)
TO_ZOOM = range(1, 6)
MOST_SLIDES = 4
MOST_WEDGES = 24
LONGEST_NAME = 20
# The optional keys of an edition's `words`, and the word that each is a form of.
WORD_FORMS = {"pawns": "pawn", "a_pawn": "pawn", "a_switch": "switch"}
LONGEST_TITLE = 60

# Invisible, but part of some emoji and of Persian and Indic spelling.
_JOINERS = dict.fromkeys((0x200C, 0x200D))


class EditionError(ExplainedError, ValueError):
    """An edition is badly formed, or cannot be played.

    Its `message` names the key that is wrong and what was expected of it. `plain` says the same in
    one sentence with no keys in it, for the touch editor.
    """

    def __init__(self, plain: Message, message: Message | None = None) -> None:
        super().__init__(message or plain.detail)
        self.plain = plain


def check_form(edition: Edition) -> None:
    if edition.schema not in range(1, SCHEMA + 1):
        raise EditionError(Message("bad-schema", wanted=SCHEMA, found=edition.schema))
    if sorted(edition.colours) != sorted(COLOURS):
        found = ", ".join(edition.colours[:8]) or Message("found.none")
        raise EditionError(Message("bad-sides", wanted=", ".join(COLOURS), found=found))
    _check_names(edition)
    _check_characters(edition)
    _within("pawns", edition.pawns, PAWNS, "pawns")
    _check_chance(edition.chance)
    _within("tokens.characters", edition.tokens.characters, TOKEN_COUNT, "tokens")
    _within("tokens.candace", edition.tokens.candace, CANDACE_COUNT, "candace")
    _within("tokens.to_zoom", edition.tokens.to_zoom, TO_ZOOM, "zoom")
    for side in edition.sides:
        _check_side(side)
        _check_slides(side)
    _check_portals(edition.sides)


def is_text(char: str) -> bool:
    """Whether a character is printable, or a space of any width."""
    return char.isprintable() or unicodedata.category(char) == "Zs"


def _check_names(edition: Edition) -> None:
    _text("name", edition.name, "name", LONGEST_TITLE)
    if edition.name.startswith(".") or {"/", "\\"} & set(edition.name):
        raise EditionError(Message("bad-file-name", found=repr(edition.name)))
    _text("title", edition.title, "title", LONGEST_TITLE)
    _text("words.pawn", edition.words.pawn, "pawn")
    _text("words.switch", edition.words.switch, "switch")
    for key, what in WORD_FORMS.items():
        if form := getattr(edition.words, key):
            _text(f"words.{key}", form, what, LONGEST_NAME + len("an "))
    for side in edition.sides:
        _text(f"sides.{side.colour}.name", side.name, "colour")
    _all_differ([side.name for side in edition.sides], "bad-same-colours")


def _check_characters(edition: Edition) -> None:
    cast = edition.characters
    if len(cast) not in (0, len(COLOURS)):
        raise EditionError(Message("bad-cast-size", found=len(cast)))
    for character in cast:
        _text("characters", character, "character")
    _all_differ(list(cast), "bad-same-characters")
    if not any(side.character for side in edition.sides):
        return
    for side in edition.sides:
        if not side.character:
            raise _about(side, "character", "bad-no-character")
        if side.character not in cast:
            found, wanted = repr(side.character[:40]), ", ".join(cast)
            raise _about(
                side, "character", "bad-character", count=len(cast), wanted=wanted, found=found
            )
    _all_differ([side.character for side in edition.sides], "bad-shared-character")


def _check_chance(chance: Chance) -> None:
    for face, count in chance.faces.items():
        _within(f"chance.faces.{face}", count, FACE_COUNT, "faces")
    total = len(chance.all_faces)
    if not total:
        raise EditionError(Message("bad-no-faces"))
    if chance.kind == "spinner" and total > MOST_WEDGES:
        raise EditionError(Message("bad-wedges", most=MOST_WEDGES, found=total))


def _check_side(side: Side) -> None:
    key, colour, between = f"sides.{side.colour}", side_name(side), range(1, side.squares)
    _within(f"{key}.squares", side.squares, SQUARES, "squares", colour)
    _within(f"{key}.start_exit", side.start_exit, between, "exit", colour)
    _within(f"{key}.safety_entry", side.safety_entry, between, "entry", colour)
    if side.start_exit == side.safety_entry:
        raise _about(side, "safety_entry", "bad-shared-exit", found=side.start_exit)
    _within(f"{key}.safety_length", side.safety_length, SAFETY_LENGTH, "zone", colour)
    for index, offset in enumerate(side.token_spaces):
        _within(f"{key}.token_spaces", offset, range(side.squares), "token-space", colour)
        if offset in side.token_spaces[:index]:
            raise _about(side, "token_spaces", "bad-shared-token-space", found=offset)


def _check_slides(side: Side) -> None:
    key, colour = f"sides.{side.colour}.slides", side_name(side)
    if len(side.slides) > MOST_SLIDES:
        raise _about(side, "slides", "bad-slide-count", most=MOST_SLIDES, found=len(side.slides))
    for slide in side.slides:
        _within(f"{key}.start", slide.start, range(side.squares - 1), "slide", colour)
        _within(f"{key}.end", slide.end, range(slide.start + 1, side.squares), "slide", colour)
        if len(set(slide.colours)) < len(slide.colours):
            raise _about(
                side, "slides.colours", "bad-slide-colours", found=", ".join(slide.colours[:8])
            )
    for one, other in pairwise(sorted(side.slides, key=lambda slide: slide.start)):
        if other.start <= one.end:
            ends = {
                "start": one.start,
                "end": one.end,
                "next_start": other.start,
                "next_end": other.end,
            }
            raise _about(side, "slides", "bad-overlap", **ends)


def _check_portals(sides: tuple[Side, ...]) -> None:
    for side, opposite in zip(sides, sides[2:] + sides[:2], strict=True):
        if side.portal is None:
            continue
        if side.portal not in [slide.end for slide in side.slides]:
            raise _about(side, "portal", "bad-portal", found=side.portal)
        if opposite.portal is None:
            key, names = f"sides.{opposite.colour}.portal", (side_name(side), side_name(opposite))
            raise EditionError(
                Message(
                    "bad-lone-portal", key=key, side=side.colour, colour=names[0], other=names[1]
                )
            )


def _about(side: Side, key: str, id: str, /, **args: Argument) -> EditionError:
    return EditionError(
        Message(id, key=f"sides.{side.colour}.{key}", colour=side_name(side), **args)
    )


def _within(key: str, value: int, allowed: range, what: str, colour: Argument = "") -> None:
    if value not in allowed:
        limits = {"least": allowed[0], "most": allowed[-1]}
        raise EditionError(
            Message("bad-number", key=key, found=value, what=what, colour=colour, **limits)
        )


def _text(key: str, text: str, what: str, longest: int = LONGEST_NAME) -> None:
    visible = text.translate(_JOINERS)
    if not visible.strip():
        raise EditionError(Message("bad-blank", key=key, what=what))
    if len(text) > longest:
        raise EditionError(Message("bad-length", key=key, what=what, most=longest, found=len(text)))
    if not all(map(is_text, visible)):
        raise EditionError(Message("bad-text", key=key, what=what, found=repr(text)))


def _all_differ(names: list[str], id: str) -> None:
    """Refuse the first name that sounds like an earlier one."""
    sounds = [name.casefold().split() for name in names]
    for at, name in enumerate(names):
        if sounds[at] in sounds[:at]:
            raise EditionError(
                Message(id, name=own_words(name, Message("the-same")), found=repr(name))
            )
