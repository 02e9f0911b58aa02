"""Where the pawns stand, and the steps that move them."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from companion.editions.model import Colour
from companion.rules.board import HOME, START, Board, Place, Spot, is_safe, spot_of

# Never changed in place. A pawn keeps its index for the whole game.
Pawns = dict[Colour, tuple[Place, ...]]

Action = Literal[
    "enter",
    "forward",
    "back",
    "switch",
    "sorry",
    "zoom",
    "ruling",
    "ice",
    "thaw",
    "fire",
    "dash",
    "bonus",
]
ACTIONS: tuple[Action, ...] = get_args(Action)
Effect = Literal["switched", "slide", "teleport", "bump", "token", "home", "put"]


class Pawn(NamedTuple):
    """One pawn, by its colour and its index in that colour's places."""

    colour: Colour
    number: int


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """One thing that happens to one pawn. `path` runs from where it stood to where it stops."""

    kind: Action | Effect
    colour: Colour
    pawn: int
    path: tuple[Place, ...]

    @property
    def reaches_safety(self) -> bool:
        """Whether it ends in a Safety Zone, and began outside one."""
        return is_safe(self.path[-1]) and not is_safe(self.path[0])


class ImpossiblePositionError(ValueError):
    """The pawns could not stand like this on a real board."""


def moved(pawns: Pawns, colour: Colour, pawn: int, place: Place) -> Pawns:
    """A copy of `pawns` with one pawn on that place. Nothing is checked or bumped."""
    places = list(pawns[colour])
    places[pawn] = place
    after = pawns.copy()
    after[colour] = tuple(places)
    return after


def replay(pawns: Pawns, steps: Iterable[Step]) -> Pawns:
    """The pawns after those steps, each of which puts its pawn at the end of its path."""
    for step in steps:
        pawns = moved(pawns, step.colour, step.pawn, step.path[-1])
    return pawns


def pawn_at(pawns: Pawns, spot: Spot) -> Pawn | None:
    """The pawn on a spot, or None. Of several in Start or Home, it is the first."""
    for colour, places in pawns.items():
        if spot.owner in (None, colour) and spot.place in places:
            return Pawn(colour, places.index(spot.place))
    return None


def all_home(places: Iterable[Place]) -> bool:
    """Whether every one of the places is Home."""
    return {HOME}.issuperset(places)


def layout(pawns: Pawns) -> frozenset[tuple[Colour, tuple[Place, ...]]]:
    """What an onlooker sees: equal for positions that differ only in which pawn is which."""
    return frozenset((colour, tuple(sorted(places, key=str))) for colour, places in pawns.items())


def differences(before: Pawns, after: Pawns) -> tuple[Step, ...]:
    """The fewest pawns to pick up and put down to make `before` look like `after`."""
    steps: list[Step] = []
    for colour, places in before.items():
        wanted = after.get(colour, places)
        strays = [pawn for pawn, place in enumerate(places) if place != wanted[pawn]]
        empty = [wanted[pawn] for pawn in strays]
        for pawn in list(strays):
            if places[pawn] in empty:
                empty.remove(places[pawn])
                strays.remove(pawn)
        steps += (
            Step("put", colour, pawn, (places[pawn], place))
            for pawn, place in zip(strays, empty, strict=True)
        )
    return tuple(steps)


def check_position(board: Board, pawns: Pawns, *, sharing: bool = False) -> None:
    """Raise `ImpossiblePositionError`, naming the cause, unless the pawns fit this board.

    `sharing` lets two pawns stand on one square, as they do when a player forgets a bump.
    """
    if len(pawns) < 2:
        raise ImpossiblePositionError("a game needs the pawns of two to four colours")
    taken: set[Spot] = set()
    for colour, places in pawns.items():
        if len(places) != board.edition.pawns:
            raise ImpossiblePositionError(
                f"{colour} has {len(places)} pawns, and this edition has {board.edition.pawns} each"
            )
        for place in places:
            if not board.has(colour, place):
                raise ImpossiblePositionError(f"this board has no place {place!r} for {colour}")
            if spot_of(colour, place) in taken:
                raise ImpossiblePositionError(f"two pawns are on one square: {place}")
            if place not in (START, HOME) and not sharing:
                taken.add(spot_of(colour, place))
