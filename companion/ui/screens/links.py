"""The ways from one group of screens to another. No group imports another."""

from collections.abc import Callable
from typing import Protocol

from companion.editions.model import Edition
from companion.rules.board import Board
from companion.rules.cards import Card
from companion.rules.game import Game
from companion.rules.position import Pawn
from companion.rules.seats import Setup
from companion.table.events import Scene
from companion.ui.kit.titled_page import Button
from companion.ui.kit.widgets import OnTap
from companion.ui.navigator import Route
from companion.words.names import Names


class Links(Protocol):
    def opening(self) -> Route:
        """The first screen, for the bottom of a fresh stack."""

    def game(self) -> None:
        """Forget the stack, and show the play screen."""

    def carry_on(self, game: Game) -> None:
        """Return to a saved game, with the real board in step."""

    def new_game(self, last: Game) -> None: ...

    def rematch(self, last: Game) -> None: ...

    def players(self, game: Game) -> None:
        """Who is at the table, in mid-game."""

    def good_night(self) -> None:
        """Offer to power off or, on a desktop, go to the opening screen."""

    def ways_to_play(
        self,
        board: Board,
        setup: Setup,
        changed: Callable[[Setup], object],
        house_rules: OnTap,
        match_my_set: OnTap | None = None,
    ) -> None:
        """Only a game that is under way has `match_my_set` here."""

    def house_rules(
        self, edition: Edition, file: str, saved: Callable[[Edition], object]
    ) -> None: ...

    def house_rules_in_play(self, game: Game) -> None: ...

    def card_help(self, names: Names, card: Card) -> None: ...

    def lessons(self, names: Names) -> None: ...

    def introduce(self) -> None:
        """The same as `game`, after any practice that is owed to a new learner."""

    def fix(self, game: Game) -> None: ...

    def correct(self, held: Pawn | None = None) -> None:
        """Change the screen, once the table has let a correction begin. A pawn may be `held`."""

    def check_a_move(self) -> None:
        """Settle an argument in a game that only deals."""

    def put_back(self, game: Game) -> None: ...

    def edit(
        self, edition: Edition, file: str, saved: Callable[[Edition], object], deleted: OnTap
    ) -> None: ...

    def edit_in_play(self, game: Game) -> None: ...

    def check_board(self, edition: Edition, saved: Callable[[Edition], object]) -> None: ...

    def winner(self, game: Game, scene: Scene) -> None: ...

    def all_games(self) -> None: ...

    def export(self, game: Game) -> None:
        """To a USB stick on the appliance, and otherwise to the data folder."""

    def people(self) -> None:
        """The sticker book."""

    def machine_buttons(self) -> list[Button]:
        """Settings and, on the appliance, Power off."""
