"""Judges every input, and turns those that were meant into commands."""

import math
from collections.abc import Callable
from functools import partial
from typing import Protocol

from companion.dialogue.prompt import Stage
from companion.gate.holds import Holds
from companion.gate.presses import Button, Presses
from companion.gate.touches import Touches
from companion.table.commands import (
    Accepted,
    Answer,
    Command,
    ConfirmAndDraw,
    Draw,
    Replier,
    Say,
    Topic,
    Undo,
)
from companion.table.events import Event, Ready, Scene
from companion.table.timing import Clock, Pace
from companion.table.view import TableView


class Screen(Protocol):
    """The commands that a real button can give to whichever page is showing."""

    def note_press(self) -> None:
        """A button has gone down. That wakes the screen, and some pages take it for Next."""

    def step_on(self) -> None:
        """In one-button play, go to the next choice."""

    def take_choice(self) -> None:
        """In one-button play, take the choice that has been reached."""


class Gate:
    """Owns bounces, repeats, holds and one-button play. The table never hears of a doubled input.

    `handle` carries out a command. The gate hears the table's events, and asks the `table` what
    is on show. Only `button_down` and `button_up` may be called from another thread.
    """

    def __init__(
        self,
        table: TableView,
        handle: Callable[[Command, Replier], None],
        publish: Callable[[Event], None],
        clock: Clock,
        pace: Callable[[], Pace],
    ) -> None:
        self._table, self._handle, self._publish = table, handle, publish
        self._clock, self._pace = clock, pace
        self.screen: Screen | None = None
        # The screen asks this before it lets a touch or Enter reach a page.
        self.touches = Touches(clock, pace)
        self._presses, self._holds = Presses(), Holds(clock)
        # An input that was made before this is too early to confirm anything.
        self._ready_at = -math.inf

    def button_down(self, button: Button) -> None:
        """It is judged by when it was made, however long it then waits behind a slow frame."""
        self._clock.call_later(0, partial(self._went_down, button, self._clock.now()))

    def button_up(self) -> None:
        self._clock.call_later(0, partial(self._holds.up, self._clock.now()))

    def send(self, command: Command, reply: Replier) -> None:
        """Pass on a page's command. One that comes too early or twice is accepted, and dropped."""
        scene, now = self._table.asking, self._clock.now()
        if isinstance(command, Draw):
            if scene and command.scene_id == scene.id:
                self._press(Button(), now, scene)
            reply(Accepted())
        elif scene and now < self._ready_at and self._must_wait(command, scene):
            reply(Accepted())
        else:
            self._handle(command, reply)
            if isinstance(command, Answer) and self._table.asking is not scene:
                self._presses.forget_who_acted()

    def hear(self, event: Event) -> None:
        """Start the wait of each new scene. It counts from when the scene has been drawn."""
        if not isinstance(event, Scene):
            return
        self._presses.forget_the_answers()
        self._ready_at = -math.inf
        if event.wait:
            self._ready_at = math.inf
            self._clock.call_after_frame(event.wait, partial(self._become_ready, event))

    def _become_ready(self, scene: Scene) -> None:
        if scene is self._table.scene:
            self._ready_at = self._clock.now()
            self._publish(Ready(scene.id))

    def _must_wait(self, command: Command, scene: Scene) -> bool:
        """Whether it would change the game, so that the scene has to have been seen first."""
        if isinstance(command, Answer):
            return self._table.would_commit(command.input)
        return isinstance(command, Undo) and scene.prompt.stage is Stage.PUT_BACK

    def _went_down(self, button: Button, at: float) -> None:
        if self._presses.is_bounce(button, at):
            return
        screen, scene, was_paused = self.screen, self._table.scene, self._table.is_paused
        self._tell_the_page(button, at)
        if screen and self._pace().one_button:
            self._holds.down(at, button.is_still_down, screen.take_choice, screen.step_on)
            return
        if scene and not scene.wants_press and button.is_still_down:
            self._holds.down(at, button.is_still_down, partial(self._give, Say(Topic.ROLL_CALL)))
        if not was_paused and (asking := self._table.asking):
            self._press(button, at, asking)

    def _tell_the_page(self, button: Button, at: float) -> None:
        """A press that leads to the play screen has acted, so that its repeat draws no card."""
        was_paused = self._table.is_paused
        if self.screen:
            self.screen.note_press()
        if was_paused and not self._table.is_paused:
            self._presses.acted(button, at)

    def _press(self, button: Button, at: float, scene: Scene) -> None:
        """Give the command that a press stands for in this scene, if any."""
        if self._presses.is_repeat(button, at, self._pace().repeat):
            return
        prompt = scene.prompt
        if prompt.stage is Stage.WON:
            return
        if prompt.stage is Stage.CONFIRM and scene.wants_press:
            self._act(button, at, ConfirmAndDraw(button.colour))
        elif button.colour not in (None, prompt.presser):
            self._explain(button, Topic.WHOSE_TURN)
        elif not prompt.draws_at_a_press:
            self._explain(button, Topic.REMINDER)
        elif not scene.robot_may_dash:
            self._act(button, at, Draw(scene.id))

    def _act(self, button: Button, at: float, command: Command) -> None:
        if at >= self._ready_at:
            self._presses.acted(button, at)
            self._give(command)

    def _explain(self, button: Button, topic: Topic) -> None:
        if self._presses.deserves_an_answer(button):
            self._give(Say(topic))

    def _give(self, command: Command) -> None:
        self._handle(command, lambda _reply: None)
