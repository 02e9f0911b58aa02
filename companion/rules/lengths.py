"""Shorter games. They change only where the pawns begin, and how many have to get Home."""

from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from companion.editions.model import Colour, Edition
from companion.rules.board import START, Board, Place

Length = Literal["short", "medium", "full"]
LENGTHS: tuple[Length, ...] = get_args(Length)
# The kinds of game that have been simulated. An edited edition goes by the one most like it.
Archetype = Literal["classic", "two-pawns", "tokens", "any-forward", "power-ups"]
USUAL_PAWNS: dict[Archetype, int] = {
    "classic": 4, "two-pawns": 2, "tokens": 4, "any-forward": 3, "power-ups": 3
}  # fmt: skip
USUAL_SQUARES = 60

# The mean cards for two, three and four players, and for partners.
# `tools.benchmarks.strength cards` prints them.
_CARDS: dict[Archetype, dict[Length, tuple[int, int, int, int]]] = {
    "classic": {
        "short": (49, 57, 66, 102),
        "medium": (93, 137, 166, 195),
        "full": (186, 290, 391, 390),
    },
    "two-pawns": {
        "short": (41, 58, 69, 96),
        "medium": (58, 83, 98, 120),
        "full": (90, 140, 169, 188),
    },
    "tokens": {
        "short": (26, 37, 40, 71),
        "medium": (55, 75, 94, 134),
        "full": (106, 158, 203, 235),
    },
    "power-ups": {
        "short": (46, 62, 72, 121),
        "medium": (64, 96, 125, 179),
        "full": (92, 142, 201, 231),
    },
    "any-forward": {
        "short": (52, 67, 82, 139),
        "medium": (83, 118, 162, 219),
        "full": (110, 169, 228, 282),
    },
}


class Course(NamedTuple):
    """What a length of game asks of every player."""

    # How many pawns have to be Home to win.
    goal: int
    # Whether one pawn begins outside Start, and another on the first square of its Safety Zone.
    one_out: bool
    one_safe: bool = False


def course(edition: Edition, length: Length) -> Course:
    """How a game of that length begins on that edition, and what it takes to win."""
    if length == "full":
        return Course(edition.pawns, edition.rules.one_pawn_starts_out)
    if length == "short" or edition.pawns == 1:
        return Course(1, one_out=True)
    if edition.pawns == 2:  # a goal of one would be no longer than a short game
        return Course(2, one_out=False, one_safe=True)
    return Course((edition.pawns + 1) // 2, one_out=True)


def lengths_of(edition: Edition) -> tuple[Length, ...]:
    """The lengths that really differ on this edition, shortest first."""
    if edition.pawns > 1:
        return LENGTHS
    return ("full",) if edition.rules.one_pawn_starts_out else ("short", "full")


def archetype_of(edition: Edition, *, power_ups: bool) -> Archetype:
    """The kind of simulated game that this one is most like."""
    if power_ups:
        return "power-ups"
    if edition.has_tokens:
        return "tokens"
    if edition.rules.leave_start == "any-forward":
        return "any-forward"
    return "two-pawns" if edition.pawns <= 2 else "classic"


def scale_of(edition: Edition, length: Length, archetype: Archetype) -> float:
    """How many pawns have to get Home, as a multiple of what is usual for that archetype."""
    usual = replace(edition, pawns=USUAL_PAWNS[archetype])
    return course(edition, length).goal / course(usual, length).goal


def expected_cards(
    edition: Edition, length: Length, players: int, *, teams: bool = False, power_ups: bool = False
) -> int:
    """The cards that such a game takes, on average, until someone has won."""
    archetype = archetype_of(edition, power_ups=power_ups)
    cards = _CARDS[archetype][length][3 if teams else max(players, 2) - 2]
    squares = sum(side.squares for side in edition.sides)
    return round(cards * scale_of(edition, length, archetype) * squares / USUAL_SQUARES)


def opening(board: Board, colour: Colour, length: Length) -> tuple[Place, ...]:
    """Where a player's pawns begin."""
    wanted = course(board.edition, length)
    out: tuple[Place, ...] = ()
    if wanted.one_out:
        out += (board.exit[colour],)
    if wanted.one_safe:
        out += ("safe1",)
    return out + (START,) * (board.edition.pawns - len(out))
