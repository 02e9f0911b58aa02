"""The opening screen, once there has been a game."""

from collections.abc import Sequence

from companion.language.message import Message, passage
from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Option, TitledPage


class HomePage(TitledPage):
    """The `main` ways on, under any `heading`, with the `others` beside them."""

    def __init__(
        self,
        greeting: Message | None,
        heading: Message | None,
        main: Sequence[Option],
        others: Sequence[Option],
    ) -> None:
        super().__init__(Message("splash.title"), greeting)
        self.spoken = passage([greeting, heading or main[0].title])
        self._heading, self._main, self._others = heading, main, others

    def build_content(self, box: Box) -> None:
        cut = box.cut_left if box.is_wide else box.cut_top
        large, rest = cut(max(box.w, box.h) * (0.6 if self._heading else 0.5), SPACING)
        if self._heading:
            self.picture(large, self._paint_heading)
            large = large.inset(SPACING).cut_top(76)[1]
        for slot, option in zip(large.columns(len(self._main), SPACING), self._main, strict=True):
            self.option(slot, option, default=option.look is widgets.GO)
        for slot, option in zip(rest.rows(len(self._others), 6), self._others, strict=True):
            self.option(slot, option)

    def _paint_heading(self, p: Painter, box: Box) -> None:
        assert self._heading is not None
        p.rect(box, theme.DUSK)
        title, detail = box.inset(16, 8).cut_top(70)[0].cut_top(40)
        p.text(self._heading, title, 28, theme.WHITE, bold=True, align="left")
        p.text(self._heading.detail, detail, 20, theme.MIST, align="left", top=True)
