"""Finds out how the touch panel and the picture are turned, whichever way they start out."""

import math
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

from companion.language.message import Message
from companion.store.config.settings import Settings
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import VIEW, Box, Point, corrected
from companion.ui.kit.page import Page
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look, OnTap
from companion.ui.navigator import Navigator

# Two neighbouring corners settle it. The others keep stray touches from turning the panel.
_CORNERS = ((0.1, 0.14), (0.9, 0.14), (0.9, 0.86), (0.1, 0.86))
_NEAR = 0.2


class CornersPage(Page):
    """Reads touches uncorrected, and takes one anywhere: no target can be trusted yet."""

    def __init__(
        self, settings: Callable[[], Settings], change: Callable[..., object], done: OnTap
    ) -> None:
        super().__init__()
        self.spoken = self._words = Message("touch-the-star")
        self._settings, self._change, self._done = settings, change, done
        self._touches: list[Point] = []

    @property
    def star(self) -> Point:
        return VIEW.box.at(*_CORNERS[len(self._touches)])

    def build(self, box: Box) -> None:
        self.picture(box, self._paint)

    def button_pressed(self) -> None:
        self._done()  # the way on, if the screen takes no touch at all

    def take_highlighted(self) -> None:
        self._done()

    def on_touch_down(self, touch: Any) -> bool:
        self._touches.append(VIEW.shares(touch.opos))
        if len(self._touches) == len(_CORNERS):
            touches, self._touches = self._touches, []
            if self._solve(touches):
                self._done()
                return True
            self._words = Message("touch-the-star.hint")
            self.say(self._words)
        self.rebuild()
        return True

    def _solve(self, touches: list[Point]) -> bool:
        screen_turns = self._settings().screen_turns
        for turns, mirrored in product(range(4), (False, True)):
            fixed = (corrected(at, turns, mirrored, screen_turns) for at in touches)
            if all(
                math.dist(at, corner) < _NEAR for at, corner in zip(fixed, _CORNERS, strict=True)
            ):
                self._change(touch_turns=turns, touch_mirrored=mirrored)
                return True
        return False

    def _paint(self, p: Painter, box: Box) -> None:
        p.disc(self.star, 44, theme.SLATE)
        art.token(p, self.star, 34)
        title, count = Box.around(box.centre, min(box.w - 40, 480), 170).cut_top(120)
        p.text(self._words, title, 46, theme.WHITE, bold=True)
        p.text(
            Message("touch-the-star.detail", number=len(self._touches) + 1, count=len(_CORNERS)),
            count,
            24,
            theme.MIST,
        )


class WhichWayUpPage(Page):
    spoken = Message("touch-the-arrow")

    def __init__(self, turn: Callable[[int], object]) -> None:
        super().__init__()
        self._turn = turn

    def build(self, box: Box) -> None:
        edges = (box.cut_top(112), box.cut_right(112), box.cut_bottom(112), box.cut_left(112))
        for turns, (edge, _) in enumerate(edges):
            slot = Box.around(edge.centre, *((112, 190) if turns % 2 else (190, 112)))
            draw = partial(_paint_arrow, turns)
            label = Message(("arrow-top", "arrow-right", "arrow-bottom", "arrow-left")[turns])
            self.tile(
                slot, label, draw, partial(self._turn, turns), widgets.PAPER, default=not turns
            )
        words = Box.around(box.centre, min(box.w - 248, 340), 200)
        self.picture(words, lambda p, frame: p.text(self.spoken, frame, 36, theme.WHITE, bold=True))


def _paint_arrow(turns: int, p: Painter, box: Box, look: Look) -> None:
    p.icon("up", box.centre, 76, look.ink, 90 * turns)


def orient(
    nav: Navigator, settings: Callable[[], Settings], change: Callable[..., object], done: OnTap
) -> None:
    """Opens two pages, one after the other. `done` is called with the second on top."""

    def turn(turns: int) -> None:
        change(screen_turns=(settings().screen_turns + turns) % 4)
        done()

    nav.open(lambda: CornersPage(settings, change, lambda: nav.open(WhichWayUpPage(turn))))
