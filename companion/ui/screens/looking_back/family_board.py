"""The family board, with a line for each person, and the page of one person's records."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.editions.model import Colour
from companion.language.message import Message, own_words, passage, verbatim
from companion.store.family_board import Member
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, Option, TitledPage
from companion.ui.kit.widgets import Look
from companion.words.phrases import Row

_LINES_A_SHEET = 5
_RECORDS_SHOWN = 4
_SCORES_SHOWN, _SCORE_HEIGHT = 4, 42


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
    def games(self) -> int:
        """Those against the family."""
        return self.member.tally.games - self.member.tally.robot_games

    @property
    def counts(self) -> Message:
        """For someone who has played only the robot, it says so."""
        robot_games = self.member.tally.robot_games
        if robot_games and not self.games:
            return Message("family-board.robots", games=robot_games)
        return Message("people.counts", games=self.games, wins=self.member.career.wins)

    @property
    def scores(self) -> list[Message]:
        """Their wins against each of those whom they have played most, and against the robot."""
        member = self.member
        scores = [(verbatim(each.rival.name), *each[1:]) for each in member.rivalries]
        robots = []
        if member.tally.robot_wins or member.robot_losses:
            robots.append((Message("robot"), member.tally.robot_wins, member.robot_losses))
        name = verbatim(member.person.name)
        return [
            Message("family-board.score", name=name, rival=rival, wins=wins, losses=losses)
            for rival, wins, losses in (*scores[: _SCORES_SHOWN - len(robots)], *robots)
        ]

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


class PersonPage(TitledPage):
    """One person's records, over their scores against the others."""

    def __init__(self, line: Line, buttons: Sequence[Button]) -> None:
        super().__init__(verbatim(line.member.person.name), line.counts)
        self._line, self._buttons = line, buttons
        self._records = line.records[:_RECORDS_SHOWN]
        self.spoken = passage([line.name, *(row.title for row in self._records)])

    def build_content(self, box: Box) -> None:
        area, line = self.footer(box, self._buttons), self._line
        if scores := line.scores:
            columns = 1
            if box.is_wide:
                columns = 2 if len(scores) == _SCORES_SHOWN else len(scores)
            rows = math.ceil(len(scores) / columns)
            strip, area = area.cut_bottom(rows * (_SCORE_HEIGHT + SPACING) - SPACING, SPACING)
            for slot, score in zip(strip.grid(columns, rows, SPACING), scores, strict=False):
                self.picture(slot, partial(_paint_score, score))
        cards = [Option(row.title, row.detail, partial(_paint_medal, row)) for row in self._records]
        self.options(area, cards or [Option(line.name, None, line.picture)])


def _paint_score(score: Message, p: Painter, box: Box) -> None:
    p.rect(box, theme.DUSK)
    frame, words = box.inset(12, 4).cut_left(28, 8)
    p.icon("crown", frame.centre, 26, theme.GOLD)
    p.text(score, words, 22, theme.WHITE, bold=True, align="left")


def _paint_medal(record: Row, p: Painter, box: Box) -> None:
    radius = min(box.side / 2, 64)
    p.icon("burst", box.centre, radius * 2.1, theme.GOLD)
    art.mark(p, box.centre, radius * 1.3, record.marks[0])


def _paint_line(line: Line, p: Painter, box: Box, look: Look) -> None:
    inside, streak, career = box.inset(10, 2), line.member.streak, line.member.career
    frame, inside = inside.cut_left(60, 8)
    line.picture(p, Box.around(frame.centre, min(frame.side, 60)))
    who, record = inside.cut_left(330, 12) if box.w > 600 else inside.rows(2)
    wins, words = Box.around(who.centre, who.w, min(who.h, 56)).cut_right(84, 4)
    name, games = words.cut_top(words.h * 0.6)
    p.text(line.name, name, 26, look.ink, bold=True, align="left")
    counts = Message("family-board.games", games=line.games)
    if streak > 1:
        counts = Message("family-board.streak", games=line.games, count=streak)
    elif line.member.tally.robot_games and not line.games:
        counts = line.counts
    p.text(counts, games, 16, look.soft_ink, align="left")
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
