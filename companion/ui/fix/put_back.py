"""The "Put the pawns back" page: the position one colour at a time, shown and spoken."""

from collections.abc import Sequence
from functools import partial

from companion.dialogue import roll_call
from companion.dialogue.names import Names
from companion.rules.game import Game
from companion.rules.position import Pawn
from companion.ui.board.drawing import paint_tokens
from companion.ui.board.geometry import Geometry
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.kit.painter import Painter
from companion.ui.pages.board_page import BoardPage
from companion.ui.pages.frame import Button
from companion.ui.play import cards
from companion.ui.shell import Shell


class PutBackPage(BoardPage):
    def __init__(
        self, shell: Shell, game: Game, done: Action, back: Action, index: int = 0
    ) -> None:
        super().__init__(shell)
        self.board, self._state = game.board, game.state
        self._names = Names(game.board, game.setup)
        colours = list(game.state.pawns)
        self._colour = colours[index]
        self.look = widgets.coloured(theme.PAINTS[self._colour])
        self.title = f"{self._names.player(self._colour)}'s {self._names.pawn}s"
        self.hint = f"Put them back. Colour {index + 1} of {len(colours)}"
        self.spoken = " ".join(roll_call.sentences(self._names, game.state, self._colour))

        def turn_to(other: int) -> Action:
            return lambda: shell.show(PutBackPage(shell, game, done, back, other))

        last = index == len(colours) - 1
        self._buttons = [
            Button("Back", "previous", turn_to(index - 1) if index else back, widgets.QUIET),
            Button("Repeat", "repeat", lambda: shell.table.say(self.spoken), widgets.QUIET),
            Button("Done", "done", done) if last else Button("Next", "next", turn_to(index + 1)),
        ]

    def build_body(self, box: Box) -> None:
        rows = roll_call.rows(self._names, self._state, self._colour)
        self.picture(box, partial(cards.rows, groups=[rows]))

    def buttons(self) -> Sequence[Button]:
        return self._buttons

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        colour = self._colour
        p.rect(g.box, theme.faded(theme.CREAM, 0.3))
        paint_tokens(p, g, {colour: self._state.tokens[colour]})
        for number, place in enumerate(self._state.pawns[colour]):
            seat = g.seat(Pawn(colour, number), place)
            (art.raised_pawn if isinstance(place, int) else art.pawn)(p, *seat, colour)
