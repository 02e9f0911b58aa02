"""The game in progress. It applies each change, saves it, and only then publishes it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.dialogue import on_show, putting_back, turn
from companion.dialogue.inputs import Control, Decided, Input, Outcome, Play
from companion.dialogue.prompt import Stage
from companion.dialogue.selection import PuttingBack, Selection
from companion.editions.model import Colour, Edition
from companion.host.learning import taking_over, taught_afresh
from companion.language.message import Message
from companion.notes import Notes
from companion.person import SWITCHES
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from companion.store.games.game_store import GameStore
from companion.store.people import People
from companion.table import chance
from companion.table.announcing import Announcing
from companion.table.bus import Bus
from companion.table.card_timer import CardTimer
from companion.table.commands import Topic
from companion.table.events import Drawing, Drawn, Paused, Scene
from companion.table.saving import Saver
from companion.table.scenes import Scenes
from companion.table.states import Asking, Idle, Revealing, Saving, TableState
from companion.table.timing import Clock, Pace
from companion.words.phrases import Row


class Table:
    """Runs one game at a time, on the drawing thread. With a `seed`, its games can be repeated.

    It takes every input for meant, since the gate has judged them. No method raises for want of a
    game or of a scene: it does nothing. `CommandHandler` refuses what the rules do not allow.
    """

    def __init__(
        self,
        store: GameStore,
        bus: Bus,
        clock: Clock,
        pace: Callable[[], Pace],
        seed: int | None = None,
    ) -> None:
        self.game: Game | None = None
        # The latest scene, which may have been answered already.
        self.scene: Scene | None = None
        # The players are looking at another screen.
        self.is_paused = True
        self._bus, self._clock = bus, clock
        self._seeds = chance.seeds(seed)
        self._saver = Saver(store, clock, bus.publish)
        self._scenes = Scenes(pace)
        self._announcing = Announcing(clock, bus, pace)
        self._card_timer = CardTimer(clock)
        self._selection: Selection = None
        self._state: TableState = Idle()

    @property
    def asking(self) -> Scene | None:
        """The scene that is waiting for an answer. None while paused, saving or turning a card."""
        if self.is_paused or not isinstance(self._state, Asking):
            return None
        return self.scene

    # Which game is on the table.

    def start(self, edition: Edition, setup: Setup, notes: Notes | None = None) -> None:
        """Begin a new game, in place of any other."""
        game = Game.new(chance.new_game_id(), next(self._seeds), setup, edition)
        game.notes = notes or Notes()
        self.carry_on(game)

    def carry_on(self, game: Game) -> None:
        """Play a saved game from where it stands."""
        if self.game and self.game.id == game.id:
            game = self.game  # a copy that was loaded earlier may be behind
        self.game, self.scene, self.is_paused = game, None, False
        self._scenes.begin_with(game)
        self._announcing.begin_with(game)
        self._card_timer.interrupt(game)
        self._commit(game, putting_back.on_resuming(game) or turn.first_selection(game))

    def end_introduction(self) -> None:
        """Note that the practice need not come back, while paused."""
        if game := self.game:
            game.notes = replace(game.notes, owes_introduction=False)
            self._commit(game, self._selection)

    def forget_unsaved(self) -> None:
        """Let go of the game. After an error, nothing that was half done can be trusted."""
        self.game = self.scene = self._selection = None
        self._enter(Idle())
        self.pause()

    def drop(self, game_id: str) -> None:
        """Let go of a game that has been deleted, or that a backup has taken further."""
        if self.game and self.game.id == game_id:
            self.game = self.scene = None
            self._announcing.stop()

    def pause(self) -> None:
        """Show nothing and take no answer, while the players are looking at another screen."""
        if self.game and self.asking:
            self._selection = on_show.after_a_pause(self.game, self._selection)
        self.is_paused = True
        self._announcing.stop()
        self._card_timer.interrupt(self.game)
        self._bus.publish(Paused())

    def resume(self) -> None:
        """End a pause, with a new scene."""
        was_paused, self.is_paused = self.is_paused, False
        if was_paused and isinstance(self._state, Idle | Asking):
            self._show()

    # A turn.

    def draw(self) -> None:
        """Turn the next card, if the scene is calling for one."""
        if self.game and self.asking and self.asking.prompt.draws_at_a_press:
            self._draw(self.game)

    def skip_reveal(self) -> None:
        """Show the card that is turning at once."""
        if isinstance(self._state, Revealing):
            self._show()

    def answer(self, answer: Input) -> None:
        """Narrow the choice of move, or make it. An answer that means nothing here is ignored."""
        if answer == Decided(None) and self.asking and self.asking.prompt.stage is Stage.DRAW:
            self.draw()  # the robot will not dash
        else:
            self._respond(answer, self._show)

    def would_commit(self, answer: Input) -> bool:
        """Whether that answer is Done, or would change the game without it."""
        if not self.game or not self.asking:
            return False
        response = turn.respond(self.game, self._selection, self.asking.prompt, answer)
        return answer is Control.DONE or isinstance(response, Outcome)

    def confirm_and_draw(self, colour: Colour | None) -> None:
        """Quick mode: make the move on show, and draw unless `colour` is not the next player's."""
        self._respond(Control.DONE, partial(self._show_and_draw, colour))

    def say(self, topic: Topic) -> None:
        """Say something about the scene that is waiting."""
        if self.game and self.asking:
            self._announcing.say(topic, self.game, self._selection, self.asking.prompt)

    # Changes that no card allows.

    def amend(self, change: Callable[[Game], object], *, stays_paused: bool = False) -> None:
        """Make a change such as a correction, and return to play."""
        if game := self.game:
            change(game)
            self.is_paused = self.is_paused and stays_paused
            self._commit(game, turn.first_selection(game))

    def reseat(self, seat_in: Callable[[Setup], Seat]) -> None:
        """Change who has a seat. A leaver who comes back is told where their pawns go."""
        if game := self.game:
            game.reseat(taking_over(game, seat_in(game.setup)))
            self.is_paused = False
            self._commit(game, putting_back.after_seating(game) or turn.first_selection(game))

    def undo_or_redo(self, move_head: Callable[[Game], object]) -> None:
        """Move the log's head, and say which pawns to put where."""
        if game := self.game:
            board, state = game.board, game.state
            behind = self._selection if isinstance(self._selection, PuttingBack) else None
            move_head(game)
            on_show.note(game, None)
            self._card_timer.interrupt(game)
            if game.edition != board.edition and game.entries[-1].kind == "undo":
                self._bus.notice(Message("games.edition-stays"))
            self.is_paused = False
            self._bus.say()  # what was being said is no longer true
            put_back = putting_back.after_undo_or_redo(game, board, state, behind)
            self._commit(game, put_back if game.state.tracked else None)

    def change_setup(self, setup: Setup) -> None:
        """Change the way of playing, while paused."""
        if game := self.game:
            game.setup = taught_afresh(game, setup)
            is_behind = isinstance(self._selection, PuttingBack)
            self._commit(game, self._selection if is_behind else turn.first_selection(game))

    def change_player(self, colour: Colour, settings: dict[str, object]) -> None:
        """Change a player's own settings. A half-made choice stays, unless the questions change."""
        if game := self.game:
            setup = game.setup.with_seat(replace(game.setup.seat(colour), **settings))
            if any(SWITCHES[name].changes_the_questions for name in settings.keys() & SWITCHES):
                self.change_setup(setup)
            else:
                game.setup = taught_afresh(game, setup)
                self._commit(game, self._selection)

    def rename_seats(self, people: People) -> None:
        """Follow a person who has been renamed, merged or forgotten, while paused."""
        if game := self.game:
            people.put_names_in(game)
            self._commit(game, self._selection)

    def _respond(self, answer: Input, once_saved: Callable[[], None]) -> None:
        game, scene = self.game, self.asking
        if not game or not scene:
            return
        response = turn.respond(game, self._selection, scene.prompt, answer)
        if isinstance(response, Outcome):
            if isinstance(response, Play) and response.is_praised:
                self._announcing.praise(game, response.move)
            turn.carry_out(game, response)
            self._commit(game, turn.first_selection(game), once_saved)
        elif response is not self._selection:
            self._selection, notes = response, game.notes
            self._show()
            if game.notes != notes:
                self._saver.save_meanwhile(game)

    def _show_and_draw(self, colour: Colour | None) -> None:
        """Go straight on to the next card, unless there is news to take in first."""
        self._show_in_silence()
        game, scene = self.game, self.asking
        if not game or not scene:
            return
        prompt = scene.prompt
        is_due = prompt.stage is Stage.DRAW and scene.wants_press and prompt.dash is None
        can_wait = not prompt.has_news or bool(prompt.token_news)
        if is_due and can_wait and colour in (None, game.state.turn):
            self._announcing.carry_over(game, self._selection, prompt)
            self._draw(game, missed=prompt.token_news)
        else:
            self._announcing.announce(game, self._selection, prompt)

    def _draw(self, game: Game, missed: tuple[Row, ...] = ()) -> None:
        rests_at = self._clock.now() + self._scenes.pace_for(game, game.state.turn).reveal
        self._bus.publish(Drawing(game.edition.spins))
        face = chance.next_face(game)
        game.draw(face)

        def reveal() -> None:
            seconds = rests_at - self._clock.now()
            if seconds <= 0:
                self._show()
            else:
                self._enter(Revealing(self._clock.call_later(seconds, self._show)))
                self._bus.publish(Drawn(face, seconds))

        self._commit(game, turn.first_selection(game), reveal, missed)

    def _commit(
        self,
        game: Game,
        selection: Selection,
        once_saved: Callable[[], None] | None = None,
        missed: tuple[Row, ...] = (),
    ) -> None:
        self._scenes.missed = missed
        if placing := turn.placed_at_once(game, selection):
            turn.carry_out(game, placing)
            selection = turn.first_selection(game)
        if selection is None and not game.setup.real_tokens:
            while game.state.phase == "token":
                game.take_token(chance.next_token(game))
            selection = turn.first_selection(game)
        self._announcing.stop_waiting()
        self._card_timer.note(game)
        if self._scenes.has_unseen_entries(game):  # merely opening a game must not change it
            self._announcing.note_tellings(game)
            on_show.note(game, selection)
        self._selection, saving = selection, Saving()
        self._enter(saving)
        go_on = once_saved or self._show

        def saved() -> None:
            if self._state is saving:
                go_on()

        self._saver.save(game, saved)

    def _enter(self, state: TableState) -> None:
        if isinstance(self._state, Revealing):
            self._state.timer.cancel()
        self._state = state

    def _show(self) -> None:
        self._show_in_silence()
        if self.game and self.scene and not self.is_paused:
            self._announcing.announce(self.game, self._selection, self.scene.prompt)

    def _show_in_silence(self) -> None:
        self._enter(Idle())
        if self.game and not self.is_paused:
            on_show.note(self.game, self._selection)
            has_words = self._announcing.has_carried
            self.scene = self._scenes.next(self.game, self._selection, has_words_waiting=has_words)
            self._enter(Asking())
            self._bus.publish(self.scene)
