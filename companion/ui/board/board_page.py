"""A page laid out like the play screen: a board to look at or touch, and a panel beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.board import Board, Spot
from companion.ui.board.bubble import bubble_box, paint_bubble
from companion.ui.board.drawing import paint_board
from companion.ui.board.geometry import Geometry
from companion.ui.board.lens import paint_lens
from companion.ui.board.nudges import nudge_art
from companion.ui.board.regions import regions
from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button
from companion.ui.kit.touch import Touchable, landing
from companion.ui.kit.widgets import Look, Painted, icon_beside_text, icon_over_text


class _Surface(Touchable, Painted):
    """Reports where one finger came down and where it lifted."""

    def __init__(
        self, box: Box, picture: Callable[[Painter, Box], None], page: "BoardPage"
    ) -> None:
        super().__init__(box, picture)
        self._page = page

    def lifted(self, finger: Any, at: Point) -> None:
        if self._page.is_live:
            self._page.touched(landing(finger), at)


class BoardPage(Page):
    """Subclasses set `board`, the words and the `look`, and fill in the three hooks."""

    board: Board
    title: Message
    hint: Message | None = None
    look: Look = widgets.QUIET

    def __init__(self, board_turns: int) -> None:
        super().__init__()
        self.board_turns = board_turns
        self._objection: Message | None = None

    def build_body(self, box: Box) -> None:
        raise NotImplementedError

    def buttons(self) -> Sequence[Button]:
        raise NotImplementedError

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        """Whatever stands on the board."""

    def touched(self, down: Point, up: Point) -> None:
        """A tap or a drag on the board."""

    def object_to(self, reason: Message | None) -> None:
        """Show and say why not, until the page next changes."""
        self._objection = reason
        self.rebuild()
        if reason:
            self.say(reason)

    def build(self, box: Box) -> None:
        area = regions(box)
        self.geometry = Geometry(self.board, area.board, self.board_turns)
        self.add_widget(_Surface(area.board, self._paint_board, self))
        self.picture(area.header, self._paint_header)
        self.build_body(area.body)
        buttons = self.buttons()
        slots = (area.tools.columns if area.tools.is_wide else area.tools.rows)(
            len(buttons), theme.GAP
        )
        for slot, button in zip(slots, buttons, strict=True):
            draw = (
                icon_beside_text(button.icon, button.label, 22)
                if slot.w > 140
                else icon_over_text(button.icon, button.label)
            )
            self.tile(
                slot,
                button.label,
                draw,
                button.on_tap,
                button.look,
                default=button.look is widgets.GO,
            )
        if self._objection:
            self.picture(bubble_box(area.board), partial(paint_bubble, text=self._objection))
        self._objection = None

    def build_nudges(
        self,
        box: Box,
        spot: Spot,
        nudge: Callable[[int], object],
        middle: Button,
        mover: Colour | None = None,
    ) -> None:
        """A square is smaller than a finger, so show it enlarged, with a way to move one along.

        With no `mover`, it goes round the track and never turns in.
        """
        top, rest = box.cut_top(min(box.h / 3, theme.CHILD_FINGER), theme.GAP)
        before, between, after = top.columns(3, theme.GAP)

        def arrow(slot: Box, label: Message, way: int) -> None:
            on_track = (
                Spot((spot.place + way) % self.board.size) if isinstance(spot.place, int) else spot
            )
            to = self.board.nudged(mover, spot, way) if mover else on_track
            self.tile(
                slot,
                label,
                nudge_art(self.geometry, spot, to, label, 18),
                partial(nudge, way),
                rapid=True,
            )

        arrow(before, Message("nudge-back"), -1)
        self.tile(
            between,
            middle.label,
            icon_over_text(middle.icon, middle.label, 18),
            middle.on_tap,
            middle.look,
            default=middle.look is widgets.GO,
        )
        arrow(after, Message("nudge-on"), 1)
        self.picture(
            rest, partial(paint_lens, whole=self.geometry, spot=spot, pieces=self.paint_pieces)
        )

    def _paint_board(self, p: Painter, _box: Box) -> None:
        paint_board(p, self.geometry)
        self.paint_pieces(p, self.geometry)

    def _paint_header(self, p: Painter, box: Box) -> None:
        p.rect(box, self.look.fill)
        title, hint = box.inset(12, 7).cut_top(32 if self.hint else box.h - 14)
        p.text(self.title, title, 24, self.look.ink, bold=True, align="left")
        p.text(self.hint, hint, 16, self.look.soft_ink, align="left")
