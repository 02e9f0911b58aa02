"""The play screen: the board, and beside it the table's current prompt."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.dialogue.inputs import Choose, Control, Input, Press
from companion.dialogue.prompt import Stage
from companion.dialogue.selection import Deciding
from companion.language.message import Message
from companion.rules.position import Pawn
from companion.rules.turns import State
from companion.store.config.settings import Settings
from companion.table.commands import Answer, Resume
from companion.table.events import Drawing, Drawn, Event, Ready, Scene, Speaking
from companion.table.view import TableView
from companion.ui.board.bubble import bubble_box, paint_bubble
from companion.ui.board.geometry import Geometry
from companion.ui.board.lens import paint_lens
from companion.ui.board.nudges import nudge_art
from companion.ui.board.regions import choice_boxes, regions, split_body
from companion.ui.board.view import BoardView
from companion.ui.kit import theme, widgets
from companion.ui.kit.hold_tile import HoldTile
from companion.ui.kit.layout import VIEW, Box
from companion.ui.kit.page import Page
from companion.ui.kit.rows import paint_rows
from companion.ui.kit.widgets import OnTap, icon_beside_text, icon_over_text
from companion.ui.screens.playing import panel
from companion.ui.screens.playing.choice_art import choice_art, dash_art, real_face
from companion.ui.sender import Sender
from companion.words.phrases import script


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


class PlayPage(Page):
    def __init__(
        self, table: TableView, send: Sender, settings: Callable[[], Settings], exits: Exits
    ) -> None:
        super().__init__()
        self._table, self._send, self._settings, self._exits = table, send, settings, exits
        self.scene: Scene | None = None
        self.board: BoardView | None = None
        self._drawing = False
        self._shows_faces = False
        self._waiting = False

    def shown(self) -> None:
        self._send(Resume())

    def hear(self, event: Event) -> None:
        if isinstance(event, Scene):
            if event.prompt.stage is Stage.THINKING and self.board and not event.happened:
                return  # a hint takes a moment, and the choices may as well stay up
            before = self.scene.state if self.scene else event.state
            self.scene, self._drawing, self._shows_faces = event, False, False
            self._waiting = event.must_wait
            self.rebuild(keep_highlight=False)
            self._present(before, event)
        elif isinstance(event, Ready) and self.scene and event.scene_id == self.scene.id:
            self._waiting = False
            self.rebuild()
        elif self.board is None or self.scene is None:
            return
        elif isinstance(event, Speaking) and event.spot:
            self.board.light(event.spot)
        elif not self._table.pace.animated:
            return
        elif isinstance(event, Drawing):
            self.board.finish_animation()
            self.board.hub.set_off()
            self._drawing = True
            self.rebuild(keep_highlight=False)
        elif isinstance(event, Drawn):
            self.board.hub.come_to_rest(event.face, event.seconds)
        elif isinstance(event, Speaking) and event.choice is not None:
            for choice in self.scene.prompt.choices[event.choice :][:1]:
                self.board.pulse(choice.pawns)

    def skip_animation(self) -> bool:
        if self._drawing:
            self._answer(Control.SKIP)
            return True
        if self.board and self.board.animating:
            self.board.finish_animation()
            return True
        return False

    def takes_press(self) -> bool:
        scene = self.scene
        draws = scene is not None and scene.prompt.stage is Stage.DRAW and self.highlight is None
        if scene and draws:
            self._answer(Press(), scene.id)
        return draws

    def notice_box(self) -> Box:
        return regions(VIEW.box.inset(theme.MARGIN)).header.inset(2)

    def leave(self) -> None:
        if self.board:
            self.board.stop()

    def build(self, box: Box) -> None:
        scene = self.scene
        if scene is None:
            return
        area = regions(box)
        board = self._board_view(scene, area.board)
        self.add_widget(board)
        if self._drawing or scene.prompt.stage in (Stage.WON, Stage.THINKING):
            self.picture(area.body, partial(panel.suspense, scene=scene))
        elif scene.prompt.stage is Stage.DRAW:
            self._build_draw(scene, area.body)
        elif scene.prompt.stage is Stage.REAL_FACE:
            self._build_real_faces(scene, area.body, area.board)
        elif scene.prompt.stage is Stage.AIM:
            self._build_aim(scene, area.body, board.geometry)
        elif scene.prompt.waits_for_done:
            self._build_steps(scene, area.body)
        else:
            self._build_choices(scene, area.body)
        self._build_header(scene, area.header)
        self._build_tools(scene, area.tools)
        text = scene.prompt.refusal or scene.prompt.remark
        if text and scene.prompt.stage is not Stage.REAL_FACE:
            bubble = bubble_box(area.board)
            self.picture(bubble, partial(paint_bubble, text=text))

    def _present(self, before: State, scene: Scene) -> None:
        assert self.board is not None
        board, animated = self.board, self._table.pace.animated

        def settled() -> None:
            if scene.prompt.stage is Stage.WON:
                self._exits.won(scene)
            elif scene.prompt.stage is Stage.REAL_FACE:
                self._show_faces(True)
            elif animated:
                board.pulse(scene.prompt.flashing)

        board.show(scene, before if animated else None, settled)

    def _board_view(self, scene: Scene, box: Box) -> BoardView:
        """The same view from scene to scene, unless the window or the board has changed."""
        kept = self.board
        if kept and kept.fits(scene.names.board, box):
            return kept
        if kept:
            kept.finish_animation()
            kept.stop()
        geometry = Geometry(scene.names.board, box, self._settings().board_turns)
        self.board = BoardView(geometry, self._table.clock, self._answer)
        self.board.show(scene)
        return self.board

    def _answer(self, answer: Input, scene_id: int | None = None) -> None:
        if self.is_live:
            self._send(
                Answer(answer, scene_id), lambda: self.parent or self._exits.return_from_lock()
            )

    def _answering(self, scene: Scene, answer: Input) -> OnTap:
        return partial(self._answer, answer, scene.id)

    def _small_tile(
        self, box: Box, id: str, icon: str, on_tap: OnTap | None, size: float = 14
    ) -> None:
        look = widgets.ALERT if id == "muted" else widgets.QUIET
        self.tile(box, Message(id), icon_over_text(icon, Message(id), size), on_tap, look)

    def _once_ready(self, scene: Scene, answer: Input) -> OnTap | None:
        return None if self._waiting else self._answering(scene, answer)

    def _build_header(self, scene: Scene, box: Box) -> None:
        prompt = scene.prompt
        if prompt.can_go_back:
            back, box = box.cut_left(60, theme.GAP)
            self._small_tile(back, "back", "previous", self._answering(scene, Control.BACK))
        hint = Message("play.drawing") if self._drawing else prompt.hint
        badge = not prompt.can_go_back
        draw = partial(panel.header, scene=scene, hint=hint, badge=badge)
        look = widgets.coloured(theme.PAINTS[prompt.colour])
        self.tile(
            box, Message("where-is-everyone"), draw, self._answering(scene, Control.ROLL_CALL), look
        )

    def _build_draw(self, scene: Scene, body: Box) -> None:
        top, rest = body.cut_top((body.h - 2 * theme.GAP) / 3, theme.GAP)
        label = scene.names.message("draw")
        icon = "spinner" if scene.names.board.edition.spins else "cards"
        if scene.wants_press:
            self.tile(
                top, label, icon_beside_text(icon, label, 44), self._once_ready(scene, Press())
            )
        else:
            self.picture(top, partial(panel.robots_turn, scene=scene))
        self.picture(self._build_dash(scene, rest), partial(panel.news, scene=scene))

    def _build_real_faces(self, scene: Scene, body: Box, board: Box) -> None:
        """The faces cover the board, which the real one makes less needed than they are."""
        if self._shows_faces:
            self.picture(board.inset(-2), lambda p, box: p.rect(box, theme.NIGHT, 0))
            spins = scene.names.board.edition.spins
            width = max(board.w, 4 * theme.CHILD_FINGER + 3 * theme.GAP)
            slots = Box.around(board.centre, width, board.h).grid(4, 3, theme.GAP)
            faces = scene.prompt.choices[: scene.prompt.dash]
            for index, (slot, choice) in enumerate(zip(slots, faces, strict=False)):
                on_tap = self._once_ready(scene, Choose(index))
                self.tile(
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
            if self._shows_faces
            else (
                "cards",
                Message("tap-what-you-play" if scene.setup.for_points else "tap-what-you-got"),
            )
        )
        on_tap = partial(self._show_faces, not self._shows_faces)
        self.tile(
            top,
            label,
            icon_beside_text(icon, label, 26),
            on_tap,
            widgets.QUIET,
            default=not self._shows_faces,
            id="faces",
        )
        rest = self._build_dash(scene, rest)
        if scene.prompt.refusal:  # the cards are where the bubble would be
            self.picture(rest, partial(paint_bubble, text=scene.prompt.refusal))
        else:
            self.picture(rest, partial(panel.news, scene=scene))

    def _build_dash(self, scene: Scene, box: Box) -> Box:
        """Return the room that is left."""
        index = scene.prompt.dash
        if index is None:
            return box
        slot, rest = box.cut_top(theme.CHILD_FINGER, theme.GAP)
        choice, on_tap = scene.prompt.choices[index], self._once_ready(scene, Choose(index))
        self.tile(slot, choice.caption.label, dash_art(choice), on_tap, widgets.ALERT, id="dash")
        return rest

    def _show_faces(self, shown: bool) -> None:
        self._shows_faces = shown
        self.rebuild(keep_highlight=False)

    def _build_choices(self, scene: Scene, body: Box) -> None:
        choices = [choice for choice in scene.prompt.choices if not choice.for_grown_ups]
        boxes = choice_boxes(body, len(choices))
        for index, (box, choice) in enumerate(zip(boxes, choices, strict=True)):
            on_tap = self._once_ready(scene, Choose(index))
            tile = self.tile(
                box,
                choice.caption.label,
                choice_art(choice),
                on_tap,
                default=index == 0,
                id=f"choice:{index}",
            )
            described = tuple(phrase for phrase in scene.prompt.speech if phrase.choice == index)
            tile.spoken = script(described) if described else tile.spoken
        _, corner, slot = split_body(body)
        if len(boxes) > 7:
            last = body.grid(3, 3, theme.GAP)[-1]
            if last not in boxes and not self._build_allowance(scene, last):
                hint = self._answering(scene, Control.HINT) if scene.prompt.can_hint else None
                self._small_tile(last, "hint", "bulb", hint, 19)
            return
        taken = self._build_allowance(scene, corner) or corner in boxes
        if scene.prompt.can_hint and not taken:
            self._small_tile(corner, "hint", "bulb", self._answering(scene, Control.HINT), 19)
            taken = True
        self.picture(
            slot if taken else corner._replace(w=body.w), partial(panel.face_meaning, scene=scene)
        )

    def _build_allowance(self, scene: Scene, corner: Box) -> bool:
        for index, choice in enumerate(scene.prompt.choices):
            if choice.for_grown_ups:
                label, allow = choice.caption.label, self._answering(scene, Choose(index))
                draw, explain = panel.captioned("ruling", label), partial(self.say, label.hint)
                self.add_tile(HoldTile(corner, label, draw, allow, explain, self._table.clock))
                return True
        return False

    def _build_aim(self, scene: Scene, body: Box, geometry: Geometry) -> None:
        assert scene.prompt.aim is not None
        top, rest = body.cut_top((body.h - 2 * theme.GAP) / 3, theme.GAP)
        back, here, on = top.columns(3, theme.GAP)
        for index, box in enumerate((here, back, on)):
            caption, then = scene.prompt.choices[index].caption, scene.prompt.choices[index].then
            draw = icon_over_text(caption.marks[0].icon, caption.label, 19)
            if index and isinstance(then, Deciding) and then.aim:
                draw = nudge_art(geometry, scene.prompt.aim, then.aim, caption.label, 19)
            look = widgets.PAPER if index else widgets.GO
            on_tap = (self._answering if index else self._once_ready)(scene, Choose(index))
            self.tile(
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
        if self._build_allowance(scene, corner):
            self.picture(corner._replace(y=rest.y), partial(panel.face_meaning, scene=scene))
            rest = rest.cut_left(corner.w, theme.GAP)[1]
        pieces = partial(panel.aimed_pieces, scene)
        self.picture(
            rest, partial(paint_lens, whole=geometry, spot=scene.prompt.aim, pieces=pieces)
        )

    def _build_steps(self, scene: Scene, body: Box) -> None:
        upper, corner, slot = split_body(body)
        self.picture(upper, partial(paint_rows, groups=scene.prompt.rows))
        label, done = Message("done"), self._once_ready(scene, Control.DONE)
        self.tile(slot, label, icon_beside_text("done", label, 40), done, widgets.GO, default=True)
        if scene.prompt.stage is Stage.PUT_BACK:
            redo = self._once_ready(scene, Control.REDO) if scene.can_redo else None
            self._small_tile(corner, "redo", "redo", redo, 19)
        elif bumped := scene.prompt.bumped:
            label, fix = Message("not-there"), partial(self._exits.misplaced, bumped)
            draw = panel.captioned("pencil", label)
            self.tile(corner, label, draw, None if self._waiting else fix, widgets.QUIET)
        else:
            self.picture(corner, partial(panel.face_meaning, scene=scene))

    def _build_tools(self, scene: Scene, box: Box) -> None:
        # With a choice made, that is the latest thing to take back.
        undo = self._answering(scene, Control.BACK if scene.prompt.can_go_back else Control.UNDO)
        repeat = ("repeat", "repeat", self._answering(scene, Control.REPEAT))
        tools: list[tuple[str, str, OnTap | None]] = [
            ("undo", "undo", undo if scene.can_undo or scene.prompt.can_go_back else None),
            ("muted", "muted", self._unmute) if self._settings().muted else repeat,
            ("help", "help", self._exits.help),
            ("fix", "spanner", self._exits.fix),
            ("menu", "menu", self._exits.menu),
        ]
        slots = (box.columns if box.is_wide else box.rows)(len(tools), theme.GAP)
        for slot, tool in zip(slots, tools, strict=True):
            self._small_tile(slot, *tool)

    def _unmute(self) -> None:
        self._send.settings(muted=False)
        self._answer(Control.REPEAT)
        self.rebuild()
