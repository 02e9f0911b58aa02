"""Checks that an edition describes a board that can be played."""

from itertools import pairwise

from companion.rules.board import START, Board, Place
from companion.rules.edition import COLOURS, SCHEMA, Chance, Edition, Side, Tokens
from companion.rules.playability import can_leave_start, dead_end, gains_ground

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
LONGEST_TITLE = 60

# Invisible, but part of some emoji and of Persian and Indic spelling.
_JOINERS = dict.fromkeys((0x200C, 0x200D))


class EditionError(ValueError):
    """Names the key that is wrong and what was expected of it.

    `plain` says the same in one sentence with no keys in it, for the touch editor.
    """

    def __init__(self, message: str, plain: str = "That edition can't be used.") -> None:
        super().__init__(message)
        self.plain = plain


def check_edition(edition: Edition) -> None:
    if edition.schema != SCHEMA:
        raise EditionError(
            f"schema: expected {SCHEMA}, found {edition.schema}",
            "This edition is for another version of Sorry Companion.",
        )
    if sorted(edition.colours) != sorted(COLOURS):
        raise EditionError(
            f"sides: expected one side for each of {', '.join(COLOURS)}, "
            f"found {', '.join(edition.colours[:8]) or 'none'}",
            "The board needs one side of each colour.",
        )
    _check_names(edition)
    _check_characters(edition)
    _within("pawns", edition.pawns, PAWNS, "Each player needs {} pawns.")
    _check_chance(edition.chance)
    _check_tokens(edition.tokens)
    for side in edition.sides:
        _check_side(side)
        _check_slides(side)
    _check_portals(edition.sides)
    _check_playable(Board(edition))


def _check_names(edition: Edition) -> None:
    _text("name", edition.name, "The edition's name", LONGEST_TITLE)
    if edition.name.startswith(".") or {"/", "\\"} & set(edition.name):
        raise EditionError(
            f"name: expected one that a file can have, found {edition.name!r}",
            "The edition's name can't begin with a dot or have a slash in it.",
        )
    _text("title", edition.title, "The edition's title", LONGEST_TITLE)
    _text("words.pawn", edition.words.pawn, "The word for a pawn")
    _text("words.switch", edition.words.switch, "The word for a switch")
    for side in edition.sides:
        _text(f"sides.{side.colour}.name", side.name, "A colour's name")
    if twice := _repeated([side.name for side in edition.sides]):
        raise EditionError(
            f"sides.name: expected a different name for each side, found {twice!r} twice",
            f"Two colours are both called {twice}.",
        )


def _check_characters(edition: Edition) -> None:
    cast = edition.characters
    if len(cast) not in (0, len(COLOURS)):
        raise EditionError(
            f"characters: expected four names or none, found {len(cast)}",
            "There must be four characters, or none.",
        )
    for character in cast:
        _text("characters", character, "A character's name")
    if twice := _repeated(list(cast)):
        raise EditionError(
            f"characters: expected four different names, found {twice!r} twice",
            f"Two characters are both called {twice}.",
        )
    if not any(side.character for side in edition.sides):
        return
    for side in edition.sides:
        key = f"sides.{side.colour}.character"
        if side.character and side.character not in cast:
            expected = f"one of {', '.join(cast)}" if cast else "none, as there are no characters"
            raise EditionError(
                f"{key}: expected {expected}, found {side.character[:40]!r}",
                f"{side.name}'s character is not in this set.",
            )
        if not side.character:
            raise EditionError(
                f"{key}: expected a character on all four sides or on none",
                f"{side.name} needs a character too.",
            )
    if twice := _repeated([side.character for side in edition.sides]):
        raise EditionError(
            f"sides.character: expected a different one on each side, found {twice!r} twice",
            f"{twice} can't have two colours.",
        )


def _check_chance(chance: Chance) -> None:
    for face, count in chance.faces.items():
        _within(f"chance.faces.{face}", count, FACE_COUNT, "There can be {} of each face.")
    total = len(chance.all_faces)
    if not total:
        raise EditionError(
            "chance.faces: expected at least one face", "There is nothing to draw or spin."
        )
    if chance.kind == "spinner" and total > MOST_WEDGES:
        raise EditionError(
            f"chance.faces: expected at most {MOST_WEDGES} wedges on a spinner, found {total}",
            f"A spinner can have {MOST_WEDGES} wedges at most.",
        )


def _check_tokens(tokens: Tokens) -> None:
    _within("tokens.characters", tokens.characters, TOKEN_COUNT, "There can be {} tokens.")
    _within("tokens.candace", tokens.candace, CANDACE_COUNT, "There can be {} Candace tokens.")
    _within("tokens.to_zoom", tokens.to_zoom, TO_ZOOM, "A trip Home can cost {} tokens.")


