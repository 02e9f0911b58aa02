"""The play screen: the board, and beside it the table's current prompt."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.dialogue.inputs import Choose, Control, Input, Press
from companion.dialogue.prompt import Stage, spoken
from companion.rules.turns import State
from companion.store.settings import SettingsFile
from companion.table.events import Drawing, Drawn, Event, Ready, Scene, Speaking
from companion.table.table import Table
from companion.ui.board.geometry import Geometry
from companion.ui.board.lens import paint_lens
from companion.ui.board.view import BoardView
from companion.ui.kit import theme, widgets
from companion.ui.kit.layout import VIEW, Box
from companion.ui.kit.page import Action, Page
from companion.ui.kit.widgets import icon_beside_text, icon_over_text
from companion.ui.play import cards
from companion.ui.play.layout import choice_boxes, regions, split_body


class Exits(NamedTuple):
    """Where the play screen leads."""

    menu: Action
    fix: Action
    help: Action
    won: Callable[[Scene], object]
    # Gives the table an answer, once the grown-up lock has let it through.
    ask_grown_up: Callable[[Input, Scene], object]


class PlayPage(Page):
    def __init__(self, table: Table, settings: SettingsFile, exits: Exits) -> None:
        super().__init__()
        self._table = table
        self._settings = settings
        self._exits = exits
        self.scene: Scene | None = None
        self.board: BoardView | None = None
        self._drawing = False
        self._shows_faces = False
        self._waiting = False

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
        elif self.board is None or self.scene is None or not self._table.pace.animated:
            return
        elif isinstance(event, Drawing):
            self.board.finish_animation()
            self.board.hub.set_off()
            self._drawing = True
            self.rebuild(keep_highlight=False)
        elif isinstance(event, Drawn):
            self.board.hub.come_to_rest(event.face, event.seconds)
        elif isinstance(event, Speaking) and event.choice < len(self.scene.prompt.choices):
            self.board.pulse(self.scene.prompt.choices[event.choice].pawns)

    def skip_animation(self) -> bool:
        if self._drawing:
            self._table.post(Control.SKIP)
            return True
        if self.board and self.board.animating:
            self.board.finish_animation()
            return True
        return False

    def takes_press(self) -> bool:
        scene = self.scene
        draws = scene is not None and scene.prompt.stage is Stage.DRAW and self.highlight is None
        if scene and draws:
            self._table.post(Press(), scene.id)
        return draws

    def notice_box(self) -> Box:
        board = regions(VIEW.box.inset(theme.MARGIN)).board
        return Box.around(board.at(0.5, 0.84), board.w * 0.84, 62)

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
            self.picture(area.body, partial(cards.suspense, scene=scene))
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
        if text := scene.prompt.refusal or scene.prompt.remark:
            bubble = cards.bubble_box(area.board)
            self.picture(bubble, partial(cards.refusal, text=text))

    def _present(self, before: State, scene: Scene) -> None:
        assert self.board is not None
        board, animated = self.board, self._table.pace.animated

        def settled() -> None:
            if scene.prompt.stage is Stage.WON:
                self._exits.won(scene)
            elif scene.prompt.stage is Stage.REAL_FACE:
                self._show_faces(True)
            elif animated:
                board.pulse(tuple(pawn for choice in scene.prompt.choices for pawn in choice.pawns))

        board.show(scene, before if animated else None, settled)

    def _board_view(self, scene: Scene, box: Box) -> BoardView:
        """The same view from scene to scene, unless the window or the board has changed."""
        kept = self.board
        if kept and kept.fits(scene.names.board, box):
            return kept
        if kept:
            kept.finish_animation()
            kept.stop()
        geometry = Geometry(scene.names.board, box, self._settings.current.board_turns)
        self.board = BoardView(geometry, self._table.clock, self._table.post)
        self.board.show(scene)
        return self.board

    def _send(self, scene: Scene, answer: Input) -> Action:
        return partial(self._table.post, answer, scene.id)

    def _once_ready(self, scene: Scene, answer: Input) -> Action | None:
        return None if self._waiting else self._send(scene, answer)

    def _build_header(self, scene: Scene, box: Box) -> None:
        prompt = scene.prompt
        if prompt.can_go_back:
            back, box = box.cut_left(60, theme.GAP)
            action = self._send(scene, Control.BACK)
            self.tile(back, "Back", icon_over_text("previous", "Back"), action, widgets.QUIET)
        hint = "Here it comes…" if self._drawing else prompt.hint
        badge = not prompt.can_go_back
        face = partial(cards.header, scene=scene, hint=hint, badge=badge)
        look = widgets.coloured(theme.PAINTS[prompt.colour])
        self.tile(box, "Where is everyone?", face, self._send(scene, Control.ROLL_CALL), look)

    def _build_draw(self, scene: Scene, body: Box) -> None:
        top, rest = body.cut_top((body.h - 2 * theme.GAP) / 3, theme.GAP)
        label = scene.names.draw.title()
        icon = "spinner" if scene.names.board.edition.spins else "cards"
        if scene.wants_press:
            self.tile(
                top, label, icon_beside_text(icon, label, 44), self._once_ready(scene, Press())
            )
        else:
            self.tile(top, "Robot", icon_beside_text("robot", "My turn!", 40), None)
        self.picture(rest, partial(cards.news, scene=scene))

    def _build_real_faces(self, scene: Scene, body: Box, board: Box) -> None:
        """The faces cover the board, which the real one makes less needed than they are."""
        if self._shows_faces:
            self.picture(board.inset(-2), lambda p, box: p.rect(box, theme.NIGHT, 0))
            spins = scene.names.board.edition.spins
            width = max(board.w, 4 * theme.CHILD_FINGER + 3 * theme.GAP)
            slots = Box.around(board.centre, width, board.h).grid(4, 3, theme.GAP)
            for index, (slot, choice) in enumerate(zip(slots, scene.prompt.choices, strict=False)):
                action = self._once_ready(scene, Choose(index))
                self.tile(
                    slot, choice.label, cards.real_face(choice, spins), action, default=index == 0
                )
        top, rest = body.cut_top(theme.CHILD_FINGER, theme.GAP)
        icon, label = (
            ("board", "See the board") if self._shows_faces else ("cards", "Tap what you got")
        )
        action = partial(self._show_faces, not self._shows_faces)
        self.tile(
            top,
            label,
            icon_beside_text(icon, label, 26),
            action,
            widgets.QUIET,
            default=not self._shows_faces,
        )
        self.picture(rest, partial(cards.news, scene=scene))

    def _show_faces(self, shown: bool) -> None:
        self._shows_faces = shown
        self.rebuild(keep_highlight=False)

    def _build_choices(self, scene: Scene, body: Box) -> None:
        choices = [choice for choice in scene.prompt.choices if not choice.for_grown_ups]
        boxes = choice_boxes(body, len(choices))
        for index, (box, choice) in enumerate(zip(boxes, choices, strict=True)):
            action = self._once_ready(scene, Choose(index))
            tile = self.tile(
                box, choice.label, cards.choice_face(choice), action, default=index == 0
            )
            described = tuple(phrase for phrase in scene.prompt.speech if phrase.choice == index)
            tile.spoken = spoken(described) or tile.spoken
        _, corner, slot = split_body(body)
        taken = self._build_allowance(scene, corner) or corner in boxes
        if scene.prompt.can_hint and not taken:
            hint = self._send(scene, Control.HINT)
            taken = bool(
                self.tile(corner, "Hint", icon_over_text("bulb", "Hint", 19), hint, widgets.QUIET)
            )
        self.picture(
            slot if taken else corner._replace(w=body.w), partial(cards.face_meaning, scene=scene)
        )

    def _build_allowance(self, scene: Scene, corner: Box) -> bool:
        for index, choice in enumerate(scene.prompt.choices):
            if choice.for_grown_ups:
                action = partial(self._exits.ask_grown_up, Choose(index), scene)
                self.tile(corner, choice.label, cards.allowance, action, widgets.QUIET)
                return True
        return False

    def _build_aim(self, scene: Scene, body: Box, geometry: Geometry) -> None:
        assert scene.prompt.aim is not None
        top, rest = body.cut_top((body.h - 2 * theme.GAP) / 3, theme.GAP)
        back, here, on = top.columns(3, theme.GAP)
        for index, box in enumerate((here, back, on)):
            choice = scene.prompt.choices[index]
            face = icon_over_text(choice.marks[0].icon, choice.label, 19)
            look = widgets.PAPER if index else widgets.GO
            action = (self._send if index else self._once_ready)(scene, Choose(index))
            self.tile(box, choice.label, face, action, look, default=index == 0)
        corner = split_body(body)[1]
        if self._build_allowance(scene, corner):
            self.picture(corner._replace(y=rest.y), partial(cards.face_meaning, scene=scene))
            rest = rest.cut_left(corner.w, theme.GAP)[1]
        pieces = partial(cards.aimed_pieces, scene)
        self.picture(
            rest, partial(paint_lens, whole=geometry, spot=scene.prompt.aim, pieces=pieces)
        )

    def _build_steps(self, scene: Scene, body: Box) -> None:
        upper, corner, slot = split_body(body)
        self.picture(upper, partial(cards.rows, groups=scene.prompt.rows))
        done = self._once_ready(scene, Control.DONE)
        self.tile(
            slot, "Done", icon_beside_text("done", "Done", 40), done, widgets.GO, default=True
        )
        if scene.prompt.stage is Stage.PUT_BACK:
            redo = self._once_ready(scene, Control.REDO) if scene.can_redo else None
            self.tile(corner, "Redo", icon_over_text("redo", "Redo", 19), redo, widgets.QUIET)
        else:
            self.picture(corner, partial(cards.face_meaning, scene=scene))

    def _build_tools(self, scene: Scene, box: Box) -> None:
        undo = self._send(scene, Control.UNDO)
        if scene.prompt.can_go_back:  # the latest thing done was a choice, not a move
            undo = self._send(scene, Control.BACK)
        elif scene.can_redo:  # a second undo in a row is a deep one
            undo = partial(self._exits.ask_grown_up, Control.UNDO, scene)
        repeat = ("repeat", "Repeat", self._send(scene, Control.REPEAT))
        tools: list[tuple[str, str, Action | None]] = [
            ("undo", "Undo", undo if scene.can_undo or scene.prompt.can_go_back else None),
            ("muted", "Muted", self._unmute) if self._settings.current.muted else repeat,
            ("help", "Help", self._exits.help),
            ("spanner", "Fix", self._exits.fix),
            ("menu", "Menu", self._exits.menu),
        ]
        slots = (box.columns if box.is_wide else box.rows)(len(tools), theme.GAP)
        for slot, (icon, label, action) in zip(slots, tools, strict=True):
            look = widgets.ALERT if icon == "muted" else widgets.QUIET
            self.tile(slot, label, icon_over_text(icon, label), action, look)

    def _unmute(self) -> None:
        self._settings.change(muted=False)
        self._table.post(Control.REPEAT)
        self.rebuild()
