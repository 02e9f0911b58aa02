"""Who is playing: a card for each colour to join or name, before a game and during one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.editions.default_words import character_name, side_name
from companion.editions.model import Colour, Edition
from companion.language.message import Message, verbatim
from companion.rules.seats import Seat
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.icons import EMBLEMS
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, TitledPage
from companion.ui.kit.widgets import Look, OnTap, TileArt, icon_beside_text, icon_only


class SeatCard(NamedTuple):
    """One colour as it is shown, and what a tap on each of its three parts does."""

    seat: Seat
    is_playing: bool
    on_card: OnTap | None
    on_name: OnTap | None
    on_robot: OnTap | None
    has_left: bool = False
    partner: Colour | None = None


class PlayersPage(TitledPage):
    """With `cycles`, each tap on a robot steps to the next level."""

    def __init__(
        self,
        title: Message,
        edition: Edition,
        card: Callable[[Colour], SeatCard],
        buttons: Callable[[], Sequence[Button]],
        *,
        cycles: bool = False,
    ) -> None:
        super().__init__(title, title.hint)
        self._edition, self._card, self._buttons, self._cycles = edition, card, buttons, cycles

    def build_content(self, box: Box) -> None:
        area = self.footer(box, self._buttons())
        slots = area.columns(4, SPACING) if box.is_wide else area.grid(2, 2, SPACING)
        for slot, colour in zip(slots, self._edition.colours, strict=True):
            self._build_seat(slot, self._card(colour))

    def _build_seat(self, box: Box, card: SeatCard) -> None:
        colour, level = card.seat.colour, card.seat.level
        side = side_name(self._edition.side(colour))

        def tile(slot: Box, id: str, draw: TileArt, on_tap: OnTap | None, look: Look) -> None:
            label, act = Message(id, colour=side), partial(self._act, on_tap) if on_tap else None
            rapid = self._cycles and on_tap is card.on_robot
            self.tile(slot, label, draw, act, look, id=f"{id}:{colour}", rapid=rapid)

        row, face = box.cut_bottom(60, theme.GAP)
        kind, name = row.cut_right(56, theme.GAP)
        look = widgets.coloured(theme.PAINTS[colour]) if card.is_playing else widgets.QUIET
        tile(face, "seat", partial(self._paint_card, card), card.on_card, look)
        look = widgets.ALERT if level else widgets.QUIET
        tile(kind, "seat-robot", icon_only("robot"), card.on_robot, look)
        if level:
            draw = icon_beside_text("cycle", Message(f"level-{level}"), 20)
            tile(name, "seat-level", draw, card.on_robot, widgets.PAPER)
        else:
            typed = verbatim(card.seat.name) if card.seat.name else Message("seat-name.detail")
            tile(
                name,
                "seat-name",
                icon_beside_text("pencil", typed, 20),
                card.on_name,
                widgets.PAPER,
            )

    def _act(self, on_tap: OnTap) -> None:
        on_tap()
        if self.is_live:
            self.rebuild()

    def _paint_card(self, card: SeatCard, p: Painter, box: Box, look: Look) -> None:
        edition, seat = self._edition, card.seat
        character = seat.character if seat.character in edition.characters else ""
        words, frame = box.inset(8).cut_bottom(62)
        radius = min(frame.side * 0.36, 46)
        art.pawn(p, frame.centre, radius, seat.colour, halo=True)
        if character:
            emblem = EMBLEMS[edition.characters.index(character)]
            corner = frame.centre[0] + radius * 0.85, frame.centre[1] + radius * 0.7
            art.badge(p, corner, radius * 0.52, emblem, theme.INK, theme.WHITE)
        tick = box.right - 26, box.y + 26
        art.badge(p, tick, 17, "done" if card.is_playing else "plus", theme.WHITE, theme.INK)
        title, status = words.cut_top(34)
        side = side_name(edition.side(seat.colour))
        p.text(character_name(character) if character else side, title, 26, look.ink, bold=True)
        joined = "robot" if seat.level else "character" if character else "person"
        kind = joined if card.is_playing else "left" if card.has_left else "empty"
        detail = Message("seat.detail", colour=side, kind=kind)
        if card.partner:
            detail = Message("with-partner", partner=side_name(edition.side(card.partner)))
            art.pawn(p, (box.x + 28, box.y + 28), 16, card.partner, halo=True)
        p.text(detail, status, 17, look.soft_ink)
