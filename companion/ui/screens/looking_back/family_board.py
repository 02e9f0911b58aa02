"""The family board, with a line for each person, and the page of one person's records."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.editions.model import Colour
from companion.language.message import Message, own_words, passage, verbatim
from companion.store.family_board import Member
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Box
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button, Option, TitledPage
from companion.ui.kit.widgets import Look
from companion.words.phrases import Row

_LINES_A_SHEET = 5
_RECORDS_SHOWN = 6


class Line(NamedTuple):
    member: Member
    colour: Colour | None
    records: list[Row]
    # Its place on the board, which the voice says for a name that has no recording yet.
    number: int

    @property
    def id(self) -> str:
        return f"person:{self.member.person.id}"

    @property
    def name(self) -> Message:
        return own_words(self.member.person.name, Message("some-name", number=self.number))

    @property
    def counts(self) -> Message:
        career = self.member.career
        return Message("people.counts", games=career.games, wins=career.wins)

    @property
    def picture(self) -> art.Picture:
        return art.pawn_picture(self.colour) if self.colour else art.icon_picture("person")


class FamilyBoardPage(TitledPage):
    """It is in the order that people last played, so that nobody is at the bottom for losing."""

    def __init__(
        self, lines: Sequence[Line], pick: Callable[[Line], object], buttons: Sequence[Button]
    ) -> None:
        title = Message("family-board", count=len(lines))
        super().__init__(title, title.hint)
        self._lines, self._pick, self._buttons = lines, pick, buttons
        held = [
            (each.name, each.records[0].title) for each in lines[:_LINES_A_SHEET] if each.records
        ]
        if held:
            self.spoken = passage([title, *(text for pair in held for text in pair)])

    def build_content(self, box: Box) -> None:
        first, end = self.sheet * _LINES_A_SHEET, (self.sheet + 1) * _LINES_A_SHEET
        area = self.pager(box, more=end < len(self._lines), then=self._buttons)
        slots = area.rows(min(max(len(self._lines), 4), _LINES_A_SHEET), 6)
        for slot, line in zip(slots, self._lines[first:end], strict=False):
            draw, on_tap = partial(_paint_line, line), partial(self._pick, line)
            self.tile(slot, line.name, draw, on_tap, default=self.highlight is None, id=line.id)


def person_page(line: Line, buttons: Sequence[Button]) -> Page:
    records = line.records[:_RECORDS_SHOWN]
    cards = [Option(row.title, row.detail, partial(_paint_medal, row)) for row in records]
    page = OptionsPage(
        verbatim(line.member.person.name),
        line.counts,
        cards or [Option(line.name, None, line.picture)],
        buttons,
        _RECORDS_SHOWN,
    )
    page.spoken = passage([line.name, *(row.title for row in records)])
    return page


def _paint_medal(record: Row, p: Painter, box: Box) -> None:
    radius = min(box.side / 2, 64)
    p.icon("burst", box.centre, radius * 2.1, theme.GOLD)
    art.mark(p, box.centre, radius * 1.3, record.marks[0])


def _paint_line(line: Line, p: Painter, box: Box, look: Look) -> None:
    inside, (_, streak, career) = box.inset(10, 2), line.member
    frame, inside = inside.cut_left(60, 8)
    line.picture(p, Box.around(frame.centre, min(frame.side, 60)))
    who, record = inside.cut_left(330, 12) if box.w > 600 else inside.rows(2)
    wins, words = Box.around(who.centre, who.w, min(who.h, 56)).cut_right(84, 4)
    name, games = words.cut_top(words.h * 0.6)
    p.text(line.name, name, 26, look.ink, bold=True, align="left")
    counts = Message("family-board", games=career.games, count=streak)
    p.text(counts.part("streak" if streak > 1 else "games"), games, 16, look.soft_ink, align="left")
    if career.wins:
        crown, number = wins.cut_left(34, 4)
        p.icon("crown", crown.centre, 32, theme.BRONZE)
        p.text(verbatim(career.wins), number, 30, look.ink, bold=True, align="left")
    for row in line.records[:1]:
        _paint_record(p, Box.around(record.centre, record.w, min(record.h, 54)), row)


def _paint_record(p: Painter, box: Box, record: Row) -> None:
    frame, words = box.cut_left(min(box.h - 6, 52), 10)
    art.mark(p, frame.centre, frame.w, record.marks[0])
    title, detail = words.cut_top(words.h * 0.56)
    p.text(record.title, title, 22, bold=True, align="left")
    p.text(record.detail, detail, 16, theme.SOFT_INK, align="left", top=True)
