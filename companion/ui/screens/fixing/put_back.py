"""The "Show me the board" page: the position one colour at a time, shown large."""

import math
from collections.abc import Sequence
from functools import partial

from companion.language.message import Message, passage
from companion.rules.board import spot_of
from companion.rules.game import Game
from companion.rules.position import Pawn
from companion.ui.board.board_page import BoardPage
from companion.ui.board.drawing import paint_tokens
from companion.ui.board.geometry import Geometry
from companion.ui.board.lens import paint_lens
from companion.ui.board.power_ups import paint_power_ups
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.rows import paint_rows
from companion.ui.kit.titled_page import Button
from companion.ui.kit.widgets import OnTap
from companion.words import roll_call
from companion.words.names import Names

_SQUARES_IN_A_LENS = 3.6


class PutBackPage(BoardPage):
    def __init__(
        self, game: Game, board_turns: int, index: int, onward: Button, turn_board: OnTap
    ) -> None:
        super().__init__(board_turns)
        self.board, self._state = game.board, game.state
        self._names, self._onward = Names.of(game), onward
        self._turn_board = turn_board
        colours = list(game.state.pawns)
        self._colour = colours[index]
        self.look = widgets.coloured(theme.PAINTS[self._colour])
        self.title = self._names.about(self._colour, "pawns-of")
        self.hint = self._names.message(
            "put-pawns-back.progress", number=index + 1, count=len(colours)
        )
        self._places = passage(roll_call.sentences(self._names, game.state, self._colour))
        self.spoken = self._names.about(self._colour, "put-as-shown")

    def build_body(self, box: Box) -> None:
        """Each square that has a pawn, magnified, and under them the tokens and power-ups."""
        if rows := roll_call.held_rows(self._names, self._state, self._colour):
            held, box = box.cut_bottom(12 + 44 * len(rows), theme.GAP)
            self.picture(held, partial(paint_rows, rows=rows))
        places = self._state.pawns[self._colour]
        spots = list(dict.fromkeys(spot_of(self._colour, place) for place in places))
        columns = math.ceil(math.sqrt(len(spots)))
        slots = box.grid(columns, math.ceil(len(spots) / columns), theme.GAP)
        for slot, spot in zip(slots, spots, strict=False):
            # It takes a few squares on either side to know a place again.
            zoom = slot.side / self.geometry.cell / _SQUARES_IN_A_LENS
            lens = partial(paint_lens, whole=self.geometry, spot=spot, pieces=self.paint_pieces)
            self.picture(slot, partial(lens, zoom=max(zoom, 1.3), is_ringed=False))

    def buttons(self) -> Sequence[Button]:
        return [
            Button(Message("back"), "previous", self.back, widgets.QUIET),
            Button(Message("repeat"), "repeat", partial(self.say, self._places), widgets.QUIET),
            Button(Message("turn-board"), "turn", self._turn_board, widgets.QUIET),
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
