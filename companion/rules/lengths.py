"""Shorter games. They change only where the pawns begin, and how many have to get Home."""

from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from companion.editions.model import Colour, Edition
from companion.rules.board import START, Board, Place

Length = Literal["short", "medium", "full"]
LENGTHS: tuple[Length, ...] = get_args(Length)
# The kinds of game that have been simulated. An edited edition goes by the one most like it.
Family = Literal["classic", "two-pawns", "tokens", "any-forward", "power-ups"]
USUAL_PAWNS: dict[Family, int] = {
    "classic": 4, "two-pawns": 2, "tokens": 4, "any-forward": 3, "power-ups": 3
}  # fmt: skip
USUAL_SQUARES = 60

# The mean cards for two, three and four players, and for partners.
# `tools.benchmarks.strength cards` prints them.
_CARDS: dict[Family, dict[Length, tuple[int, int, int, int]]] = {
    family: {
        "short": (40, 55, 70, 110),
        "medium": (90, 130, 168, 220),
        "full": (200, 300, 390, 450),
    }
    for family in USUAL_PAWNS
}


class Course(NamedTuple):
    """What a length of game asks of every player."""

    # How many pawns have to be Home to win.
    goal: int
    # Whether one pawn begins outside Start, and another on the first square of its Safety Zone.
    one_out: bool
    one_safe: bool = False


def course(edition: Edition, length: Length) -> Course:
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


def family_of(edition: Edition, *, power_ups: bool) -> Family:
    if power_ups:
        return "power-ups"
    if edition.has_tokens:
        return "tokens"
    if edition.rules.leave_start == "any-forward":
        return "any-forward"
    return "two-pawns" if edition.pawns <= 2 else "classic"


def scale_of(edition: Edition, length: Length, family: Family) -> float:
    """How many pawns have to get Home, as a multiple of what is usual for that family."""
    usual = replace(edition, pawns=USUAL_PAWNS[family])
    return course(edition, length).goal / course(usual, length).goal


def expected_cards(
    edition: Edition, length: Length, players: int, *, teams: bool = False, power_ups: bool = False
) -> int:
    """The cards that such a game takes, on average, until someone has won."""
    family = family_of(edition, power_ups=power_ups)
    cards = _CARDS[family][length][3 if teams else max(players, 2) - 2]
    squares = sum(side.squares for side in edition.sides)
    return round(cards * scale_of(edition, length, family) * squares / USUAL_SQUARES)


def opening(board: Board, colour: Colour, length: Length) -> tuple[Place, ...]:
    """Where a player's pawns begin."""
    wanted = course(board.edition, length)
    out: tuple[Place, ...] = (board.exit[colour],) * wanted.one_out + ("safe1",) * wanted.one_safe
    return out + (START,) * (board.edition.pawns - len(out))
