"""A new learner's practice on the real board: which way it lies, the way round, and the goal."""

import math
from functools import partial

from companion.editions.model import Colour
from companion.host.learning import is_new_learner
from companion.language.message import Message, passage
from companion.rules.board import HOME, START
from companion.rules.lengths import opening
from companion.rules.position import Pawn, Step
from companion.table.commands import Introduced, Pause
from companion.ui.board import trail
from companion.ui.board.drawing import paint_board, paint_pawns
from companion.ui.board.geometry import Geometry, between
from companion.ui.board.regions import regions
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.tween import Tween, ease_in_out
from companion.ui.kit.widgets import Look, Still
from companion.ui.screens.context import Context
from companion.ui.screens.learning.way import paint_way
from companion.words.lessons import introduction
from companion.words.names import Names

# How long the pawn on the screen takes over each stretch, and the stretch's icon.
_STRETCHES = {
    "find": (0.0, "eye"),
    "start": (0.0, "enter"),
    "round": (6.0, "forward"),
    "goal": (2.5, "home"),
    "back": (1.5, "undo"),
}
_SIDES = ("arrow-top", "arrow-right", "arrow-bottom", "arrow-left")


def introduce(context: Context) -> None:
    """Go to the game, by way of the practice if that is still owed to a new learner."""
    game = context.table.game
    learner = next(filter(is_new_learner, game.setup.seats), None) if game else None
    if game and game.notes.owes_introduction and learner:
        page = IntroductionPage(context, Names.of(game), learner.colour)
        context.send(Pause(), partial(context.nav.start_over, page))
    else:
        context.links.game()


class IntroductionPage(Page):
    """Each stretch waits for a press or a tap, which says that the real pawn is there."""

    def __init__(self, context: Context, names: Names, colour: Colour) -> None:
        super().__init__()
        self._context, self._pace = context, context.pace()
        self._board, self._colour = names.board, colour
        # As the real pawns have been set out. The first, which is picked up, is in Start.
        length = names.setup.length if names.setup else "full"
        self._opening = opening(names.board, colour, length)[::-1]
        self._stretches = introduction(names, colour)
        self._at, self._share, self._shown_at = 0, 1.0, -math.inf
        self.spoken = passage([names.about(colour, "call-player"), self._stretches[0].text])
        self._tween = Tween(context.clock)

    def build(self, box: Box) -> None:
        area = regions(box)
        self.geometry = Geometry(self._board, area.board, self._context.settings().board_turns)
        self.picture(area.header, self._paint_header)
        if self._at:
            self.add_widget(Still(area.board, self._paint_board))
            self._mover = self.picture(area.board, self._paint_mover)
            slot, words = area.body.cut_bottom(theme.CHILD_FINGER, theme.GAP)
            draw = widgets.icon_beside_text("done", Message("done"), 40)
            self.tile(slot, Message("done"), draw, self._go_on, widgets.GO, default=True)
            self.picture(words, self._paint_words)
        else:
            self._build_starts(area.board)
            self.picture(area.body, self._paint_words)
        slots = (area.tools.columns if area.tools.is_wide else area.tools.rows)(2, theme.GAP)
        icon = widgets.icon_beside_text if area.tools.is_wide else widgets.icon_over_text
        again, skip = Message("repeat"), Message("skip-introduction")
        self.tile(slots[0], again, icon("repeat", again), self._run, widgets.QUIET)
        self.tile(slots[1], skip, icon("next", skip), self._skip, widgets.QUIET, id="skip")

    def button_pressed(self) -> None:
        # In one-button play a press steps through the tiles, as on any other page.
        if not self._pace.one_button:
            self._go_on()

    def leave(self) -> None:
        self._tween.cancel()

    def _build_starts(self, box: Box) -> None:
        """A bare board, with the learner's Start on each side where it might be."""
        self.add_widget(Still(box, self._paint_bare_board))
        first = self._board.edition.colours.index(self._colour)
        for turns in range(4):
            centre = Geometry(self._board, box, turns).centre(self._colour, START)
            self.tile(
                Box.around(centre, theme.CHILD_FINGER),
                Message(_SIDES[(first + turns) % 4]),
                self._paint_start,
                partial(self._lay_the_board, turns),
                default=turns == self.geometry.turns,
            )

    def _lay_the_board(self, turns: int) -> None:
        self._context.send.settings(board_turns=turns)
        self._go_on()

    def _go_on(self) -> None:
        if self._context.clock.now() - self._shown_at >= self._pace.repeat:
            self._go_to(self._at + 1)

    def _skip(self) -> None:
        """A pawn that has been picked up has to be put back first."""
        last = len(self._stretches) - 1
        self._go_to(last if 1 < self._at < last else last + 1)

    def _go_to(self, at: int) -> None:
        self._tween.cancel()
        if at == len(self._stretches):
            self._context.send(Introduced(), self._context.links.game)
            return
        self._at, self._share, self._shown_at = at, 1.0, self._context.clock.now()
        self.rebuild(keep_highlight=False)
        self._run()

    def _run(self) -> None:
        stretch = self._stretches[self._at]
        self.say(stretch.text)
        seconds, _ = _STRETCHES[stretch.name]
        if self._pace.animated and seconds:
            self._tween.start(seconds, self._move_to, partial(self._move_to, 1))

    def _move_to(self, share: float) -> None:
        self._share = share
        self._mover.repaint()

    def _paint_bare_board(self, p: Painter, box: Box) -> None:
        g = self.geometry
        p.rect(box, theme.SLATE)
        for spot, centre in g.centres.items():
            if not spot.owner:
                p.tile(centre, g.cell * 0.9, theme.MIST)
        p.icon("touch", box.centre, 96, theme.GOLD)

    def _paint_start(self, p: Painter, box: Box, _look: Look) -> None:
        paint = theme.PAINTS[self._colour]
        p.disc(box.centre, 46, paint.main)
        p.disc(box.centre, 42, paint.tint)
        p.word(Message("printed.start"), box.at(0.5, 0.26), 16, theme.INK, 56)
        art.pawn(p, box.at(0.5, 0.61), 22, self._colour)

    def _paint_board(self, p: Painter, _box: Box) -> None:
        g, stretch = self.geometry, self._stretches[self._at]
        paint_board(p, g)
        if stretch.name == "back":
            trail.flight(p, g, Step("put", self._colour, 0, stretch.path))
        else:
            so_far = (place for each in self._stretches[: self._at + 1] for place in each.path)
            paint_way(p, g, self._colour, tuple(dict.fromkeys(so_far)))
        places = (*self._opening[: len(self._opening) - stretch.home], *(HOME,) * stretch.home)
        paint_pawns(p, g, {self._colour: places}, except_for=[Pawn(self._colour, 0)])

    def _paint_mover(self, p: Painter, _box: Box) -> None:
        g, stretch = self.geometry, self._stretches[self._at]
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
        inside = Box.around(box.centre, box.w - 28, min(box.h - 16, 220))
        title, words = inside.cut_top(44, 4)
        p.text(Message(f"way-{stretch.name}.title"), title, 32, bold=True)
        p.text(stretch.text, words, 24)
