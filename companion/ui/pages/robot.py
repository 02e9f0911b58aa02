"""Playing the robot: all of the set-up that one child needs, on one page."""

from functools import partial

from companion.dialogue.setup import LEVEL_NAMES, Draft
from companion.rules.edition import Colour
from companion.rules.game import LEVELS, Level
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look
from companion.ui.pages.frame import SPACING, FramedPage
from companion.ui.pages.switches import Toggle, paint_toggle


class RobotPage(FramedPage):
    def __init__(self, draft: Draft, back: Action, onward: Action) -> None:
        super().__init__("Play the robot", "Pick your colour, and how clever it is", back)
        self._draft, self._onward = draft, onward

    def build_content(self, box: Box) -> None:
        draft = self._draft
        if box.is_wide:
            bottom, rest = box.cut_bottom(84, SPACING)
            onward, head_start = bottom.cut_right(300, SPACING)
        else:
            bottom, rest = box.cut_bottom(176, SPACING)
            head_start, onward = bottom.rows(2, SPACING)
        colours, levels = rest.rows(2, SPACING)
        grid = (4, 1) if box.is_wide else (2, 2)
        [(robot, level)] = draft.levels.items()
        [mine] = draft.playing - {robot}
        for slot, colour in zip(colours.grid(*grid, SPACING), draft.edition.colours, strict=True):
            name = draft.edition.side(colour).name
            face = partial(
                _paint_pick,
                art.pawn_picture(colour),
                draft.character(colour) or name,
                colour == mine,
            )
            self.tile(slot, name, face, partial(self._pick, colour, level), _look(colour == mine))
        for slot, each in zip(levels.grid(*grid, SPACING), LEVELS, strict=True):
            face = partial(
                _paint_pick, partial(_paint_robot, each), LEVEL_NAMES[each], each == level
            )
            self.tile(
                slot, LEVEL_NAMES[each], face, partial(self._pick, mine, each), _look(each == level)
            )
        title = f"One {draft.edition.words.pawn} starts out"
        toggle = Toggle(
            title, "For a quicker start.", draft.edition.rules.one_pawn_starts_out, self._flip
        )
        self.tile(head_start, title, partial(paint_toggle, toggle), self._flip)
        self.tile(
            onward,
            "Next",
            widgets.icon_beside_text("next", "Next"),
            self._onward,
            widgets.GO,
            default=True,
        )

    def _pick(self, colour: Colour, level: Level) -> None:
        self._draft.face_the_robot(colour, level)
        self.rebuild()

    def _flip(self) -> None:
        self._draft.toggle_head_start()
        self.rebuild()


def _look(picked: bool) -> Look:
    return widgets.PAPER if picked else widgets.QUIET


def _paint_pick(
    picture: art.Picture, title: str, picked: bool, p: Painter, box: Box, look: Look
) -> None:
    words, frame = box.inset(8).cut_bottom(30, 4)
    picture(p, frame)
    p.text(title, words, 24, look.ink, bold=True)
    if picked:
        art.badge(
            p, (box.right - 24, box.y + 24), 16, "done", theme.PAINTS["green"].main, theme.WHITE
        )


def _paint_robot(level: Level, p: Painter, box: Box) -> None:
    stars, head = box.cut_bottom(22, 2)
    art.badge(p, head.centre, head.side / 2, "robot", theme.VIOLET, theme.WHITE)
    count = LEVELS.index(level)
    for index in range(count):
        p.icon(
            "star",
            (stars.centre[0] + (index - (count - 1) / 2) * 24, stars.centre[1]),
            22,
            theme.ORANGE,
        )
