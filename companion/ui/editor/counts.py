"""The editor's questions that are answered with a number."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.dialogue import reshaping
from companion.dialogue.names import face_name
from companion.rules import validation
from companion.rules.board import START, Place
from companion.rules.edition import FACES, Face, Side
from companion.ui.board import trail
from companion.ui.board.drawing import paint_pawns
from companion.ui.board.geometry import Geometry
from companion.ui.editor.session import EditorPage, Session, build_stepper
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import icon_over_text
from companion.ui.pages.frame import Button, FramedPage


class _SideCountPage(EditorPage):
    """Counts some squares of a side, and numbers them on the picture."""

    limits: range

    def places(self, side: Side) -> list[Place]:
        raise NotImplementedError

    def set_count(self, count: int, side: Side) -> Side:
        raise NotImplementedError

    @property
    def side(self) -> Side:
        draft = self.session.draft
        return draft.side(self.session.scope or draft.colours[0])

    def build_body(self, box: Box) -> None:
        rest = self.build_scope(box)
        self.picture(rest, lambda p, panel: p.rect(panel, theme.DUSK))
        count = len(self.places(self.side))

        def change(count: int) -> None:
            self.session.edit_sides(partial(self.set_count, count))

        build_stepper(
            self, Box.around(rest.centre, rest.w - 16, 104), "spaces", count, self.limits, change
        )

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        for count, place in enumerate(self.places(self.side), 1):
            trail.number(p, g, g.centre(self.side.colour, place), count, None)


class SquaresPage(_SideCountPage):
    # People count a side with both of its corners; an edition gives each side one.
    limits = range(validation.SQUARES.start + 1, validation.SQUARES.stop + 1)

    def places(self, side: Side) -> list[Place]:
        corner = self.board.corner[side.colour]
        return [(corner + step) % self.board.size for step in range(side.squares + 1)]

    def set_count(self, count: int, side: Side) -> Side:
        return reshaping.resized(side, count - 1)


class SafetyLengthPage(_SideCountPage):
    limits = validation.SAFETY_LENGTH

    def places(self, side: Side) -> list[Place]:
        return list(self.board.route[side.colour][self.board.size : -1])

    def set_count(self, count: int, side: Side) -> Side:
        return replace(side, safety_length=count)


class PawnsPage(EditorPage):
    def build_body(self, box: Box) -> None:
        def change(count: int) -> None:
            self.session.draft = replace(self.session.draft, pawns=count)

        self.picture(box, lambda p, panel: p.rect(panel, theme.DUSK))
        row = Box.around(box.centre, box.w - 16, 104)
        build_stepper(self, row, "pawns", self.session.draft.pawns, validation.PAWNS, change)

    def paint_pieces(self, p: Painter, g: Geometry) -> None:
        draft = self.session.draft
        paint_pawns(p, g, dict.fromkeys(draft.colours, (START,) * draft.pawns))


class TokensPage(EditorPage):
    def build_body(self, box: Box) -> None:
        counts = [
            ("characters", "Character tokens", validation.TOKEN_COUNT),
            ("candace", "Candace tokens", validation.CANDACE_COUNT),
            ("to_zoom", "Tokens for a zoom", validation.TO_ZOOM),
        ]
        self.picture(box, lambda p, panel: p.rect(panel, theme.DUSK))
        for slot, (key, caption, limits) in zip(box.inset(8).rows(3, 6), counts, strict=True):
            words, row = slot.cut_top(32)
            self.picture(words, partial(_caption, caption))
            value = getattr(self.session.draft.tokens, key)
            build_stepper(self, row, caption.lower(), value, limits, partial(self._change, key))

    def _change(self, key: str, count: int) -> None:
        self.session.draft = reshaping.in_section(self.session.draft, "tokens", **{key: count})


class FacesPage(FramedPage):
    def __init__(self, session: Session, title: str, hint: str, buttons: Sequence[Button]) -> None:
        super().__init__(title, hint)
        self._session, self._buttons = session, buttons

    def build_content(self, box: Box) -> None:
        draft = self._session.draft
        slots = self.footer(box, self._buttons, 60).grid(*((3, 4) if box.is_wide else (2, 6)), 6)
        for slot, face in zip(slots, FACES, strict=False):
            self.picture(slot, partial(self._paint_face, face))
            row = slot.inset(4).cut_left(46)[1]
            count = draft.chance.faces.get(face, 0)
            build_stepper(
                self,
                row,
                face_name(face),
                count,
                validation.FACE_COUNT,
                partial(self._change, face),
            )
        total = len(draft.chance.all_faces)
        icon, label = (
            ("spinner", f"A spinner of {total}") if draft.spins else ("cards", f"A deck of {total}")
        )
        self.tile(
            slots[-1],
            "Cards or spinner",
            icon_over_text(icon, label, 17),
            self._swap_kind,
            widgets.QUIET,
        )

    def _paint_face(self, face: Face, p: Painter, box: Box) -> None:
        p.rect(box, theme.DUSK)
        art.face(p, Box.around(box.cut_left(50)[0].centre, 38, 52), face, self._session.draft.spins)

    def _change(self, face: Face, count: int) -> None:
        draft = self._session.draft
        self._session.draft = reshaping.in_section(
            draft, "chance", faces={**draft.chance.faces, face: count}
        )

    def _swap_kind(self) -> None:
        draft = self._session.draft
        kind, count = ("cards", 4) if draft.spins else ("spinner", 1)
        faces = {face: count if had else 0 for face, had in draft.chance.faces.items()}
        self._session.draft = reshaping.in_section(draft, "chance", kind=kind, faces=faces)
        self.rebuild()


def _caption(text: str, p: Painter, box: Box) -> None:
    p.text(text, box, 19, theme.WHITE, bold=True)
