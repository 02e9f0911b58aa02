"""The ceremony at a game's end, and from the list of games to each one's story."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from companion.dialogue.turn import prompt_for
from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.plays import Play
from companion.rules.points import game_points
from companion.rules.statistics import Statistics, statistics
from companion.store.people import People
from companion.store.sticker_books import new_in
from companion.table.commands import Begin, DeleteGame, Task, Undo
from companion.table.events import Scene
from companion.ui.kit import widgets
from companion.ui.kit.options_page import deletion_page
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button
from companion.ui.navigator import Loading
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.looking_back.ceremony import CeremonyPage, Outcome
from companion.ui.screens.looking_back.past_games import GAMES_A_SHEET, PastGamesPage, Sheet
from companion.ui.screens.looking_back.story import StoryPage
from companion.words.names import Names
from companion.words.stickers import Sticker


class LookingBack(Flow):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._sheet = 0
        self._has_been_held = False

    def winner(self, game: Game, scene: Scene) -> None:
        context, seats = self._context, game.seats_at_the_win

        def read() -> Outcome:
            people, scores = self._reader.people(), game_points(game)
            totals = people.totals(game) if scores else {}
            points = {each: (scores.get(each, 0), total) for each, total in totals.items()}
            return Outcome(scene, seats, _new_stickers(people, game), points)

        def page(outcome: Outcome) -> Page:
            # A name or an animal may have been changed since the win.
            named = replace(scene, prompt=prompt_for(game, None), names=Names.of(game))
            outcome = outcome._replace(scene=named, seats_at_the_win=game.seats_at_the_win)
            # It is held once, and never for a program that has asked for no waits.
            is_over = self._has_been_held or not context.pace().done_wait
            made = CeremonyPage(context, outcome, self._ways_on(game), is_over=is_over)
            if not is_over:
                self._nav.meanwhile(lambda: made.give_moments(_find_moments(game)))
            self._has_been_held = True
            return made

        self._nav.replace(lambda: Loading(read, page))

    def all_games(self) -> None:
        self._nav.open(self._list)

    def _ways_on(self, game: Game) -> list[Button]:
        """The first is the large one."""
        links, quiet = self._links, widgets.QUIET
        again = Button(Message("play-again"), "again", partial(links.rematch, game))
        if game.state.last_to_play:
            buttons = [
                Button(Message("good-night"), "moon", links.good_night),
                again._replace(look=quiet),
            ]
        else:
            buttons = [
                again,
                Button(Message("new-game"), "plus", partial(links.new_game, game), quiet),
            ]
        buttons.append(
            Button(Message("undo"), "undo", self._send.if_allowed(Undo(), links.game), quiet)
        )
        if game.state.tracked:
            buttons.append(Button(Message("fix"), "spanner", partial(links.fix, game), quiet))
        return [*buttons, self._sticker_book]

    @property
    def _sticker_book(self) -> Button:
        return Button(Message("stickers"), "star", self._links.people, widgets.QUIET)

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
        page.corner = [self._sticker_book]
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


def _new_stickers(people: People, game: Game) -> dict[Colour, Sticker]:
    """Each person's best new one. As far as can be, no two are shown the same."""
    shown: dict[Colour, Sticker] = {}
    for seat in game.seats_at_the_win.seats:
        new = [] if seat.is_robot else new_in(people, seat.person_id, game.id)
        taken = [each.kind for each in shown.values() if each.kind.tally != "won"]
        if new:
            shown[seat.colour] = min(new, key=lambda each: each.kind in taken)
    return shown


def _find_moments(game: Game) -> list[Play]:
    from companion.players.moments import biggest_moments  # numpy is slow to import

    return biggest_moments(game)
