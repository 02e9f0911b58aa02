"""The opening screen when there is a game to come back to, and the list of unfinished games."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.dialogue.names import Names, listed
from companion.rules.game import Game
from companion.ui.board.drawing import board_picture
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.pages.frame import SPACING, FramedPage, Option

_GAMES_A_SHEET = 3


def players_of(game: Game) -> str:
    names = Names(game.board, game.setup)
    return listed([names.player(seat.colour) for seat in game.setup.seats])


class HomePage(FramedPage):
    """One large option, with the others beside it."""

    def __init__(self, main: Option, others: Sequence[Option]) -> None:
        super().__init__("Sorry Companion", "Welcome back!")
        self.spoken = f"Welcome back! {main.title}?"
        self._main, self._others = main, others

    def build_content(self, box: Box) -> None:
        cut = box.cut_left if box.is_wide else box.cut_top
        large, rest = cut(max(box.w, box.h) * 0.5, SPACING)
        self.option(large, self._main, default=True)
        for slot, option in zip(rest.rows(len(self._others), SPACING), self._others, strict=True):
            self.option(slot, option)


class GamesPage(FramedPage):
    def __init__(
        self,
        game_ids: Sequence[str],
        load: Callable[[str], Game],
        pick: Callable[[Game], object],
        back: Action,
    ) -> None:
        super().__init__("Unfinished games", "Pick one to carry on", back)
        self._ids, self._load, self._pick = game_ids, load, pick

    def build_content(self, box: Box) -> None:
        first, end = self.sheet * _GAMES_A_SHEET, (self.sheet + 1) * _GAMES_A_SHEET
        area = self.pager(box, more=end < len(self._ids), labels=("Newer", "Older"))
        options = [
            Option(
                game.edition.title,
                players_of(game),
                board_picture(game.board, game.state.pawns),
                partial(self._pick, game),
            )
            for game in map(self._load, self._ids[first:end])
        ]
        self.options(area, options)
