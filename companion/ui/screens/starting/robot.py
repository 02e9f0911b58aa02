"""Playing the robot: all of the set-up that one child needs, on one page."""

from functools import partial

from companion.editions.default_words import character_name, pawn_word, side_name
from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.seats import LEVELS, Level
from companion.ui.drafts.new_game import NewGame
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.titled_page import SPACING, TitledPage
from companion.ui.kit.toggles_page import Toggle, paint_toggle
from companion.ui.kit.widgets import Look, OnTap, icon_beside_text


class RobotPage(TitledPage):
    def __init__(self, draft: NewGame, onward: OnTap) -> None:
        super().__init__(Message("play-the-robot"), Message("pick-colour-and-level"))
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
        [(robot, level)] = draft.levels.items()
        [mine] = draft.playing - {robot}
        for slot, colour in zip(
            colours.grid(*((4, 1) if box.is_wide else (2, 2)), SPACING),
            draft.edition.colours,
            strict=True,
        ):
            name, character = side_name(draft.edition.side(colour)), draft.character(colour)
            title = character_name(character) if character else name
            picture = art.pawn_picture(colour)
            if colour == robot:
                picture, title = (
                    art.icon_picture("robot", *theme.PAINTS[colour][:2]),
                    Message("robot"),
                )
            draw = partial(_paint_pick, picture, title, colour == mine)
            pick = partial(self._pick_colour, colour, level)
            self.tile(slot, name, draw, pick, _look(colour == mine), id=f"colour:{colour}")
        for slot, each in zip(
            levels.grid(*((5, 1) if box.is_wide else (3, 2)), SPACING), LEVELS, strict=False
        ):
            name = Message(f"level-{each}")
            draw = partial(_paint_pick, partial(paint_level, each), name, each == level)
            self.tile(slot, name, draw, partial(self._pick_level, each), _look(each == level))
        label = Message("head-start", pawn=pawn_word(draft.edition))
        toggle = Toggle(label, draft.edition.rules.one_pawn_starts_out, self._flip)
        self.tile(head_start, label, partial(paint_toggle, toggle), self._flip)
        label = Message("next")
        self.tile(
            onward, label, icon_beside_text("next", label), self._onward, widgets.GO, default=True
        )

    def _pick_colour(self, colour: Colour, level: Level) -> None:
        self._draft.face_the_robot(colour, level)
        [robot] = self._draft.levels
        self.say(Message("robot-colour", colour=side_name(self._draft.edition.side(robot))))
        self.rebuild()

    def _pick_level(self, level: Level) -> None:
        self._draft.pick_level(level)
        self.rebuild()

    def _flip(self) -> None:
        self._draft.toggle_head_start()
        self.rebuild()


def _look(picked: bool) -> Look:
    return widgets.PAPER if picked else widgets.QUIET


def _paint_pick(
    picture: art.Picture, title: Message, picked: bool, p: Painter, box: Box, look: Look
) -> None:
    words, frame = box.inset(8).cut_bottom(30, 4)
    picture(p, frame)
    p.text(title, words, 24, look.ink, bold=True)
    if picked:
        art.badge(
            p, (box.right - 24, box.y + 24), 16, "done", theme.PAINTS["green"].main, theme.WHITE
        )


def paint_level(level: Level, p: Painter, box: Box) -> None:
    stars, head = box.cut_bottom(22, 2)
    art.badge(p, head.centre, head.side / 2, "robot", theme.VIOLET, theme.WHITE)
    if level == "gentle":
        p.icon("heart", stars.centre, 22, theme.mixed(theme.PINK, theme.WHITE, 0.3))
    count = LEVELS.index(level) - LEVELS.index("random")
    for index in range(count):
        p.icon(
            "star",
            (stars.centre[0] + (index - (count - 1) / 2) * 24, stars.centre[1]),
            22,
            theme.ORANGE,
        )
