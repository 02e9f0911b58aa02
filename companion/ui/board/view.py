"""The large part of the play screen: the whole board, a close-up of the move, or just the card.

It lasts from scene to scene, animates what has happened, and takes touches.
"""

import math
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any, NamedTuple

from kivy.uix.widget import Widget

from companion.dialogue.inputs import Choose, Drag, Tap
from companion.rules.board import HOME, Board, Spot, spot_of
from companion.rules.position import Pawn
from companion.rules.turns import State
from companion.table.commands import Answer, Command, Draw
from companion.table.events import Scene
from companion.table.timing import Clock
from companion.ui.board import big_pawns, framing, motion
from companion.ui.board.bubble import BUBBLE_HEIGHT, RIBBON_HEIGHT
from companion.ui.board.close_up import CloseUp
from companion.ui.board.drawing import paint_board
from companion.ui.board.geometry import WOBBLE, Geometry
from companion.ui.board.hub import Hub
from companion.ui.board.pieces import Pieces
from companion.ui.board.plan import Circle
from companion.ui.kit import art, theme
from companion.ui.kit.layout import VIEW, Box, Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.touch import Touchable, landing
from companion.ui.kit.tween import Tween
from companion.ui.kit.widgets import Painted, Still
from companion.words.names import Names

_GLOW_SECONDS = 1.0
_PREPARE_SECONDS = 0.2


class _Grip(NamedTuple):
    """The scene in which a finger came down, what it came down on, and what a tap there means."""

    scene_id: int
    pawn: Pawn | None
    spot: Spot | None
    choice: int | None = None


