"""The turns so far, in words. Touching one goes back to just before it."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.seats import Setup
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import TitledPage
from companion.ui.kit.widgets import Look
from companion.words.history import moments
from companion.words.phrases import Row


class HistoryPage(TitledPage):
    def __init__(self, game: Game, go_back: Callable[[int], object]) -> None:
        title = Message("history")
        super().__init__(title, title.hint)
        self._game, self._go_back = game, go_back

    def build_content(self, box: Box) -> None:
        count = 5 if box.is_wide else 8
        first = self.sheet * count
        found = list(islice(moments(self._game), first, first + count + 1))
        area = self.pager(box, more=len(found) > count, by_age=True)
        for slot, moment in zip(area.rows(count, theme.GAP), found, strict=False):
            go_back = partial(self._go_back, moment.before)
            self.tile(
                slot,
                moment.row.title,
                partial(_paint_moment, moment.row, self._game.setup),
                go_back,
                id=f"entry:{moment.before}",
            )
        if not found:
            self.picture(area, lambda p, box: p.text(Message("history.empty"), box, 26, theme.MIST))


def _paint_moment(row: Row, setup: Setup, p: Painter, box: Box, look: Look) -> None:
    frame, words = box.inset(10, 3).cut_left(38, 10)
    arrow, words = words.cut_right(30, 6)
    mark = row.marks[0]
    if mark.icon == "pawn" and mark.colour:
        art.player(p, frame.centre, 19, setup.seat(mark.colour))
    else:
        art.mark(p, frame.centre, 36, mark)
    p.icon("undo", arrow.centre, 24, look.soft_ink)
    title, detail = words.cut_left(230, 10) if box.w > 600 else words.cut_top(26)
    p.text(row.title, title, 21, look.ink, bold=True, align="left")
    p.text(row.detail, detail, 17, look.soft_ink, align="left")
