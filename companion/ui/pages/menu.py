"""The menu behind the play screen: the ways out of a game, and the volume."""

from collections.abc import Sequence
from functools import partial

from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import icon_over_text
from companion.ui.pages.frame import SPACING, FramedPage, Option
from companion.ui.shell import Shell

_VOLUME_STEP = 10


class MenuPage(FramedPage):
    def __init__(self, shell: Shell, options: Sequence[Option], back: Action) -> None:
        super().__init__("Menu", back=back)
        self._shell, self._options = shell, options

    def build_content(self, box: Box) -> None:
        row, rest = box.cut_bottom(76, SPACING)
        self.options(rest, self._options)
        width = 104 if box.is_wide else 76
        mute, row = row.cut_left(width, SPACING)
        quieter, row = row.cut_left(width, SPACING)
        louder, meter = row.cut_right(width, SPACING)
        muted = self._shell.settings.current.muted
        icon, label, look = (
            ("muted", "Muted", widgets.ALERT) if muted else ("sound", "Mute", widgets.QUIET)
        )
        self.tile(mute, label, icon_over_text(icon, label), self._toggle_mute, look)
        self.picture(meter, self._paint_meter)
        for slot, icon, label, way in (
            (quieter, "minus", "Quieter", -1),
            (louder, "plus", "Louder", 1),
        ):
            action = partial(self._change_volume, way * _VOLUME_STEP)
            self.tile(slot, label, icon_over_text(icon, label), action, widgets.QUIET)

    def _toggle_mute(self) -> None:
        muted = not self._shell.settings.current.muted
        self._shell.settings.change(muted=muted)
        self._shell.table.say("Sound off." if muted else "Sound on.")
        self.rebuild()

    def _change_volume(self, change: int) -> None:
        settings = self._shell.settings
        volume = min(max(settings.current.volume + change, _VOLUME_STEP), 100)
        settings.change(volume=volume, muted=False)
        self._shell.table.say(f"Volume {volume // _VOLUME_STEP}.")
        self.rebuild()

    def _paint_meter(self, p: Painter, box: Box) -> None:
        settings = self._shell.settings.current
        p.rect(box, theme.DUSK)
        bars = box.inset(14)
        for level, slot in enumerate(bars.columns(100 // _VOLUME_STEP, 5), 1):
            lit = level * _VOLUME_STEP <= settings.volume and not settings.muted
            bar = slot.cut_bottom(slot.h * (0.2 + level * 0.08))[0]
            p.rect(bar, theme.GOLD if lit else theme.SLATE, 4)
