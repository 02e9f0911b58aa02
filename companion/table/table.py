"""The game in progress. Every input goes through here: one queue, then the rules, then the disk."""

import uuid
from collections.abc import Callable
from queue import SimpleQueue

from companion.dialogue import turn
from companion.dialogue.inputs import Control, Input, Play, Press
from companion.dialogue.names import Names
from companion.dialogue.prompt import Phrase, Stage
from companion.dialogue.selection import PuttingBack, Selection
from companion.rules.edition import Edition
from companion.rules.game import Game, Setup
from companion.store.games import Library
from companion.table import chance
from companion.table.events import Announcement, Drawing, Drawn, Event, Notice, Paused, Scene
from companion.table.saving import Saver
from companion.table.timing import Clock, Pace, RepeatGuard, Timer


class Table:
    """Only `post` and `notice` may be called from another thread."""

    def __init__(self, library: Library, clock: Clock, pace: Pace, seed: int | None = None) -> None:
        self.library = library
        self.clock = clock
        self.pace = pace
        self.listeners: list[Callable[[Event], None]] = []
        self.game: Game | None = None
        self.scene: Scene | None = None
        self._seed = seed
        self._games_started = 0
        self._inputs: SimpleQueue[tuple[Input, int | None]] = SimpleQueue()
        self._saver = Saver(library, clock, self.tell)
        self._button = RepeatGuard(clock)
        self._selection: Selection = None
        self._scenes_shown = 0
        self._entries_saved = 0
        self._entries_shown = 0
        self._paused = True
        # Between an input that changes the game and the scene that shows it.
        self._busy = False
        self._reveal: Timer | None = None

    def start(self, edition: Edition, setup: Setup) -> None:
        seed = chance.fresh_seed() if self._seed is None else f"{self._seed}/{self._games_started}"
        self._games_started += 1
        self._open(Game.new(uuid.uuid4().hex, seed, setup, edition), saved=0)

    def carry_on(self, game: Game) -> None:
        if self.game and self.game.id == game.id:
            game = self.game  # it may be ahead of a failing disk
        self._open(game, saved=len(game.entries))

    def pause(self) -> None:
        """Ignore the button while the players are looking at another screen."""
        self._paused = True
        self.tell(Paused())

    def resume(self) -> None:
        self._paused = False
        if not self._busy:
            self._show()

    def post(self, answer: Input, scene_id: int | None = None) -> None:
        """Queue an input. One that names a scene is dropped if another is showing by then."""
        self._inputs.put((answer, scene_id))
        self.clock.call_later(0, self._take_input)

    def notice(self, text: str) -> None:
        self.clock.call_later(0, lambda: self.tell(Notice(text)))

    def say(self, *sentences: str) -> None:
        self.tell(Announcement(tuple(map(Phrase, sentences))))

    def tell(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)

    def _open(self, game: Game, saved: int) -> None:
        self._stop_revealing()
        self.game, self.scene, self._paused = game, None, False
        self._entries_saved, self._entries_shown = saved, len(game.entries)
        self._commit(game, turn.opening(game))

    def _take_input(self) -> None:
        answer, scene_id = self._inputs.get()
        game, scene = self.game, self.scene
        if isinstance(answer, Press) and not self._button.accepts():
            return
        if answer is Control.SKIP and self._reveal:
            self._show()
        if not game or not scene or self._busy or self._paused or scene_id not in (None, scene.id):
            return
        early = self.clock.now() < scene.ready_at
        if isinstance(answer, Press):
            self._press(game, scene, answer, early)
        elif answer is Control.REPEAT:
            self.tell(Announcement(scene.prompt.speech))
        elif answer in (Control.UNDO, Control.REDO):
            if not (early and scene.prompt.stage is Stage.PUT_BACK):
                self._travel(game, scene, backward=answer is Control.UNDO)
        elif not (early and answer is Control.DONE):
            self._answer(game, scene, answer)

    def _press(self, game: Game, scene: Scene, press: Press, early: bool) -> None:
        if scene.prompt.stage is Stage.WON:
            return
        if press.colour not in (None, game.state.turn):
            self.say(f"It's {scene.names.player(game.state.turn)}'s turn.")
        elif scene.prompt.stage is not Stage.DRAW:
            self.tell(Announcement(scene.prompt.speech))
        elif not early:
            self._draw(game)

    def _draw(self, game: Game) -> None:
        rests_at = self.clock.now() + self.pace.reveal
        self.tell(Drawing(game.edition.spins))
        face = chance.next_face(game)
        game.draw(face)

        def reveal() -> None:
            seconds = rests_at - self.clock.now()
            if seconds <= 0:
                self._show()
            else:
                self._reveal = self.clock.call_later(seconds, self._show)
                self.tell(Drawn(face, seconds))

        self._commit(game, turn.opening(game), reveal)

    def _answer(self, game: Game, scene: Scene, answer: Input) -> None:
        response = turn.respond(game, self._selection, scene.prompt, answer)
        if isinstance(response, Play):
            if response.move:
                game.play(response.move)
            else:
                game.decline()
            while game.state.phase == "token":
                game.take_token(chance.next_token(game))
            self._commit(game, turn.opening(game))
        elif response is not self._selection:
            self._selection = response
            self._show()

    def _travel(self, game: Game, scene: Scene, *, backward: bool) -> None:
        if not (scene.can_undo if backward else scene.can_redo):
            self.say("There is nothing to take back." if backward else "There is nothing to redo.")
            return
        behind = self._selection if isinstance(self._selection, PuttingBack) else None
        selection = behind or PuttingBack(game.state.pawns)
        if backward:
            game.undo()
        else:
            game.redo()
        self._commit(game, selection)

    def _commit(
        self, game: Game, selection: Selection, then: Callable[[], None] | None = None
    ) -> None:
        self._busy, self._selection = True, selection
        since, self._entries_saved = self._entries_saved, len(game.entries)

        def saved() -> None:
            if game is self.game:
                (then or self._show)()

        self._saver.save(game, since, saved)

    def _stop_revealing(self) -> None:
        if self._reveal:
            self._reveal.cancel()
            self._reveal = None

    def _show(self) -> None:
        self._stop_revealing()
        self._busy = False
        game = self.game
        if game is None or self._paused:
            return
        prompt = turn.prompt_for(game, self._selection)
        happened = tuple(game.entries[self._entries_shown :])
        self._entries_shown = len(game.entries)
        self._scenes_shown += 1
        wait = self.pace.news_rest if prompt.has_news and happened else 0.0
        self.scene = Scene(
            self._scenes_shown,
            prompt,
            Names(game.board, game.setup),
            game.setup,
            game.state,
            happened,
            game.can_undo,
            game.can_redo,
            self.clock.now() + (self.pace.done_wait if prompt.waits_for_done else wait),
        )
        self.tell(self.scene)
        self.tell(Announcement(prompt.speech))
