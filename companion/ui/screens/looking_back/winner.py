"""The celebration."""

import math
import random
from collections.abc import Sequence

from companion.editions.model import Colour
from companion.language.message import Message, verbatim
from companion.rules.plays import Play
from companion.rules.seats import Setup
from companion.table.events import Scene
from companion.table.timing import Clock, Pace
from companion.ui.kit import art, icons, theme, widgets
from companion.ui.kit.layout import VIEW, Box, Point
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button
from companion.ui.kit.tween import Tween
from companion.ui.kit.widgets import OnTap, Painted, icon_beside_text, icon_over_text
from companion.ui.screens.looking_back.moments import paint_preview

_CONFETTI_SECONDS = 6.0


class WinnerPage(Page):
    """Nothing is Enter's default here, so a stray press cannot sweep the celebration away."""

    def __init__(
        self,
        clock: Clock,
        pace: Pace,
        scene: Scene,
        buttons: Sequence[Button],
        looks_back: Sequence[Button],
        replay: OnTap,
        points: dict[Colour, tuple[int, int]],
        seats_at_the_win: Setup,
    ) -> None:
        """`points` has each player's score and running total, in a game for points."""
        super().__init__()
        self._points, self._seats = points, seats_at_the_win
        self._scene, self._buttons = scene, buttons
        self._looks_back, self._replay = looks_back, replay
        # None until they have been worked out, and empty if the game had none.
        self._moments: Sequence[Play] | None = None if scene.state.tracked else ()
        self._fallen = 1.0
        self._confetti: Painted | None = None
        self._tween = Tween(clock)
        # The finger that tapped Done may still be tapping.
        self._ready = not pace.done_wait
        self._timer = clock.call_after_frame(pace.done_wait, self._wake)
        if pace.animated:
            self._tween.start(_CONFETTI_SECONDS, self._fall, lambda: self._fall(1))

    def show_moments(self, moments: Sequence[Play]) -> None:
        self._moments = moments
        if self.parent:
            self.rebuild()

    def leave(self) -> None:
        self._timer.cancel()
        self._tween.cancel()

    def skip_animation(self) -> bool:
        self._tween.finish()
        return False  # confetti hides nothing, so "Play again" is still one tap

    def build(self, box: Box) -> None:
        box = box.inset(4)
        side, podium = box.cut_right(300, SPACING) if box.is_wide else box.cut_bottom(460, SPACING)
        self.picture(podium, self._paint_podium)
        main, *others = self._buttons
        small, rest = side.cut_bottom(72, SPACING)
        large, above = rest.cut_bottom(theme.CHILD_FINGER, SPACING)
        draw = icon_beside_text(main.icon, main.label, 32)
        self.tile(large, main.label, draw, main.on_tap if self._ready else None, main.look)
        self._add_row(small, others)
        self._add_looks_back(above)
        self._confetti = self.picture(VIEW.box, self._paint_confetti)

    def _add_looks_back(self, box: Box) -> None:
        """The scores or else the best moments, over a row of the other ways to look back."""
        row, top = box.cut_bottom(60, SPACING)
        replay = Button(Message("best-moments"), "play", self._replay, widgets.QUIET)
        has_moments = self._moments is None or bool(self._moments)
        if self._points:
            self.picture(top, self._paint_points)
            self._add_row(row, [replay, *self._looks_back] if has_moments else self._looks_back)
        elif has_moments:
            on_tap = replay.on_tap if self._ready else None
            self.tile(top, replay.label, self._paint_replay, on_tap, replay.look)
            self._add_row(row, self._looks_back)
        else:
            self._add_row(box, self._looks_back, size=22)

    def _add_row(self, box: Box, buttons: Sequence[Button], size: float = 14) -> None:
        slots = (box.rows if box.h > box.w / 2 else box.columns)(len(buttons), SPACING)
        for slot, button in zip(slots, buttons, strict=True):
            draw = icon_over_text(button.icon, button.label, size)
            self.tile(slot, button.label, draw, button.on_tap if self._ready else None, button.look)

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
        winners, mood = self._scene.state.winners, self._scene.robot_mood
        radius *= 0.8 if winners[1:] else 1
        for at, colour in enumerate(winners):
            across = (at - (len(winners) - 1) / 2) * radius * 2.5
            self._paint_winner(p, (centre[0] + across, centre[1]), radius, colour)
        if mood == "sulks":
            art.robot(p, stage.at(0.88, 0.84), 46, mood)
        title, hint = words.cut_top(70)
        p.text(prompt.title, title, 56, paint.on_main, bold=True)
        p.text(prompt.hint, hint, 22, paint.on_main)

    def _paint_winner(self, p: Painter, centre: Point, radius: float, colour: Colour) -> None:
        if self._seats.seat(colour).is_robot:
            art.robot(p, centre, radius * 1.15, "cheers", colour)
            crown, size = (centre[0], centre[1] - radius * 1.4), radius * 1.3
        else:
            art.pawn(p, (centre[0], centre[1] + radius * 0.2), radius * 1.3, colour, halo=True)
            crown, size = (centre[0], centre[1] - radius * 1.42), radius * 1.1
        # Outlined and pale, or it would be lost on yellow.
        for angle in range(0, 360, 30):
            p.icon("crown", icons.polar(*crown, 5, angle), size, theme.INK)
        is_yellow = theme.PAINTS[colour].on_main == theme.INK
        p.icon("crown", crown, size, theme.WHITE if is_yellow else theme.GOLD)

    def _paint_replay(self, p: Painter, box: Box, look: widgets.Look) -> None:
        caption, above = box.inset(8).cut_bottom(42, 2)
        paint_preview(p, above, self._moments or ())
        icon_beside_text("play", Message("best-moments"))(p, caption, look)

    def _paint_points(self, p: Painter, box: Box) -> None:
        p.rect(box, theme.CREAM)
        heading, rest = box.inset(10, 6).cut_top(22)
        for slot, id in zip(heading.cut_right(120)[0].columns(2), ("game", "total"), strict=True):
            p.text(Message(f"score-table.{id}"), slot, 15, theme.SOFT_INK, bold=True)
        ranked = sorted(self._points, key=lambda colour: -self._points[colour][1])
        for row, colour in zip(rest.rows(max(len(ranked), 3)), ranked, strict=False):
            figures, who = row.cut_right(120, 2)
            frame, name = who.cut_left(30, 6)
            art.pawn(p, frame.centre, 14, colour)
            p.text(self._scene.names.player(colour), name, 20, bold=True, align="left")
            for slot, figure, ink in zip(
                figures.columns(2), self._points[colour], (theme.SOFT_INK, theme.INK), strict=True
            ):
                p.text(verbatim(figure), slot, 24, ink, bold=True)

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
