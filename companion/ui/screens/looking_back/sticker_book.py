"""The sticker book: a tab for each person, and their stickers, which speak at a touch."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from companion.language.message import Message, passage, verbatim
from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, TitledPage
from companion.ui.kit.widgets import Look
from companion.ui.screens.looking_back.records import Line
from companion.ui.screens.looking_back.sticker_art import paint_sticker
from companion.words.phrases import Phrase
from companion.words.stickers import Sticker

_TAB_HEIGHT = 76


class StickerBookPage(TitledPage):
    """The tabs are in the order that people last played, so that nobody is last for losing.

    The tab that is open leads on to a choice of animal.
    """

    def __init__(
        self,
        lines: Sequence[Line],
        at: int,
        turn_to: Callable[[Line], object],
        records: Callable[[Line], object],
        pick_animal: Callable[[Line], object],
        buttons: Sequence[Button],
    ) -> None:
        title = Message("sticker-book", count=len(lines))
        super().__init__(title, title.hint)
        self._lines, self._at, self._turn_to = lines, at, turn_to
        self._pick_animal = pick_animal
        self.corner = list(buttons)
        if lines:
            self.spoken = passage([self._whose(), title.hint])
            wins = Button(Message("records"), "crown", lambda: records(self.line), widgets.QUIET)
            self.corner.insert(0, wins)

    @property
    def line(self) -> Line:
        return self._lines[self._at]

    def build_content(self, box: Box) -> None:
        if not self._lines:
            return
        tabs, area = box.cut_top(_TAB_HEIGHT, SPACING)
        self._build_tabs(tabs, 5 if box.is_wide else 3)
        stickers, rows = self.line.stickers, 3 if box.is_wide else 5
        slots = area.grid(math.ceil(len(stickers) / rows), rows, theme.GAP)
        for slot, sticker in zip(slots, stickers, strict=False):
            said = Phrase(sticker.words, "token")
            if not sticker.level:
                said = Phrase(passage([Message("not-yet"), sticker.words]))
            speak = partial(self.say, said)
            draw, id = partial(_paint_sticker, sticker), f"sticker:{sticker.kind.tally}"
            self.tile(slot, sticker.words, draw, speak, id=id)

    def _build_tabs(self, box: Box, room: int) -> None:
        shown = range(len(self._lines))
        if len(shown) > room:
            first = self._at // room * room
            more, box = box.cut_right(68, SPACING)
            turn = partial(self._open, first + room if first + room < len(shown) else 0)
            label = Message("more")
            self.tile(more, label, widgets.icon_over_text("next", label), turn, widgets.QUIET)
            shown = shown[first : first + room]
        for slot, at in zip(box.columns(max(len(shown), room - 1), SPACING), shown, strict=False):
            line, is_open = self._lines[at], at == self._at
            look = widgets.ALERT if is_open else widgets.QUIET
            on_tap = partial(self._pick_animal, line) if is_open else partial(self._open, at)
            self.tile(slot, line.name, partial(_paint_tab, line), on_tap, look, id=line.id)

    def _open(self, at: int) -> None:
        self._at = at
        self._turn_to(self.line)
        self.say(Phrase(self._whose(), self.line.member.person.animal))
        self.rebuild()

    def _whose(self) -> Message:
        return Message("stickers-of", player=self.line.name)


def _paint_sticker(sticker: Sticker, p: Painter, box: Box, _look: Look) -> None:
    paint_sticker(p, box.centre, box.side * 0.44, sticker)


def _paint_tab(line: Line, p: Painter, box: Box, look: Look) -> None:
    name, above = box.inset(4, 2).cut_bottom(24)
    wins = line.member.career.wins
    frame, score = above.columns(2) if wins else (above, None)
    line.picture(p, frame.inset(2))
    p.text(line.name, name, 20, look.ink, bold=True)
    if look is widgets.ALERT:
        p.icon("pencil", (box.x + 15, box.y + 15), 18, look.ink)
    if score:
        crown, number = score.cut_left(24, 2)
        p.icon("crown", crown.centre, 22, look.ink)
        p.text(verbatim(wins), number, 24, look.ink, bold=True, align="left")
