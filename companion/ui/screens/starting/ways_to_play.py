"""Ways to play: the set's own cards, spinner and tokens, and who counts for themselves."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.language.message import Message
from companion.rules.board import Board
from companion.rules.seats import Seat, Setup
from companion.ui.kit.page import Page
from companion.ui.kit.toggles_page import Toggle, TogglesPage
from companion.words.names import Names


def ways_page(
    board: Board, setup: Setup, changed: Callable[[Setup], object], *, in_play: bool
) -> Page:
    """Before play, quick mode is left to the question that set-up asks."""
    names = Names(board, setup)

    def change(new: Setup) -> None:
        nonlocal setup
        setup = new
        changed(new)

    def piece(id: str, on: bool, flipped: Setup) -> Toggle:
        return Toggle(names.message(id), on, partial(change, flipped))

    def counting(seat: Seat) -> Toggle:
        on = seat.counts_alone
        flip = partial(change, setup.with_seat(replace(seat, counts_alone=not on)))
        return Toggle(names.about(seat.colour, "counts-alone"), on, flip, f"counts:{seat.colour}")

    def toggles() -> list[Toggle]:
        cards, tokens = setup.real_cards, setup.real_tokens
        found = [piece("real-cards", cards, replace(setup, real_cards=not cards))]
        if board.edition.has_tokens:
            found.append(piece("real-tokens", tokens, replace(setup, real_tokens=not tokens)))
        if in_play:
            quick = any(seat.quick for seat in setup.seats)
            seats = tuple(replace(seat, quick=not quick) for seat in setup.seats)
            found.append(piece("quick-game", quick, replace(setup, seats=seats)))
        return found + [counting(seat) for seat in setup.seats if not seat.level]

    return TogglesPage(Message("ways-to-play"), None, toggles)
