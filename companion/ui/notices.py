"""Messages about the companion itself, shown over any page. They never take a touch."""

from collections.abc import Callable

from companion.language.message import Message
from companion.table.timing import Clock
from companion.ui.kit import theme
from companion.ui.kit.layout import VIEW, Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Painted

_SECONDS = 5.0


class Notices(Painted):
    def __init__(self, clock: Clock, place: Callable[[], Box]) -> None:
        super().__init__(VIEW.box)
        self._clock = clock
        self._place = place
        self._waiting: list[Message] = []
        self._unsaved = self.is_never_saved = False
        self._rescued: float | None = None

    def add(self, text: Message) -> None:
        if text not in self._waiting:
            self._waiting.append(text)
            if len(self._waiting) == 1:
                self._show_next()

    def show_unsaved(self, unsaved: bool) -> None:
        self._unsaved = unsaved
        self.repaint()

    def show_rescue(self, share: float | None) -> None:
        self._rescued = share
        self.repaint()

    def paint(self, p: Painter) -> None:
        box = self._place()
        if self._rescued is not None:
            self._banner(p, box, Message("games.rescuing"))
            gauge = box.inset(14, 5).cut_bottom(6)[0]
            p.rect(gauge, theme.SLATE, 3)
            p.rect(gauge._replace(w=max(gauge.w * self._rescued, 6)), theme.GOLD, 3)
        elif self._waiting:
            self._banner(p, box, self._waiting[0])
        elif self._unsaved or self.is_never_saved:
            self._banner(p, box.cut_right(136)[0].cut_top(30)[0], Message("games.not-saved"))

    def _banner(self, p: Painter, box: Box, text: Message) -> None:
        p.rect(box.inset(-2), theme.GOLD, theme.RADIUS + 2)
        p.rect(box, theme.NIGHT)
        frame, words = box.inset(10, 4).cut_left(28, 10)
        p.icon("warning", frame.centre, 26, theme.GOLD)
        p.text(text, words, 17, theme.WHITE, align="left")

    def _show_next(self) -> None:
        self.repaint()
        if self._waiting:
            self._clock.call_after_frame(_SECONDS, self._expire)

    def _expire(self) -> None:
        del self._waiting[0]
        self._show_next()
