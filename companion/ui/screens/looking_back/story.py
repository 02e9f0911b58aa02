"""The story of a game: a chart of the race, and who ran it."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from companion.editions.default_words import edition_title
from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.seats import Seat
from companion.rules.statistics import Statistics
from companion.store.people import People
from companion.ui.board.drawing import game_picture
from companion.ui.kit import art, theme
from companion.ui.kit.art import Picture
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, TitledPage
from companion.words.names import Names
from companion.words.saved_games import time_taken

_CHART_POINTS = 44


class StoryPage(TitledPage):
    def __init__(
        self, game: Game, figures: Statistics, people: People, buttons: Sequence[Button]
    ) -> None:
        names, winners = Names.of(game), game.state.winners
        title = Message(
            "story",
            edition=edition_title(game.edition),
            winners=Names.at_the_win(game).players(winners),
            winner_count=len(winners),
            count=game.state.draws,
        )
        detail = title.detail
        if time := time_taken(people.minutes_played(game)):
            detail = Message("story.and-time", detail=detail, time=time)
        super().__init__(title.part("title"), detail)
        self._names, self._buttons = names, buttons
        self._seats = [game.setup.seat(colour) for colour in figures.tallies]
        self._chart: Picture = partial(_paint_race, race=figures.race)
        if not game.state.tracked:
            self._chart = game_picture(game)
        self.spoken = Message("the-story")

    def build_content(self, box: Box) -> None:
        area = self.footer(box, self._buttons, 60)
        players, chart = (
            area.cut_right(220, SPACING) if box.is_wide else area.cut_bottom(260, SPACING)
        )
        self.picture(chart, self._chart)
        for slot, seat in zip(players.rows(4, 6), self._seats, strict=False):
            self.picture(slot, partial(self._paint_player, seat))

    def _paint_player(self, seat: Seat, p: Painter, box: Box) -> None:
        p.rect(box, theme.DUSK)
        frame, words = box.inset(10, 3).cut_left(52, 10)
        art.player(p, frame.centre, 25, seat)
        p.text(self._names.player(seat.colour), words, 24, theme.WHITE, bold=True, align="left")


def _paint_race(p: Painter, box: Box, race: dict[Colour, list[float]]) -> None:
    """Each line ends in its pawn, so that colour is not the only sign of whose it is."""
    p.rect(box, theme.CREAM)
    labels, plot = box.inset(14, 22).cut_left(50, 8)
    plot = plot.cut_right(18)[1]
    for down, caption in ((0, Message("printed.home")), (0.5, None), (1, Message("printed.start"))):
        p.bar(plot.at(0, down), plot.at(1, down), 2, theme.SAND)
        p.text(
            caption, Box.around(labels.at(0.5, down), labels.w, 22), 16, theme.SOFT_INK, bold=True
        )
    ranked = sorted(race, key=lambda colour: race[colour][-1])
    for colour in ranked:
        shares = race[colour]
        picked = (
            shares[round(at * (len(shares) - 1) / _CHART_POINTS)] for at in range(_CHART_POINTS + 1)
        )
        points = [plot.at(at / _CHART_POINTS, 1 - share) for at, share in enumerate(picked)]
        for start, end in pairwise(points):
            p.bar(start, end, 4.5, theme.PAINTS[colour].main)
    for colour in ranked:
        art.pawn(p, plot.at(1, 1 - race[colour][-1]), 12, colour, halo=True)
