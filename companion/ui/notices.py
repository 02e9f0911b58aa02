"""Messages about the companion itself, shown over any page. They never take a touch."""

from companion.table.timing import Clock
from companion.ui.kit import theme
from companion.ui.kit.layout import VIEW, Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Painted
from companion.ui.play.layout import regions

_SECONDS = 5.0


class Notices(Painted):
    def __init__(self, clock: Clock) -> None:
        super().__init__(VIEW.box)
        self._clock = clock
        self._waiting: list[str] = []
        self._unsaved = False

    def add(self, text: str) -> None:
        if text not in self._waiting:
            self._waiting.append(text)
            if len(self._waiting) == 1:
                self._show_next()

    def show_unsaved(self, unsaved: bool) -> None:
        self._unsaved = unsaved
        self.repaint()

    def paint(self, p: Painter) -> None:
        board = regions(VIEW.box.inset(theme.MARGIN)).board
        if self._waiting:
            self._banner(p, Box.around(board.at(0.5, 0.84), board.w * 0.84, 62), self._waiting[0])
        if self._unsaved:
            self._banner(p, Box.around(board.at(0.5, 0.28), 150, 38), "Not saved")

    def _banner(self, p: Painter, box: Box, text: str) -> None:
        p.rect(box.inset(-2), theme.GOLD, theme.RADIUS + 2)
        p.rect(box, theme.NIGHT)
        frame, words = box.inset(10, 4).cut_left(28, 10)
        p.icon("warning", frame.centre, 26, theme.GOLD)
        p.text(text, words, 17, theme.WHITE, align="left")

    def _show_next(self) -> None:
        self.repaint()
        if self._waiting:
            self._clock.call_later(_SECONDS, self._expire)

    def _expire(self) -> None:
        del self._waiting[0]
        self._show_next()
