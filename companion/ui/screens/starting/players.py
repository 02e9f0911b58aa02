"""Who is playing: a card for each colour, to join and to be named."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.editions.default_words import character_name, side_name
from companion.editions.model import Colour
from companion.language.message import Message, verbatim
from companion.table.new_game import NewGame
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.icons import EMBLEMS
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, TitledPage
from companion.ui.kit.widgets import Look, OnTap, TileArt, icon_beside_text, icon_only


class PlayersPage(TitledPage):
    def __init__(
        self,
        draft: NewGame,
        *,
        onward: OnTap,
        rename: Callable[[Colour], object],
        extras: Sequence[Button],
    ) -> None:
        title = Message("who-is-playing")
        super().__init__(title, title.hint)
        self._draft = draft
        self._onward, self._rename, self._extras = onward, rename, extras

    def build_content(self, box: Box) -> None:
        draft = self._draft
        onward = Button(Message("next"), "next", self._onward if draft.is_playable else None)
        area = self.footer(box, [*self._extras, onward])
        slots = area.columns(4, SPACING) if box.is_wide else area.grid(2, 2, SPACING)
        for slot, colour in zip(slots, draft.edition.colours, strict=True):
            self._build_seat(slot, colour)

    def _build_seat(self, box: Box, colour: Colour) -> None:
        draft = self._draft
        playing, level = colour in draft.playing, draft.levels.get(colour)
        side = side_name(draft.edition.side(colour))

        def tile(
            slot: Box, id: str, draw: TileArt, on_tap: OnTap | None, look: Look = widgets.PAPER
        ) -> None:
            self.tile(slot, Message(id, colour=side), draw, on_tap, look, id=f"{id}:{colour}")

        row, card = box.cut_bottom(60, theme.GAP)
        kind, name = row.cut_right(56, theme.GAP)
        look = widgets.coloured(theme.PAINTS[colour]) if playing else widgets.QUIET
        tile(card, "seat", partial(self._paint_card, colour), partial(self._toggle, colour), look)
        change = partial(self._next_level, colour) if playing else None
        tile(
            kind,
            "seat-robot",
            icon_only("robot"),
            change,
            widgets.ALERT if level else widgets.QUIET,
        )
        if level:
            tile(
                name, "seat-level", icon_beside_text("again", Message(f"level-{level}"), 20), change
            )
        else:
            typed = draft.names.get(colour)
            draw = icon_beside_text(
                "pencil", verbatim(typed) if typed else Message("seat-name.detail"), 20
            )
            tile(name, "seat-name", draw, partial(self._rename, colour) if playing else None)

    def _next_level(self, colour: Colour) -> None:
        self._draft.next_level(colour)
        self.rebuild()

    def _toggle(self, colour: Colour) -> None:
        self._draft.toggle(colour)
        self.rebuild()

    def _paint_card(self, colour: Colour, p: Painter, box: Box, look: Look) -> None:
        edition, playing = self._draft.edition, colour in self._draft.playing
        character = self._draft.character(colour)
        words, frame = box.inset(8).cut_bottom(62)
        radius = min(frame.side * 0.36, 46)
        art.pawn(p, frame.centre, radius, colour, halo=True)
        if character:
            emblem = EMBLEMS[edition.characters.index(character)]
            corner = frame.centre[0] + radius * 0.85, frame.centre[1] + radius * 0.7
            art.badge(p, corner, radius * 0.52, emblem, theme.INK, theme.WHITE)
        tick = box.right - 26, box.y + 26
        art.badge(p, tick, 17, "done" if playing else "plus", theme.WHITE, theme.INK)
        title, status = words.cut_top(34)
        side = side_name(edition.side(colour))
        p.text(character_name(character) if character else side, title, 26, look.ink, bold=True)
        joined = "robot" if colour in self._draft.levels else "character" if character else "person"
        p.text(
            Message("seat.detail", colour=side, kind=joined if playing else "empty"),
            status,
            17,
            look.soft_ink,
        )
