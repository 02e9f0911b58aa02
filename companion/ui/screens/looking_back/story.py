"""The story of a game on one screen: a chart of the race, and an award for each player."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from companion.editions.default_words import edition_title
from companion.editions.model import Colour
from companion.language.message import Message, passage
from companion.rules.game import Game
from companion.rules.statistics import Statistics
from companion.store.people import People
from companion.ui.board.drawing import game_picture
from companion.ui.kit import art, theme
from companion.ui.kit.art import Picture
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, TitledPage
from companion.words.awards import awards
from companion.words.names import Names
from companion.words.phrases import Mark, Row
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
        self._players, self._awards = list(figures.tallies), awards(names, figures)
        self._chart: Picture = partial(_paint_race, race=figures.race)
        if not game.state.tracked:
            self._chart = game_picture(game)
        tallies = {
            seat.colour: people.tallies.get(people.resolve(seat.person_id))
            for seat in game.setup.seats
            if not seat.is_robot
        }
        self._wins = {
            colour: tally.wins - tally.robot_wins for colour, tally in tallies.items() if tally
        }
        self.spoken = passage(
            text
            for colour, award in self._awards.items()
            for text in (names.player(colour), award.title, award.detail)
        )

    def build_content(self, box: Box) -> None:
        area = self.footer(box, self._buttons, 60)
        cards, chart = (
            area.cut_right(350, SPACING) if box.is_wide else area.cut_bottom(340, SPACING)
        )
        self.picture(chart, self._chart)
        for slot, colour in zip(cards.rows(len(self._players), 6), self._players, strict=True):
            self.picture(slot, partial(self._paint_award, colour))

    def _paint_award(self, colour: Colour, p: Painter, box: Box) -> None:
        award = self._awards.get(colour) or Row((Mark("pawn", colour),), Message("story.joined-in"))
        p.rect(box, theme.CREAM)
        frame, words = box.inset(10, 3).cut_left(52, 10)
        art.mark(p, frame.centre, 50, award.marks[0])
        name, rest = Box.around(words.centre, words.w, min(words.h, 74)).cut_top(20)
        title, detail = rest.cut_top(rest.h * 0.56)
        if wins := self._wins.get(colour):
            tally, name = name.cut_right(84, 4)
            crown, count = tally.cut_left(22, 2)
            p.icon("crown", crown.centre, 18, theme.BRONZE)
            p.text(Message("story.wins", count=wins), count, 15, theme.SOFT_INK, align="left")
        p.text(self._names.player(colour), name, 16, theme.SOFT_INK, bold=True, align="left")
        p.text(award.title, title, 24, bold=True, align="left")
        p.text(award.detail, detail, 16, theme.SOFT_INK, align="left")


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
