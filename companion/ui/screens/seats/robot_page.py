"""Playing the robot: all of the set-up that one child needs, on one page."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.editions.default_words import character_name, side_name
from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.seats import Level
from companion.ui.drafts.new_game import ROBOTS, NewGame
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, Button, TitledPage
from companion.ui.kit.toggles_page import paint_pick
from companion.ui.kit.widgets import OnTap
from companion.ui.screens.seats.row_of_people import RowOfPeople


class RobotPage(TitledPage):
    def __init__(
        self,
        draft: NewGame,
        level: Callable[[], Level],
        family: Callable[[], RowOfPeople],
        pick_colour: Callable[[Colour], object],
        pick_level: Callable[[Level], object],
        buttons: Callable[[], Sequence[Button]],
    ) -> None:
        title = Message("who-plays-the-robot")
        super().__init__(title, title.hint)
        self._draft, self._level, self._family, self._buttons = draft, level, family, buttons
        self._pick_colour, self._pick_level = pick_colour, pick_level

    def build_content(self, box: Box) -> None:
        area = self.footer(self._family().build(self, box), self._buttons(), 64)
        colours, levels = area.rows(2, SPACING)
        slots = colours.grid(*((4, 1) if box.is_wide else (2, 2)), SPACING)
        for slot, colour in zip(slots, self._draft.edition.colours, strict=True):
            self._build_colour(slot, colour)
        for slot, level in zip(levels.columns(len(ROBOTS), SPACING), ROBOTS, strict=True):
            name, is_picked = Message(f"level-{level}"), level == self._level()
            draw = partial(paint_pick, partial(paint_level, level), name, None, is_picked)
            self._pick(slot, name, draw, partial(self._pick_level, level), is_picked=is_picked)

    def _build_colour(self, box: Box, colour: Colour) -> None:
        seat, name = self._draft.seat(colour), side_name(self._draft.edition.side(colour))
        title = character_name(seat.character) if seat.character else name
        picture, is_mine = (
            art.pawn_picture(colour),
            colour in self._draft.seats and not seat.is_robot,
        )
        if seat.is_robot:
            title, picture = Message("robot"), art.icon_picture("robot", *theme.PAINTS[colour][:2])
        draw, pick = partial(paint_pick, picture, title, None, is_mine), self._pick_colour
        self._pick(box, name, draw, partial(pick, colour), is_picked=is_mine, id=f"colour:{colour}")

    def _pick(
        self,
        box: Box,
        label: Message,
        draw: widgets.TileArt,
        on_tap: OnTap,
        *,
        is_picked: bool,
        id: str = "",
    ) -> None:
        self.tile(box, label, draw, on_tap, widgets.PAPER if is_picked else widgets.QUIET, id=id)


def paint_level(level: Level, p: Painter, box: Box) -> None:
    """A heart for the gentle one, and more stars the cleverer the others are."""
    signs, head = box.cut_bottom(22, 2)
    art.badge(p, head.centre, min(head.side / 2, 52), "robot", theme.VIOLET, theme.WHITE)
    if level == "gentle":
        p.icon("heart", signs.centre, 22, theme.mixed(theme.PINK, theme.WHITE, 0.3))
    count = {"normal": 1, "expert": 3}.get(level, 0)
    for index in range(count):
        p.icon(
            "star",
            (signs.centre[0] + (index - (count - 1) / 2) * 24, signs.centre[1]),
            22,
            theme.ORANGE,
        )
