"""From the winner to the story, and from the list of games to each one."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from msgspec.structs import replace

from companion.dialogue.turn import prompt_for
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.plays import Play
from companion.rules.points import game_points
from companion.rules.statistics import Statistics, statistics
from companion.store.people import People
from companion.table.commands import Begin, DeleteGame, Task, Undo
from companion.table.events import Scene
from companion.ui.kit import widgets
from companion.ui.kit.options_page import OptionsPage, deletion_page
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button
from companion.ui.navigator import Loading
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.looking_back.moments import MomentsPage
from companion.ui.screens.looking_back.past_games import GAMES_A_SHEET, PastGamesPage, Sheet
from companion.ui.screens.looking_back.story import StoryPage
from companion.ui.screens.looking_back.winner import WinnerPage
from companion.words.names import Names


class LookingBack(Flow):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._sheet = 0

    def winner(self, game: Game, scene: Scene) -> None:
        send, links = self._send, self._links
        buttons = [
            Button(Message("play-again"), "again", partial(links.rematch, game)),
            Button(Message("undo"), "undo", send.if_allowed(Undo(), links.game), widgets.QUIET),
        ]
        if game.state.tracked:
            fix = partial(links.fix, game)
            buttons.append(Button(Message("fix"), "spanner", fix, widgets.QUIET))
        new_game = partial(links.new_game, game)
        buttons.append(Button(Message("new-game"), "plus", new_game, widgets.QUIET))
        story = Button(Message("the-story"), "star", partial(self._story, game, ()), widgets.QUIET)

        def page(people: People) -> Page:
            scores, moments = game_points(game), cache(partial(_find_moments, game))
            totals = people.totals(game) if scores else {}
            points = {each: (scores.get(each, 0), total) for each, total in totals.items()}
            seats = game.seats_at_the_win
            looks_back = [story, self._family_board] if people.tallies else [story]
            replay = partial(self._nav.open, lambda: Loading(moments, self._moments_page))
            # A name may have been changed on the family board since the win.
            named = replace(scene, prompt=prompt_for(game, None), names=Names.of(game))
            clock, pace = self._context.clock, self._context.pace()
            made = WinnerPage(clock, pace, named, buttons, looks_back, replay, points, seats)
            self._nav.meanwhile(lambda: clock.call_later(0, partial(made.show_moments, moments())))
            return made

        self._nav.replace(lambda: Loading(self._reader.people, page))

    def all_games(self) -> None:
        self._nav.open(self._list)

    @property
    def _family_board(self) -> Button:
        return Button(Message("family-board"), "crown", self._links.people, widgets.QUIET)

    def _moments_page(self, moments: Sequence[Play]) -> Page:
        if not moments:  # it was asked for before that was known
            return OptionsPage(Message("best-moments"), Message("best-moments.hint"), ())
        context = self._context
        return MomentsPage(moments, context.clock, context.pace(), self._settings().board_turns)

    def _list(self) -> Loading[Sheet]:
        return Loading(self._read_sheet, self._list_page)

    def _read_sheet(self) -> Sheet:
        games, total = self._reader.games(self._sheet * GAMES_A_SHEET, GAMES_A_SHEET)
        return Sheet(self._sheet, games, total, self._reader.people())

    def _list_page(self, first: Sheet) -> Page:
        def fetch(number: int, then: Callable[[Sheet], object]) -> None:
            self._sheet = number
            self._nav.fetch(self._read_sheet, then)

        page = PastGamesPage(first, fetch, partial(self._open, first.total))
        page.corner = [self._family_board]
        return page

    def _open(self, total: int, game: Game) -> None:
        send = self._send
        delete = partial(send, Begin(Task.DELETING), partial(self._ask_to_delete, game, total))
        label = Message("open" if game.state.phase == "over" else "carry-on")
        buttons = [
            Button(Message("delete"), "bin", delete, widgets.QUIET),
            Button(Message("export"), "export", partial(self._links.export, game), widgets.QUIET),
            Button(label, "play", partial(self._links.carry_on, game)),
        ]
        self._story(game, buttons)

    def _story(self, game: Game, buttons: Sequence[Button]) -> None:
        read = partial(self._read_story, game)
        self._nav.open(lambda: Loading(read, lambda found: StoryPage(game, *found, buttons)))

    def _read_story(self, game: Game) -> tuple[Statistics, People]:
        return statistics(game), self._reader.people()

    def _ask_to_delete(self, game: Game, total: int) -> None:
        def deleted() -> None:
            # The pages that led here may have been about that game.
            self._sheet = 0
            if total > 1:
                self._nav.start_over(self._links.opening(), self._list)
            else:
                self._nav.start_over(self._links.opening())

        delete = partial(self._send, DeleteGame(game.id), deleted)
        self._nav.open(deletion_page(Message("delete-game"), self._nav.back, delete))


def _find_moments(game: Game) -> list[Play]:
    from companion.players.moments import biggest_moments  # numpy is slow to import

    return biggest_moments(game)
