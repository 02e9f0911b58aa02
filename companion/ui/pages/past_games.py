"""Every saved game: to carry on, to look back at, to export or to delete."""

from collections.abc import Callable
from functools import partial

from companion.dialogue.names import Names, counted
from companion.rules.game import Game
from companion.store.export import write_export
from companion.ui.board.drawing import board_picture
from companion.ui.kit import widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.pages.frame import Button, FramedPage, Option, deletion_page
from companion.ui.pages.lock import Lock
from companion.ui.pages.story import StoryPage
from companion.ui.shell import Shell

_GAMES_A_SHEET = 3


class PastGamesPage(FramedPage):
    """`restart` is the way out once a game has been deleted, since `back` may have led to it."""

    def __init__(
        self,
        shell: Shell,
        lock: Lock,
        carry_on: Callable[[Game], object],
        back: Action,
        restart: Action,
    ) -> None:
        super().__init__("All games", "Unfinished ones first", back)
        self._shell, self._lock, self._carry_on, self._restart = shell, lock, carry_on, restart
        self._library = shell.table.library
        self._ids = self._library.all_games()

    def build_content(self, box: Box) -> None:
        first, end = self.sheet * _GAMES_A_SHEET, (self.sheet + 1) * _GAMES_A_SHEET
        area = self.pager(box, more=end < len(self._ids), labels=("Newer", "Older"))
        games = filter(None, map(self._library.load, self._ids[first:end]))
        self.options(area, [self._option(game) for game in games])

    def _option(self, game: Game) -> Option:
        names, winner = Names(game.board, game.setup), game.state.winner
        title = (
            f"{names.player(winner)} won" if winner and game.state.phase == "over" else "Unfinished"
        )
        picture = board_picture(game.board, game.state.pawns)
        return Option(
            title,
            f"{names.everyone()}. {game.edition.title}, {counted(game.state.draws, 'turn')}",
            picture,
            partial(self._open, game),
        )

    def _open(self, game: Game) -> None:
        here = partial(self._open, game)
        delete = partial(self._lock.guard, partial(self._ask_to_delete, game), here)
        label = "Open" if game.state.phase == "over" else "Carry on"
        buttons = [
            Button("Delete", "bin", delete, widgets.QUIET),
            Button("Export", "leave", partial(self._export, game), widgets.QUIET),
            Button(label, "play", partial(self._carry_on, game)),
        ]
        self._shell.show(
            StoryPage(game, self._library.people(), partial(self._shell.show, self), buttons)
        )

    def _export(self, game: Game) -> None:
        try:
            path = write_export(self._library.folder, game)
        except OSError as error:
            self._shell.table.notice(f"The game could not be exported: {error.strerror}.")
        else:
            self._shell.table.notice(f"Saved in the data folder as {path.parent.name}/{path.name}")

    def _ask_to_delete(self, game: Game) -> None:
        keep, delete = partial(self._open, game), partial(self._delete, game)
        self._shell.show(
            deletion_page("Delete this game?", "It cannot be brought back", keep, delete)
        )

    def _delete(self, game: Game) -> None:
        self._shell.table.delete(game.id)
        self._ids.remove(game.id)
        self.sheet, self.back = 0, self._restart
        if self._ids:
            self._shell.show(self)
        else:
            self._restart()
