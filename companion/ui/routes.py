"""Which page leads to which."""

from functools import partial

from companion.dialogue.inputs import Control
from companion.rules.edition import Edition
from companion.rules.game import Game, Setup
from companion.table.events import Scene
from companion.ui.board.drawing import board_picture
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.page import Action
from companion.ui.pages.frame import Button, Option
from companion.ui.pages.home import GamesPage, HomePage, players_of
from companion.ui.pages.menu import MenuPage
from companion.ui.pages.setup import SetupFlow
from companion.ui.pages.winner import WinnerPage
from companion.ui.play.page import Exits, PlayPage
from companion.ui.shell import Shell


class Routes:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._table = shell.table
        self._library = shell.table.library

    def opening(self) -> None:
        unfinished, latest = self._library.unfinished(), self._library.latest()
        if latest is None or not unfinished:
            self._set_up(latest, None)
            return
        game = latest if latest.id == unfinished[0] else self._library.load(unfinished[0])
        carry_on = Option(
            "Carry on",
            players_of(game),
            board_picture(game.board, game.state.pawns),
            partial(self.carry_on, game),
            widgets.GO,
        )
        self._shell.show(HomePage(carry_on, self._other_games(latest, game, self.opening)))

    def start(self, edition: Edition, setup: Setup) -> None:
        self._show_play()
        self._table.start(edition, setup)

    def carry_on(self, game: Game) -> None:
        self._show_play()
        self._table.carry_on(game)

    def resume(self) -> None:
        self._show_play()
        self._table.resume()

    def menu(self) -> None:
        game = self._table.game
        assert game is not None
        self._table.pause()
        picture = icon_picture("play", theme.INK)
        carry_on = Option("Carry on", "Back to the game", picture, self.resume, widgets.GO)
        options = [carry_on, *self._other_games(game, game, self.menu)]
        self._shell.show(MenuPage(self._shell, options, self.resume))

    def _show_play(self) -> None:
        self._shell.show(PlayPage(self._table, self._shell.settings, Exits(self.menu, self._won)))

    def _set_up(self, last: Game | None, back: Action | None) -> None:
        SetupFlow(self._shell, last, self.start, back).ask_edition()

    def _again(self, game: Game) -> Action:
        return partial(self.start, game.edition, game.setup)

    def _other_games(self, latest: Game, current: Game, back: Action) -> list[Option]:
        options = [
            Option(
                "Play again",
                "Same players, from the start",
                icon_picture("again"),
                self._again(latest),
            ),
            Option(
                "New game",
                "This one is kept for later",
                icon_picture("plus"),
                partial(self._set_up, latest, back),
            ),
        ]
        others = [game_id for game_id in self._library.unfinished() if game_id != current.id]
        if others:
            page = partial(GamesPage, others, self._library.load, self.carry_on, back)
            picture = icon_picture("list")
            options.append(
                Option(
                    "Other games",
                    f"{len(others)} unfinished",
                    picture,
                    lambda: self._shell.show(page()),
                )
            )
        return options

    def _won(self, scene: Scene) -> None:
        game = self._table.game
        assert game is not None

        def undo() -> None:
            self._show_play()
            self._table.post(Control.UNDO, scene.id)

        buttons = [
            Button("Play again", "again", self._again(game)),
            Button("Undo", "undo", undo, widgets.QUIET),
            Button(
                "New game",
                "plus",
                partial(self._set_up, game, partial(self._won, scene)),
                widgets.QUIET,
            ),
        ]
        self._shell.show(WinnerPage(self._table, scene, buttons))
