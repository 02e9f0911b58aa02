"""What stands on the whole board in play: the pawns, and the marks of the prompt."""

import math
from collections.abc import Callable

from kivy.uix.widget import Widget

from companion.dialogue.prompt import Stage
from companion.rules.position import Pawn
from companion.table.events import Scene
from companion.table.timing import Clock
from companion.ui.board import big_pawns, trail, ways
from companion.ui.board.big_pawns import BigPawn
from companion.ui.board.drawing import paint_pawns, paint_privileges, paint_tokens
from companion.ui.board.geometry import Geometry
from companion.ui.board.power_ups import paint_placed, paint_power_ups
from companion.ui.kit import art, theme
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.tween import Tween
from companion.ui.kit.widgets import Painted

_PULSE_SECONDS = 1.4


class Pieces(Widget):
    def __init__(self, geometry: Geometry, clock: Clock) -> None:
        super().__init__()
        self._g, self._pulse = geometry, Tween(clock)
        self._scene: Scene | None = None
        self._big: list[BigPawn] = []
        self._frame: Callable[[Painter], None] | None = None
        self._pulsing: tuple[tuple[Pawn, ...], float] = ((), 0)
        # Two layers, so that a pulse redraws its own pawns and not all the others.
        self._resting = Painted(geometry.box, self._paint_resting)
        self._raised = Painted(geometry.box, self._paint_raised)
        self.add_widget(self._resting)
        self.add_widget(self._raised)

    def show(self, scene: Scene, frame: Callable[[Painter], None] | None = None) -> None:
        """A `frame` of an animation takes the scene's place."""
        self._scene, self._frame = scene, frame
        self._big = [] if frame else big_pawns.laid_out(self._g, scene.prompt)
        self._resting.repaint()
        self._raised.repaint()

    def pulse(self, pawns: tuple[Pawn, ...]) -> None:
        def frame(progress: float) -> None:
            self._pulsing = pawns, abs(math.sin(progress * math.tau))
            if progress > 0.005:  # the scene itself is the first frame
                self._raised.repaint()

        if pawns:
            self._pulse.start(_PULSE_SECONDS, frame, lambda: frame(1))

    def stop(self) -> None:
        self._pulse.cancel()
        self._pulsing = (), 0

    def _paint_resting(self, p: Painter, _box: Box) -> None:
        if self._frame:
            self._frame(p)
        elif self._scene:
            g, prompt = self._g, self._scene.prompt
            paint_tokens(p, g, self._scene.state.tokens)
            trail.paint_under_pawns(p, g, prompt.trail)
            paint_pawns(p, g, prompt.pawns, except_for=[*prompt.flashing, *self._raised_pawns()])
            paint_privileges(p, g, self._scene.state, prompt.pawns)
            if self._big:
                self._paint_power_ups(p, self._scene)
                big_pawns.paint_veil(p, g)
            trail.paint_over_pawns(p, g, prompt.trail, prompt.pawns)
            ways.paint_ways(p, g, prompt.ways, prompt.pawns)

    def _raised_pawns(self) -> list[Pawn]:
        """Those to be moved. While some are big, only one that has been picked already."""
        assert self._scene is not None
        prompt = self._scene.prompt
        raised = [prompt.held, *(leg.mover for leg in prompt.ways)]
        if not self._big:
            raised += prompt.flashing
        return [pawn for pawn in dict.fromkeys(raised) if pawn]

    def _paint_raised(self, p: Painter, _box: Box) -> None:
        if self._scene is None or self._frame:
            return
        g, prompt, (pulsing, swell) = self._g, self._scene.prompt, self._pulsing
        for pawn in self._raised_pawns():
            centre, radius = g.seat(pawn, prompt.pawns[pawn.colour][pawn.number])
            with p.transformed(centre, scale=1 + 0.35 * swell if pawn in pulsing else 1):
                art.raised_pawn(p, centre, radius, pawn.colour)
        if self._big:
            swelling = dict.fromkeys(pulsing, 1 + 0.15 * swell)
            big_pawns.paint(p, self._big, self._scene.state.power_ups, swelling)
        else:
            self._paint_power_ups(p, self._scene)
        if prompt.aim:
            p.disc(g.centres[prompt.aim], g.pawn_radius * 1.45, theme.INK, rim=4)

    def _paint_power_ups(self, p: Painter, scene: Scene) -> None:
        if held := scene.state.power_ups:
            g, prompt = self._g, scene.prompt
            # While pawns are being put back, each is shown where it is to go.
            is_behind = prompt.stage is Stage.PUT_BACK
            paint_power_ups(p, g, held, scene.state.pawns if is_behind else prompt.pawns)
            if prompt.placed:
                paint_placed(p, g, prompt.pawns, prompt.placed)
