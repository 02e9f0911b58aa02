"""Shorter games. They change only where the pawns begin, and how many have to get Home."""

from typing import Literal, NamedTuple, get_args

from companion.editions.model import Colour, Edition
from companion.rules.board import START, Board, Place

Length = Literal["short", "medium", "full"]
LENGTHS: tuple[Length, ...] = get_args(Length)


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


def opening(board: Board, colour: Colour, length: Length) -> tuple[Place, ...]:
    """Where a player's pawns begin."""
    wanted = course(board.edition, length)
    out: tuple[Place, ...] = (board.exit[colour],) * wanted.one_out + ("safe1",) * wanted.one_safe
    return out + (START,) * (board.edition.pawns - len(out))
