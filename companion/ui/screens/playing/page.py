"""The play screen: the board, and beside it the table's current prompt."""

from functools import partial

from companion.dialogue.prompt import Stage
from companion.rules.turns import State
from companion.table.commands import Command, Draw, Resume, Say, SkipReveal, Topic
from companion.table.events import Drawing, Drawn, Event, Ready, Scene, Speaking
from companion.ui.board.geometry import Geometry
from companion.ui.board.regions import regions
from companion.ui.board.view import BoardView
from companion.ui.kit import theme
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Page
from companion.ui.screens.context import Context
from companion.ui.screens.playing.controls import Actions, Controls, Exits, Mode


class PlayPage(Page):
    smallest_text = theme.SMALLEST_IN_PLAY

    def __init__(self, context: Context, exits: Exits) -> None:
        super().__init__()
        self._send, self._settings, self._exits = context.send, context.settings, exits
        self._clock, self._pace = context.clock, context.pace
        self.scene: Scene | None = None
        self.board: BoardView | None = None
        self._drawing = False
        self._shows_faces = False
        self._waiting = False
        # The players have asked to see the whole board in place of the close-up.
        self._shows_whole = False

    def shown(self) -> None:
        self._send(Resume())

    def hear(self, event: Event) -> None:
        if isinstance(event, Scene):
            if event.prompt.stage is Stage.THINKING and self.board and not event.happened:
                return  # a hint takes a moment, and the choices may as well stay up
            before = self.scene.state if self.scene else event.state
            self.scene, self._drawing, self._shows_faces = event, False, False
            self._waiting, self._shows_whole = event.wait > 0, False
            # A pawn's right place is often the next square to the last one touched.
            self.guards_repeats = not event.prompt.held or bool(event.prompt.refusal)
            self.rebuild(keep_highlight=False)
            self._present(before, event)
        elif isinstance(event, Ready) and self.scene and event.scene_id == self.scene.id:
            self._waiting = False
            self.rebuild()
        elif self.board is None or self.scene is None:
            return
        elif isinstance(event, Speaking) and event.spot:
            self.board.light(event.spot)
        elif not self._pace().animated:
            return
        elif isinstance(event, Drawing):
            self.board.start_drawing()
            self._drawing = True
            self.rebuild(keep_highlight=False)
        elif isinstance(event, Drawn):
            self.board.hub.come_to_rest(event.face, event.seconds)
        elif isinstance(event, Speaking) and event.choice is not None:
            choices = self.scene.prompt.choices
            if event.choice < len(choices) and (pawn := choices[event.choice].pawn):
                self.board.pulse((pawn,))

    def skip_animation(self) -> bool:
        if self._drawing:
            # Not at once, or whatever skipped it would go on to act on the next scene.
            self._clock.call_later(0, partial(self._give, SkipReveal()))
            return True
        if self.board and self.board.animating:
            self.board.finish_animation()
            return True
        return False

    def takes_press(self) -> bool:
        scene = self.scene
        draws = scene is not None and scene.prompt.draws_at_a_press and self.highlight is None
        if scene and draws:
            self._give(Draw(scene.id))
        return draws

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
        now = Mode(
            self._drawing,
            self._waiting,
            self._shows_faces,
            self._settings().muted,
            scene.prompt.is_magnified and not self._shows_whole,
        )
        acts = Actions(
            self._give, self._show_faces, self._toggle_close_up, self._unmute, self._exits
        )
        Controls(self, scene, now, acts, self._clock).build(area, board)

    def _present(self, before: State, scene: Scene) -> None:
        assert self.board is not None
        board, animated = self.board, self._pace().animated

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
        self.board = BoardView(geometry, scene.names, self._clock, self._give)
        self.board.show(scene, whole=self._shows_whole)
        return self.board

    def _give(self, command: Command) -> None:
        def accepted() -> None:
            if not self.parent:  # the grown-up lock has taken this page's place
                self._exits.return_from_lock()

        if self.is_live:
            self._send(command, accepted)

    def _show_faces(self, shown: bool) -> None:
        self._shows_faces = shown
        self.rebuild(keep_highlight=False)

    def _toggle_close_up(self) -> None:
        assert self.board is not None
        assert self.scene is not None
        self._shows_whole = not self._shows_whole
        self.board.show(self.scene, whole=self._shows_whole)
        self.rebuild()

    def _unmute(self) -> None:
        self._send.settings(muted=False)
        self._give(Say(Topic.REPEAT))
        self.rebuild()
