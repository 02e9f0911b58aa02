"""What the Fix button opens. Touching a pawn here is a short cut to changing the screen."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.language.message import Message
from companion.rules.game import Game
from companion.ui.board.board_page import BoardPage
from companion.ui.board.drawing import paint_pawns, paint_tokens
from companion.ui.board.geometry import Geometry
from companion.ui.board.power_ups import paint_power_ups
from companion.ui.kit import theme
from companion.ui.kit.art import icon_picture
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button
from companion.ui.kit.widgets import Look, OnTap


class FixPage(BoardPage):
    title = Message("what-needs-fixing")
    spoken = title

    def __init__(
        self,
        game: Game,
        board_turns: int,
        fixes: Sequence[Button],
        move_pawn: Callable[[Point, Point], object],
        carry_on: OnTap,
    ) -> None:
        super().__init__(board_turns)
        self.board, self._state = game.board, game.state
        self._fixes, self._move_pawn, self._carry_on = fixes, move_pawn, carry_on

    def build_body(self, box: Box) -> None:
        for slot, fix in zip(box.rows(len(self._fixes), theme.GAP), self._fixes, strict=True):
            self.tile(slot, fix.label, partial(_paint_fix, fix), fix.on_tap, fix.look)

    def buttons(self) -> Sequence[Button]:
        return [Button(Message("carry-on"), "play", self._carry_on)]

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        paint_tokens(p, g, self._state.tokens)
        paint_pawns(p, g, self._state.pawns)
        paint_power_ups(p, g, self._state.power_ups, self._state.pawns)

    def touched(self, down: Point, up: Point) -> None:
        if self.geometry.pawn_near(down, self._state.pawns):
            self._move_pawn(down, up)


def _paint_fix(fix: Button, p: Painter, box: Box, look: Look) -> None:
    frame, words = box.inset(12, 6).cut_left(min(box.h - 12, 76), 14)
    icon_picture(fix.icon)(p, frame)
    p.text(fix.label, words, 26, look.ink, bold=True, align="left")
