"""Stopping for the night: how far everyone has come."""

from collections.abc import Sequence
from functools import partial

from companion.editions.model import Colour
from companion.language.message import Message, passage
from companion.rules.game import Game
from companion.rules.standings import standings
from companion.rules.turns import State, deal_on
from companion.store.folder_reader import FolderReader, Unsaved
from companion.table.commands import Bedtime
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, TitledPage
from companion.ui.navigator import Loading, Navigator
from companion.ui.screens.links import Links
from companion.ui.sender import Sender
from companion.words.names import Names
from companion.words.seating import who_is_ahead


class BedtimePage(TitledPage):
    def __init__(
        self, names: Names, state: State, buttons: Sequence[Button], unsaved: Unsaved
    ) -> None:
        hint = Message("whether-kept", unsaved=unsaved)
        bedtime, ahead = Message("bedtime"), who_is_ahead(names, state)
        if not state.tracked:  # then all that is known is who is next
            ahead = names.about(deal_on(names.board, state).turn, "turn")
        super().__init__(Message("bedtime.title", ahead=ahead), hint)
        self.spoken = passage([bedtime, ahead, hint])
        self._names, self._buttons, self._shares = names, buttons, standings(names.board, state)
        self._tracked = state.tracked

    def build_content(self, box: Box) -> None:
        area = self.footer(box, self._buttons)
        if not self._tracked:
            self.picture(area, _paint_night)
            return
        lanes = area.rows(len(self._shares), SPACING)
        for lane, colour in zip(lanes, self._shares, strict=True):
            self.picture(lane, partial(self._paint_lane, colour))

    def _paint_lane(self, colour: Colour, p: Painter, box: Box) -> None:
        p.rect(box, theme.CREAM)
        name, rest = box.inset(16, 8).cut_left(box.w * 0.24, 26)
        home, track = rest.cut_right(40, 22)
        reached = track.at(self._shares[colour], 0.5)
        p.text(self._names.player(colour), name, 26, bold=True, align="left")
        p.bar(track.at(0, 0.5), track.at(1, 0.5), 12, theme.SAND)
        p.bar(track.at(0, 0.5), reached, 12, theme.PAINTS[colour].main)
        p.icon("home", home.centre, 40, theme.SOFT_INK)
        art.pawn(p, reached, 20, colour, halo=True)


def _paint_night(p: Painter, box: Box) -> None:
    p.rect(box, theme.DUSK)
    p.icon("moon", box.centre, box.side * 0.55, theme.GOLD)
    for across, down, size in (
        (0.14, 0.3, 34),
        (0.3, 0.75, 24),
        (0.72, 0.22, 28),
        (0.86, 0.66, 38),
    ):
        p.icon("star", box.at(across, down), size, theme.MIST)


def open_bedtime(
    nav: Navigator, send: Sender, reader: FolderReader, game: Game, links: Links
) -> None:
    def say_good_night() -> None:
        buttons = [
            Button(Message("carry-on"), "play", links.game, widgets.QUIET),
            Button(Message("good-night"), "moon", links.good_night),
        ]
        page = partial(BedtimePage, Names.of(game), game.state, buttons)
        nav.start_over(lambda: Loading(reader.unsaved, page))

    send(Bedtime(), say_good_night)
