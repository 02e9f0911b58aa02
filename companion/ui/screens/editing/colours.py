"""The editor's questions about the colours: their order, their names and their characters."""

from functools import partial

from msgspec.structs import replace

from companion.editions import edits
from companion.editions.default_words import character_name, side_name
from companion.editions.model import Colour, Edition, Side
from companion.language.message import Message
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.keyboard_page import KeyboardPage
from companion.ui.kit.language import LANGUAGE
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look, TileArt, icon_over_text
from companion.ui.screens.editing.page import EditorPage


class ColoursPage(EditorPage):
    def build_body(self, box: Box) -> None:
        for slot, side in zip(box.rows(4, theme.GAP), self.draft.edition.sides, strict=True):
            arrow, card = slot.cut_right(84, theme.GAP)
            name, rename = side_name(side), partial(self._rename, side)
            draw: TileArt = partial(_paint_side, side.colour, name, "pencil")
            self.tile(
                card, Message("rename", colour=name), draw, rename, id=f"rename:{side.colour}"
            )
            label, earlier = Message("earlier", colour=name), partial(self._move_up, side.colour)
            draw = icon_over_text("up", label.detail)
            self.tile(arrow, label, draw, earlier, widgets.QUIET, id=f"earlier:{side.colour}")

    def _move_up(self, colour: Colour) -> None:
        self.draft.edition = edits.moved_up(self.draft.edition, colour)
        self.rebuild()

    def _rename(self, side: Side) -> None:
        shown = LANGUAGE.text(side_name(side))

        def named(typed: str) -> None:
            # Left as it was shown, it stays a word that any language can show.
            name = side.name if typed == shown else typed or side.colour.title()
            self.draft.edition = edits.on_sides(
                self.draft.edition, side.colour, lambda old: replace(old, name=name)
            )
            self.draft.nav.back()

        self.draft.nav.open(KeyboardPage(Message("name-the-colour"), shown, named))


class CharactersPage(EditorPage):
    @property
    def _cast(self) -> Edition:
        """Only a tap writes the pairing into the edition."""
        return edits.with_cast(self.draft.edition, self.draft.pairing)

    def build_body(self, box: Box) -> None:
        for slot, side in zip(box.rows(4, theme.GAP), self._cast.sides, strict=True):
            draw = partial(_paint_side, side.colour, character_name(side.character), "cycle")
            label, change = (
                Message("character-of", colour=side_name(side)),
                partial(self._next, side.colour),
            )
            self.tile(slot, label, draw, change, id=f"character:{side.colour}")

    def _next(self, colour: Colour) -> None:
        self.draft.edition = edits.with_next_character(self._cast, colour)
        self.rebuild()


def _paint_side(colour: Colour, text: Message, icon: str, p: Painter, box: Box, look: Look) -> None:
    frame, rest = box.inset(12, 6).cut_left(44, 10)
    corner, words = rest.cut_right(24, 6)
    art.pawn(p, frame.centre, 20, colour)
    p.text(text, words, 24, look.ink, bold=True, align="left")
    p.icon(icon, corner.centre, 24, look.soft_ink)
