"""The first screen: a game to carry on if there is one, and otherwise the choice of edition."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.model import Edition
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.seats import Setup
from companion.store.config.settings import Settings
from companion.store.folder_reader import FolderReader
from companion.table.commands import CarryOn, StartGame
from companion.ui.board.drawing import game_picture
from companion.ui.drafts.new_game import rematch_of
from companion.ui.kit import widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button, Option
from companion.ui.navigator import Loading, Navigator
from companion.ui.screens.links import Links
from companion.ui.screens.starting.home import HomePage
from companion.ui.screens.starting.rematch import RematchPage
from companion.ui.screens.starting.set_up import Drafts, SetUp
from companion.ui.sender import Sender
from companion.words.names import Names


class _OnDisk(NamedTuple):
    latest: Game | None
    unfinished: Game | None
    editions: list[Edition]


class Opening:
    def __init__(
        self,
        nav: Navigator,
        send: Sender,
        settings: Callable[[], Settings],
        reader: FolderReader,
        links: Links,
        drafts: Drafts,
    ) -> None:
        self._drafts = drafts
        self._nav, self._send, self._settings = nav, send, settings
        self._reader, self._links = reader, links

    def first_screen(self) -> Loading[_OnDisk]:
        return Loading(self._look_on_disk, self._first_page)

    def built_in_editions(self) -> Page:
        return self._set_up(None).edition_page(list(map(built_in, BUILT_IN)))

    def rematch(self, last: Game) -> None:
        def start(setup: Setup) -> None:
            self._send(StartGame(last.edition, setup), self._links.game)

        setup, change = rematch_of(last), partial(self._set_up(last).change_players, last.edition)
        unfinished = last.state.phase != "over"
        self._nav.open(
            RematchPage(Names(last.board, setup), setup, start, change, unfinished=unfinished)
        )

    def new_game(self, last: Game) -> None:
        self._nav.open(lambda: Loading(self._reader.editions, self._set_up(last).edition_page))

    def other_games(self, latest: Game) -> list[Option]:
        return [
            Option.of(Message("play-again"), icon_picture("again"), partial(self.rematch, latest)),
            Option.of(Message("new-game"), icon_picture("plus"), partial(self.new_game, latest)),
            Option.of(Message("all-games"), icon_picture("list"), self._links.all_games),
        ]

    def _look_on_disk(self) -> _OnDisk:
        latest = self._reader.latest()
        is_going = latest and latest.state.phase != "over"
        unfinished = latest if is_going else self._reader.latest_unfinished()
        return _OnDisk(latest, unfinished, [] if unfinished else self._reader.editions())

    def _first_page(self, found: _OnDisk) -> Page:
        latest, game = found.latest, found.unfinished
        if latest and game:
            return self._home_page(latest, game)
        buttons = []
        if latest:
            buttons = [
                Button(Message("all-games"), "list", self._links.all_games, widgets.QUIET),
                Button(
                    Message("play-again"), "again", partial(self.rematch, latest), widgets.ALERT
                ),
            ]
        return self._set_up(latest).edition_page(found.editions, buttons)

    def _home_page(self, latest: Game, game: Game) -> Page:
        names, carry_on = Names.of(game), partial(self._send, CarryOn(game))
        main = Option(
            Message("carry-on"),
            Message("players", players=names.players(game.state.pawns)),
            game_picture(game, self._settings().board_turns),
            partial(carry_on, self._links.game),
            widgets.GO,
        )
        put_back = partial(carry_on, partial(self._links.put_back, game))
        others = [
            *[Option.of(names.message("put-pawns-back"), icon_picture("target"), put_back)]
            * game.state.tracked,
            self._set_up(latest).robot_option(),
            *self.other_games(latest),
        ]
        page = HomePage(main, others)
        page.corner = self._links.machine_buttons()
        return page

    def _set_up(self, last: Game | None) -> SetUp:
        return SetUp(
            self._nav,
            self._send,
            self._settings,
            self._reader,
            self._links,
            rematch_of(last) if last else None,
            self._drafts,
        )
