"""The first screen: a game to carry on or to play again, and at first the choice of edition."""

from functools import partial
from typing import NamedTuple

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.default_words import edition_title
from companion.editions.model import Edition
from companion.language.message import Message
from companion.rules.board import START
from companion.rules.game import Game
from companion.store.habits import speed_of
from companion.store.people import People
from companion.table.commands import CarryOn
from companion.ui.board.drawing import game_picture
from companion.ui.drafts.new_game import NewGame
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Option
from companion.ui.navigator import Loading
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.starting.home import HomePage
from companion.ui.screens.starting.how_long import length_options
from companion.ui.screens.starting.set_up import Drafts, SetUp
from companion.words.names import Names

GOOD_NIGHT = Message("sleep-well")


class _OnDisk(NamedTuple):
    latest: Game | None
    unfinished: Game | None
    editions: list[Edition]
    people: People


class Opening(Flow):
    def __init__(self, context: Context, drafts: Drafts) -> None:
        super().__init__(context)
        self._drafts = drafts

    def first_screen(self, greeting: Message | None) -> Loading[_OnDisk]:
        return Loading(self._look_on_disk, partial(self._first_page, greeting))

    def built_in_editions(self) -> Page:
        return self._set_up(None).first_page(list(map(built_in, BUILT_IN)))

    def rematch(self, last: Game) -> None:
        self._set_up(last).play_again(last)

    def new_game(self, last: Game) -> None:
        self._set_up(last).new_game()

    def carry_on(self, game: Game, *, is_on_the_table: bool) -> None:
        """Unless the real board is known to be as it was left, ask whether it was packed away."""
        play = partial(self._send, CarryOn(game), self._links.introduce)
        is_bare = all(set(places) == {START} for places in game.state.pawns.values())
        if is_on_the_table or is_bare or not game.state.tracked or game.state.phase == "over":
            play()
            return
        put_back = partial(self._send, CarryOn(game), partial(self._links.put_back, game))
        board = game_picture(game, self._settings().board_turns)
        options = [
            Option.of(Message("still-out"), board, play, widgets.GO),
            Option.of(Message("packed-away"), icon_picture("box"), put_back),
        ]
        self._nav.open(OptionsPage(Message("was-it-packed"), None, options))

    def _look_on_disk(self) -> _OnDisk:
        latest = self._reader.latest()
        is_going = latest and latest.state.phase != "over"
        unfinished = latest if is_going else self._reader.latest_unfinished()
        editions = [] if latest else self._reader.editions()
        return _OnDisk(latest, unfinished, editions, self._reader.people())

    def _first_page(self, greeting: Message | None, found: _OnDisk) -> Page:
        latest, game = found.latest, found.unfinished
        if not latest:
            return self._set_up(None).first_page(found.editions)
        others = [
            Option.of(Message("new-game"), icon_picture("plus"), partial(self.new_game, latest)),
            self._set_up(latest).robot_option(),
            Option.of(
                Message("sticker-book"), icon_picture("star", theme.VIOLET), self._links.people
            ),
            Option.of(Message("all-games"), icon_picture("list"), self._links.all_games),
        ]
        if game is latest:
            again = Option.of(
                Message("play-again"), icon_picture("again"), partial(self.rematch, game)
            )
            page = HomePage(greeting, None, [self._carrying_on(game)], [again, *others])
        else:
            older = [self._carrying_on(game)._replace(look=widgets.PAPER)] if game else []
            page = self._playing_again(greeting, latest, found.people, [*older, *others])
        page.corner = self._links.machine_buttons()
        if greeting == GOOD_NIGHT:  # nobody is asked to play on
            page.spoken = greeting
        return page

    def _carrying_on(self, game: Game) -> Option:
        return Option(
            Message("carry-on"),
            Message("players", players=Names.of(game).players(game.state.pawns)),
            game_picture(game, self._settings().board_turns),
            partial(self._links.carry_on, game),
            widgets.GO,
        )

    def _playing_again(
        self, greeting: Message | None, last: Game, people: People, others: list[Option]
    ) -> HomePage:
        """The same people need only say how long they have."""
        setup, again = NewGame.rematch(last).setup(), self._set_up(last).play_again
        lengths = [
            each._replace(look=widgets.GO) if each.id == f"length:{setup.length}" else each
            for each in length_options(
                last.edition, setup, speed_of(people, setup), partial(again, last)
            )
        ]
        players = Names(last.board, setup).players()
        heading = Message("same-again", players=players, edition=edition_title(last.edition))
        return HomePage(greeting, heading, lengths, others, setup.seats)

    def _set_up(self, last: Game | None) -> SetUp:
        return SetUp(self._context, last, self._drafts)
