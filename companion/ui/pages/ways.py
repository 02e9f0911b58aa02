"""Ways to play: the set's own cards, spinner and tokens, and who counts for themselves."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.dialogue.names import Names
from companion.rules.board import Board
from companion.rules.game import Seat, Setup
from companion.ui.kit.page import Action
from companion.ui.pages.switches import SwitchesPage, Toggle
from companion.ui.shell import Shell


def show_ways(
    shell: Shell, board: Board, setup: Setup, changed: Callable[[Setup], object], back: Action
) -> None:
    names, edition = Names(board, setup), board.edition

    def change(new: Setup) -> None:
        nonlocal setup
        setup = new
        changed(new)

    def piece(key: str, title: str, real: str, digital: str) -> Toggle:
        on = getattr(setup, key)
        return Toggle(
            title, real if on else digital, on, partial(change, replace(setup, **{key: not on}))
        )

    def counting(seat: Seat) -> Toggle:
        player, on = names.player(seat.colour), seat.counts_alone
        line = f"{player} works out each move." if on else f"{player} is shown the moves."
        flipped = setup.with_seat(replace(seat, counts_alone=not on))
        return Toggle(
            f"Count it yourself: {names.colour(seat.colour)}", line, on, partial(change, flipped)
        )

    def toggles() -> list[Toggle]:
        title = "Real spinner" if edition.spins else "Real cards"
        found = [
            piece(
                "real_cards",
                title,
                f"You {names.draw}, and tap what came up.",
                f"The screen {names.draw}s for you.",
            )
        ]
        if edition.has_tokens:
            found.append(
                piece(
                    "real_tokens",
                    "Real tokens",
                    "You take one, and tap who it is.",
                    "The screen keeps the tokens.",
                )
            )
        return found + [counting(seat) for seat in setup.seats if not seat.level]

    shell.show(SwitchesPage("Ways to play", "", toggles, back, shell.table.say))
