"""Bedtime: how far everyone has come, and whether to play a last round or stop for the night."""

from collections.abc import Sequence
from functools import partial

from companion.editions.model import Colour
from companion.language.message import Message, passage
from companion.rules.game import Game
from companion.rules.standings import standings
from companion.rules.turns import State, deal_on
from companion.store.folder_reader import Unsaved
from companion.table.commands import Bedtime, LastRound
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, Option, TitledPage
from companion.ui.navigator import Loading
from companion.ui.screens.context import Context
from companion.words.names import Names
from companion.words.seating import who_is_ahead


class BedtimePage(TitledPage):
    shows_back = False

    def __init__(
        self, names: Names, state: State, answers: Sequence[Option], unsaved: Unsaved
    ) -> None:
        hint = Message("whether-kept", unsaved=unsaved)
        bedtime, ahead = Message("bedtime"), who_is_ahead(names, state)
        if not state.tracked:  # then all that is known is who is next
            ahead = names.about(deal_on(names.board, state).turn, "turn")
        super().__init__(Message("bedtime.title", ahead=ahead), hint)
        self.spoken = passage([bedtime, ahead, hint])
        self._names, self._answers, self._shares = names, answers, standings(names.board, state)
        self._tracked = state.tracked

    def build_content(self, box: Box) -> None:
        answers = self._answers
        foot, area = box.cut_bottom(116 if box.is_wide else 124 * len(answers), SPACING)
        slots = (foot.columns if box.is_wide else foot.rows)(len(answers), SPACING)
        for slot, answer in zip(slots, answers, strict=True):
            self.option(slot, answer, default=answer is answers[-1])
        if not self._tracked:
            self.picture(area, _paint_night)
            return
        lanes = area.rows(len(self._shares), SPACING)
        for lane, colour in zip(lanes, self._shares, strict=True):
            self.picture(lane, partial(self._paint_lane, colour))

    def _paint_lane(self, colour: Colour, p: Painter, box: Box) -> None:
        p.rect(box, theme.DUSK)
        name, rest = box.inset(16, 8).cut_left(box.w * 0.24, 26)
        home, track = rest.cut_right(40, 22)
        reached = track.at(self._shares[colour], 0.5)
        p.text(self._names.player(colour), name, 26, theme.WHITE, bold=True, align="left")
        p.bar(track.at(0, 0.5), track.at(1, 0.5), 12, theme.SLATE)
        p.bar(track.at(0, 0.5), reached, 12, theme.PAINTS[colour].main)
        p.icon("home", home.centre, 40, theme.MIST)
        assert self._names.setup is not None
        art.player(p, reached, 24, self._names.setup.seat(colour))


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


def open_bedtime(context: Context, game: Game) -> None:
    """Nothing goes in the log until one of the two answers is tapped."""
    send, links = context.send, context.links
    if not send.allows(Bedtime()):  # the game is over, so there is nothing to stop
        links.good_night()
        return
    crown, moon = art.icon_picture("crown", theme.VIOLET), art.icon_picture("moon", theme.INK)
    stop = partial(send, Bedtime(), links.good_night)
    answers = [Option(Message("good-night"), Message("last-round.or-stop"), moon, stop, widgets.GO)]
    if last_round := send.if_allowed(LastRound(), links.game):
        answers.insert(0, Option.of(Message("last-round"), crown, last_round))

    def page(unsaved: Unsaved) -> BedtimePage:
        made = BedtimePage(Names.of(game), game.state, answers, unsaved)
        made.corner = [Button(Message("carry-on"), "play", links.game, widgets.QUIET)]
        return made

    context.nav.open(lambda: Loading(context.reader.unsaved, page))
