"""Every saved game, a few at a time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.editions.default_words import edition_title
from companion.language.message import Message
from companion.rules.game import Game
from companion.ui.board.drawing import game_picture
from companion.ui.kit.layout import Box
from companion.ui.kit.titled_page import Option, TitledPage
from companion.words.names import Names

GAMES_A_SHEET = 3


class Sheet(NamedTuple):
    number: int
    games: list[Game]
    total: int


class PastGamesPage(TitledPage):
    def __init__(
        self,
        showing: Sheet,
        fetch: Callable[[int, Callable[[Sheet], object]], object],
        open_game: Callable[[Game], object],
    ) -> None:
        title = Message("all-games")
        super().__init__(title, title.hint)
        self._showing, self.sheet = showing, showing.number
        self._fetch, self._open_game = fetch, open_game

    def build_content(self, box: Box) -> None:
        more = (self.sheet + 1) * GAMES_A_SHEET < self._showing.total
        area = self.pager(box, more=more, by_age=True)
        self.options(area, [self._option(game) for game in self._showing.games])

    def turn_to(self, sheet: int) -> None:
        self._fetch(sheet, self._turned)

    def _turned(self, showing: Sheet) -> None:
        self._showing = showing
        super().turn_to(showing.number)

    def _option(self, game: Game) -> Option:
        names, state = Names.of(game), game.state
        winners = state.winners if state.phase == "over" else ()
        title = Message(
            "past-game", winners=Names.at_the_win(game).players(winners), count=len(winners)
        )
        detail = Message(
            "past-game.detail",
            players=names.players(),
            edition=edition_title(game.edition),
            count=state.draws,
        )
        picture = game_picture(game)
        return Option(title, detail, picture, partial(self._open_game, game), id=f"game:{game.id}")
