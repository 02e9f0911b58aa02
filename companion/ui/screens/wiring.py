"""Gives each group of screens what it needs, and links the groups up."""

from collections.abc import Callable
from functools import partial
from typing import Any

from companion.editions.model import Edition
from companion.language.message import Message
from companion.rules.board import Board
from companion.rules.cards import Card
from companion.rules.game import Game
from companion.rules.position import Pawn
from companion.rules.seats import Setup
from companion.store.config.settings import Settings
from companion.store.folder_reader import FolderReader
from companion.table.commands import Begin, ExportGame, Task
from companion.table.events import Scene
from companion.table.timing import Clock, Pace
from companion.table.view import TableView
from companion.ui.kit import widgets
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button
from companion.ui.kit.widgets import OnTap
from companion.ui.machine import Appliance, Machine
from companion.ui.navigator import Loading, Navigator, Route
from companion.ui.screens.context import Context
from companion.ui.screens.editing.flow import Editor
from companion.ui.screens.fixing.flow import Fixing
from companion.ui.screens.learning.introduction import introduce
from companion.ui.screens.learning.pages import CardHelpPage, lesson_page
from companion.ui.screens.looking_back.flow import LookingBack
from companion.ui.screens.looking_back.people import PeoplePages
from companion.ui.screens.machine.first_boot import FirstBoot
from companion.ui.screens.machine.power_off import ask_power_off
from companion.ui.screens.machine.settings import SettingsMenu
from companion.ui.screens.machine.stick import StickPages
from companion.ui.screens.playing.flow import Playing
from companion.ui.screens.seats.in_mid_game import SeatsInMidGame
from companion.ui.screens.starting.opening import GOOD_NIGHT, Opening
from companion.ui.screens.starting.set_up import Drafts
from companion.ui.screens.starting.ways_to_play import ways_page
from companion.ui.sender import Sender
from companion.words.names import Names


