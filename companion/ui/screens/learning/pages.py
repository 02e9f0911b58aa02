"""What the card in hand does, and how the game is played."""

from collections.abc import Sequence

from companion.language.message import Message, passage
from companion.rules.board import Board
from companion.rules.cards import Card
from companion.ui.board import trail
from companion.ui.board.board_page import BoardPage
from companion.ui.board.drawing import paint_pawns
from companion.ui.board.geometry import Geometry
from companion.ui.board.power_ups import paint_power_ups
from companion.ui.kit import art, card_art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button, TitledPage
from companion.ui.kit.widgets import OnTap
from companion.ui.navigator import Navigator
from companion.ui.screens.learning.way import paint_way
from companion.words.cards import card_help
from companion.words.lessons import Lesson, how_to_play
from companion.words.moves import marks
from companion.words.names import Names, card_key
from companion.words.phrases import Mark


class CardHelpPage(TitledPage):
    def __init__(self, names: Names, card: Card, lessons: OnTap) -> None:
        super().__init__(Message("card-help", face=card_key(card)))
        self._card, self._spins, self._lessons = card, names.board.edition.spins, lessons
        self._lines = card_help(names, card)
        self.spoken = passage([self.title, *self._lines])

    def build_content(self, box: Box) -> None:
        buttons = [
            Button(Message("how-to-play"), "help", self._lessons, widgets.QUIET),
            Button(Message("carry-on"), "play", self.back),
        ]
        self.picture(self.footer(box, buttons), self._paint)

    def _paint(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.CREAM)
        inside = box.inset(24, 16)
        frame, words = inside.cut_left(170, 28) if box.w > box.h else inside.cut_top(200, 12)
        card_art.decided(p, Box.around(frame.centre, 150, 200), self._card, spins=self._spins)
        words = Box.around(words.centre, words.w, min(words.h, 84 * len(self._lines)))
        for slot, line in zip(words.rows(len(self._lines), 4), self._lines, strict=True):
            bullet, text = slot.cut_left(24, 12)
            p.icon("star", bullet.centre, 24, theme.ORANGE)
            p.text(line, text, 25, align="left")


def lesson_page(nav: Navigator, names: Names, board_turns: int, index: int = 0) -> Page:
    """The lessons take turns in one place on the stack, so that Close is one step back."""

    def turn_to(other: int) -> OnTap:
        return lambda: nav.replace(lesson_page(nav, names, board_turns, other))

    lessons = how_to_play(names)
    buttons = [
        Button(
            Message("back"), "previous", turn_to(index - 1) if index else nav.back, widgets.QUIET
        )
    ]
    if index + 1 < len(lessons):
        buttons.append(Button(Message("close"), "close", nav.back, widgets.QUIET))
        buttons.append(Button(Message("next"), "next", turn_to(index + 1)))
    else:
        buttons.append(Button(Message("done"), "done", nav.back))
    hint = Message("how-to-play.detail", number=index + 1, count=len(lessons))
    return LessonPage(names.board, board_turns, lessons[index], hint, buttons)


class LessonPage(BoardPage):
    def __init__(
        self,
        board: Board,
        board_turns: int,
        lesson: Lesson,
        hint: Message,
        buttons: Sequence[Button],
    ) -> None:
        super().__init__(board_turns)
        self.board, self.title, self.hint = board, lesson.title, hint
        self.spoken = lesson.text
        self._lesson, self._buttons = lesson, buttons

    def build_body(self, box: Box) -> None:
        self.picture(box, self._paint_text)

    def buttons(self) -> Sequence[Button]:
        return self._buttons

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        paint_way(p, g, next(iter(self._lesson.pawns)), self._lesson.way)
        trail.paint_under_pawns(p, g, self._lesson.steps)
        paint_pawns(p, g, self._lesson.pawns)
        trail.paint_over_pawns(p, g, self._lesson.steps, self._lesson.pawns)
        paint_power_ups(p, g, self._lesson.power_ups, self._lesson.pawns)

    def _paint_text(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.CREAM)
        strip, words = box.inset(18, 16).cut_top(56, 8)
        art.marks(
            p,
            strip,
            self._lesson.marks or marks(self._lesson.steps) or (Mark("home"),),
            centred=True,
        )
        p.text(self._lesson.text, words, 25)
