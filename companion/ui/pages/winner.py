"""The celebration."""

import math
import random
from collections.abc import Sequence

from companion.rules.board import HOME
from companion.rules.edition import Colour
from companion.table.events import Scene
from companion.table.table import Table
from companion.ui.kit import art, theme
from companion.ui.kit.layout import VIEW, Box
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.tween import Tween
from companion.ui.kit.widgets import Painted, icon_beside_text, icon_over_text
from companion.ui.pages.frame import SPACING, Button

_CONFETTI_SECONDS = 6.0


class WinnerPage(Page):
    """Nothing is Enter's default here, so a stray press cannot sweep the celebration away."""

    def __init__(self, table: Table, scene: Scene, buttons: Sequence[Button]) -> None:
        super().__init__()
        self._scene, self._buttons = scene, buttons
        self._fallen = 1.0
        self._confetti: Painted | None = None
        self._tween = Tween(table.clock)
        # The finger that tapped Done may still be tapping.
        self._ready = not table.pace.done_wait
        self._timer = table.clock.call_later(table.pace.done_wait, self._wake)
        if table.pace.animated:
            self._tween.start(_CONFETTI_SECONDS, self._fall, lambda: self._fall(1))

    def leave(self) -> None:
        self._timer.cancel()
        self._tween.cancel()

    def build(self, box: Box) -> None:
        box = box.inset(4)
        side, podium = box.cut_right(300, SPACING) if box.is_wide else box.cut_bottom(372, SPACING)
        self.picture(podium, self._paint_podium)
        main, *others = self._buttons
        small, rest = side.cut_bottom(72, SPACING)
        large, standings = rest.cut_bottom(theme.CHILD_FINGER, SPACING)
        self.picture(standings, self._paint_standings)
        face = icon_beside_text(main.icon, main.label, 32)
        self.tile(large, main.label, face, main.action if self._ready else None, main.look)
        for slot, button in zip(small.columns(len(others), SPACING), others, strict=True):
            action = button.action if self._ready else None
            self.tile(
                slot, button.label, icon_over_text(button.icon, button.label), action, button.look
            )
        self._confetti = self.picture(VIEW.box, self._paint_confetti)

    def _wake(self) -> None:
        self._ready = True
        self.rebuild()

    def _fall(self, progress: float) -> None:
        self._fallen = progress
        if self._confetti:
            self._confetti.repaint()

    def _paint_podium(self, p: Painter, box: Box) -> None:
        prompt = self._scene.prompt
        paint = theme.PAINTS[prompt.colour]
        p.rect(box, paint.main)
        words, stage = box.inset(14).cut_bottom(104)
        centre, radius = stage.at(0.5, 0.54), stage.side * 0.23
        p.icon("burst", stage.centre, stage.side, theme.mixed(paint.main, theme.WHITE, 0.25))
        for across, down, size in (
            (0.08, 0.15, 36),
            (0.92, 0.2, 46),
            (0.1, 0.82, 48),
            (0.9, 0.86, 32),
        ):
            p.icon("star", stage.at(across, down), size, paint.tint, size * 7)
        art.pawn(p, centre, radius, prompt.colour, halo=True)
        crown = centre[0], centre[1] - radius * 1.32
        p.icon("crown", (crown[0], crown[1] + 4), radius * 1.5, theme.BRONZE)
        p.icon("crown", crown, radius * 1.5, theme.mixed(theme.GOLD, theme.WHITE, 0.25))
        title, hint = words.cut_top(70)
        p.text(prompt.title, title, 56, paint.on_main, bold=True)
        p.text(prompt.hint, hint, 22, paint.on_main)

    def _paint_standings(self, p: Painter, box: Box) -> None:
        state, names = self._scene.state, self._scene.names
        p.rect(box, theme.DUSK)

        def left_to_go(colour: Colour) -> int:
            return sum(names.board.to_home(colour, place) for place in state.pawns[colour])

        others = sorted(
            (colour for colour in state.pawns if colour not in state.finished), key=left_to_go
        )
        order = [*state.finished, *others]
        inside = box.inset(14, 8)
        slots = Box.around(inside.centre, inside.w, min(inside.h, 68 * len(order))).rows(len(order))
        for slot, colour in zip(slots, order, strict=True):
            places = state.pawns[colour]
            frame, rest = slot.cut_left(38, 10)
            houses, name = rest.cut_right(min(24 * len(places), 108), 6)
            art.pawn(p, frame.centre, 15, colour, halo=True)
            p.text(names.player(colour), name.inset(0, 2), 21, theme.WHITE, bold=True, align="left")
            for index, house in enumerate(houses.columns(len(places))):
                ink = theme.GOLD if index < places.count(HOME) else theme.SLATE
                p.icon("home", house.centre, house.w - 1, ink)

    def _paint_confetti(self, p: Painter, box: Box) -> None:
        if self._fallen >= 1:
            return
        scatter, paints = random.Random(0), list(theme.PAINTS.values())
        for index in range(56):
            across, delay, sway = scatter.random(), scatter.random() * 0.55, scatter.random() * 6
            down = (self._fallen - delay) / 0.45
            if 0 < down < 1:
                x, y = box.at(across + 0.03 * math.sin(down * 9 + sway), down * 1.1 - 0.05)
                paint = paints[index % 4]
                ink = theme.mixed(paint.main, theme.WHITE, 0.35)
                p.icon(paint.shape, (x, y), 18, ink, down * 500 + sway * 60)
