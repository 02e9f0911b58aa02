"""The menu behind the play screen: the ways out of a game, how much is said, and the volume."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.seats import TALKS, Seat
from companion.store.config.settings import Settings
from companion.table.commands import ChangePlayer
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Option, TitledPage
from companion.ui.kit.widgets import Look, icon_over_text
from companion.ui.sender import Sender
from companion.words.names import Names

_VOLUME_STEP = 10


class MenuPage(TitledPage):
    def __init__(
        self, game: Game, options: Sequence[Option], settings: Callable[[], Settings], send: Sender
    ) -> None:
        super().__init__(Message("menu"))
        self._game, self._options, self._settings, self._send = game, options, settings, send

    def build_content(self, box: Box) -> None:
        row, rest = box.cut_bottom(64, SPACING)
        seats = [
            seat for seat in self._game.setup.listeners if seat.colour in self._game.state.pawns
        ]
        columns = max(len(seats), 1) if box.is_wide else 2
        talk, rest = rest.cut_bottom(math.ceil(len(seats) / columns) * 70 - SPACING, SPACING)
        self.options(rest, self._options)
        for slot, seat in zip(
            talk.grid(columns, max(math.ceil(len(seats) / columns), 1), SPACING),
            seats,
            strict=False,
        ):
            label = Names.of(self._game).about(seat.colour, "talk-for")
            draw, change = partial(self._paint_talk, seat), partial(self._next_talk, seat)
            self.tile(
                slot, label, draw, change, widgets.QUIET, id=f"talk:{seat.colour}", rapid=True
            )
        width = 104 if box.is_wide else 76
        mute, row = row.cut_left(width, SPACING)
        quieter, row = row.cut_left(width, SPACING)
        louder, meter = row.cut_right(width, SPACING)
        icon, label, look = "sound", Message("mute"), widgets.QUIET
        if self._settings().muted:
            icon, label, look = "muted", Message("muted"), widgets.ALERT
        self.tile(mute, label, icon_over_text(icon, label), self._toggle_mute, look, id="mute")
        self.picture(meter, self._paint_meter)
        for slot, icon, label, way in (
            (quieter, "minus", Message("quieter"), -1),
            (louder, "plus", Message("louder"), 1),
        ):
            step = partial(self._change_volume, way * _VOLUME_STEP)
            self.tile(slot, label, icon_over_text(icon, label), step, widgets.QUIET, rapid=True)

    def _next_talk(self, seat: Seat) -> None:
        talk = TALKS[(TALKS.index(seat.talk) + 1) % len(TALKS)]
        self._send(ChangePlayer(seat.colour, {"talk": talk}))
        self.say(Names.of(self._game).about(seat.colour, f"talk-{talk}").hint)
        self.rebuild()

    def _paint_talk(self, seat: Seat, p: Painter, box: Box, look: Look) -> None:
        """The more that is said, the more speech bubbles."""
        box = Box.around(box.centre, min(box.w - 16, 230), box.h - 8)
        frame, words = box.cut_left(34, 8)
        art.pawn(p, frame.centre, 14, seat.colour, halo=True)
        top, level = words.cut_top(words.h * 0.46)
        bubbles, name = top.cut_right(57, 2)
        for at, slot in enumerate(bubbles.columns(len(TALKS))):
            is_lit = at < len(TALKS) - TALKS.index(seat.talk)
            p.icon("repeat", slot.centre, 18, theme.GOLD if is_lit else theme.DUSK)
        p.text(Names.of(self._game).player(seat.colour), name, 16, look.soft_ink, align="left")
        p.text(Message(f"talk-{seat.talk}"), level, 21, look.ink, bold=True, align="left")

    def _toggle_mute(self) -> None:
        muted = not self._settings().muted
        self._send.settings(muted=muted)
        self.say(Message("mute.hint", value=muted))
        self.rebuild()

    def _change_volume(self, change: int) -> None:
        volume = min(max(self._settings().volume + change, _VOLUME_STEP), 100)
        self._send.settings(volume=volume, muted=False)
        self.say(Message("volume", level=volume // _VOLUME_STEP))
        self.rebuild()

    def _paint_meter(self, p: Painter, box: Box) -> None:
        settings = self._settings()
        p.rect(box, theme.DUSK)
        bars = box.inset(14)
        for level, slot in enumerate(bars.columns(100 // _VOLUME_STEP, 5), 1):
            lit = level * _VOLUME_STEP <= settings.volume and not settings.muted
            bar = slot.cut_bottom(slot.h * (0.2 + level * 0.08))[0]
            p.rect(bar, theme.GOLD if lit else theme.SLATE, 4)
