"""The move in hand, magnified. It closes in from the whole board, and then acts the move out."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from kivy.uix.widget import Widget

from companion.rules.board import HOME, START, Spot
from companion.rules.position import Pawn, Step
from companion.rules.power_ups import PowerUps
from companion.table.timing import Clock
from companion.ui.board import motion, trail
from companion.ui.board.drawing import paint_board, paint_pawns
from companion.ui.board.framing import Pane
from companion.ui.board.geometry import Geometry, between
from companion.ui.board.power_ups import paint_placed, paint_power_ups
from companion.ui.kit import art, theme
from companion.ui.kit.layout import VIEW, Box, Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.theme import PAINTS
from companion.ui.kit.tween import Tween, ease_out
from companion.ui.kit.widgets import Painted, drawn_once
from companion.words.moves import PLACINGS

# Everything is drawn once at this many times the board's size, and then scaled to each pane.
_DETAIL = 2.0
_LARGEST_TEXTURE = 2048
_CLOSING_SECONDS = 0.18
_FLASH_SECONDS = 1.4
_ACTED = (*trail.WALKS, "slide", "dash", "enter", "sorry", "switch", "zoom", "bonus", "bump", "put")


class CloseUp(Widget):
    """`sheets` is a canvas that is always on the screen, to hold its picture of the board."""

    def __init__(self, whole: Geometry, clock: Clock, sheets: Any) -> None:
        super().__init__()
        self._sheets = sheets
        self._whole, self._tween = whole, Tween(clock)
        self._detail = min(_DETAIL, max(_LARGEST_TEXTURE / VIEW.pixels(whole.box.w), 1))
        self._g = Geometry(whole.board, whole.box.scaled(self._detail, (0, 0), (0, 0)), whole.turns)
        self.panes: Sequence[Pane] = ()
        self._held: PowerUps | None = None
        self._lit: Spot | None = None
        self._closeness = 1.0
        # How many seconds of the acting have passed, while it lasts.
        self._acted: float | None = None
        # Two layers, so that the acting redraws one pawn and not the board.
        self._stage, self._actor = Painted(whole.box), Painted(whole.box)
        self._stage.picture, self._actor.picture = self._paint_stage, self._paint_actor
        self.add_widget(self._stage)
        self.add_widget(self._actor)

    def show(self, panes: Sequence[Pane], held: PowerUps | None, *, animated: bool) -> None:
        self.panes, self._held, self._lit = panes, held, None

        def close_in(progress: float) -> None:
            self._closeness = ease_out(progress)
            self._stage.repaint()

        seconds = max(sum(motion.seconds_for(step) for _, step in self._script()), _FLASH_SECONDS)

        def act(progress: float | None) -> None:
            self._acted = None if progress is None else progress * seconds
            self._actor.repaint()

        def closed() -> None:
            close_in(1)
            self._tween.start(seconds if animated else 0, act, lambda: act(None))

        act(None)
        self._tween.start(_CLOSING_SECONDS if animated else 0, close_in, closed)

    def prepare(self) -> None:
        """Draw the large picture of the board now, so that the first move need not wait for it."""
        _ = self._sheet

    def light(self, spot: Spot | None) -> None:
        self._lit = spot
        self._stage.repaint()

    def stop(self) -> None:
        self._tween.cancel()
        self._lit = None

    def on_the_board(self, point: Point) -> Point | None:
        """The point of the whole board that is under a finger."""
        return next(
            (each.on_the_board(point) for each in self.panes if each.box.contains(point)), None
        )

    @cached_property
    def _sheet(self) -> Any:
        sheet, _ = drawn_once(self._g.box, lambda p: paint_board(p, self._g), theme.DUSK)
        self._sheets.add(sheet)
        return sheet

    def _camera(self, p: Painter, pane: Pane, closeness: float = 1) -> Any:
        """With no `closeness`, a pane shows its own part of the whole board."""
        x, y = between(pane.box.centre, pane.focus, closeness)
        zoom = 1 + (pane.zoom - 1) * closeness
        origin = x * self._detail, y * self._detail
        return p.transformed(origin, scale=zoom / self._detail, to=pane.box.centre)

    def _paint_stage(self, p: Painter, _box: Box) -> None:
        for pane in self.panes:
            with p.clipped(pane.box):
                p.rect(pane.box, theme.DUSK, 0)
                with self._camera(p, pane, self._closeness):
                    p.image(self._sheet.texture, self._g.box)
                    self._paint_move(p, pane, self._held)

    def _paint_move(self, p: Painter, pane: Pane, held: PowerUps | None) -> None:
        g, (pawns, steps, bearing) = self._g, pane.shot
        mover, first = Pawn(steps[0].colour, steps[0].pawn), steps[0]
        bumped = {
            Pawn(step.colour, step.pawn): step.path[0] for step in steps if step.kind == "bump"
        }
        switched = [Pawn(step.colour, step.pawn) for step in steps if step.kind == "switched"]
        # A move across the whole board cannot be magnified, so its pawns are.
        boost = max(1.6 / pane.zoom, 1)
        if bearing is not None:
            p.tile(g.centres[Spot(bearing)], g.cell * 1.04, theme.TEAL, g.cell * 0.11)
        trail.paint_under_pawns(p, g, [step for step in steps if step.kind != "bump"])
        paint_pawns(p, g, pawns, except_for={mover, *bumped, *switched, *self._out_of_sight(pane)})
        for step in steps:
            if step.kind in trail.FLIGHTS and step.kind != "bump":
                trail.flight(p, g, step)
        rest = [step.path[-1] for step in steps if (step.colour, step.pawn) == mover][-1]
        if first.kind not in PLACINGS and rest != START:
            end = g.seat(mover, rest)
            is_counted = first.kind in trail.WALKS and rest == first.path[-1] != HOME
            if not is_counted and rest not in bumped.values():
                art.ghost_pawn(p, *end, mover.colour)
            if rest != HOME:
                trail.target_ring(p, g, end.centre, PAINTS[mover.colour].main)
        for pawn, place in bumped.items():
            centre, radius = g.seat(pawn, place)
            with p.transformed(centre, scale=boost * 0.9):
                art.bumped_pawn(p, centre, radius, pawn.colour)
        for pawn in (*switched, mover):
            centre, radius = g.seat(pawn, pawns[pawn.colour][pawn.number])
            with p.transformed(centre, scale=boost if first.kind not in trail.WALKS else 1):
                art.raised_pawn(p, centre, radius, pawn.colour)
        paint_power_ups(p, g, held, pawns)
        if first.kind in PLACINGS:
            paint_placed(p, g, pawns, first)
        if first.kind in trail.WALKS:
            trail.numbers(p, g, first, trail.taken_squares(g, pawns), lit=self._lit)

    def _out_of_sight(self, pane: Pane) -> Iterator[Pawn]:
        seen = pane.box.inset(-self._whole.cell * pane.zoom)
        for colour, places in pane.shot.pawns.items():
            for pawn, place in ((Pawn(colour, at), each) for at, each in enumerate(places)):
                if not seen.contains(pane.on_the_screen(self._whole.seat(pawn, place).centre)):
                    yield pawn

    def _script(self) -> list[tuple[Pane, Step]]:
        """The steps that a pawn acts out, in order."""
        return [
            (pane, step) for pane in self.panes for step in pane.shot.steps if step.kind in _ACTED
        ]

    def _paint_actor(self, p: Painter, _box: Box) -> None:
        if (time := self._acted) is None:
            return
        script = self._script()
        for pane, step in script[:1]:
            # A ring ripples out from the pawn to pick up, as it flashes on the whole board.
            centre, radius = self._g.seat(Pawn(step.colour, step.pawn), step.path[0])
            ripple = time * 2 / _FLASH_SECONDS % 1
            with self._camera(p, pane), p.transformed(centre, scale=1 + 0.4 * ripple):
                p.disc(centre, radius * 1.5, theme.faded(theme.GOLD, 1 - ripple), rim=radius / 4)
        for pane, step in script:
            if time < (seconds := motion.seconds_for(step)):
                with p.clipped(pane.box), self._camera(p, pane):
                    motion.paint_mover(p, self._g, step, time / seconds, alpha=0.8)
                return
            time -= seconds
