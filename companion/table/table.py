"""The game in progress. Every input goes through here: one queue, then the rules, then the disk."""

import logging
import math
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from msgspec.structs import replace

from companion.dialogue import putting_back, turn
from companion.dialogue.inputs import Control, Decided, Input, Outcome, Play, Press
from companion.dialogue.prompt import Stage
from companion.dialogue.selection import PuttingBack, Selection
from companion.editions.model import Colour, Edition
from companion.host.learning import taking_over, taught_afresh
from companion.host.robot_mood import robot_mood
from companion.language.message import Message
from companion.notes import Notes
from companion.person import SWITCHES
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from companion.store.games.game_store import GameStore
from companion.store.people import People
from companion.table import chance, waits
from companion.table.announcing import Announcing
from companion.table.card_timer import CardTimer
from companion.table.events import (
    Announcement,
    Drawing,
    Drawn,
    Event,
    Notice,
    Paused,
    Ready,
    Rescuing,
    Scene,
)
from companion.table.real_buttons import RealButtons
from companion.table.saving import Saver
from companion.table.states import Idle, Revealing, Saving, Showing, TableState
from companion.table.timing import Clock, Pace
from companion.words import roll_call
from companion.words.names import Names
from companion.words.phrases import Phrase, Row
from companion.words.tokens import character_on

log = logging.getLogger(__name__)


