"""The "Change the screen" page: any pawn anywhere, whose turn it is, and the tokens held."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from companion.editions.model import Colour
from companion.language.message import Message, verbatim
from companion.rules.game import Game
from companion.ui.board.board_page import BoardPage
from companion.ui.board.drawing import paint_pawns, paint_tokens
from companion.ui.board.geometry import WOBBLE, Geometry
from companion.ui.board.power_ups import POWERS, paint_power_ups
from companion.ui.drafts.correction import Correction
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button
from companion.ui.kit.widgets import Look, OnTap, icon_beside_text
from companion.words.landmarks import place_name
from companion.words.names import Names


class ChangePage(BoardPage):
    guards_repeats = False  # a pawn's right place is often the next square

    def __init__(
        self, game: Game, board_turns: int, save: Callable[[Correction], object], cancel: OnTap
    ) -> None:
        super().__init__(board_turns)
        self.board, self._setup = game.board, game.setup
        self.correction = Correction(Names.of(game), game.to_correct)
        # These may have made the move on show already, which is still to be added to the position.
        self._movers = [(leg.colour, leg.pawn) for leg in game.notes.on_show]
        self.title = self.correction.names.message("change-screen")
        self.spoken = self.correction.names.message("change-screen.hint")
        self._save, self._cancel = save, cancel
        if not game.state.tracked:
            self.title = self.correction.names.message("track-pawns.title")
            self.spoken = self.correction.names.message("track-pawns.hint")

    def build(self, box: Box) -> None:
        correction = self.correction
        self.hint = correction.names.message("change-screen.detail", holding=bool(correction.held))
        if correction.held in self._movers:
            self.hint = Message("where-was-it.detail")
        if correction.carried:
            self.hint = correction.names.message("carry-power-up.detail")
        super().build(box)

    def where_to_touch(self) -> Message:
        """What to say of the pawn that has been picked up."""
        return Message("where-was-it" if self.correction.held in self._movers else "where-is-it")

    def build_body(self, box: Box) -> None:
        correction = self.correction
        if correction.placed:
            label = Message("whose-turn", tokens=self.board.edition.has_tokens)
            players = Button(label, "people", self._show_players, widgets.QUIET)
            self.build_nudges(
                box,
                correction.spot(correction.placed),
                self._nudge,
                players,
                correction.placed.colour,
            )
            return
        if correction.power_ups:
            row, box = box.cut_bottom(60, theme.GAP)
            self._build_power_ups(row)
        for slot, colour in zip(box.rows(4, theme.GAP), correction.pawns, strict=False):
            name = correction.names.player(colour)
            if self.board.edition.has_tokens:
                purse, slot = slot.cut_right(96, theme.GAP)
                draw = partial(self._paint_tokens, colour)
                label, add = Message("tokens-of", player=name), partial(self._add_token, colour)
                self.tile(purse, label, draw, add, id=f"tokens:{colour}", rapid=True)
            look = (
                widgets.coloured(theme.PAINTS[colour])
                if colour == correction.turn
                else widgets.PAPER
            )
            self.tile(
                slot,
                name,
                partial(self._paint_player, colour),
                partial(self._give_turn, colour),
                look,
                id=f"player:{colour}",
            )

    def _build_power_ups(self, row: Box) -> None:
        for slot, power in zip(row.columns(2, theme.GAP), POWERS, strict=True):
            label = Message("power-up", power=power)
            look = widgets.ALERT if power == self.correction.carried else widgets.PAPER
            draw, carry = icon_beside_text(power, label), partial(self._carry, power)
            self.tile(slot, label, draw, carry, look, id=power)

    def _carry(self, power: str) -> None:
        self.correction.carry(power)
        if self.correction.carried:
            self.say(self.correction.names.message("carry-power-up", power=power))
        self.rebuild()

    def buttons(self) -> Sequence[Button]:
        return [
            Button(Message("cancel"), "close", self._cancel, widgets.QUIET),
            Button(Message("done"), "done", self._finish),
        ]

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        correction = self.correction
        paint_tokens(p, g, correction.tokens)
        paint_pawns(p, g, correction.pawns)
        if pawn := correction.held or correction.placed:
            art.raised_pawn(p, *g.seat(pawn, correction.spot(pawn).place), pawn.colour)
        paint_power_ups(p, g, correction.power_ups, correction.pawns)

    def touched(self, down: Point, up: Point) -> None:
        correction, g = self.correction, self.geometry
        if correction.carried:
            self.object_to(correction.give(g.pawn_near(up, correction.pawns)))
            return
        dragged = math.dist(down, up) > WOBBLE and g.spot_at(down) != g.spot_at(up)
        if dragged or not correction.held:
            pawn = g.pawn_near(down, correction.pawns)
            if pawn:
                correction.pick_up(pawn)
            if not (pawn and dragged):
                if pawn in self._movers:
                    self.say(self.where_to_touch())
                self.rebuild()
                return
        spot = g.spot_at(up)
        if correction.held and spot:
            self.object_to(correction.put(correction.held, spot))
            self._say_place()

    def _say_place(self) -> None:
        if pawn := self.correction.placed:
            self.say(place_name(self.board, self.correction.spot(pawn).place))

    def _nudge(self, way: int) -> None:
        self.correction.nudge(way)
        self._say_place()
        self.rebuild()

    def _show_players(self) -> None:
        self.correction.placed = None
        self.rebuild()

    def _give_turn(self, colour: Colour) -> None:
        self.correction.turn = colour
        self.rebuild()

    def _add_token(self, colour: Colour) -> None:
        self.correction.cycle_tokens(colour)
        self.rebuild()

    def _finish(self) -> None:
        if self.correction.is_changed:
            self._save(self.correction)
        else:
            self._cancel()

    def _paint_player(self, colour: Colour, p: Painter, box: Box, look: Look) -> None:
        frame, words = box.inset(10, 8).cut_left(40, 10)
        art.player(p, frame.centre, 21, self._setup.seat(colour))
        name, status = words.cut_top(words.h * 0.56)
        p.text(self.correction.names.player(colour), name, 22, look.ink, bold=True, align="left")
        turn = Message("whose-turn.detail", theirs=colour == self.correction.turn)
        p.text(turn, status, 16, look.soft_ink, align="left", top=True)

    def _paint_tokens(self, colour: Colour, p: Painter, box: Box, look: Look) -> None:
        art.token(p, box.at(0.32, 0.5), 18)
        p.text(
            verbatim(self.correction.tokens[colour]),
            Box.around(box.at(0.73, 0.5), 36, 44),
            32,
            look.ink,
            bold=True,
        )
