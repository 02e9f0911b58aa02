"""The "Put the pawns back" page: the position one colour at a time, shown and spoken."""

from collections.abc import Sequence
from functools import partial

from companion.language.message import Message, passage
from companion.rules.game import Game
from companion.rules.position import Pawn
from companion.ui.board.board_page import BoardPage
from companion.ui.board.drawing import paint_tokens
from companion.ui.board.geometry import Geometry
from companion.ui.board.power_ups import paint_power_ups
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.rows import paint_rows
from companion.ui.kit.titled_page import Button
from companion.words import roll_call
from companion.words.names import Names


class PutBackPage(BoardPage):
    def __init__(self, game: Game, board_turns: int, index: int, onward: Button) -> None:
        super().__init__(board_turns)
        self.board, self._state = game.board, game.state
        self._names, self._onward = Names.of(game), onward
        colours = list(game.state.pawns)
        self._colour = colours[index]
        self.look = widgets.coloured(theme.PAINTS[self._colour])
        self.title = self._names.about(self._colour, "pawns-of")
        self.hint = self._names.message(
            "put-pawns-back.progress", number=index + 1, count=len(colours)
        )
        self.spoken = self._places = passage(
            roll_call.sentences(self._names, game.state, self._colour)
        )

    def build_body(self, box: Box) -> None:
        rows = roll_call.rows(self._names, self._state, self._colour)
        self.picture(box, partial(paint_rows, rows=rows))

    def buttons(self) -> Sequence[Button]:
        return [
            Button(Message("back"), "previous", self.back, widgets.QUIET),
            Button(Message("repeat"), "repeat", partial(self.say, self._places), widgets.QUIET),
            self._onward,
        ]

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        colour = self._colour
        p.rect(g.box, theme.faded(theme.CREAM, 0.3))
        paint_tokens(p, g, {colour: self._state.tokens[colour]})
        for number, place in enumerate(self._state.pawns[colour]):
            seat = g.seat(Pawn(colour, number), place)
            (art.raised_pawn if isinstance(place, int) else art.pawn)(p, *seat, colour)
        paint_power_ups(
            p, g, self._state.power_ups, {colour: self._state.pawns[colour]}, only_held=True
        )
