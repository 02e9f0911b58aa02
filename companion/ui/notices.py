"""Messages about the companion itself. The page makes room for them, so they cover nothing."""

from collections.abc import Callable

from companion.language.message import Message
from companion.table.timing import Clock
from companion.ui.kit import theme
from companion.ui.kit.layout import VIEW
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Painted

_SECONDS = 5.0


class Notices(Painted):
    """`lay_out` is called when they want other room, and is to call `take_room` when it can."""

    def __init__(self, clock: Clock, lay_out: Callable[[], None]) -> None:
        super().__init__(VIEW.box)
        self._clock, self._lay_out = clock, lay_out
        self._waiting: list[Message] = []
        self._unsaved = self._never_saved = False
        self._rescued: float | None = None
        self.room = self._wanted_room = 0

    def add(self, text: Message) -> None:
        if text not in self._waiting:
            self._waiting.append(text)
            if len(self._waiting) == 1:
                self._show_next()

    def show_unsaved(self, unsaved: bool, *, for_good: bool = False) -> None:
        self._unsaved, self._never_saved = unsaved, self._never_saved or for_good
        self._update()

    def show_rescue(self, share: float | None) -> None:
        self._rescued = share
        self._update()

    @property
    def wants_other_room(self) -> bool:
        return self._wanted_room != self.room

    def take_room(self) -> None:
        self.room = self._wanted_room

    def paint(self, p: Painter) -> None:
        self.box = VIEW.whole.cut_top(self.room)[0]
        if not self.room:
            return
        if text := self._text():
            p.rect(self.box, theme.GOLD, 0)
            frame, words = self.box.inset(12, 2).cut_left(26, 10)
            p.icon("warning", frame.centre, min(self.room - 6, 26), theme.INK)
            p.text(text, words, 18, align="left")
        if self._rescued is not None:
            gauge = self.box.cut_bottom(5)[0]
            p.rect(gauge._replace(w=max(gauge.w * self._rescued, 6)), theme.INK, 0)

    def _text(self) -> Message | None:
        if self._rescued is not None:
            return Message("games.rescuing")
        unsaved = Message("games.not-saved") if self._unsaved or self._never_saved else None
        return next(iter(self._waiting), unsaved)

    def _update(self) -> None:
        if self._waiting or self._rescued is not None:
            room = 48 if VIEW.box.is_wide else 68
        else:
            room = 26 if self._text() else 0
        self._wanted_room = room
        if room == self.room:
            self.repaint()
        else:
            self._lay_out()

    def _show_next(self) -> None:
        self._update()
        if self._waiting:
            self._clock.call_after_frame(_SECONDS, self._expire)

    def _expire(self) -> None:
        del self._waiting[0]
        self._show_next()
