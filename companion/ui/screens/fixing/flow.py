"""Which fix leads where, and which command each sends."""

from functools import partial

from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.position import Pawn
from companion.table.commands import (
    Begin,
    ConfirmPawns,
    Correct,
    GoBack,
    Pause,
    Redo,
    Task,
)
from companion.ui.drafts.correction import Correction
from companion.ui.kit import widgets
from companion.ui.kit.layout import Point
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button
from companion.ui.kit.widgets import OnTap
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.fixing.change import ChangePage
from companion.ui.screens.fixing.dispute import DisputePage
from companion.ui.screens.fixing.history import HistoryPage
from companion.ui.screens.fixing.menu import FixPage
from companion.ui.screens.fixing.put_back import PutBackPage
from companion.words.names import Names


class Fixing(Flow):
    def __init__(self, context: Context, game: Game) -> None:
        super().__init__(context)
        self._game, self._names = game, Names.of(game)

    def menu(self) -> None:
        send, to_game = self._send, self._links.game

        def move_pawn(down: Point, up: Point) -> None:
            send(Begin(Task.CORRECTING), lambda: self.change().touched(down, up))

        fixes: list[tuple[str, str, OnTap]] = [
            ("change-screen", "touch", partial(send, Begin(Task.CORRECTING), self.change)),
            ("show-the-board", "board", self.put_back),
            ("history", "list", self._history),
        ]
        buttons = [
            Button(self._names.message(id), icon, on_tap, widgets.PAPER)
            for id, icon, on_tap in fixes
        ]
        page = FixPage(self._game, self._settings().board_turns, buttons, move_pawn, to_game)
        self._open(page)

    def change(self, held: Pawn | None = None) -> ChangePage:
        def save(made: Correction) -> None:
            self._send(
                Correct(made.pawns, made.turn, made.tokens, made.power_ups),
                self._links.game,
                page.object_to,
            )

        page = ChangePage(self._game, self._settings().board_turns, save, self._links.game)
        if held:
            page.correction.pick_up(held)
            page.spoken = page.where_to_touch()
        self._open(page)
        return page

    def check_a_move(self) -> None:
        track = partial(self._send, Begin(Task.CORRECTING), self.change)
        self._open(DisputePage(self._game, self._settings().board_turns, self._links.game, track))

    def put_back(self, index: int = 0) -> None:
        """A page for each colour."""

        def turn_board() -> None:
            page.board_turns = (page.board_turns + 1) % 4
            self._send.settings(board_turns=page.board_turns)
            page.say(Message("turn-board.hint"))
            page.rebuild()

        if index + 1 < len(self._game.state.pawns):
            onward = Button(Message("next"), "next", partial(self.put_back, index + 1))
        else:
            onward = Button(
                Message("done"), "done", partial(self._send, ConfirmPawns(), self._links.game)
            )
        page = PutBackPage(self._game, self._settings().board_turns, index, onward, turn_board)
        self._open(page)

    def _open(self, page: Page) -> None:
        self._send(Pause(), partial(self._nav.open, page))

    def _history(self) -> None:
        send, to_game = self._send, self._links.game
        redo = Button(Message("redo"), "redo", send.if_allowed(Redo(), to_game), widgets.QUIET)
        page = HistoryPage(self._game, lambda entry: send(GoBack(entry), to_game))
        page.corner = [redo]
        self._nav.open(page)
