"""The menu behind the play screen: the ways out of a game, and the volume."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.language.message import Message
from companion.store.config.settings import Settings
from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Option, TitledPage
from companion.ui.kit.widgets import icon_over_text
from companion.ui.sender import Sender

_VOLUME_STEP = 10


class MenuPage(TitledPage):
    def __init__(
        self, options: Sequence[Option], settings: Callable[[], Settings], send: Sender
    ) -> None:
        super().__init__(Message("menu"))
        self._options, self._settings, self._send = options, settings, send

    def build_content(self, box: Box) -> None:
        row, rest = box.cut_bottom(64, SPACING)
        self.options(rest, self._options)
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
