"""One person's wins and records, for those who can read."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.language.message import Message, passage, verbatim
from companion.store.family_board import Member
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, Option, TitledPage
from companion.words.names import called
from companion.words.phrases import Row
from companion.words.stickers import Sticker

_RECORDS_SHOWN = 4
_SCORES_SHOWN, _SCORE_HEIGHT = 4, 42


class Line(NamedTuple):
    member: Member
    stickers: list[Sticker]
    records: list[Row]
    # Their place in the book, which the voice says if it has nothing else to call them.
    number: int

    @property
    def id(self) -> str:
        return f"person:{self.member.person.id}"

    @property
    def name(self) -> Message:
        return called(self.member.person.name, self.member.person, self.number)

    @property
    def games(self) -> int:
        """Those against the family."""
        return self.member.tally.games - self.member.tally.robot_games

    @property
    def counts(self) -> Message:
        """For someone who has played only the robot, it says so."""
        robot_games = self.member.tally.robot_games
        if robot_games and not self.games:
            return Message("people.robots", games=robot_games)
        counts = Message("people.counts", games=self.games, wins=self.member.career.wins)
        if self.member.streak > 1:
            return Message("people.streak", counts=counts, count=self.member.streak)
        return counts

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
            Message("people.score", name=name, rival=rival, wins=wins, losses=losses)
            for rival, wins, losses in (*scores[: _SCORES_SHOWN - len(robots)], *robots)
        ]

    def picture(self, p: Painter, box: Box) -> None:
        if animal := self.member.person.animal:
            art.animal_picture(animal)(p, box)
        else:
            art.icon_picture("person")(p, box)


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