class BoardView(Touchable):
    def __init__(
        self, geometry: Geometry, names: Names, clock: Clock, send: Callable[[Command], None]
    ) -> None:
        super().__init__()
        self.box, self.geometry, self._pixels = geometry.box, geometry, VIEW.rectangle(geometry.box)
        self._names, self._clock, self._send = names, clock, send
        self._scene: Scene | None = None
        self._motion, self._glow = Tween(clock), Tween(clock)
        self._hub, self._pieces = Hub(geometry.hub, names, clock), Pieces(geometry, clock)
        self.close_up = CloseUp(geometry, clock, self.canvas)
        self._cloth = Painted(self.box)
        clock.call_after_frame(_PREPARE_SECONDS, self._prepare)
        self._dragged: tuple[Pawn, Point] | None = None
        self._in_hand = Painted(self.box, self._paint_dragged)

    @property
    def hub(self) -> Hub:
        return self._hub if not self._scene or self._scene.state.tracked else self._large_hub

    @property
    def animating(self) -> bool:
        return self._motion.running

    @property
    def is_close(self) -> bool:
        return self.close_up.parent is not None

    def fits(self, board: Board, box: Box) -> bool:
        return self.geometry.board is board and (self.box, self._pixels) == (
            box,
            VIEW.rectangle(box),
        )

    def show(
        self,
        scene: Scene,
        since: State | None = None,
        then: Callable[[], None] = lambda: None,
        *,
        whole: bool = False,
    ) -> None:
        """Given the state that was on show, animate all that has happened `since`.

        Steps that wait for Done are then magnified, unless the `whole` board is asked for.
        """
        self.stop()
        self._scene = scene
        timeline = motion.beats(since, scene) if since and since.tracked else []

        def frame(progress: float) -> None:
            self._pieces.show(
                scene, lambda p: motion.paint_at(p, self.geometry, timeline, progress)
            )

        def end() -> None:
            if scene.prompt.is_magnified and not whole:
                self._show_close_up(scene, animated=since is not None)
            elif scene.state.tracked:
                self._show_whole(scene)
                self._pieces.show(scene)
            else:
                self._show_dealt(scene)
            then()

        if timeline:
            self._show_whole(scene)
        self._motion.start(sum(beat.seconds for beat in timeline), frame, end)

    def start_drawing(self) -> None:
        self._motion.finish()
        self.hub.set_off()

    def finish_animation(self) -> None:
        self._motion.finish()

    def pulse(self, pawns: tuple[Pawn, ...]) -> None:
        if not self.is_close:
            self._pieces.pulse(pawns)

    def light(self, spot: Spot) -> None:
        """Show which square the voice has counted up to."""
        if self.is_close:
            self.close_up.light(spot)
            self._glow.start(_GLOW_SECONDS, lambda _: None, partial(self.close_up.light, None))

    def stop(self) -> None:
        for part in (self.hub, self._pieces, self.close_up):
            part.stop()
        self._motion.cancel()
        self._glow.cancel()
        self.released()

    def pressed(self, finger: Any) -> bool:
        scene, point = self._scene, self._on_the_board(landing(finger))
        if scene is None or point is None:
            return False
        prompt = scene.prompt
        if prompt.draws_at_a_press:
            near, dash = self.geometry.pawn_near(point, prompt.pawns), prompt.dash
            if self.hub.box.contains(point):
                self._send(Draw(scene.id))
            elif dash is not None and near == prompt.choices[dash].pawn:
                self._send(Answer(Choose(dash), scene.id))
            return False
        finger.ud["grip"] = self._grip(scene, point)
        return scene.state.tracked

    def moved(self, finger: Any, to: Point) -> None:
        pawn = finger.ud["grip"].pawn
        lifted_already = self._dragged is not None and self._dragged[0] == pawn
        if pawn and (lifted_already or math.dist(to, landing(finger)) > WOBBLE):
            self._dragged = pawn, to
            self._in_hand.repaint()

    def released(self) -> None:
        if self._dragged:
            self._dragged = None
            self._in_hand.repaint()

    def lifted(self, finger: Any, at: Point) -> None:
        scene_id, pawn, start, choice = finger.ud["grip"]
        end = start
        if pawn and math.dist(at, landing(finger)) > WOBBLE:
            point = self._on_the_board(at)
            end = self.geometry.spot_at(point) if point else None
        if end and pawn and end != start:
            self._send(Answer(Drag(pawn, end), scene_id))
        elif choice is not None:
            self._send(Answer(Choose(choice), scene_id))
        elif end:
            self._send(Answer(Tap(end, pawn), scene_id))

    @cached_property
    def _sheet(self) -> Still:
        return Still(self.box, lambda p, _box: paint_board(p, self.geometry))

    @cached_property
    def _large_hub(self) -> Hub:
        share = 0.44 if self.geometry.board.edition.spins else 0.47
        return Hub(Circle(self.box.centre, self.box.w * share), self._names, self._clock)

    def _grip(self, scene: Scene, point: Point) -> _Grip:
        """A tap takes the nearest big pawn, unless it is right on something else that counts."""
        g, prompt = self.geometry, scene.prompt
        near, spot = g.pawn_near(point, prompt.pawns, prompt.colour), g.spot_at(point)
        big = big_pawns.nearest(big_pawns.laid_out(g, prompt), point)
        if big and big.box.contains(point):
            return _Grip(scene.id, big.pawn, spot, big.number)
        if not big or prompt.held or self.hub.box.contains(point):
            return _Grip(scene.id, near, spot)
        own = (place for place in prompt.pawns[prompt.colour] if place != HOME)
        places = (*own, *(leg.target for leg in prompt.ways if not leg.victim))
        if spot in [spot_of(prompt.colour, place) for place in places]:
            return _Grip(scene.id, near, spot)
        return _Grip(scene.id, near, spot, big.number)

    def _prepare(self) -> None:
        if self.get_root_window() and self._scene and self._scene.state.tracked:
            self.close_up.prepare()

    def _show_whole(self, scene: Scene) -> None:
        phase = scene.state.phase
        self._hub.show(scene.prompt.face, prize=phase if phase in ("zoom", "bonus") else "")
        self._stack(self._sheet, self._hub, self._pieces, self._in_hand)

    def _show_dealt(self, scene: Scene) -> None:
        """The card lies on its player's colour."""
        colour = theme.PAINTS[scene.prompt.colour].main
        self._cloth.picture = lambda p, box: p.rect(box, colour)
        self._cloth.repaint()
        self._large_hub.show(scene.prompt.face)
        self._stack(self._cloth, self._large_hub)

    def _show_close_up(self, scene: Scene, *, animated: bool) -> None:
        prompt, box = scene.prompt, self.box
        if prompt.refusal or prompt.remark:
            box = box.cut_bottom(BUBBLE_HEIGHT, theme.GAP)[1]
        elif scene.missed:
            box = box.cut_bottom(RIBBON_HEIGHT, theme.GAP)[1]
        shots = framing.shots(prompt.pawns, prompt.trail, prompt.placed, prompt.bearings)
        panes = framing.panes(self.geometry, shots, box)
        self.close_up.show(panes, scene.state.power_ups, animated=animated)
        self._stack(self.close_up, self._in_hand)

    def _stack(self, *layers: Widget) -> None:
        if self.children[::-1] != list(layers):
            self.clear_widgets()
            for layer in layers:
                self.add_widget(layer)

    def _on_the_board(self, point: Point) -> Point | None:
        return self.close_up.on_the_board(point) if self.is_close else point

    def _paint_dragged(self, p: Painter, _box: Box) -> None:
        if self._dragged:
            pawn, at = self._dragged
            art.pawn(p, at, self.geometry.pawn_radius * 1.8, pawn.colour, halo=True)
