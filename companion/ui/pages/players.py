"""Who is playing: a card for each colour, to join and to be named."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.dialogue.setup import LEVEL_NAMES, Draft
from companion.rules.edition import Colour
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.icons import EMBLEMS
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look, icon_beside_text, icon_only
from companion.ui.pages.frame import SPACING, Button, FramedPage


class PlayersPage(FramedPage):
    def __init__(
        self,
        draft: Draft,
        *,
        back: Action,
        onward: Action,
        rename: Callable[[Colour], object],
        extras: Sequence[Button],
    ) -> None:
        super().__init__("Who is playing?", "Tap two, three or four colours", back)
        self._draft = draft
        self._onward, self._rename, self._extras = onward, rename, extras

    def build_content(self, box: Box) -> None:
        draft = self._draft
        onward = Button("Next", "next", self._onward if draft.is_playable else None)
        area = self.footer(box, [*self._extras, onward])
        slots = area.columns(4, SPACING) if box.is_wide else area.grid(2, 2, SPACING)
        for slot, colour in zip(slots, draft.edition.colours, strict=True):
            playing = colour in draft.playing
            name, card = slot.cut_bottom(60, theme.GAP)
            look = widgets.coloured(theme.PAINTS[colour]) if playing else widgets.QUIET
            label = draft.edition.side(colour).name
            self.tile(
                card, label, partial(self._paint_card, colour), partial(self._toggle, colour), look
            )
            kind, name = name.cut_right(56, theme.GAP)
            change = partial(self._next_level, colour) if playing else None
            level = draft.levels.get(colour)
            self.tile(
                kind,
                f"Robot {label}",
                icon_only("robot"),
                change,
                widgets.ALERT if level else widgets.QUIET,
            )
            if level:
                self.tile(
                    name,
                    f"Level {label}",
                    icon_beside_text("again", LEVEL_NAMES[level], 20),
                    change,
                )
            else:
                face = icon_beside_text("pencil", draft.names.get(colour) or "Name", 20)
                self.tile(
                    name, f"Name {label}", face, partial(self._rename, colour) if playing else None
                )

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
        name = edition.side(colour).name
        p.text(character or name, title, 26, look.ink, bold=True)
        joined = f"plays {name}" if character else "is playing"
        if colour in self._draft.levels:
            joined = "is the robot"
        p.text(joined if playing else "Tap to join", status, 17, look.soft_ink)
