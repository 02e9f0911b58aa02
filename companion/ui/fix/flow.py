"""Which fix leads where, and what each does to the game."""

from collections.abc import Callable
from functools import partial

from companion.dialogue.names import Names
from companion.rules.edition import Colour, Edition
from companion.rules.game import Game
from companion.ui.editor.flow import EditorFlow
from companion.ui.fix.change import ChangePage
from companion.ui.fix.history import HistoryPage
from companion.ui.fix.menu import FixPage
from companion.ui.fix.put_back import PutBackPage
from companion.ui.kit import art, widgets
from companion.ui.kit.layout import Point
from companion.ui.kit.page import Action
from companion.ui.pages.frame import Button, Option, OptionsPage
from companion.ui.pages.lock import Lock
from companion.ui.shell import Shell

Change = Callable[[Game], object]


class FixFlow:
    """`show_play` puts the play screen up, ready for the table's next scene."""

    def __init__(self, shell: Shell, lock: Lock, game: Game, show_play: Action) -> None:
        self._shell, self._lock, self._game, self._show_play = shell, lock, game, show_play
        self._names = Names(game.board, game.setup)

    def menu(self) -> None:
        game, pawn = self._game, self._names.pawn
        self._shell.table.pause()

        def locked(action: Action) -> Action:
            return partial(self._lock.guard, action, self.menu)

        can_leave = len(game.state.active) > 2 and game.state.phase != "over"
        fixes: list[tuple[str, str, Action | None]] = [
            ("Change the screen", "pencil", locked(self.change)),
            (f"Put the {pawn}s back", "people", partial(self.put_back, self.menu)),
            ("Undo", "undo", partial(self.undo, self.menu) if game.can_undo else None),
            ("Redo", "redo", locked(partial(self._travel, Game.redo)) if game.can_redo else None),
            ("History", "list", self._history),
            ("Turn the board", "again", self._turn_board),
            ("Someone is leaving", "leave", locked(self._ask_who_leaves) if can_leave else None),
            ("My board is different here", "board", locked(self._edit_board)),
        ]
        buttons = [Button(*fix, widgets.PAPER) for fix in fixes]
        self._shell.show(FixPage(self._shell, game, buttons, self._move_pawn, self.resume))

    def resume(self) -> None:
        self._show_play()
        self._shell.table.resume()

    def undo(self, back: Action) -> None:
        """Anyone may take back one move; going further is for grown-ups."""
        undo = partial(self._travel, Game.undo)
        if self._game.can_redo:
            self._lock.guard(undo, back)
        else:
            undo()

    def change(self) -> ChangePage:
        def save() -> None:
            made = page.correction
            self._amend(lambda game: game.correct(made.pawns, made.turn, made.tokens))

        self._shell.table.pause()
        page = ChangePage(self._shell, self._game, save, self.resume)
        self._shell.show(page)
        return page

    def put_back(self, back: Action) -> None:
        self._shell.table.pause()
        done = partial(self._amend, Game.note_check)
        self._shell.show(PutBackPage(self._shell, self._game, done, back))

    def _amend(self, change: Change) -> None:
        self._show_play()
        self._shell.table.amend(change)

    def _travel(self, move_head: Change) -> None:
        self._show_play()
        self._shell.table.travel(move_head)

    def _move_pawn(self, down: Point, up: Point) -> None:
        self._lock.guard(lambda: self.change().touched(down, up), self.menu)

    def _history(self) -> None:
        def go_back(number: int) -> None:
            self._lock.guard(
                partial(self._travel, lambda game: game.go_back(number)), self._history
            )

        self._shell.show(HistoryPage(self._game, go_back, self.menu))

    def _turn_board(self) -> None:
        settings = self._shell.settings
        settings.change(board_turns=(settings.current.board_turns + 1) % 4)
        self._shell.table.say("The board is turned.")
        self._shell.page.rebuild()

    def _ask_who_leaves(self) -> None:
        def leave(colour: Colour) -> Action:
            return partial(self._amend, lambda game: game.leave(colour))

        options = [
            Option(self._names.player(colour), "", art.pawn_picture(colour), leave(colour))
            for colour in self._game.state.active
        ]
        stay = Button("Nobody", "close", self.menu)
        self._shell.show(
            OptionsPage("Who is leaving?", "The rest play on", options, self.menu, [stay])
        )

    def _edit_board(self) -> None:
        def apply(edition: Edition) -> None:
            self._amend(lambda game: game.change_board(edition))

        EditorFlow(self._shell, self._game.edition, apply, self.menu).overview()
