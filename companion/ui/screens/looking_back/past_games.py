"""Every saved game, a few at a time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.editions.default_words import edition_title
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.position import Pawns
from companion.store.people import People
from companion.ui.board.drawing import board_picture
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, TitledPage
from companion.ui.kit.widgets import Look
from companion.words.names import Names
from companion.words.saved_games import day_played, in_front, time_taken, who_is_ahead

GAMES_A_SHEET = 3


class Sheet(NamedTuple):
    number: int
    games: list[Game]
    total: int
    people: People


class PastGamesPage(TitledPage):
    def __init__(
        self,
        showing: Sheet,
        fetch: Callable[[int, Callable[[Sheet], object]], object],
        open_game: Callable[[Game], object],
    ) -> None:
        title = Message("all-games")
        super().__init__(title, title.hint)
        self._showing, self.sheet = showing, showing.number
        self._fetch, self._open_game = fetch, open_game

    def build_content(self, box: Box) -> None:
        more = (self.sheet + 1) * GAMES_A_SHEET < self._showing.total
        area = self.pager(box, more=more, by_age=True)
        slots = (area.columns if area.w > area.h else area.rows)(GAMES_A_SHEET, SPACING)
        for slot, game in zip(slots, self._showing.games, strict=False):
            self._add_game(slot, game)

    def turn_to(self, sheet: int) -> None:
        self._fetch(sheet, self._turned)

    def _turned(self, showing: Sheet) -> None:
        self._showing = showing
        super().turn_to(showing.number)

    def _add_game(self, box: Box, game: Game) -> None:
        winners = game.state.winners if game.state.phase == "over" else ()
        label = Message(
            "past-game", winners=Names.at_the_win(game).players(winners), count=len(winners)
        )
        title = who_is_ahead(game) or label
        draw = partial(_paint_game, game, title, _last_line(game, self._showing.people))
        on_tap = partial(self._open_game, game)
        is_first = self.highlight is None
        self.tile(box, label, draw, on_tap, default=is_first, id=f"game:{game.id}").spoken = title


def _last_line(game: Game, people: People) -> Message | None:
    """When it was played and for how long, as far as that is known."""
    if not people.counts(game.id):
        return Message("past-game.not-counted")
    day, time = day_played(game), time_taken(people.minutes_played(game))
    if day and time:
        return Message("past-game.day-and-minutes", day=day, time=time)
    return day or time


def _paint_game(
    game: Game, title: Message, last: Message | None, p: Painter, box: Box, look: Look
) -> None:
    inside = box.inset(10, 8)
    is_low = box.w > box.h
    frame, words = inside.cut_left(inside.h, 12) if is_low else inside.cut_top(inside.h - 126, 4)
    _paint_picture(p, frame.inset(3).square(), game)
    edition = edition_title(game.edition)
    heading, rest = words.cut_top(words.h * 0.29)
    players, rest = rest.cut_top(rest.h * 0.5)
    p.text(title, heading, 24, look.ink, bold=True)
    p.text(Message("past-game.players", players=Names.of(game).players()), players, 17, look.ink)
    lines = Message("past-game.detail", edition=edition, count=game.state.draws), last
    for line, slot in zip(lines, rest.rows(2), strict=True):
        p.text(line, slot, 16, look.soft_ink)


def _paint_picture(p: Painter, box: Box, game: Game) -> None:
    """The board as it was left, with whoever led in the middle, and a crown if they won."""
    ahead, state = in_front(game), game.state
    pawns: Pawns | None = state.pawns
    if not state.tracked:  # a bare board behind a winner, and otherwise one that is set out
        pawns = {} if ahead else None
    board_picture(game.board, pawns)(p, box)
    radius = box.w * (0.1 if ahead[1:] else 0.12)
    for at, colour in enumerate(ahead):
        x, y = box.at(0.5 + (at - (len(ahead) - 1) / 2) * 0.17, 0.53)
        art.player(p, (x, y), radius * 1.15, game.setup.seat(colour))
        if state.winners:
            p.icon("crown", (x, y - radius * 1.4), radius * 1.4, theme.BRONZE)
