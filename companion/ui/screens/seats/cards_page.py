"""Who is playing: a card for each colour to join or name, before a game and during one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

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
from companion.ui.screens.seats.own_settings_page import ABILITY_ICONS
from companion.ui.screens.seats.row_of_people import RowOfPeople


class SeatCard(NamedTuple):
    """One colour as it is shown, and what a tap on each of its parts does."""

    seat: Seat
    is_playing: bool
    on_card: OnTap | None
    on_name: OnTap | None
    on_robot: OnTap | None
    # A person's own settings. They take the place of the robot's button.
    on_ways: OnTap | None = None
    has_left: bool = False
    # Set-up has yet to ask whether they can play, so there are no settings to show.
    is_stranger: bool = False
    partner: Colour | None = None


class CardsPage(TitledPage):
    """Before a game it has the `family` to pick from, and a tap on a robot steps its level."""

    def __init__(
        self,
        title: Message,
        edition: Edition,
        card: Callable[[Colour], SeatCard],
        buttons: Callable[[], Sequence[Button]],
        family: Callable[[], RowOfPeople] | None = None,
    ) -> None:
        super().__init__(title, title.hint)
        self._edition, self._card, self._buttons, self._family = edition, card, buttons, family

    def build_content(self, box: Box) -> None:
        area = self._family().build(self, box) if self._family else box
        area = self.footer(area, self._buttons(), 64)
        slots = area.columns(4, SPACING) if box.is_wide else area.grid(2, 2, SPACING)
        for slot, colour in zip(slots, self._edition.colours, strict=True):
            self._build_seat(slot, self._card(colour))

    def _build_seat(self, box: Box, card: SeatCard) -> None:
        colour, level = card.seat.colour, card.seat.level
        side = side_name(self._edition.side(colour))

        def tile(slot: Box, id: str, draw: TileArt, on_tap: OnTap | None, look: Look) -> None:
            label, rapid = Message(id, colour=side), bool(self._family) and id == "seat-level"
            self.tile(slot, label, draw, on_tap, look, id=f"{id}:{colour}", rapid=rapid)

        row, face = box.cut_bottom(56, theme.GAP)
        kind, name = row.cut_right(56, theme.GAP)
        look = widgets.coloured(theme.PAINTS[colour]) if card.is_playing else widgets.QUIET
        tile(face, "seat", partial(self._paint_card, card), card.on_card, look)
        look = widgets.PAPER if card.is_playing else widgets.QUIET
        if level and card.is_playing:
            draw = icon_beside_text("cycle", Message(f"level-{level}"), 20)
            tile(row, "seat-level", draw, card.on_robot, look)
            return
        draw = icon_beside_text("pencil", Message("seat-name.detail"), 20)
        tile(name, "seat-name", draw, card.on_name, look)
        if card.is_playing:
            tile(kind, "seat-ways", icon_only("ways"), card.on_ways, look)
        else:
            tile(kind, "seat-robot", icon_only("robot"), card.on_robot, look)

    def _paint_card(self, card: SeatCard, p: Painter, box: Box, look: Look) -> None:
        edition, seat = self._edition, card.seat
        side = side_name(edition.side(seat.colour))
        character = seat.character if seat.character in edition.characters else ""
        words, frame = box.inset(8, 6).cut_bottom(54)
        radius = min(frame.side * 0.38, 46)
        shown = seat if card.is_playing else replace(seat, level=None)
        art.player(p, frame.centre, radius * 1.15, shown)
        if character:
            emblem = EMBLEMS[edition.characters.index(character)]
            corner = frame.centre[0] - radius * 0.85, frame.centre[1] + radius * 0.7
            art.badge(p, corner, radius * 0.52, emblem, theme.INK, theme.WHITE)
        tick = box.right - 24, box.y + 24
        art.badge(p, tick, 16, "done" if card.is_playing else "plus", theme.WHITE, theme.INK)
        shows_ways = card.is_playing and not card.is_stranger and not seat.is_robot
        for at, icon in enumerate(_ways_icons(seat) if shows_ways else ()):
            art.badge(p, (box.x + 20, box.y + 20 + at * 27), 12, icon, theme.WHITE, theme.INK)
        name = character_name(character) if character else side
        title, status = words.cut_top(32)
        is_named = seat.name and not seat.is_robot
        p.text(verbatim(seat.name) if is_named else name, title, 26, look.ink, bold=True)
        if not card.is_playing:
            kind = "left" if card.has_left else "empty"
        elif seat.is_robot:
            kind = "robot"
        else:
            kind = "character" if character or is_named else "person"
        detail = Message("seat.detail", colour=side, kind=kind)
        if card.partner:
            detail = Message("with-partner", partner=side_name(edition.side(card.partner)))
        p.text(detail, status, 17, look.soft_ink)


def _ways_icons(seat: Seat) -> list[str]:
    """The same icons as on the player's own page."""
    icon = ABILITY_ICONS[seat.ability]
    return [icon, "hand"] if seat.helped else [icon]
