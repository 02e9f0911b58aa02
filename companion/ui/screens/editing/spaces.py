"""The editor's questions that are answered by touching a space of the track."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.editions import edits
from companion.editions.default_words import side_name
from companion.editions.model import Colour, Edition, Side
from companion.language.message import Message
from companion.rules.board import Board, Spot
from companion.ui.board import trail
from companion.ui.board.geometry import Geometry
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button
from companion.ui.kit.widgets import Look
from companion.ui.screens.editing.page import EditionDraft, EditorPage


class _Touch(NamedTuple):
    """A touch, with how things stood before it, so that it can be taken back or nudged."""

    square: int
    edition: Edition
    begun: int | None


class _SpacePage(EditorPage):
    def __init__(self, draft: EditionDraft, question: Message, buttons: Sequence[Button]) -> None:
        super().__init__(draft, question, buttons)
        self._advice = question.detail
        self._touches: list[_Touch] = []
        # The first end of a slide, while the other is awaited.
        self.begun: int | None = None

    def answer(self, side: Side, offset: int) -> None:
        raise NotImplementedError

    def marked(self, side: Side) -> Sequence[int]:
        """The offsets that the question is about, to ring on the picture."""
        return ()

    def touched(self, down: Point, up: Point) -> None:
        if (square := self.geometry.square_near(up)) is not None:
            self._touch(square)

    def build_body(self, box: Box) -> None:
        rest = self.build_scope(box)
        if self._touches:
            undo = Button(Message("undo"), "undo", self._undo, widgets.QUIET)
            self.build_nudges(rest, Spot(self._touches[-1].square), self._nudge, undo)
        else:
            self.picture(rest, self._paint_advice)

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        for side in self.draft.edition.sides:
            if self.draft.scope in (None, side.colour):
                for offset in self.marked(side):
                    trail.target_ring(
                        p, g, g.centres[Spot(g.board.corner[side.colour] + offset)], theme.INK
                    )

    def _touch(self, square: int) -> None:
        self._touches.append(_Touch(square, self.draft.edition, self.begun))
        colour = self.board.side_of(square)
        if self.draft.scope:
            self.draft.scope = colour
        self.answer(self.draft.edition.side(colour), square - self.board.corner[colour])
        self.rebuild()

    def _take_back(self) -> int:
        square, self.draft.edition, self.begun = self._touches.pop()
        return square

    def _undo(self) -> None:
        if self._touches:
            self._take_back()
        self.rebuild()

    def _nudge(self, way: int) -> None:
        if self._touches:
            self._touch((self._take_back() + way) % self.board.size)

    def _paint_advice(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.DUSK)
        picture, words = box.inset(16).cut_top(72, 4)
        p.icon("target", picture.centre, 60, theme.GOLD)
        p.text(self._advice, words, 21, theme.WHITE)


class ExitPage(_SpacePage):
    key = "start_exit"

    def answer(self, side: Side, offset: int) -> None:
        self.draft.edit_sides(lambda each: edits.with_landmark(each, self.key, offset))

    def marked(self, side: Side) -> Sequence[int]:
        return [getattr(side, self.key)]


class EntryPage(ExitPage):
    key = "safety_entry"


class SlidesPage(_SpacePage):
    def answer(self, side: Side, offset: int) -> None:
        begun, self.begun = self.begun, None
        if begun is not None:
            self.draft.edit_sides(lambda each: edits.with_slide(each, begun, offset))
        elif edits.slide_at(side, offset):
            self.draft.edit_sides(lambda each: edits.without_slide(each, offset))
        else:
            self.begun = offset

    def marked(self, side: Side) -> Sequence[int]:
        return [self.begun] if self.begun is not None and self.begun < side.squares else []

    def build(self, box: Box) -> None:
        self.title = Message(
            "question-slides" if self.begun is None else "question-slides.other-end"
        )
        super().build(box)


class SlideColoursPage(EditorPage):
    """One slide is picked on the picture, and its four colours are switches."""

    picked: int | None = None

    def touched(self, down: Point, up: Point) -> None:
        square = self.geometry.square_near(up)
        for first, squares in self.board.slides.items():
            if square in squares:
                self.picked = first
                self.draft.scope = self.draft.scope and self.board.slide_colour[first]
        self.rebuild()

    def build(self, box: Box) -> None:
        board = Board(self.draft.edition)
        offered = [
            at for at, side in board.slide_colour.items() if self.draft.scope in (None, side)
        ]
        if self.picked not in offered:
            self.picked = next(iter(offered), None)
        super().build(box)

    def build_body(self, box: Box) -> None:
        rest, edition = self.build_scope(box), self.draft.edition
        carried = () if self.picked is None else self.board.slide_carries[self.picked]
        for slot, side in zip(rest.grid(2, 2, theme.GAP), edition.sides, strict=True):
            name, is_on = side_name(side), side.colour in carried
            flip = None if self.picked is None else partial(self._flip, self.picked, side.colour)
            draw = partial(_paint_slide_colour, side.colour, name, is_on)
            look = widgets.PAPER if is_on else widgets.QUIET
            self.tile(slot, name, draw, flip, look, id=f"colour:{side.colour}")

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        if self.picked is not None:
            ends = (g.centres[Spot(g.board.slides[self.picked][at])] for at in (0, -1))
            (left, right), (top, bottom) = map(sorted, zip(*ends, strict=True))
            p.rect(
                Box(left, top, right - left, bottom - top).inset(-g.cell * 0.6), theme.PINK, 10, 4
            )

    def _flip(self, first: int, colour: Colour) -> None:
        side, draft = self.board.slide_colour[first], self.draft
        offset = first - self.board.corner[side]
        draft.edition = edits.with_slide_colour(draft.edition, draft.scope, side, offset, colour)
        self.rebuild()


def _paint_slide_colour(
    colour: Colour, name: Message, is_on: bool, p: Painter, box: Box, look: Look
) -> None:
    widgets.pictured(art.pawn_picture(colour), name)(p, box, look)
    fill = theme.PAINTS["green"].main if is_on else theme.DUSK
    art.badge(p, (box.right - 22, box.y + 22), 15, "done" if is_on else "close", fill, theme.WHITE)


class PortalsPage(_SpacePage):
    def answer(self, side: Side, offset: int) -> None:
        slide = edits.slide_at(side, offset)
        wanted = slide is not None and slide.end != side.portal
        self.draft.edit_sides(lambda each: edits.with_portal(each, offset, wanted=wanted))

    def marked(self, side: Side) -> Sequence[int]:
        return [] if side.portal is None else [side.portal]


class TokenSpacesPage(_SpacePage):
    def answer(self, side: Side, offset: int) -> None:
        wanted = offset not in side.token_spaces
        self.draft.edit_sides(lambda each: edits.with_token_space(each, offset, wanted=wanted))
        self.draft.match_stack_to_spaces()
