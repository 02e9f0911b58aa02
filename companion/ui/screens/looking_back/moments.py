"""The best moments of a game, replayed one after another."""

from collections.abc import Sequence
from functools import partial

from companion.language.message import Message
from companion.rules.plays import Play
from companion.table.timing import Clock, Pace
from companion.ui.board.geometry import Geometry
from companion.ui.board.regions import regions
from companion.ui.board.replay import Replay
from companion.ui.kit import art, card_art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import icon_beside_text, icon_over_text
from companion.words.moments import moment
from companion.words.names import Names

_PREVIEWS = 3


class MomentsPage(Page):
    """It goes on by itself, unless motion is reduced or someone touches the screen."""

    def __init__(self, moments: Sequence[Play], clock: Clock, pace: Pace, board_turns: int) -> None:
        super().__init__()
        self._moments, self._board_turns = moments, board_turns
        self._clock, self._pace = clock, pace
        self.number = 0
        self.replay: Replay | None = None

    def shown(self) -> None:
        self._tell()

    def leave(self) -> None:
        if self.replay:
            self.replay.stop()

    def skip_animation(self) -> bool:
        if self.replay:
            self.replay.rest(self._play)
        return False  # the same touch may be meant for Next

    def build(self, box: Box) -> None:
        area = regions(box)
        self.add_widget(self._replay_in(area.board))
        self.picture(area.header, self._paint_header)
        foot, panel = area.body.cut_bottom(theme.CHILD_FINGER, theme.GAP)
        self.picture(panel, self._paint_panel)
        if self._is_last:
            label, icon, go_on = Message("done"), "done", self.back
        else:
            label, icon, go_on = Message("next"), "next", partial(self._turn_to, self.number + 1)
        self.tile(foot, label, icon_beside_text(icon, label, 32), go_on, widgets.GO, default=True)
        again = partial(self._turn_to, self.number)
        tools = [(Message("back"), "previous", self.back), (Message("watch-again"), "play", again)]
        slots = (area.tools.columns if area.tools.is_wide else area.tools.rows)(2, theme.GAP)
        for slot, (label, icon, on_tap) in zip(slots, tools, strict=True):
            self.tile(slot, label, icon_over_text(icon, label), on_tap, widgets.QUIET)

    @property
    def _play(self) -> Play:
        return self._moments[self.number]

    @property
    def _is_last(self) -> bool:
        return self.number == len(self._moments) - 1

    def _replay_in(self, box: Box) -> Replay:
        """The same one from moment to moment, since its pictures of the board are slow to draw."""
        self.leave()
        board, old = self._play.board, self.replay
        if not old or old.geometry.board is not board or old.geometry.box != box:
            old = Replay(Geometry(board, box, self._board_turns), self._clock)
        self.replay = old
        old.rest(self._play)
        return old

    def _turn_to(self, number: int) -> None:
        self.number = number
        self.rebuild(keep_highlight=False)
        self._tell()

    def _tell(self) -> None:
        self.say(moment(self._play).title)
        if self.replay and self._pace.animated:
            self.replay.act(self._play, self._go_on)

    def _go_on(self) -> None:
        if not self._is_last:
            self._turn_to(self.number + 1)

    def _paint_header(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.DUSK)
        stars, title = box.inset(14, 8).cut_right(32 * len(self._moments), 6)
        p.text(Message("best-moments"), title, 26, theme.WHITE, bold=True, align="left")
        for at, slot in enumerate(stars.columns(len(self._moments))):
            p.icon("star", slot.centre, 30, theme.GOLD if at <= self.number else theme.SLATE)

    def _paint_panel(self, p: Painter, box: Box) -> None:
        """Who, with which card, and what came of it."""
        play = self._play
        paint, told = theme.PAINTS[play.colour], moment(play)
        p.rect(box, paint.tint)
        sentence, pictures = box.inset(12).cut_bottom(68, 4)
        who, card, feat = pictures.columns(3, 4)
        if play.setup.seat(play.colour).is_robot:
            art.robot(p, who.centre, who.side * 0.42, "cheers", play.colour)
        else:
            art.pawn(p, who.centre, who.side * 0.4, play.colour, halo=True)
        # A card is shown without any power-up that the game was played without.
        drawn = Names(play.board, play.setup).card(play.card.face) if play.card.face else play.card
        card_art.decided(p, card, drawn, spins=play.board.edition.spins)
        art.mark(p, feat.centre, feat.side * 0.76, told.marks[0])
        p.text(told.title, sentence, 26, theme.INK, bold=True)


def paint_preview(p: Painter, box: Box, moments: Sequence[Play]) -> None:
    """Each moment as its player and its feat. Stars stand in while they are being found."""
    for at, slot in enumerate(box.columns(len(moments) or _PREVIEWS, 6)):
        if not moments:
            p.rect(slot, theme.DUSK)
            p.icon("star", slot.centre, 44, theme.GOLD)
            continue
        play = moments[at]
        p.rect(slot, theme.PAINTS[play.colour].tint)
        art.pawn(p, slot.at(0.5, 0.29), 24, play.colour, halo=True)
        art.mark(p, slot.at(0.5, 0.74), 50, moment(play).marks[0])
