"""Lays out the tiles and pictures beside the board, for each stage of a turn."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.dialogue.inputs import Choose, Control, Input
from companion.dialogue.prompt import Stage
from companion.dialogue.selection import Deciding
from companion.language.message import Message
from companion.rules.position import Pawn
from companion.table.commands import Answer, Command, Draw, Redo, Say, Topic, Undo
from companion.table.events import Scene
from companion.table.timing import Clock
from companion.ui.board.bubble import bubble_box, paint_bubble, paint_ribbon, ribbon_box
from companion.ui.board.geometry import Geometry
from companion.ui.board.lens import paint_lens
from companion.ui.board.nudges import nudge_art
from companion.ui.board.regions import Regions, split_body
from companion.ui.board.view import BoardView
from companion.ui.kit import theme, widgets
from companion.ui.kit.hold_tile import HoldTile
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Page
from companion.ui.kit.rows import paint_rows, paint_steps
from companion.ui.kit.widgets import OnTap, icon_beside_text, icon_over_text
from companion.ui.screens.playing import panel
from companion.ui.screens.playing.choice_art import dash_art, real_face
from companion.ui.screens.playing.question import build_question


class Exits(NamedTuple):
    """Where the play screen leads."""

    menu: OnTap
    fix: OnTap
    help: OnTap
    won: Callable[[Scene], object]
    # In a game that only deals.
    check_a_move: OnTap
    # To move a pawn on the screen to where it really is.
    misplaced: Callable[[Pawn], object]
    # Puts a play screen back up, after the grown-up lock has taken its place.
    return_from_lock: OnTap


class Actions(NamedTuple):
    give: Callable[[Command], object]
    show_faces: Callable[[bool], object]
    toggle_close_up: OnTap
    unmute: OnTap
    exits: Exits


class Mode(NamedTuple):
    """What the screen is doing, apart from its scene."""

    is_drawing: bool
    is_waiting: bool
    shows_faces: bool
    is_muted: bool
    is_close: bool


class Controls:
    def __init__(self, page: Page, scene: Scene, now: Mode, acts: Actions, clock: Clock) -> None:
        self._page, self._scene, self._now = page, scene, now
        self._prompt, self._acts, self._clock = scene.prompt, acts, clock
        self._draw_icon = "spinner" if scene.names.board.edition.spins else "cards"

    def build(self, area: Regions, board: BoardView) -> None:
        prompt, geometry = self._prompt, board.geometry
        if self._now.is_drawing or prompt.stage in (Stage.WON, Stage.THINKING):
            self._page.picture(area.body, partial(panel.suspense, scene=self._scene))
        elif prompt.stage is Stage.DRAW:
            self._build_draw(area.body)
        elif prompt.stage is Stage.REAL_FACE:
            self._build_real_faces(area.body, area.board)
        elif prompt.stage is Stage.AIM:
            self._build_aim(area.body, geometry)
        elif prompt.stage is Stage.DEALT:
            self._build_dealt(area.body)
        elif prompt.waits_for_done:
            self._build_steps(area.body, geometry)
        else:
            self._build_choices(area.body, geometry)
        self._build_header(area.header)
        self._build_tools(area.tools)
        is_board_free = prompt.stage is not Stage.REAL_FACE and not prompt.on_the_board
        if is_board_free and not self._now.is_drawing:
            self._build_remark(area.board)

    def _giving(self, command: Command) -> OnTap:
        return partial(self._acts.give, command)

    def _answering(self, answer: Input) -> OnTap:
        return self._giving(Answer(answer, self._scene.id))

    def _once_ready(self, on_tap: OnTap) -> OnTap | None:
        """The tile is dimmed for as long as the gate would drop its command."""
        return None if self._now.is_waiting else on_tap

    def _small_tile(
        self, box: Box, id: str, icon: str, on_tap: OnTap | None, size: float = 16
    ) -> None:
        look = widgets.ALERT if id == "muted" else widgets.QUIET
        self._page.tile(
            box, Message(id), icon_over_text(icon, Message(id), size), on_tap, look, lasting=True
        )

    def _build_remark(self, board: Box) -> None:
        prompt, is_close = self._prompt, self._now.is_close
        if text := prompt.refusal or prompt.remark:
            bubble = bubble_box(board, is_low=is_close or prompt.stage is Stage.DEALT)
            self._page.picture(bubble, partial(paint_bubble, text=text))
        elif missed := self._scene.missed:
            ribbon = ribbon_box(board, is_close=is_close)
            self._page.picture(ribbon, partial(paint_ribbon, row=missed[-1]))

    def _build_header(self, box: Box) -> None:
        prompt, has_button = self._prompt, False
        if prompt.can_go_back and not self._now.is_drawing:
            (back, box), has_button = box.cut_left(60, theme.GAP), True
            self._small_tile(back, "back", "previous", self._answering(Control.BACK))
        elif prompt.can_hint and not self._now.is_drawing:
            (hint, box), has_button = box.cut_right(60, theme.GAP), True
            self._small_tile(hint, "hint", "bulb", self._answering(Control.HINT))
        words = Message("play.drawing") if self._now.is_drawing else prompt.hint
        draw = partial(panel.header, scene=self._scene, hint=words, badge=not has_button)
        look = widgets.coloured(theme.PAINTS[prompt.colour])
        label = Message("where-is-everyone") if self._scene.state.tracked else prompt.title
        self._page.tile(box, label, draw, self._giving(Say(Topic.ROLL_CALL)), look, id="banner")

    def _build_draw(self, body: Box) -> None:
        top, rest = body.cut_top((body.h - 2 * theme.GAP) / 3, theme.GAP)
        label = self._scene.names.message("draw")
        if self._scene.wants_press:
            self._page.tile(
                top,
                label,
                icon_beside_text(self._draw_icon, label, 44),
                self._once_ready(self._giving(Draw(self._scene.id))),
                lasting=True,
            )
        else:
            self._page.picture(top, partial(panel.robots_turn, scene=self._scene))
        self._page.picture(self._build_dash(rest), partial(panel.news, scene=self._scene))

    def _build_dealt(self, body: Box) -> None:
        upper, corner, slot = split_body(body)
        self._page.picture(upper, partial(paint_steps, groups=self._prompt.rows))
        check = self._scene.names.message("check-a-move")
        draw = panel.captioned("check", check)
        self._page.tile(corner, check, draw, self._acts.exits.check_a_move, widgets.QUIET)
        draw = partial(panel.up_next, scene=self._scene, icon=self._draw_icon)
        label = self._scene.names.message("draw")
        self._page.tile(slot, label, draw, self._giving(Draw(self._scene.id)))

    def _build_real_faces(self, body: Box, board: Box) -> None:
        """The faces cover the board, which the real one makes less needed than they are."""
        if self._now.shows_faces:
            self._page.picture(board.inset(-2), lambda p, box: p.rect(box, theme.NIGHT, 0))
            width = max(board.w, 4 * theme.CHILD_FINGER + 3 * theme.GAP)
            slots = Box.around(board.centre, width, board.h).grid(4, 3, theme.GAP)
            faces = self._prompt.choices[: self._prompt.dash]
            for index, (slot, choice) in enumerate(zip(slots, faces, strict=False)):
                on_tap = self._once_ready(self._answering(Choose(index)))
                self._page.tile(
                    slot,
                    choice.caption.label,
                    real_face(choice, self._scene.names),
                    on_tap,
                    default=index == 0,
                    id=f"choice:{index}",
                )
        top, rest = body.cut_top(theme.CHILD_FINGER, theme.GAP)
        if self._now.shows_faces:
            icon, label = "board", Message("see-the-board")
        elif self._scene.setup.for_points:
            icon, label = "cards", Message("tap-what-you-play")
        else:
            icon, label = "cards", Message("tap-what-you-got")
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
        choice, on_tap = (
            self._prompt.choices[index],
            self._once_ready(self._answering(Choose(index))),
        )
        self._page.tile(
            slot, choice.caption.label, dash_art(choice), on_tap, widgets.ALERT, id="dash"
        )
        return rest

    def _build_choices(self, body: Box, geometry: Geometry) -> None:
        choose = [self._answering(Choose(index)) for index in range(len(self._prompt.choices))]
        repeat = self._giving(Say(Topic.REPEAT))
        spare = build_question(self._page, self._scene, body, geometry, choose, repeat)
        if spare and not self._build_allowance(spare) and self._prompt.card:
            self._page.picture(spare, partial(panel.card_in_hand, scene=self._scene))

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
            choose = self._answering(Choose(index))
            on_tap = choose if index else self._once_ready(choose)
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
                corner._replace(y=rest.y), partial(panel.card_in_hand, scene=self._scene)
            )
            rest = rest.cut_left(corner.w, theme.GAP)[1]
        pieces = partial(panel.aimed_pieces, self._scene)
        self._page.picture(
            rest, partial(paint_lens, whole=geometry, spot=self._prompt.aim, pieces=pieces)
        )

    def _build_steps(self, body: Box, geometry: Geometry) -> None:
        prompt, (upper, corner, slot) = self._prompt, split_body(body)
        if prompt.is_magnified and prompt.stage is Stage.CONFIRM:
            self._build_move(upper, geometry)
        else:
            if prompt.is_magnified:
                little_map, upper = upper.cut_top(theme.CHILD_FINGER, theme.GAP)
                self._build_little_map(little_map, geometry)
            self._page.picture(upper, partial(paint_rows, rows=prompt.rows[0]))
        label, done = Message("done"), self._once_ready(self._answering(Control.DONE))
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
            redo = self._once_ready(self._giving(Redo())) if self._scene.can_redo else None
            self._small_tile(corner, "redo", "redo", redo, 19)
        elif in_doubt := self._prompt.in_doubt:
            label, fix = Message("not-there"), partial(self._acts.exits.misplaced, in_doubt)
            self._page.tile(
                corner, label, panel.captioned("pencil", label), fix, widgets.QUIET, lasting=True
            )
        else:
            self._page.picture(corner, partial(panel.card_in_hand, scene=self._scene))

    def _build_move(self, box: Box, geometry: Geometry) -> None:
        """The card, the map and the steps. The fewer the steps, the larger the other two."""
        count = sum(map(len, self._prompt.rows))
        if count <= 2:
            steps, pictures = box.cut_bottom(52 * count, theme.GAP)
            card, little_map = pictures.columns(2, theme.GAP)
        else:
            pictures, steps = box.cut_left(theme.CHILD_FINGER, theme.GAP)
            card, little_map = pictures.rows(2, theme.GAP)
        self._page.picture(card, partial(panel.card_in_hand, scene=self._scene))
        self._page.picture(steps, partial(paint_steps, groups=self._prompt.rows))
        self._build_little_map(little_map, geometry)

    def _build_little_map(self, box: Box, geometry: Geometry) -> None:
        draw = partial(panel.move_on_the_map, scene=self._scene, whole=geometry)
        self._page.tile(box, Message("see-the-board"), draw, self._acts.toggle_close_up)

    def _build_tools(self, box: Box) -> None:
        undo = self._giving(Undo(self._scene.id)) if self._scene.can_undo else None
        if self._prompt.can_go_back:  # with a choice made, that is the latest thing to take back
            undo = self._answering(Control.BACK)
        repeat = ("repeat", "repeat", self._giving(Say(Topic.REPEAT)))
        fix = ("fix", "spanner", self._acts.exits.fix)
        winner = ("winner", "crown", self._answering(Control.WINNER))
        tools: list[tuple[str, str, OnTap | None]] = [
            ("undo", "undo", undo),
            ("muted", "muted", self._acts.unmute) if self._now.is_muted else repeat,
            ("help", "help", self._acts.exits.help),
            fix if self._scene.state.tracked else winner,
            ("menu", "menu", self._acts.exits.menu),
        ]
        slots = (box.columns if box.is_wide else box.rows)(len(tools), theme.GAP)
        for slot, tool in zip(slots, tools, strict=True):
            self._small_tile(slot, *tool)
