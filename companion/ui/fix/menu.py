"""What the Fix button opens. Touching a pawn here is a short cut to changing the screen."""

import math
from collections.abc import Callable, Sequence

from companion.rules.game import Game
from companion.ui.board.drawing import paint_pawns, paint_tokens
from companion.ui.board.geometry import Geometry
from companion.ui.kit import theme
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.page import Action
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import icon_with_caption
from companion.ui.pages.board_page import BoardPage
from companion.ui.pages.frame import Button
from companion.ui.shell import Shell


class FixPage(BoardPage):
    title = "What needs fixing?"
    spoken = title

    def __init__(
        self,
        shell: Shell,
        game: Game,
        fixes: Sequence[Button],
        move_pawn: Callable[[Point, Point], object],
        back: Action,
    ) -> None:
        super().__init__(shell)
        self.board, self._state = game.board, game.state
        self.hint = f"Or touch a {game.edition.words.pawn} to move it"
        self._fixes, self._move_pawn, self._back = fixes, move_pawn, back

    def build_body(self, box: Box) -> None:
        slots = box.grid(2, math.ceil(len(self._fixes) / 2), theme.GAP)
        for slot, fix in zip(slots, self._fixes, strict=False):
            self.tile(slot, fix.label, icon_with_caption(fix.icon, fix.label), fix.action, fix.look)

    def buttons(self) -> Sequence[Button]:
        return [Button("Carry on", "play", self._back)]

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        paint_tokens(p, g, self._state.tokens)
        paint_pawns(p, g, self._state.pawns)

    def touched(self, down: Point, up: Point) -> None:
        if self.geometry.pawn_near(down, self._state.pawns):
            self._move_pawn(down, up)
