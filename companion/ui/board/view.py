"""The board on the play screen: shows a scene, animates what happened, and takes touches."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from companion.dialogue.inputs import Choose, Drag, Input, Press, Tap
from companion.dialogue.prompt import Stage
from companion.rules.board import Board, Spot
from companion.rules.position import Pawn
from companion.rules.turns import State
from companion.table.events import Scene
from companion.table.timing import Clock
from companion.ui.board import motion, trail
from companion.ui.board.badges import paint_letters
from companion.ui.board.drawing import paint_board, paint_pawns, paint_tokens
from companion.ui.board.geometry import WOBBLE, Geometry
from companion.ui.board.hub import Hub
from companion.ui.board.power_ups import paint_plan, paint_power_ups
from companion.ui.kit import art, theme
from companion.ui.kit.layout import VIEW, Box, Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.touch import Touchable, landing
from companion.ui.kit.tween import Tween
from companion.ui.kit.widgets import Painted, Still

_GLOW_SECONDS = 1.0
_PULSE_SECONDS = 1.4


class _Grip(NamedTuple):
    """The scene in which a finger came down, and the pawn that it came down on."""

    scene_id: int
    pawn: Pawn | None


class BoardView(Touchable, Still):
    def __init__(
        self, geometry: Geometry, clock: Clock, send: Callable[[Input, int], None]
    ) -> None:
        super().__init__(geometry.box, lambda p, _box: paint_board(p, geometry))
        self.geometry = geometry
        self.hub = Hub(geometry.hub, geometry.board.edition, clock)
        self._send = send
        self._scene: Scene | None = None
        # Two layers, so that a pulse redraws its own pawns and not all the others.
        self._resting = Painted(self.box, self._paint_resting)
        self._raised = Painted(self.box, self._paint_raised)
        self._left_out: list[Pawn] = []
        self._motion, self._pulse, self._glow = Tween(clock), Tween(clock), Tween(clock)
        self._frame: Callable[[Painter], None] | None = None
        self._pulsing: tuple[tuple[Pawn, ...], float] = ((), 0)
        self._lit: Spot | None = None
        self._dragged: tuple[Pawn, Point] | None = None
        self.add_widget(self.hub)
        self.add_widget(self._resting)
        self.add_widget(self._raised)

    @property
    def animating(self) -> bool:
        return self._motion.running

    def fits(self, board: Board, box: Box) -> bool:
        drawn = tuple(self.pos), tuple(self.size)
        return self.geometry.board is board and drawn == VIEW.rectangle(box)

    def show(
        self, scene: Scene, since: State | None = None, then: Callable[[], None] = lambda: None
    ) -> None:
        """Given the state that was on show, animate all that has happened `since`."""
        self.stop()
        self._scene = scene
        self.hub.show(
            scene.prompt.face,
            prize=scene.state.phase if scene.state.phase in ("zoom", "bonus") else "",
        )
        timeline = motion.beats(since, scene) if since else []

        def frame(progress: float) -> None:
            self._frame = lambda p: motion.paint_at(p, self.geometry, timeline, progress)
            self._repaint_pieces()

        def end() -> None:
            self._frame = None
            self._repaint_pieces()
            then()

        self._motion.start(sum(beat.seconds for beat in timeline), frame, end)

    def finish_animation(self) -> None:
        self._motion.finish()

    def pulse(self, pawns: tuple[Pawn, ...]) -> None:
        def frame(progress: float) -> None:
            self._pulsing = pawns, abs(math.sin(progress * math.tau))
            if progress <= 0.005:  # the scene itself is the first frame
                return
            if self._left_out != self._raised_pawns():
                self._resting.repaint()
            self._raised.repaint()

        def end() -> None:
            self._pulsing = (), 0
            self._repaint_pieces()

        if pawns:
            self._pulse.start(_PULSE_SECONDS, frame, end)

    def light(self, spot: Spot) -> None:
        """Show which square the voice has counted up to."""

        def put_out() -> None:
            self._lit = None
            self._repaint_pieces()

        self._lit = spot
        self._repaint_pieces()
        self._glow.start(_GLOW_SECONDS, lambda _progress: None, put_out)

    def stop(self) -> None:
        self._motion.cancel()
        self._pulse.cancel()
        self._glow.cancel()
        self.hub.stop()
        self._frame, self._pulsing, self._dragged, self._lit = None, ((), 0), None, None

    def pressed(self, finger: Any) -> bool:
        scene, point = self._scene, landing(finger)
        if scene is None:
            return False
        if scene.prompt.stage is Stage.DRAW:
            near, dash = self.geometry.pawn_near(point, scene.prompt.pawns), scene.prompt.dash
            if self.hub.box.contains(point):
                self._send(Press(), scene.id)
            elif dash is not None and near in scene.prompt.choices[dash].pawns:
                self._send(Choose(dash), scene.id)
            return False
        near = self.geometry.pawn_near(point, scene.prompt.pawns, scene.prompt.colour)
        finger.ud["grip"] = _Grip(scene.id, near)
        return True

    def moved(self, finger: Any, to: Point) -> None:
        pawn = finger.ud["grip"].pawn
        lifted_already = self._dragged is not None and self._dragged[0] == pawn
        if pawn and (lifted_already or math.dist(to, landing(finger)) > WOBBLE):
            self._dragged = pawn, to
            self._repaint_pieces()

    def released(self) -> None:
        self._dragged = None
        self._repaint_pieces()

    def lifted(self, finger: Any, at: Point) -> None:
        down, (scene_id, pawn) = landing(finger), finger.ud["grip"]
        start = self.geometry.spot_at(down)
        end = self.geometry.spot_at(at) if pawn and math.dist(at, down) > WOBBLE else start
        if end and pawn and end != start:
            self._send(Drag(pawn, end), scene_id)
        elif end:
            self._send(Tap(end, pawn), scene_id)

    def _repaint_pieces(self) -> None:
        self._resting.repaint()
        self._raised.repaint()

    def _raised_pawns(self) -> list[Pawn]:
        assert self._scene is not None
        prompt, dragged = self._scene.prompt, self._dragged and self._dragged[0]
        lifted = (*(self._pulsing[0] or prompt.flashing), prompt.held)
        return [pawn for pawn in dict.fromkeys(lifted) if pawn and pawn != dragged]

    def _paint_resting(self, p: Painter, _box: Box) -> None:
        if self._scene is None:
            return
        if self._frame:
            self._frame(p)
            return
        g, prompt = self.geometry, self._scene.prompt
        self._left_out = self._raised_pawns()
        dragged = self._dragged[:1] if self._dragged else ()
        paint_tokens(p, g, self._scene.state.tokens)
        trail.paint_under_pawns(p, g, prompt.trail)
        paint_pawns(p, g, prompt.pawns, except_for=[*self._left_out, *dragged])
        trail.paint_over_pawns(p, g, prompt.trail, prompt.pawns, self._lit)

    def _paint_raised(self, p: Painter, _box: Box) -> None:
        if self._scene is None or self._frame:
            return
        g, prompt = self.geometry, self._scene.prompt
        dragged, dragged_to = self._dragged or (None, None)
        pulsing, swell = self._pulsing
        for pawn in self._raised_pawns():
            centre, radius = g.seat(pawn, prompt.pawns[pawn.colour][pawn.number])
            with p.transformed(centre, scale=1 + 0.4 * swell):
                art.raised_pawn(p, centre, radius, pawn.colour, swell if pulsing else 1)
        if held := self._scene.state.power_ups:
            # While pawns are being put back, each is shown where it is to go.
            is_behind = prompt.stage is Stage.PUT_BACK
            paint_power_ups(p, g, held, self._scene.state.pawns if is_behind else prompt.pawns)
            if prompt.card and prompt.card.places and prompt.trail:
                paint_plan(p, g, held, prompt.pawns, prompt.trail[0])
        paint_letters(p, g, prompt.choices, prompt.pawns)
        if prompt.aim:
            p.disc(g.centres[prompt.aim], g.pawn_radius * 1.45, theme.INK, rim=4)
        if dragged and dragged_to:
            art.pawn(p, dragged_to, g.pawn_radius * 1.6, dragged.colour, halo=True)