class Table:
    """Runs a game, and tells its listeners. `states.py` says when it takes an input.

    Only `post` and `notice` may be called from another thread.
    """

    def __init__(self, store: GameStore, clock: Clock, pace: Pace, seed: int | None = None) -> None:
        self.store = store
        self.clock = clock
        self.pace = pace
        self.listeners: list[Callable[[Event], None]] = []
        self.game: Game | None = None
        self.scene: Scene | None = None
        self._seed = seed
        self._games_started = 0
        self._inputs: SimpleQueue[tuple[Input, int | None, bool, float]] = SimpleQueue()
        self._saver = Saver(store, clock, self.tell)
        self._buttons = RealButtons(clock, self.tell, partial(self.post, Control.ROLL_CALL))
        self._announcing = Announcing(clock, self.tell)
        self._card_timer = CardTimer(clock)
        self._selection: Selection = None
        self._scenes_shown = 0
        store.on_problem = self.notice
        store.on_progress = lambda share: self._tell_later(Rescuing(share))
        self._entries_shown = 0
        self._state: TableState = Idle()
        # The players are looking at another screen.
        self._paused = True
        self._doubles = waits.DoublePresses()
        # The tokens that quick mode has gone straight past.
        self._missed: tuple[Row, ...] = ()

    def start(self, edition: Edition, setup: Setup, notes: Notes | None = None) -> None:
        seed = chance.fresh_seed() if self._seed is None else f"{self._seed}/{self._games_started}"
        self._games_started += 1
        game = Game.new(chance.new_game_id(), seed, setup, edition)
        game.notes = notes or Notes()
        self.carry_on(game)

    def carry_on(self, game: Game) -> None:
        if self.game and self.game.id == game.id:
            game = self.game  # a copy that was loaded earlier may be behind
        self.game, self.scene, self._paused = game, None, False
        self._entries_shown = len(game.entries)
        self._card_timer.interrupt(game)
        self._commit(game, putting_back.on_resuming(game) or turn.first_selection(game))

    def forget_unsaved(self) -> None:
        """After an error, nothing that was half done can be trusted."""
        self.game = self.scene = self._selection = None
        self._enter(Idle())
        self.pause()

    def drop(self, game_id: str) -> None:
        """Let go of a game that has been deleted, or that a backup has taken further."""
        if self.game and self.game.id == game_id:
            self.game = self.scene = None
            self._announcing.stop()

    def rename_seats(self, people: People) -> None:
        """Follow a person who has been renamed, merged or forgotten, while paused."""
        if game := self.game:
            people.put_names_in(game)
            self._commit(game, self._selection)

    def pause(self) -> None:
        """Ignore the button while the players are looking at another screen."""
        self._paused = True
        self._announcing.stop()
        self._card_timer.interrupt(self.game)
        self.tell(Paused())

    def resume(self) -> None:
        was_paused, self._paused = self._paused, False
        if was_paused and isinstance(self._state, Idle | Showing):
            self._show()

    def amend(self, change: Callable[[Game], object], *, stays_paused: bool = False) -> None:
        """Make a change that no card allows, such as a correction, and return to play."""
        if game := self.game:
            change(game)
            self._paused = self._paused and stays_paused
            self._commit(game, turn.first_selection(game))

    def reseat(self, seat_in: Callable[[Setup], Seat]) -> None:
        """A leaver who comes back is told where their pawns go."""
        if game := self.game:
            game.reseat(taking_over(game, seat_in(game.setup)))
            self._paused = False
            self._commit(game, putting_back.after_seating(game) or turn.first_selection(game))

    def undo_or_redo(self, move_head: Callable[[Game], object]) -> None:
        """Move the log's head, and say which pawns to put where."""
        if game := self.game:
            board, state = game.board, game.state
            behind = self._selection if isinstance(self._selection, PuttingBack) else None
            move_head(game)
            self._card_timer.interrupt(game)
            if game.edition != board.edition and game.entries[-1].kind == "undo":
                self.notice(Message("games.edition-stays"))
            self._paused = False
            self.tell(Announcement(()))  # what was being said is no longer true
            put_back = putting_back.after_undo_or_redo(game, board, state, behind)
            self._commit(game, put_back if game.state.tracked else None)

    def change_setup(self, setup: Setup) -> None:
        """Change the way of playing, while paused."""
        if game := self.game:
            game.setup = taught_afresh(game, setup)
            behind = isinstance(self._selection, PuttingBack)
            self._commit(game, self._selection if behind else turn.first_selection(game))

    def change_player(self, colour: Colour, settings: dict[str, object]) -> None:
        """A half-made choice stays as it is, unless the setting changes the questions."""
        if game := self.game:
            setup = game.setup.with_seat(replace(game.setup.seat(colour), **settings))
            if any(SWITCHES[name].changes_the_questions for name in settings.keys() & SWITCHES):
                self.change_setup(setup)
            else:
                game.setup = taught_afresh(game, setup)
                self._commit(game, self._selection)

    def post(self, answer: Input, scene_id: int | None = None, *, unhurried: bool = False) -> None:
        """Queue an input. One that names a scene is dropped if another is showing by then.

        An `unhurried` input cannot be a repeated tap, so it need not wait.
        """
        # It is judged by when it was made, however long it then waits behind a slow frame.
        self._inputs.put((answer, scene_id, unhurried, self.clock.now()))
        self.clock.call_later(0, self._take_input)

    def notice(self, message: Message) -> None:
        log.info("%s", message)
        self._tell_later(Notice(message))

    def say(self, *sentences: Message) -> None:
        self.tell(Announcement(tuple(map(Phrase, sentences))))

    def tell(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)

    def _tell_later(self, event: Event) -> None:
        self.clock.call_later(0, partial(self.tell, event))

    def _take_input(self) -> None:
        answer, scene_id, unhurried, at = self._inputs.get()
        game, scene = self.game, self.scene
        # The screen's own Spin button names its scene, and has its own guard against repeats.
        if isinstance(answer, Press) and scene_id is None:
            was_paused = self._paused  # the press may itself lead to the play screen
            counts = self._buttons.down(answer, at, scene, one_button=self.pace.one_button)
            if was_paused and not self._paused:
                self._doubles.note(answer, at)
            if was_paused or not counts:
                return
        if answer is Control.RELEASE:
            self._buttons.up(at)
            return
        if answer is Control.SKIP and isinstance(self._state, Revealing):
            self._show()
        if not game or not scene or self._paused or not isinstance(self._state, Showing):
            return
        if scene_id not in (None, scene.id):
            return
        early = at < self._state.ready_at and not unhurried
        if isinstance(answer, Press):
            if unhurried or not self._doubles.is_repeat(answer, at, self.pace):
                self._press(game, scene, answer, early, at)
        elif answer == Decided(None) and scene.prompt.stage is Stage.DRAW:
            self._draw(game)
        elif answer is Control.ROLL_CALL and scene.state.tracked:
            self.say(*roll_call.everyone(scene.names, scene.state))
        elif answer in (Control.REPEAT, Control.ROLL_CALL):
            self._announcing.repeat(game, self._selection, scene.prompt)
        elif answer is Control.UNDO:
            if scene.can_undo and not (early and scene.prompt.stage is Stage.PUT_BACK):
                self.undo_or_redo(Game.undo)
        elif self._answer(game, scene, answer, early) and not isinstance(answer, Decided):
            self._doubles.forget()

    def _press(self, game: Game, scene: Scene, press: Press, early: bool, at: float) -> None:
        prompt = scene.prompt
        if prompt.stage is Stage.WON:
            return
        if prompt.stage is Stage.CONFIRM and scene.wants_press:
            if not early:
                self._doubles.note(press, at)
                self._answer(game, scene, Control.DONE, early, partial(self._show_and_draw, press))
        elif press.colour not in (None, prompt.presser):
            if self._buttons.deserves_an_answer(press, scene):
                self.say(scene.names.about(prompt.presser, "not-your-turn"))
        elif not prompt.draws_at_a_press:
            if self._buttons.deserves_an_answer(press, scene):
                self._announcing.remind(game, self._selection, prompt)
        elif not early and not (game.seat.is_robot and game.dash):  # that is for the robot to say
            self._doubles.note(press, at)
            self._draw(game)

    def _show_and_draw(self, press: Press) -> None:
        """Quick mode: go straight on to the next card, unless there is news to take in first."""
        self._show_in_silence()
        game, scene = self.game, self.scene
        if not game or not scene or self._paused:
            return
        prompt = scene.prompt
        is_due = prompt.stage is Stage.DRAW and scene.wants_press and prompt.dash is None
        can_wait = not prompt.has_news or bool(prompt.token_news)
        if is_due and can_wait and press.colour in (None, game.state.turn):
            self._announcing.carry_over(game, self._selection, prompt)
            self._draw(game, missed=prompt.token_news)
        else:
            self._announce()

    def _draw(self, game: Game, missed: tuple[Row, ...] = ()) -> None:
        rests_at = self.clock.now() + waits.pace_of(self.pace, game, game.state.turn).reveal
        self.tell(Drawing(game.edition.spins))
        face = chance.next_face(game)
        game.draw(face)

        def reveal() -> None:
            seconds = rests_at - self.clock.now()
            if seconds <= 0:
                self._show()
            else:
                self._enter(Revealing(self.clock.call_later(seconds, self._show)))
                self.tell(Drawn(face, seconds))

        self._commit(game, turn.first_selection(game), reveal, missed)

    def _answer(
        self,
        game: Game,
        scene: Scene,
        answer: Input,
        early: bool,
        then: Callable[[], None] | None = None,
    ) -> bool:
        """Act on an answer, and say whether it changed anything."""
        response = turn.respond(game, self._selection, scene.prompt, answer)
        is_final = answer is Control.DONE or isinstance(response, Outcome)
        if response is self._selection or (early and is_final):
            return False
        if isinstance(response, Outcome):
            if isinstance(response, Play) and response.is_praised:
                self._announcing.praise(game, response.move)
            turn.carry_out(game, response)
            self._commit(game, turn.first_selection(game), then)
        else:
            self._selection = response
            self._show()
        return True

    def _commit(
        self,
        game: Game,
        selection: Selection,
        then: Callable[[], None] | None = None,
        missed: tuple[Row, ...] = (),
    ) -> None:
        self._missed = missed
        if placing := turn.placed_at_once(game, selection):
            turn.carry_out(game, placing)
            selection = turn.first_selection(game)
        if selection is None and not game.setup.real_tokens:
            while game.state.phase == "token":
                game.take_token(chance.next_token(game))
            selection = turn.first_selection(game)
        self._announcing.stop_waiting()
        self._card_timer.note(game)
        if len(game.entries) > self._entries_shown:  # merely opening a game must not change it
            self._announcing.note_tellings(game)
        self._selection, saving = selection, Saving()
        self._enter(saving)

        def saved() -> None:
            if self._state is saving:
                (then or self._show)()

        self._saver.save(game, saved)

    def _enter(self, state: TableState) -> None:
        if isinstance(self._state, Revealing):
            self._state.timer.cancel()
        self._state = state

    def _show(self) -> None:
        self._show_in_silence()
        self._announce()

    def _announce(self) -> None:
        if self.game and self.scene and not self._paused:
            in_full = self.pace.one_button
            self._announcing.announce(
                self.game, self._selection, self.scene.prompt, in_full=in_full
            )

    def _show_in_silence(self) -> None:
        self._enter(Idle())
        game = self.game
        if game is None or self._paused:
            return
        prompt = turn.prompt_for(game, self._selection)
        persons_draw = prompt.draws_at_a_press and not game.seat.is_robot
        happened = tuple(game.entries[self._entries_shown :])
        self._entries_shown = len(game.entries)
        self._scenes_shown += 1
        has_news = prompt.has_news or (persons_draw and self._announcing.has_carried)
        wait = waits.wait_for(
            self.pace, game, prompt, happened[-1] if happened and has_news else None
        )
        is_quick = game.setup.is_quick(game.state.turn)
        self.scene = Scene(
            self._scenes_shown,
            prompt,
            Names.of(game),
            game.setup,
            game.state,
            happened,
            game.can_undo,
            game.can_redo,
            wait > 0,
            persons_draw or (prompt.stage is Stage.CONFIRM and is_quick),
            robot_mood(game, prompt),
            tuple(character_on(game, entry) for entry in happened if entry.token),
            self._missed,
        )
        showing = Showing(math.inf if wait else -math.inf)
        self._enter(showing)
        if wait:
            self.clock.call_after_frame(wait, partial(self._become_ready, self.scene, showing))
        self.tell(self.scene)

    def _become_ready(self, scene: Scene, showing: Showing) -> None:
        if scene is self.scene:
            showing.ready_at = self.clock.now()
            self.tell(Ready(scene.id))