class Screens:
    def __init__(
        self,
        nav: Navigator,
        send: Sender,
        table: TableView,
        reader: FolderReader,
        machine: Machine,
        clock: Clock,
        settings: Callable[[], Settings],
        pace: Callable[[], Pace],
    ) -> None:
        self._context = Context(
            nav, send, table, reader, self, clock, machine.sound_of, settings, pace
        )
        self._nav, self._send, self._table = nav, send, table
        self._settings, self._machine = settings, machine
        self._drafts: Drafts = {}
        # What the opening screen says the next time that it is shown, and only then.
        self._greeting: Message | None = Message("welcome")

    def first_boot(self) -> None:
        flow = FirstBoot(self._context, self._machine, self.opening())
        self._send(Begin(Task.FIRST_BOOT), flow.begin)

    def opening(self) -> Route:
        def page() -> Loading[Any]:
            greeting, self._greeting = self._greeting, None
            return self._opening().first_screen(greeting)

        return page

    def afresh(self) -> Route:
        """A way to a new game that reads nothing from the disk."""
        return self._opening().built_in_editions

    def game(self) -> None:
        self._drafts.clear()
        self._greeting = None
        self._nav.start_over(Playing(self._context).play)

    def carry_on(self, game: Game) -> None:
        playing = self._table.game
        is_on_the_table = (
            playing and playing.id == game.id and playing.entries[-1].kind != "bedtime"
        )
        self._opening().carry_on(game, is_on_the_table=bool(is_on_the_table))

    def new_game(self, last: Game) -> None:
        self._opening().new_game(last)

    def rematch(self, last: Game) -> None:
        self._opening().rematch(last)

    def players(self, game: Game) -> None:
        SeatsInMidGame(self._context, game).open()

    def good_night(self) -> None:
        if appliance := self._machine.appliance:
            self._ask_power_off(appliance)
        else:
            self._greeting = GOOD_NIGHT
            self._nav.start_over(self.opening())

    def ways_to_play(
        self,
        board: Board,
        setup: Setup,
        changed: Callable[[Setup], object],
        house_rules: OnTap,
        match_my_set: OnTap | None = None,
    ) -> None:
        self._nav.open(ways_page(board, setup, changed, house_rules, match_my_set))

    def house_rules(self, edition: Edition, file: str, saved: Callable[[Edition], object]) -> None:
        self._send(
            Begin(Task.EDITING), lambda: self._editor(edition, saved, file=file).house_rules()
        )

    def house_rules_in_play(self, game: Game) -> None:
        def begin() -> None:
            self._editor(game.edition, lambda _saved: self.game(), in_play=True).house_rules()

        self._send(Begin(Task.EDITING), begin)

    def card_help(self, names: Names, card: Card) -> None:
        self._nav.open(CardHelpPage(names, card, lambda: self._nav.replace(self._lesson(names))))

    def lessons(self, names: Names) -> None:
        self._nav.open(self._lesson(names))

    def introduce(self) -> None:
        introduce(self._context)

    def fix(self, game: Game) -> None:
        self._fixing(game).menu()

    def correct(self, held: Pawn | None = None) -> None:
        assert self._table.game is not None
        self._fixing(self._table.game).change(held)

    def check_a_move(self) -> None:
        assert self._table.game is not None
        self._fixing(self._table.game).check_a_move()

    def put_back(self, game: Game) -> None:
        self._fixing(game).put_back()

    def edit(
        self, edition: Edition, file: str, saved: Callable[[Edition], object], deleted: OnTap
    ) -> None:
        self._send(
            Begin(Task.EDITING), lambda: self._editor(edition, saved, file=file).overview(deleted)
        )

    def edit_in_play(self, game: Game) -> None:
        def begin() -> None:
            self._editor(game.edition, lambda _saved: self.game(), in_play=True).overview(None)

        self._send(Begin(Task.EDITING), begin)

    def check_board(self, edition: Edition, saved: Callable[[Edition], object]) -> None:
        self._send(Begin(Task.EDITING), lambda: self._editor(edition, saved).guide())

    def winner(self, game: Game, scene: Scene) -> None:
        self._looking_back().winner(game, scene)

    def all_games(self) -> None:
        self._looking_back().all_games()

    def export(self, game: Game) -> None:
        if stick := self._stick():
            stick.export(game)
        else:
            self._send(ExportGame(game))

    def people(self) -> None:
        self._drafts.clear()  # a name in one may be about to change
        PeoplePages(self._context).open()

    def machine_buttons(self) -> list[Button]:
        settings = partial(self._send, Begin(Task.SETTINGS), self._open_settings)
        buttons = [Button(Message("settings"), "cog", settings, widgets.QUIET)]
        if appliance := self._machine.appliance:
            ask = partial(self._ask_power_off, appliance)
            buttons.insert(0, Button(Message("power-off"), "power", ask, widgets.QUIET))
        return buttons

    def _open_settings(self) -> None:
        stick = self._stick()
        menu = SettingsMenu(self._context, self._machine)
        menu.open(stick.open if stick else None)

    def _stick(self) -> StickPages | None:
        def opening() -> Route:
            self._drafts.clear()
            return self.opening()

        appliance = self._machine.appliance
        return StickPages(self._context, appliance.stick, opening) if appliance else None

    def _ask_power_off(self, appliance: Appliance) -> None:
        ask_power_off(self._nav, self._context.reader, appliance.power_off)

    def _opening(self) -> Opening:
        return Opening(self._context, self._drafts)

    def _lesson(self, names: Names) -> Page:
        return lesson_page(self._nav, names, self._settings().board_turns)

    def _fixing(self, game: Game) -> Fixing:
        return Fixing(self._context, game)

    def _editor(
        self,
        edition: Edition,
        saved: Callable[[Edition], object],
        *,
        in_play: bool = False,
        file: str = "",
    ) -> Editor:
        return Editor(
            self._nav, self._send, self._settings(), edition, saved, in_play=in_play, file=file
        )

    def _looking_back(self) -> LookingBack:
        return LookingBack(self._context)
