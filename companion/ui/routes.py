"""Which page leads to which."""

from functools import partial

from companion.dialogue.inputs import Control, Input
from companion.dialogue.names import Names
from companion.rules.edition import Edition
from companion.rules.game import Game, Setup
from companion.rules.statistics import statistics
from companion.table.events import Scene
from companion.ui.appliance.first_boot import FirstBoot
from companion.ui.appliance.settings import SettingsFlow, ask_power_off
from companion.ui.board.drawing import board_picture
from companion.ui.fix.flow import FixFlow
from companion.ui.kit import theme, widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.page import Action
from companion.ui.pages.frame import Button, Option
from companion.ui.pages.help import CardHelpPage, show_lessons
from companion.ui.pages.home import HomePage
from companion.ui.pages.lock import Lock
from companion.ui.pages.menu import MenuPage
from companion.ui.pages.past_games import PastGamesPage
from companion.ui.pages.setup import SetupFlow, Starts
from companion.ui.pages.story import StoryPage
from companion.ui.pages.ways import show_ways
from companion.ui.pages.winner import WinnerPage
from companion.ui.play.page import Exits, PlayPage
from companion.ui.shell import Shell


class Routes:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._table = shell.table
        self._library = shell.table.library
        self._lock = Lock(shell)

    def first_boot(self) -> None:
        FirstBoot(self._shell, self.opening).begin()

    def opening(self) -> None:
        latest = self._library.latest()
        unfinished = (self._library.load(game_id) for game_id in self._library.unfinished())
        game = (
            latest
            if latest and latest.state.phase != "over"
            else next(filter(None, unfinished), None)
        )
        if latest is None or game is None:
            self._set_up(latest, None)
            return
        picture = board_picture(
            game.board, game.state.pawns, self._shell.settings.current.board_turns
        )
        carry_on = Option(
            "Carry on",
            Names(game.board, game.setup).everyone(),
            picture,
            partial(self.carry_on, game),
            widgets.GO,
        )

        def put_back() -> None:
            self._table.carry_on(game)
            self._fix().put_back(self.opening)

        title = f"Put the {game.edition.words.pawn}s back"
        options = [Option(title, "See where they all stood", icon_picture("people"), put_back)]
        robot = self._setup_flow(latest, self.opening).robot_option(self.opening)
        page = HomePage(carry_on, [*options, robot, *self._other_games(latest, self.opening)])
        page.corner = self._machine_buttons(self.opening)
        self._shell.show(page)

    def start(self, edition: Edition, setup: Setup) -> None:
        self._show_play()
        self._table.start(edition, setup)

    def join(self, edition: Edition, setup: Setup) -> None:
        """Start a game that is already under way on the real board."""
        self._table.start(edition, setup)
        self._fix().change()

    def carry_on(self, game: Game) -> None:
        self._show_play()
        self._table.carry_on(game)

    def resume(self) -> None:
        self._fix().resume()

    def menu(self) -> None:
        game = self._game
        self._table.pause()
        ways = partial(
            show_ways, self._shell, game.board, game.setup, self._table.change_setup, self.menu
        )

        def roll_call() -> None:
            self.resume()
            self._table.post(Control.ROLL_CALL)

        options = [
            Option(
                "Carry on",
                "Back to the game",
                icon_picture("play", theme.INK),
                self.resume,
                widgets.GO,
            ),
            *self._other_games(game, self.menu),
            Option(
                "Ways to play",
                "Real pieces, counting",
                icon_picture("cards"),
                self._locked(ways, self.menu),
            ),
            Option("Where is everyone?", "Hear every place", icon_picture("people"), roll_call),
        ]
        page = MenuPage(self._shell, options, self.resume)
        page.corner = self._machine_buttons(self.menu)
        self._shell.show(page)

    @property
    def _game(self) -> Game:
        assert self._table.game is not None
        return self._table.game

    def _fix(self) -> FixFlow:
        return FixFlow(self._shell, self._lock, self._game, self._show_play)

    def _locked(self, action: Action, back: Action) -> Action:
        return partial(self._lock.guard, action, back)

    def _machine_buttons(self, back: Action) -> list[Button]:
        settings = self._locked(SettingsFlow(self._shell, back).menu, back)
        buttons = [Button("Settings", "cog", settings, widgets.QUIET)]
        if self._shell.machine.can_power_off():
            off = partial(ask_power_off, self._shell, back)
            buttons.insert(0, Button("Power off", "power", off, widgets.QUIET))
        return buttons

    def _show_play(self) -> None:
        exits = Exits(
            menu=self.menu,
            fix=lambda: self._fix().menu(),
            help=self._help,
            won=self._won,
            ask_grown_up=self._ask_grown_up,
        )
        self._shell.show(PlayPage(self._table, self._shell.settings, exits))

    def _ask_grown_up(self, answer: Input, scene: Scene) -> None:
        if not self._lock.is_shut:
            self._table.post(answer, scene.id)
            return

        def allowed() -> None:
            self.resume()
            self._table.post(answer, unhurried=True)

        self._lock.guard(allowed, self.resume)

    def _help(self) -> None:
        game = self._game
        names = Names(game.board, game.setup)
        self._table.pause()
        face = self._table.scene.prompt.face if self._table.scene else None
        if face or game.state.phase == "zoom":
            self._shell.show(CardHelpPage(self._shell, names, face, self.resume))
        else:
            show_lessons(self._shell, names, self.resume)

    def _setup_flow(self, last: Game | None, back: Action | None) -> SetupFlow:
        starts = Starts(self.start, self.join, self._past_games, self._machine_buttons)
        return SetupFlow(self._shell, self._lock, last, starts, back)

    def _set_up(self, last: Game | None, back: Action | None) -> None:
        self._setup_flow(last, back).ask_edition()

    def _past_games(self, back: Action) -> None:
        self._shell.show(PastGamesPage(self._shell, self._lock, self.carry_on, back, self.opening))

    def _again(self, game: Game) -> Action:
        return partial(self.start, game.edition, game.setup)

    def _other_games(self, latest: Game, back: Action) -> list[Option]:
        return [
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
            Option(
                "All games",
                "Finished and unfinished",
                icon_picture("list"),
                partial(self._past_games, back),
            ),
        ]

    def _won(self, scene: Scene) -> None:
        game, back = self._game, partial(self._won, scene)
        undo = partial(self._fix().undo, self.resume)
        buttons = [
            Button("Play again", "again", self._again(game)),
            Button("Undo", "undo", undo if game.can_undo else None, widgets.QUIET),
            Button("Fix", "spanner", self._fix().menu, widgets.QUIET),
            Button("New game", "plus", partial(self._set_up, game, back), widgets.QUIET),
        ]

        def story() -> None:
            self._shell.show(StoryPage(game, self._library.people(), back))

        self._shell.show(WinnerPage(self._table, scene, buttons, statistics(game).race, story))
