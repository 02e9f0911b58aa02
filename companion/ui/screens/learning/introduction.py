"""A new learner's first half minute: the way round, and the goal."""

import math
from functools import partial

from companion.editions.model import Colour
from companion.host.learning import is_new_learner
from companion.language.message import Message
from companion.rules.board import HOME, START, Place
from companion.rules.position import Pawn
from companion.table.events import Announcement, Event, Spoken
from companion.table.timing import Timer
from companion.ui.board.drawing import paint_board, paint_pawns
from companion.ui.board.geometry import Geometry, between
from companion.ui.board.regions import regions
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.tween import Tween, ease_in_out
from companion.ui.kit.widgets import OnTap, Still
from companion.ui.screens.context import Context
from companion.ui.screens.learning.way import paint_way
from companion.words.lessons import introduction
from companion.words.names import Names
from companion.words.phrases import Mark

# How long each stretch is on show, and its icon.
_STRETCHES = {
    "start": (3.0, "enter"),
    "round": (6.5, "forward"),
    "safe": (3.0, "safe"),
    "home": (2.0, "home"),
    "goal": (5.0, "crown"),
}
# A slow voice may hold the stretches up for this long in all.
_PATIENCE_SECONDS = 9.0


def introduce(context: Context, names: Names, then: OnTap) -> None:
    """Show the introduction if anyone at the paused table is new to the game, and call `then`."""
    seats = context.table.game.setup.seats if context.table.game else ()
    if learner := next(filter(is_new_learner, seats), None):
        context.nav.open(IntroductionPage(context, names, learner.colour, then))
    else:
        then()


class IntroductionPage(Page):
    """Each stretch ends when its time is up and its words have been said, or at a press."""

    def __init__(self, context: Context, names: Names, colour: Colour, then: OnTap) -> None:
        super().__init__()
        self._clock, self._pace = context.clock, context.pace()
        self._board, self._colour = names.board, colour
        self._board_turns, self._then = context.settings().board_turns, then
        self._stretches = introduction(names, colour)
        self._at, self._share = 0, 0.0 if self._pace.animated else 1.0
        self.spoken = self._stretches[0].text
        self._tween = Tween(self._clock)
        self._timer: Timer | None = None
        self._speaking: Announcement | None = None
        self._is_due = False
        self._latest_end = 0.0

    def build(self, box: Box) -> None:
        area = regions(box)
        self.geometry = Geometry(self._board, area.board, self._board_turns)
        self.add_widget(Still(area.board, self._paint_board))
        self._mover = self.picture(area.board, self._paint_mover)
        self.picture(area.header, self._paint_header)
        self.picture(area.body, self._paint_words)
        skip = Message("skip-introduction")
        draw = widgets.icon_beside_text if area.tools.is_wide else widgets.icon_over_text
        self.tile(
            area.tools, skip, draw("next", skip), self._then, widgets.QUIET, default=True, id="skip"
        )

    def shown(self) -> None:
        self._latest_end = self._clock.now() + _PATIENCE_SECONDS
        self._run()

    def button_pressed(self) -> None:
        # In one-button play a press acts as it ends, and would act on the next page too.
        if not self._pace.one_button:
            self._go_on()

    def hear(self, event: Event) -> None:
        if isinstance(event, Announcement):
            self._speaking = event
        elif isinstance(event, Spoken) and event.announcement is self._speaking:
            self._speaking = None
            if self._is_due:
                self._go_on()

    def takes_press(self) -> bool:
        self._go_on()
        return True

    def leave(self) -> None:
        self._tween.cancel()
        if self._timer:
            self._timer.cancel()

    def _run(self) -> None:
        seconds, _ = _STRETCHES[self._stretches[self._at].name]
        self._is_due, self._latest_end = False, self._latest_end + seconds
        self._timer = self._clock.call_later(seconds, self._time_is_up)
        if self._pace.animated:
            self._tween.start(seconds * 0.9, self._move_to, partial(self._move_to, 1))

    def _move_to(self, share: float) -> None:
        self._share = share
        self._mover.repaint()

    def _time_is_up(self) -> None:
        clock, self._is_due = self._clock, True
        patience = max(self._latest_end - clock.now(), 0) if self._speaking else 0
        self._timer = clock.call_later(patience, self._go_on)

    def _go_on(self) -> None:
        self.leave()
        if self._at + 1 == len(self._stretches):
            self._then()
            return
        self._at += 1
        self._share = 0.0 if self._pace.animated else 1.0
        self.rebuild()
        self.say(self._stretches[self._at].text)
        self._run()

    def _paint_board(self, p: Painter, _box: Box) -> None:
        g, stretch = self.geometry, self._stretches[self._at]
        paint_board(p, g)
        so_far = (place for each in self._stretches[: self._at + 1] for place in each.path)
        paint_way(p, g, self._colour, tuple(dict.fromkeys(so_far)))
        count = self._board.edition.pawns
        places: tuple[Place, ...] = (HOME,) * stretch.home + (START,) * (count - stretch.home)
        moving = [] if stretch.home else [Pawn(self._colour, 0)]
        paint_pawns(p, g, {self._colour: places}, except_for=moving)

    def _paint_mover(self, p: Painter, _box: Box) -> None:
        g, stretch = self.geometry, self._stretches[self._at]
        if stretch.home:
            home, swell = g.centre(self._colour, HOME), math.sin(self._share * 4 * math.pi) ** 2
            p.disc(home, g.pen_radius * (1.14 + 0.12 * swell), theme.ORANGE, rim=g.cell * 0.25)
            return
        points = [g.seat(Pawn(self._colour, 0), place).centre for place in stretch.path]
        gone = ease_in_out(self._share) * (len(points) - 1)
        centre = between(points[math.floor(gone)], points[math.ceil(gone)], gone % 1)
        # Larger than life and on a disc, so that a child's eye keeps up with it.
        p.disc(centre, g.pawn_radius * 1.5, theme.INK)
        p.disc(centre, g.pawn_radius * 1.38, theme.WHITE)
        art.pawn(p, centre, g.pawn_radius * 1.15, self._colour)

    def _paint_header(self, p: Painter, box: Box) -> None:
        """An icon for each stretch, lit as it is reached."""
        p.rect(box, widgets.QUIET.fill)
        paint, slots = theme.PAINTS[self._colour], box.inset(10).columns(len(self._stretches), 0)
        for at, (slot, stretch) in enumerate(zip(slots, self._stretches, strict=True)):
            look = (paint.main, paint.on_main) if at <= self._at else (theme.NIGHT, theme.MIST)
            radius = min(slot.w, slot.h) * (0.5 if at == self._at else 0.36)
            art.badge(p, slot.centre, radius, _STRETCHES[stretch.name][1], *look)

    def _paint_words(self, p: Painter, box: Box) -> None:
        stretch = self._stretches[self._at]
        p.rect(box, theme.CREAM)
        title, rest = box.inset(18, 16).cut_top(48, 8)
        p.text(Message(f"way-{stretch.name}.title"), title, 32, bold=True)
        strip, words = rest.cut_top(64, 8)
        pawns = [Mark("pawn", self._colour)] * max(stretch.home, 1)
        icon = "home" if stretch.home else _STRETCHES[stretch.name][1]
        art.marks(p, strip, [*pawns, Mark(icon)], centred=True)
        p.text(stretch.text, words, 25)
