"""Where the play screen and its menu lead."""

from functools import partial

from msgspec.structs import replace

from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.seats import Setup
from companion.table.commands import Begin, ChangeWays, Pause, StopTracking, Task
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button, Option
from companion.ui.screens.context import Flow
from companion.ui.screens.playing.bedtime import open_bedtime
from companion.ui.screens.playing.controls import Exits
from companion.ui.screens.playing.menu import MenuPage
from companion.ui.screens.playing.page import PlayPage
from companion.words.names import Names


class Playing(Flow):
    def play(self) -> Page:
        exits = Exits(
            menu=self._menu,
            fix=lambda: self._links.fix(self._game),
            help=self._help,
            won=lambda scene: self._links.winner(self._game, scene),
            check_a_move=self._links.check_a_move,
            misplaced=lambda pawn: self._send(
                Begin(Task.CORRECTING), partial(self._links.correct, pawn)
            ),
            return_from_lock=self._links.game,
        )
        return PlayPage(self._context, exits)

    @property
    def _game(self) -> Game:
        assert self._context.table.game is not None
        return self._context.table.game

    def _menu(self) -> None:
        game = self._game

        def change(new: Setup) -> None:
            is_just_dealing = not game.state.tracked
            if new.just_deal == is_just_dealing:
                self._send(ChangeWays(replace(new, just_deal=game.setup.just_deal)))
            elif new.just_deal:
                self._send(StopTracking(), self._links.game)
            else:
                self._send(Begin(Task.CORRECTING), self._links.correct)

        def ways() -> None:
            now = replace(game.setup, just_deal=not game.state.tracked)
            rules = partial(self._links.house_rules_in_play, game)
            match = partial(self._links.edit_in_play, game)
            self._links.ways_to_play(game.board, now, change, rules, match)

        ask_for_ways = partial(self._send, Begin(Task.WAYS_TO_PLAY), ways)
        links, bedtime = self._links, partial(open_bedtime, self._context, game)
        options = [
            Option.of(
                Message("carry-on"), icon_picture("play", theme.INK), self._nav.back, widgets.GO
            ),
            Option.of(Message("bedtime"), icon_picture("moon"), bedtime),
            Option.of(Message("the-players"), icon_picture("people"), partial(links.players, game)),
            Option.of(Message("ways-to-play"), icon_picture("book"), ask_for_ways),
            Option.of(Message("play-again"), icon_picture("again"), partial(links.rematch, game)),
            Option.of(Message("new-game"), icon_picture("plus"), partial(links.new_game, game)),
        ]
        page = MenuPage(options, self._settings, self._send)
        all_games = Button(Message("all-games"), "list", links.all_games, widgets.QUIET)
        page.corner = [*links.machine_buttons(), all_games]
        self._send(Pause(), partial(self._nav.open, page))

    def _help(self) -> None:
        game, scene = self._game, self._context.table.scene
        face, card = (scene.prompt.face, scene.prompt.card) if scene else (None, None)
        card = Names.of(game).card(face) if face else card
        self._send(Pause())
        if card:
            self._links.card_help(Names.of(game), card)
        else:
            self._links.lessons(Names.of(game))
