"""Lays out the tiles and pictures beside the board, for each stage of a turn."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.dialogue.inputs import Choose, Control, Input, Press
from companion.dialogue.prompt import Stage
from companion.dialogue.selection import Deciding
from companion.language.message import Message
from companion.rules.position import Pawn
from companion.table.events import Scene
from companion.table.timing import Clock
from companion.ui.board.bubble import bubble_box, paint_bubble
from companion.ui.board.geometry import Geometry
from companion.ui.board.lens import paint_lens
from companion.ui.board.nudges import nudge_art
from companion.ui.board.regions import Regions, choice_boxes, split_body
from companion.ui.kit import theme, widgets
from companion.ui.kit.hold_tile import HoldTile
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Page
from companion.ui.kit.rows import paint_rows
from companion.ui.kit.widgets import OnTap, icon_beside_text, icon_over_text
from companion.ui.screens.playing import panel
from companion.ui.screens.playing.choice_art import choice_art, dash_art, real_face
from companion.words.phrases import as_passage


class Exits(NamedTuple):
    """Where the play screen leads."""

    menu: OnTap
    fix: OnTap
    help: OnTap
    won: Callable[[Scene], object]
    # To move a pawn on the screen to where it really is.
    misplaced: Callable[[Pawn], object]
    # Puts a play screen back up, after the grown-up lock has taken its place.
    return_from_lock: OnTap


class Actions(NamedTuple):
    answer: Callable[[Input, int], object]
    show_faces: Callable[[bool], object]
    unmute: OnTap
    redo: OnTap
    exits: Exits


class Showing(NamedTuple):
    """What the screen is doing, apart from its scene."""

    is_drawing: bool
    is_waiting: bool
    shows_faces: bool
    is_muted: bool


class Controls:
    def __init__(self, page: Page, scene: Scene, now: Showing, acts: Actions, clock: Clock) -> None:
        self._page, self._scene, self._now = page, scene, now
        self._prompt, self._acts, self._clock = scene.prompt, acts, clock

    def build(self, area: Regions, geometry: Geometry) -> None:
        prompt = self._prompt
        if self._now.is_drawing or prompt.stage in (Stage.WON, Stage.THINKING):
            self._page.picture(area.body, partial(panel.suspense, scene=self._scene))
        elif prompt.stage is Stage.DRAW:
            self._build_draw(area.body)
        elif prompt.stage is Stage.REAL_FACE:
            self._build_real_faces(area.body, area.board)
        elif prompt.stage is Stage.AIM:
            self._build_aim(area.body, geometry)
        elif prompt.waits_for_done:
            self._build_steps(area.body)
        else:
            self._build_choices(area.body)
        self._build_header(area.header)
        self._build_tools(area.tools)
        text = prompt.refusal or prompt.remark
        if text and prompt.stage is not Stage.REAL_FACE:
            self._page.picture(bubble_box(area.board), partial(paint_bubble, text=text))

    def _answering(self, answer: Input) -> OnTap:
        return partial(self._acts.answer, answer, self._scene.id)

    def _once_ready(self, answer: Input) -> OnTap | None:
        return None if self._now.is_waiting else self._answering(answer)

    def _small_tile(
        self, box: Box, id: str, icon: str, on_tap: OnTap | None, size: float = 14
    ) -> None:
        look = widgets.ALERT if id == "muted" else widgets.QUIET
        self._page.tile(
            box, Message(id), icon_over_text(icon, Message(id), size), on_tap, look, lasting=True
        )

    def _build_header(self, box: Box) -> None:
        prompt = self._prompt
        if prompt.can_go_back:
            back, box = box.cut_left(60, theme.GAP)
            self._small_tile(back, "back", "previous", self._answering(Control.BACK))
        hint = Message("play.drawing") if self._now.is_drawing else prompt.hint
        badge = not prompt.can_go_back
        draw = partial(panel.header, scene=self._scene, hint=hint, badge=badge)
        look = widgets.coloured(theme.PAINTS[prompt.colour])
        self._page.tile(
            box, Message("where-is-everyone"), draw, self._answering(Control.ROLL_CALL), look
        )

    def _build_draw(self, body: Box) -> None:
        top, rest = body.cut_top((body.h - 2 * theme.GAP) / 3, theme.GAP)
        label = self._scene.names.message("draw")
        icon = "spinner" if self._scene.names.board.edition.spins else "cards"
        if self._scene.wants_press:
            self._page.tile(
                top,
                label,
                icon_beside_text(icon, label, 44),
                self._once_ready(Press()),
                lasting=True,
            )
        else:
            self._page.picture(top, partial(panel.robots_turn, scene=self._scene))
        self._page.picture(self._build_dash(rest), partial(panel.news, scene=self._scene))

    def _build_real_faces(self, body: Box, board: Box) -> None:
        """The faces cover the board, which the real one makes less needed than they are."""
        if self._now.shows_faces:
            self._page.picture(board.inset(-2), lambda p, box: p.rect(box, theme.NIGHT, 0))
            spins = self._scene.names.board.edition.spins
            width = max(board.w, 4 * theme.CHILD_FINGER + 3 * theme.GAP)
            slots = Box.around(board.centre, width, board.h).grid(4, 3, theme.GAP)
            faces = self._prompt.choices[: self._prompt.dash]
            for index, (slot, choice) in enumerate(zip(slots, faces, strict=False)):
                on_tap = self._once_ready(Choose(index))
                self._page.tile(
                    slot,
                    choice.caption.label,
                    real_face(choice, spins),
                    on_tap,
                    default=index == 0,
                    id=f"choice:{index}",
                )
        top, rest = body.cut_top(theme.CHILD_FINGER, theme.GAP)
        icon, label = (
            ("board", Message("see-the-board"))
            if self._now.shows_faces
            else (
                "cards",
                Message(
                    "tap-what-you-play" if self._scene.setup.for_points else "tap-what-you-got"
                ),
            )
        )
        on_tap = partial(self._acts.show_faces, not self._now.shows_faces)
        self._page.tile(
            top,
            label,
            icon_beside_text(icon, label, 26),
            on_tap,
            widgets.QUIET,
            default=not self._now.shows_faces,
            id="faces",
        )
        rest = self._build_dash(rest)
        if self._prompt.refusal:  # the cards are where the bubble would be
            self._page.picture(rest, partial(paint_bubble, text=self._prompt.refusal))
        else:
            self._page.picture(rest, partial(panel.news, scene=self._scene))

    def _build_dash(self, box: Box) -> Box:
        """Return the room that is left."""
        index = self._prompt.dash
        if index is None:
            return box
        slot, rest = box.cut_top(theme.CHILD_FINGER, theme.GAP)
        choice, on_tap = self._prompt.choices[index], self._once_ready(Choose(index))
        self._page.tile(
            slot, choice.caption.label, dash_art(choice), on_tap, widgets.ALERT, id="dash"
        )
        return rest

    def _build_choices(self, body: Box) -> None:
        choices = [choice for choice in self._prompt.choices if not choice.for_grown_ups]
        boxes = choice_boxes(body, len(choices))
        for index, (box, choice) in enumerate(zip(boxes, choices, strict=True)):
            on_tap = self._once_ready(Choose(index))
            tile = self._page.tile(
                box,
                choice.caption.label,
                choice_art(choice),
                on_tap,
                default=index == 0,
                id=f"choice:{index}",
            )
            described = tuple(phrase for phrase in self._prompt.speech if phrase.choice == index)
            tile.spoken = as_passage(described) if described else tile.spoken
        _, corner, slot = split_body(body)
        if len(boxes) > 7:
            last = body.grid(3, 3, theme.GAP)[-1]
            if last not in boxes and not self._build_allowance(last):
                hint = self._answering(Control.HINT) if self._prompt.can_hint else None
                self._small_tile(last, "hint", "bulb", hint, 19)
            return
        taken = self._build_allowance(corner) or corner in boxes
        if self._prompt.can_hint and not taken:
            self._small_tile(corner, "hint", "bulb", self._answering(Control.HINT), 19)
            taken = True
        self._page.picture(
            slot if taken else corner._replace(w=body.w),
            partial(panel.face_meaning, scene=self._scene),
        )

    def _build_allowance(self, corner: Box) -> bool:
        for index, choice in enumerate(self._prompt.choices):
            if choice.for_grown_ups:
                label, allow = choice.caption.label, self._answering(Choose(index))
                draw = panel.captioned("ruling", label)
                explain = partial(self._page.say, label.hint)
                self._page.add_tile(HoldTile(corner, label, draw, allow, explain, self._clock))
                return True
        return False

    def _build_aim(self, body: Box, geometry: Geometry) -> None:
        assert self._prompt.aim is not None
        top, rest = body.cut_top((body.h - 2 * theme.GAP) / 3, theme.GAP)
        back, here, on = top.columns(3, theme.GAP)
        for index, box in enumerate((here, back, on)):
            caption, then = self._prompt.choices[index].caption, self._prompt.choices[index].then
            draw = icon_over_text(caption.marks[0].icon, caption.label, 19)
            if index and isinstance(then, Deciding) and then.aim:
                draw = nudge_art(geometry, self._prompt.aim, then.aim, caption.label, 19)
            look = widgets.PAPER if index else widgets.GO
            on_tap = (self._answering if index else self._once_ready)(Choose(index))
            self._page.tile(
                box,
                caption.label,
                draw,
                on_tap,
                look,
                default=index == 0,
                id=f"choice:{index}",
                rapid=index > 0,
            )
        corner = split_body(body)[1]
        if self._build_allowance(corner):
            self._page.picture(
                corner._replace(y=rest.y), partial(panel.face_meaning, scene=self._scene)
            )
            rest = rest.cut_left(corner.w, theme.GAP)[1]
        pieces = partial(panel.aimed_pieces, self._scene)
        self._page.picture(
            rest, partial(paint_lens, whole=geometry, spot=self._prompt.aim, pieces=pieces)
        )

    def _build_steps(self, body: Box) -> None:
        upper, corner, slot = split_body(body)
        self._page.picture(upper, partial(paint_rows, groups=self._prompt.rows))
        label, done = Message("done"), self._once_ready(Control.DONE)
        self._page.tile(
            slot,
            label,
            icon_beside_text("done", label, 40),
            done,
            widgets.GO,
            default=True,
            lasting=True,
        )
        if self._prompt.stage is Stage.PUT_BACK:
            redo = self._acts.redo if self._scene.can_redo and not self._now.is_waiting else None
            self._small_tile(corner, "redo", "redo", redo, 19)
        elif bumped := self._prompt.bumped:
            label, fix = Message("not-there"), partial(self._acts.exits.misplaced, bumped)
            draw = panel.captioned("pencil", label)
            self._page.tile(
                corner, label, draw, None if self._now.is_waiting else fix, widgets.QUIET
            )
        else:
            self._page.picture(corner, partial(panel.face_meaning, scene=self._scene))

    def _build_tools(self, box: Box) -> None:
        # With a choice made, that is the latest thing to take back.
        undo = self._answering(Control.BACK if self._prompt.can_go_back else Control.UNDO)
        repeat = ("repeat", "repeat", self._answering(Control.REPEAT))
        tools: list[tuple[str, str, OnTap | None]] = [
            ("undo", "undo", undo if self._scene.can_undo or self._prompt.can_go_back else None),
            ("muted", "muted", self._acts.unmute) if self._now.is_muted else repeat,
            ("help", "help", self._acts.exits.help),
            ("fix", "spanner", self._acts.exits.fix),
            ("menu", "menu", self._acts.exits.menu),
        ]
        slots = (box.columns if box.is_wide else box.rows)(len(tools), theme.GAP)
        for slot, tool in zip(slots, tools, strict=True):
            self._small_tile(slot, *tool)
