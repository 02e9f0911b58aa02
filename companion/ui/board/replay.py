"""A move from the past, acted out slowly on the whole board and then shown in close-up."""

from collections.abc import Callable

from kivy.uix.widget import Widget

from companion.rules.plays import Play
from companion.rules.position import Pawn
from companion.table.timing import Clock
from companion.ui.board import framing, motion
from companion.ui.board.close_up import CloseUp
from companion.ui.board.drawing import paint_board, paint_pawns, paint_tokens
from companion.ui.board.geometry import Geometry
from companion.ui.board.power_ups import paint_power_ups
from companion.ui.kit import art
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.tween import Tween
from companion.ui.kit.widgets import Painted, Still

# A child needs time to find the pawn before it moves, and to take in the close-up.
_FINDING_SECONDS, _CLOSE_UP_SECONDS = 1.0, 2.2
_SLOWNESS = 1.6


class Replay(Widget):
    """Shows a move again. It rests on the close-up, which tells the whole move with no motion."""

    def __init__(self, geometry: Geometry, clock: Clock) -> None:
        super().__init__()
        self.geometry, self._tween = geometry, Tween(clock)
        self.close_up = CloseUp(geometry, clock, self.canvas)
        self._sheet = Still(geometry.box, lambda p, _box: paint_board(p, geometry))
        self._pieces = Painted(geometry.box)

    def act(self, play: Play, then: Callable[[], None]) -> None:
        """Call `then` once the move has been seen both ways."""
        timeline = motion.beats_of_steps(play.position, play.steps)
        seconds = _SLOWNESS * sum(beat.seconds for beat in timeline)

        def frame(progress: float) -> None:
            self._paint(lambda p, _box: motion.paint_at(p, self.geometry, timeline, progress))

        def close_in() -> None:
            self.rest(play, animated=True)
            self._tween.start(_CLOSE_UP_SECONDS, lambda _: None, then)

        self.stop()
        self._stack(self._sheet, self._pieces)
        self._paint(lambda p, _box: self._paint_before(p, play))
        self._tween.start(
            _FINDING_SECONDS, lambda _: None, lambda: self._tween.start(seconds, frame, close_in)
        )

    def rest(self, play: Play, *, animated: bool = False) -> None:
        self.stop()
        shots = framing.shots(play.position.pawns, play.steps, None)
        panes = framing.panes(self.geometry, shots, self.geometry.box)
        self.close_up.show(panes, play.position.power_ups, animated=animated)
        self._stack(self.close_up)

    def stop(self) -> None:
        self._tween.cancel()
        self.close_up.stop()

    def _paint(self, picture: Callable[[Painter, Box], None]) -> None:
        self._pieces.picture = picture
        self._pieces.repaint()

    def _paint_before(self, p: Painter, play: Play) -> None:
        g, state, first = self.geometry, play.position, play.steps[0]
        mover = Pawn(first.colour, first.pawn)
        paint_tokens(p, g, state.tokens)
        paint_pawns(p, g, state.pawns, except_for=[mover])
        centre, radius = g.seat(mover, first.path[0])
        art.raised_pawn(p, centre, radius * 1.3, mover.colour)
        paint_power_ups(p, g, state.power_ups, state.pawns)

    def _stack(self, *layers: Widget) -> None:
        self.clear_widgets()
        for layer in layers:
            self.add_widget(layer)
