"""The last page of set-up: what to put on the table, and how the game is won."""

import math
from collections.abc import Sequence
from functools import partial

from companion.language.message import Argument, Message, passage
from companion.rules.board import HOME, START, Board
from companion.rules.position import Pawns
from companion.rules.seats import Setup
from companion.rules.turns import State, opening_state, partnerships
from companion.ui.board.drawing import board_picture
from companion.ui.board.geometry import Geometry
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, TitledPage
from companion.words.helping_hand import everyones_privileges
from companion.words.lengths import set_out
from companion.words.names import Names
from companion.words.phrases import Mark

_TEXT, _ICON = 20, 32
_Line = tuple[Mark, Message]


class GetReadyPage(TitledPage):
    """The `note` and the `offers` are for a grown-up, and so are shown and never said.

    Those who are playing `again` know what the game needs, and hear only what may have changed.
    """

    def __init__(
        self,
        names: Names,
        setup: Setup,
        note: Message | None,
        offers: Sequence[Button],
        buttons: Sequence[Button],
        board_turns: int,
        *,
        again: bool,
    ) -> None:
        super().__init__(Message("get-ready"), note)
        state = opening_state(names.board, setup)
        self._board = partial(_paint_opening, names.board, state.pawns, board_turns)
        self._offers, self._buttons = offers, buttons
        self._lines = _on_the_board(names, setup, state) + (
            [] if again else _beside_it(names, setup)
        )
        self.spoken = passage([self.title, *(line for _, line in self._lines)])

    def build_content(self, box: Box) -> None:
        area = self.footer(box, self._buttons, 64)
        side = area.h if box.is_wide else area.h * 0.46
        board, words = (area.cut_left if box.is_wide else area.cut_top)(side, SPACING)
        self.picture(board, self._board)
        if self._offers:
            row, words = words.cut_bottom(56, SPACING)
            for slot, offer in zip(
                row.columns(len(self._offers), SPACING), self._offers, strict=True
            ):
                draw = widgets.icon_with_caption(offer.icon, offer.label)
                self.tile(slot, offer.label, draw, offer.on_tap, offer.look)
        self.picture(words, partial(_paint_lines, self._lines))


def _on_the_board(names: Names, setup: Setup, state: State) -> list[_Line]:
    *first, goal = set_out(names, setup.length)
    lines = [*((Mark("board"), each) for each in first), (Mark("crown"), goal)]
    lines += everyones_privileges(names, state)
    if setup.teams:
        one, other = (names.players(team) for team in partnerships(names.board))
        lines.append((Mark("people"), names.message("set-out-partners", one=one, other=other)))
    if setup.power_ups:
        lines.append((Mark("fire"), names.message("set-out-power-ups")))
    return lines


def _beside_it(names: Names, setup: Setup) -> list[_Line]:
    edition, lines = names.board.edition, []

    def add(mark: Mark, id: str, **args: Argument) -> None:
        lines.append((mark, names.message(id, **args)))

    is_real: dict[str, bool] = {edition.chance.kind: setup.real_cards}
    if edition.has_tokens:
        is_real["tokens"] = setup.real_tokens or setup.just_deal
    if setup.for_points:
        add(Mark("cards"), "deal")
    elif real := [piece for piece in is_real if is_real[piece] and piece != "spinner"]:
        add(Mark("cards"), "shuffle", pieces="-".join(real))
    if unused := [piece for piece in is_real if not is_real[piece]]:
        add(Mark("box"), "not-needed", pieces="-".join(unused))
    if robots := [seat.colour for seat in setup.seats if seat.is_robot]:
        add(Mark("robot", robots[0]), "robots-pawns", colours=tuple(map(names.colour, robots)))
    return lines


def _paint_opening(board: Board, pawns: Pawns, turns: int, p: Painter, box: Box) -> None:
    """The board, with each pawn that begins outside its Start drawn large."""
    board_picture(board, pawns, turns)(p, box)
    g = Geometry(board, box.square(), turns)
    for colour, places in pawns.items():
        for place in set(places) - {START, HOME}:
            art.raised_pawn(p, g.centre(colour, place), g.pawn_radius * 1.35, colour)


def _paint_lines(lines: Sequence[_Line], p: Painter, box: Box) -> None:
    """Each gets room by its length, and all share the largest size at which they fit."""
    p.rect(box, theme.CREAM)
    area = box.inset(12, 8)
    width = area.w - _ICON - 10

    def heights(size: float) -> list[float]:
        rows = (math.ceil(p.width(line, size) * 1.1 / width) for _, line in lines)
        return [count * size * 1.25 + 4 for count in rows]

    sizes = range(_TEXT, theme.SMALLEST_TEXT, -1)
    size = next((each for each in sizes if sum(heights(each)) <= area.h), theme.SMALLEST_TEXT)
    spare = (area.h - sum(heights(size))) / len(lines)
    for (mark, line), height in zip(lines, heights(size), strict=True):
        row, area = area.cut_top(height + spare)
        frame, words = row.cut_left(_ICON, 10)
        art.mark(p, frame.centre, min(_ICON, area.h + row.h, row.h - 2), mark)
        p.text(line, words, size, align="left")
