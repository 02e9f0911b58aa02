"""The editor's questions about the colours: their order, their names and their characters."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.dialogue import reshaping
from companion.rules.edition import Colour, Side
from companion.ui.editor.session import EditorPage, Session
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look, icon_over_text
from companion.ui.pages.frame import Button
from companion.ui.pages.keyboard import KeyboardPage


class ColoursPage(EditorPage):
    def build_body(self, box: Box) -> None:
        for slot, side in zip(box.rows(4, theme.GAP), self.session.draft.sides, strict=True):
            arrow, card = slot.cut_right(84, theme.GAP)
            face = partial(_paint_side, side.colour, side.name, "pencil")
            self.tile(card, f"Rename {side.name}", face, partial(self._rename, side))
            earlier = partial(self._move_up, side.colour)
            self.tile(
                arrow,
                f"Earlier {side.name}",
                icon_over_text("up", "Earlier"),
                earlier,
                widgets.QUIET,
            )

    def _move_up(self, colour: Colour) -> None:
        self.session.draft = reshaping.moved_up(self.session.draft, colour)
        self.rebuild()

    def _rename(self, side: Side) -> None:
        def named(name: str) -> None:
            name = name or side.colour.title()
            draft = self.session.draft
            self.session.draft = reshaping.on_sides(
                draft, side.colour, lambda old: replace(old, name=name)
            )
            self.shell.show(self)

        self.shell.show(
            KeyboardPage(
                "What is this colour called?", side.name, named, partial(self.shell.show, self)
            )
        )


class CharactersPage(EditorPage):
    def __init__(self, session: Session, title: str, hint: str, buttons: Sequence[Button]) -> None:
        super().__init__(session, title, hint, buttons)
        session.draft = reshaping.with_cast(
            session.draft, session.shell.settings.current.characters
        )

    def build_body(self, box: Box) -> None:
        for slot, side in zip(box.rows(4, theme.GAP), self.session.draft.sides, strict=True):
            face = partial(_paint_side, side.colour, side.character, "again")
            self.tile(slot, f"Character {side.name}", face, partial(self._next, side.colour))

    def _next(self, colour: Colour) -> None:
        self.session.draft = reshaping.with_next_character(self.session.draft, colour)
        self.rebuild()


def _paint_side(colour: Colour, text: str, icon: str, p: Painter, box: Box, look: Look) -> None:
    frame, rest = box.inset(12, 6).cut_left(44, 10)
    corner, words = rest.cut_right(24, 6)
    art.pawn(p, frame.centre, 20, colour)
    p.text(text, words, 24, look.ink, bold=True, align="left")
    p.icon(icon, corner.centre, 24, look.soft_ink)
