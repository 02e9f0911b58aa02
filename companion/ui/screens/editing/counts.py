"""The editor's questions that are answered with a number."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.editions import edits, validation
from companion.editions.model import FACES, Face, Side
from companion.language.message import Message
from companion.rules.board import START, Place
from companion.rules.cards import PRINTED
from companion.ui.board.drawing import paint_pawns
from companion.ui.board.geometry import Geometry
from companion.ui.kit import art, card_art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import Button, TitledPage
from companion.ui.kit.widgets import icon_over_text
from companion.ui.screens.editing.page import EditionDraft, EditorPage, build_stepper


class _SideCountPage(EditorPage):
    """Counts some squares of a side, and numbers them on the picture."""

    limits: range

    def places(self, side: Side) -> list[Place]:
        raise NotImplementedError

    def set_count(self, count: int, side: Side) -> Side:
        raise NotImplementedError

    @property
    def side(self) -> Side:
        edition = self.draft.edition
        return edition.side(self.draft.scope or edition.colours[0])

    def build_body(self, box: Box) -> None:
        rest = self.build_scope(box)
        self.picture(rest, lambda p, panel: p.rect(panel, theme.DUSK))
        count = len(self.places(self.side))

        def change(count: int) -> None:
            self.draft.edit_sides(partial(self.set_count, count))

        build_stepper(
            self, Box.around(rest.centre, rest.w - 16, 104), "spaces", count, self.limits, change
        )

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        for count, place in enumerate(self.places(self.side), 1):
            centre = g.centre(self.side.colour, place)
            art.count(p, centre, g.pawn_radius * 0.74, str(count), theme.WHITE, theme.INK)


class SquaresPage(_SideCountPage):
    # People count a side with both of its corners; an edition gives each side one.
    limits = range(validation.SQUARES.start + 1, validation.SQUARES.stop + 1)

    def places(self, side: Side) -> list[Place]:
        corner = self.board.corner[side.colour]
        return [(corner + step) % self.board.size for step in range(side.squares + 1)]

    def set_count(self, count: int, side: Side) -> Side:
        return self.draft.resize(count - 1, side)


class SafetyLengthPage(_SideCountPage):
    limits = validation.SAFETY_LENGTH

    def places(self, side: Side) -> list[Place]:
        return list(self.board.route[side.colour][self.board.size : -1])

    def set_count(self, count: int, side: Side) -> Side:
        return replace(side, safety_length=count)


class PawnsPage(EditorPage):
    def build_body(self, box: Box) -> None:
        def change(count: int) -> None:
            self.draft.edition = replace(self.draft.edition, pawns=count)

        self.picture(box, lambda p, panel: p.rect(panel, theme.DUSK))
        row = Box.around(box.centre, box.w - 16, 104)
        build_stepper(self, row, "pawns", self.draft.edition.pawns, validation.PAWNS, change)

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        edition = self.draft.edition
        paint_pawns(p, g, dict.fromkeys(edition.colours, (START,) * edition.pawns))


class TokensPage(EditorPage):
    def build_body(self, box: Box) -> None:
        counts = [
            ("characters", validation.TOKEN_COUNT),
            ("candace", validation.CANDACE_COUNT),
            ("to_zoom", validation.TO_ZOOM),
        ]
        self.picture(box, lambda p, panel: p.rect(panel, theme.DUSK))
        for slot, (key, limits) in zip(box.inset(8).rows(3, 6), counts, strict=True):
            words, row = slot.cut_top(32)
            self.picture(words, partial(_caption, Message(f"question-tokens.{key}")))
            value = getattr(self.draft.edition.tokens, key)
            build_stepper(self, row, key, value, limits, partial(self._change, key))

    def _change(self, key: str, count: int) -> None:
        self.draft.edition = edits.in_section(self.draft.edition, "tokens", **{key: count})


class FacesPage(TitledPage):
    shows_back = False

    def __init__(self, draft: EditionDraft, question: Message, buttons: Sequence[Button]) -> None:
        super().__init__(question, question.hint)
        self._draft, self._buttons = draft, buttons

    def build_content(self, box: Box) -> None:
        edition = self._draft.edition
        slots = self.footer(box, self._buttons, 60).grid(*((3, 4) if box.is_wide else (2, 6)), 6)
        for slot, face in zip(slots, FACES, strict=False):
            self.picture(slot, partial(self._paint_face, face))
            row = slot.inset(4).cut_left(46)[1]
            count = edition.chance.faces.get(face, 0)
            build_stepper(
                self,
                row,
                face,
                count,
                validation.FACE_COUNT,
                partial(self._change, face),
            )
        kind = edition.chance.kind
        label = Message("cards-or-spinner", chance=kind, count=len(edition.chance.all_faces))
        self.tile(
            slots[-1],
            label,
            icon_over_text(kind, label.detail, 17),
            self._swap_kind,
            widgets.QUIET,
        )

    def _paint_face(self, face: Face, p: Painter, box: Box) -> None:
        p.rect(box, theme.DUSK)
        frame = Box.around(box.cut_left(50)[0].centre, 38, 52)
        card_art.decided(p, frame, PRINTED[face], spins=self._draft.edition.spins)

    def _change(self, face: Face, count: int) -> None:
        self._draft.edition = edits.with_faces(self._draft.edition, face, count)

    def _swap_kind(self) -> None:
        self._draft.swap_chance()
        self.rebuild()


def _caption(text: Message, p: Painter, box: Box) -> None:
    p.text(text, box, 19, theme.WHITE, bold=True)
