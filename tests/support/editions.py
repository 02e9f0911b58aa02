"""Editions for tests, beyond the built-in ones."""

from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.model import Side, Slide

_LOPSIDED_SIDES = (
    Side("green", "Lime", 11, 3, 1, 3, (Slide(5, 8),), 8, (0,)),
    Side("red", "Cherry", 13, 5, 2, 4, (Slide(1, 3), Slide(8, 11)), None, (6,)),
    Side("yellow", "Lemon", 10, 4, 2, 6, (Slide(5, 7),), 7, ()),
    Side("blue", "Plum", 12, 4, 3, 2, (), None, (0, 9)),
)


def lopsided(name):
    """A built-in edition's rules on a board of 46 squares with no two sides alike."""
    return replace(built_in(name), name=f"lopsided-{name}", sides=_LOPSIDED_SIDES, pawns=3)


EDITIONS = [*map(built_in, BUILT_IN), *map(lopsided, BUILT_IN)]


def name_of(edition):
    return edition.name
