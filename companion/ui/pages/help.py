"""Help: what the card in hand does, and how the game is played."""

from collections.abc import Sequence
from functools import partial

from companion.dialogue.instructions import marks
from companion.dialogue.lessons import Lesson, card_help, how_to_play
from companion.dialogue.names import Names, face_name
from companion.dialogue.prompt import Mark
from companion.rules.edition import Face
from companion.ui.board import trail
from companion.ui.board.drawing import paint_pawns
from companion.ui.board.geometry import Geometry
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.kit.painter import Painter
from companion.ui.pages.board_page import BoardPage
from companion.ui.pages.frame import Button, FramedPage
from companion.ui.shell import Shell


class CardHelpPage(FramedPage):
    def __init__(self, shell: Shell, names: Names, face: Face | None, back: Action) -> None:
        super().__init__(f"What {face_name(face) if face else 'a zoom'} does", back=back)
        self._shell, self._names, self._face, self._leave = shell, names, face, back
        self._lines = card_help(names, face)
        self.spoken = " ".join(self._lines)

    def build_content(self, box: Box) -> None:
        lessons = partial(show_lessons, self._shell, self._names, self._leave)
        buttons = [
            Button("How to play", "help", lessons, widgets.QUIET),
            Button("Carry on", "play", self._leave),
        ]
        self.picture(self.footer(box, buttons), self._paint)

    def _paint(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.CREAM)
        inside = box.inset(24, 16)
        frame, words = inside.cut_left(170, 28) if box.w > box.h else inside.cut_top(200, 12)
        art.face(p, Box.around(frame.centre, 150, 195), self._face, self._names.board.edition.spins)
        words = Box.around(words.centre, words.w, min(words.h, 84 * len(self._lines)))
        for slot, line in zip(words.rows(len(self._lines), 4), self._lines, strict=True):
            bullet, text = slot.cut_left(24, 12)
            p.icon("star", bullet.centre, 24, theme.ORANGE)
            p.text(line, text, 25, align="left")


def show_lessons(shell: Shell, names: Names, leave: Action, index: int = 0) -> None:
    lessons = how_to_play(names)
    back, onward = (partial(show_lessons, shell, names, leave, index + step) for step in (-1, 1))
    buttons = [Button("Back", "previous", back if index else leave, widgets.QUIET)]
    if index + 1 < len(lessons):
        buttons += [Button("Close", "close", leave, widgets.QUIET), Button("Next", "next", onward)]
    else:
        buttons.append(Button("Done", "done", leave))
    hint = f"How to play, {index + 1} of {len(lessons)}"
    shell.show(LessonPage(shell, names, lessons[index], hint, buttons))


class LessonPage(BoardPage):
    def __init__(
        self, shell: Shell, names: Names, lesson: Lesson, hint: str, buttons: Sequence[Button]
    ) -> None:
        super().__init__(shell)
        self.board, self.title, self.hint = names.board, lesson.title, hint
        self.spoken = lesson.text
        self._lesson, self._buttons = lesson, buttons

    def build_body(self, box: Box) -> None:
        self.picture(box, self._paint_text)

    def buttons(self) -> Sequence[Button]:
        return self._buttons

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        trail.paint_under_pawns(p, g, self._lesson.steps)
        paint_pawns(p, g, self._lesson.pawns)
        trail.paint_over_pawns(p, g, self._lesson.steps, self._lesson.pawns)

    def _paint_text(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.CREAM)
        strip, words = box.inset(18, 16).cut_top(56, 8)
        art.marks(p, strip, marks(self._lesson.steps) or (Mark("home"),), centred=True)
        p.text(self._lesson.text, words, 25)
