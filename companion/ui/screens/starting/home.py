"""The opening screen when there is a game to come back to."""

from collections.abc import Sequence

from companion.language.message import Message
from companion.ui.kit.layout import Box
from companion.ui.kit.titled_page import SPACING, Option, TitledPage


class HomePage(TitledPage):
    """One large option, with the others beside it."""

    def __init__(self, main: Option, others: Sequence[Option]) -> None:
        welcome = Message("welcome")
        super().__init__(welcome.part("title"), welcome.detail)
        self.spoken = welcome
        self._main, self._others = main, others

    def build_content(self, box: Box) -> None:
        cut = box.cut_left if box.is_wide else box.cut_top
        large, rest = cut(max(box.w, box.h) * 0.5, SPACING)
        self.option(large, self._main, default=True)
        for slot, option in zip(rest.rows(len(self._others), 6), self._others, strict=True):
            self.option(slot, option)