def _check_side(side: Side) -> None:
    key, own = f"sides.{side.colour}", f"{side.name}'s"
    _within(f"{key}.squares", side.squares, SQUARES, f"{own} side needs {{}} squares.")
    between = range(1, side.squares)
    on_side = "must be between the corners of its side."
    _within(f"{key}.start_exit", side.start_exit, between, f"{own} Start {on_side}")
    _within(f"{key}.safety_entry", side.safety_entry, between, f"{own} Safety Zone {on_side}")
    if side.start_exit == side.safety_entry:
        raise EditionError(
            f"{key}.safety_entry: expected a different square from start_exit, "
            f"found {side.start_exit} for both",
            f"{own} Start and Safety Zone can't share a square.",
        )
    length = f"{own} Safety Zone needs {{}} squares."
    _within(f"{key}.safety_length", side.safety_length, SAFETY_LENGTH, length)
    for index, offset in enumerate(side.token_spaces):
        off_side = f"One of {own} token spaces is off its side."
        _within(f"{key}.token_spaces", offset, range(side.squares), off_side)
        if offset in side.token_spaces[:index]:
            raise EditionError(
                f"{key}.token_spaces: expected each square once, found {offset} twice",
                f"Two of {own} token spaces are on one square.",
            )


def _check_slides(side: Side) -> None:
    key, own = f"sides.{side.colour}.slides", f"{side.name}'s"
    if len(side.slides) > MOST_SLIDES:
        raise EditionError(
            f"{key}: expected at most {MOST_SLIDES} slides, found {len(side.slides)}",
            f"A side can have {MOST_SLIDES} slides at most.",
        )
    for slide in side.slides:
        plain = f"{own} slides must run clockwise and end before the next corner."
        _within(f"{key}.start", slide.start, range(side.squares - 1), plain)
        _within(f"{key}.end", slide.end, range(slide.start + 1, side.squares), plain)
    for one, other in pairwise(sorted(side.slides, key=lambda slide: slide.start)):
        if other.start <= one.end:
            raise EditionError(
                f"{key}: expected slides that do not overlap, "
                f"found {one.start} to {one.end} and {other.start} to {other.end}",
                f"Two of {own} slides overlap.",
            )


def _check_portals(sides: tuple[Side, ...]) -> None:
    for side, opposite in zip(sides, sides[2:] + sides[:2], strict=True):
        if side.portal is None:
            continue
        if side.portal not in [slide.end for slide in side.slides]:
            raise EditionError(
                f"sides.{side.colour}.portal: expected the end of a slide, found {side.portal}",
                f"{side.name}'s portal must be at the end of a slide.",
            )
        if opposite.portal is None:
            raise EditionError(
                f"sides.{opposite.colour}.portal: expected a portal, "
                f"because the opposite side, {side.colour}, has one",
                f"{side.name}'s portal needs one opposite it, on {opposite.name}'s side.",
            )


def _check_playable(board: Board) -> None:
    for side in board.edition.sides:
        if not can_leave_start(board, side.colour):
            needed = "a 1 or a 2" if board.rules.leave_start == "one-or-two" else "a forward move"
            raise EditionError(
                f"chance.faces: expected {needed}; without one there is no way out of Start",
                f"Nobody can leave Start without {needed}.",
            )
        place = dead_end(board, side.colour)
        if place is not None:
            where = _where(board, place)
            raise EditionError(
                f"chance.faces: expected faces that can bring every pawn Home; "
                f"a {side.colour} pawn cannot reach Home from {where}",
                f"{side.name} could never get Home from {where}.",
            )
    if not gains_ground(board):
        raise EditionError(
            "chance.faces: expected faces that add up to more steps forward than back",
            "With so many 4s, the pawns would go backward more than forward.",
        )


def _where(board: Board, place: Place) -> str:
    if isinstance(place, str):
        return "Start" if place == START else f"safe space {place.removeprefix('safe')}"
    side = board.edition.side(board.side_of(place))
    offset = place - board.corner[side.colour]
    return f"{offset} past {side.name}'s corner" if offset else f"{side.name}'s corner"


def _within(key: str, value: int, allowed: range, plain: str) -> None:
    """A `{}` in `plain` stands for the range."""
    if value not in allowed:
        limits = f"{allowed[0]} to {allowed[-1]}"
        raise EditionError(f"{key}: expected {limits}, found {value}", plain.replace("{}", limits))


def _text(key: str, text: str, what: str, longest: int = LONGEST_NAME) -> None:
    visible = text.translate(_JOINERS)
    if not visible.strip():
        raise EditionError(f"{key}: expected some text, found none", f"{what} can't be blank.")
    if len(text) > longest:
        raise EditionError(
            f"{key}: expected at most {longest} characters, found {len(text)}",
            f"{what} can have {longest} letters at most.",
        )
    if not visible.isprintable():
        raise EditionError(
            f"{key}: expected no control characters, found {text!r}",
            f"{what} has something in it that can't be shown.",
        )


def _repeated(names: list[str]) -> str | None:
    """The first name that sounds like an earlier one."""
    sounds = [name.casefold().split() for name in names]
    return next((name for at, name in enumerate(names) if sounds[at] in sounds[:at]), None)
