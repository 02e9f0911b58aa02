"""The story of a game on one screen: a chart of the race, and an award for each player."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from companion.dialogue.awards import awards
from companion.dialogue.names import Names, counted, sentence
from companion.dialogue.prompt import Row
from companion.rules.edition import Colour
from companion.rules.game import Game
from companion.rules.statistics import statistics
from companion.store.roster import Person
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.kit.painter import Painter
from companion.ui.pages.frame import SPACING, Button, FramedPage

_CHART_POINTS = 44


class StoryPage(FramedPage):
    def __init__(
        self, game: Game, people: dict[str, Person], back: Action, buttons: Sequence[Button] = ()
    ) -> None:
        names, winner = Names(game.board, game.setup), game.state.winner
        outcome = f"{names.player(winner)} won" if winner else "Not finished"
        hint = f"{game.edition.title}. {outcome} after {counted(game.state.draws, 'turn')}"
        super().__init__("The story of the game", hint, back)
        self._names, self._buttons = names, buttons
        self._statistics = statistics(game)
        self._awards = awards(self._statistics)
        self._wins = {
            seat.colour: people[seat.player_id].wins
            for seat in game.setup.seats
            if seat.player_id in people
        }
        self.spoken = " ".join(
            sentence(text)
            for colour, award in self._awards.items()
            for text in (names.player(colour), award.title, award.detail)
        )

    def build_content(self, box: Box) -> None:
        area = self.footer(box, self._buttons, 60)
        cards, chart = (
            area.cut_right(350, SPACING) if box.is_wide else area.cut_bottom(340, SPACING)
        )
        self.picture(chart, partial(paint_race, race=self._statistics.race))
        for slot, (colour, award) in zip(
            cards.rows(len(self._awards), 6), self._awards.items(), strict=True
        ):
            self.picture(slot, partial(self._paint_award, colour, award))

    def _paint_award(self, colour: Colour, award: Row, p: Painter, box: Box) -> None:
        p.rect(box, theme.CREAM)
        frame, words = box.inset(10, 3).cut_left(52, 10)
        art.mark(p, frame.centre, 50, award.marks[0])
        name, rest = Box.around(words.centre, words.w, min(words.h, 74)).cut_top(20)
        title, detail = rest.cut_top(rest.h * 0.56)
        if wins := self._wins.get(colour):
            tally, name = name.cut_right(84, 4)
            crown, count = tally.cut_left(22, 2)
            p.icon("crown", crown.centre, 18, theme.BRONZE)
            p.text(counted(wins, "win"), count, 15, theme.SOFT_INK, align="left")
        p.text(self._names.player(colour), name, 16, theme.SOFT_INK, bold=True, align="left")
        p.text(award.title, title, 24, bold=True, align="left")
        p.text(award.detail, detail, 16, theme.SOFT_INK, align="left")


def paint_race(p: Painter, box: Box, race: dict[Colour, list[float]]) -> None:
    """Each line ends in its pawn, so that colour is not the only sign of whose it is."""
    p.rect(box, theme.CREAM)
    labels, plot = box.inset(14, 22).cut_left(50, 8)
    plot = plot.cut_right(18)[1]
    for down, caption in ((0, "Home"), (0.5, ""), (1, "Start")):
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
