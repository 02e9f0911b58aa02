"""Checks that an edition describes a board that can be played."""

from itertools import pairwise

from companion.rules.edition import COLOURS, SCHEMA, Edition, Side


class EditionError(ValueError):
    """Names the key that is wrong and what was expected of it."""


def check_edition(edition: Edition) -> None:
    if edition.schema != SCHEMA:
        raise EditionError(f"schema: expected {SCHEMA}, found {edition.schema}")
    if sorted(edition.colours) != sorted(COLOURS):
        raise EditionError(f"sides: expected one side for each of {', '.join(COLOURS)}")
    _within("pawns", edition.pawns, 1, 6)
    for face, count in edition.chance.faces.items():
        _within(f"chance.faces.{face}", count, 0, 50)
    if not edition.chance.all_faces:
        raise EditionError("chance.faces: expected at least one face")
    for side in edition.sides:
        _check_side(side)


def _check_side(side: Side) -> None:
    key = f"sides.{side.colour}"
    _within(f"{key}.squares", side.squares, 8, 40)
    last = side.squares - 1
    _within(f"{key}.start_exit", side.start_exit, 1, last)
    _within(f"{key}.safety_entry", side.safety_entry, 1, last)
    _within(f"{key}.safety_length", side.safety_length, 1, 12)
    for offset in side.token_spaces:
        _within(f"{key}.token_spaces", offset, 0, last)
    for slide in side.slides:
        _within(f"{key}.slides.start", slide.start, 0, last - 1)
        _within(f"{key}.slides.end", slide.end, slide.start + 1, last)
    for one, other in pairwise(sorted(side.slides, key=lambda slide: slide.start)):
        if other.start <= one.end:
            raise EditionError(f"{key}.slides: expected slides that do not overlap")
    if side.portal is not None and side.portal not in [slide.end for slide in side.slides]:
        raise EditionError(f"{key}.portal: expected the end of a slide, found {side.portal}")


def _within(key: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise EditionError(f"{key}: expected {low} to {high}, found {value}")
