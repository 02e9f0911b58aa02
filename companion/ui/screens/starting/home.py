"""The opening screen, once there has been a game."""

from collections.abc import Sequence

from companion.language.message import Message, passage
from companion.rules.seats import Seat
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Option, TitledPage

_HEADING_HEIGHT, _PLAYER_WIDTH = 104, 56


class HomePage(TitledPage):
    """The `main` ways on, under any `heading`, with the `others` beside them.

    The `players` of the heading's game are pictured with it.
    """

    def __init__(
        self,
        greeting: Message | None,
        heading: Message | None,
        main: Sequence[Option],
        others: Sequence[Option],
        players: Sequence[Seat] = (),
    ) -> None:
        super().__init__(Message("splash.title"), greeting)
        self.spoken = passage([greeting, heading or main[0].title])
        self._heading, self._main, self._others = heading, main, others
        self._players = players

    def build_content(self, box: Box) -> None:
        cut = box.cut_left if box.is_wide else box.cut_top
        large, rest = cut(max(box.w, box.h) * (0.6 if self._heading else 0.5), SPACING)
        if self._heading:
            self.picture(large, self._paint_heading)
            large = large.inset(SPACING).cut_top(_HEADING_HEIGHT)[1]
        for slot, option in zip(large.columns(len(self._main), SPACING), self._main, strict=True):
            self.option(slot, option, default=option.look is widgets.GO)
        for slot, option in zip(rest.rows(len(self._others), 6), self._others, strict=True):
            self.option(slot, option)

    def _paint_heading(self, p: Painter, box: Box) -> None:
        assert self._heading is not None
        p.rect(box, theme.DUSK)
        title, detail = box.inset(16, 8).cut_top(_HEADING_HEIGHT - 6)[0].cut_top(42)
        for seat in self._players:
            frame, detail = detail.cut_left(_PLAYER_WIDTH, 2)
            art.player(p, frame.at(0.42, 0.5), 23, seat)
        p.text(self._heading, title, 28, theme.WHITE, bold=True, align="left")
        p.text(self._heading.detail, detail.inset(4, 0), 20, theme.MIST, align="left")
