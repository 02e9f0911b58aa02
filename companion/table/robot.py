"""Takes the robot's turns, and finds hints. It sends the table the commands that a player does."""

import logging
import random
import threading
from collections.abc import Callable
from functools import partial

from companion.dialogue.inputs import Decided
from companion.dialogue.prompt import Stage
from companion.players.levels import decide
from companion.rules.moves import legal_moves
from companion.rules.seats import Level
from companion.rules.turns import decision_of
from companion.table.commands import Answer, Command, Draw, Replier
from companion.table.events import Announcement, Drawing, Event, Paused, Scene, Spoken
from companion.table.timing import Clock, Pace, Timer
from companion.table.view import TableView

log = logging.getLogger(__name__)

# A voice that never reports back must not stop the game.
_LONGEST_SPEECH_SECONDS = 25.0


class Robot:
    """Listens for its turn, and thinks on a thread of its own. It has no need of the gate."""

    def __init__(
        self,
        table: TableView,
        handle: Callable[[Command, Replier], None],
        clock: Clock,
        pace: Callable[[], Pace],
    ) -> None:
        self._table, self._handle, self._clock, self._pace = table, handle, clock, pace
        self._timers: list[Timer] = []
        self._speaking: Announcement | None = None
        # The scene in which the robot draws as soon as the voice is quiet.
        self._due: Scene | None = None
        self.thinking: threading.Thread | None = None

    def __call__(self, event: Event) -> None:
        if isinstance(event, Scene | Paused | Drawing):
            self._stand_by()
        if isinstance(event, Scene):
            self._consider(event)
        elif isinstance(event, Announcement):
            self._speaking = event
        elif isinstance(event, Spoken) and event.announcement is self._speaking:
            self._speaking = None
            self._draw_if_quiet()

    def _stand_by(self) -> None:
        for timer in self._timers:
            timer.cancel()
        self._timers, self._due = [], None

    def _consider(self, scene: Scene) -> None:
        if scene.prompt.stage is Stage.THINKING:
            self._start_thinking(scene)
        elif scene.setup.seat(scene.state.turn).is_robot and scene.prompt.stage is Stage.DRAW:
            # Each token that is turned over takes as long again to watch.
            tokens = sum(entry.kind == "token" for entry in scene.happened)
            pace, clock = self._pace(), self._clock
            if scene.setup.knows_the_game(scene.state.turn):
                pace = pace.brisk()
            pause = pace.robot_rest * (1 + tokens)
            self._timers = [
                clock.call_after_frame(pause, partial(self._rested, scene)),
                clock.call_later(_LONGEST_SPEECH_SECONDS, partial(self._take_turn, scene)),
            ]

    def _rested(self, scene: Scene) -> None:
        self._due = scene
        self._draw_if_quiet()

    def _draw_if_quiet(self) -> None:
        if self._due and not self._speaking:
            self._take_turn(self._due)

    def _take_turn(self, scene: Scene) -> None:
        if scene.robot_may_dash:
            self._start_thinking(scene)
        else:
            self._send(Draw(scene.id))

    def _start_thinking(self, scene: Scene) -> None:
        if game := self._table.game:
            # The same position always gets the same answer, so Undo cannot fish for another.
            dice = random.Random(f"{game.seed} decision {scene.state.draws} {scene.state.phase}")
            level = scene.setup.seat(scene.state.turn).level or "expert"
            self.thinking = threading.Thread(
                target=self._think, args=(scene, level, dice), name="thinking", daemon=True
            )
            self.thinking.start()

    def _think(self, scene: Scene, level: Level, dice: random.Random) -> None:
        """An answer that comes after an undo names a scene that has gone, and is dropped."""
        board, state = scene.names.board, scene.state
        people = [seat.colour for seat in scene.setup.seats if not seat.is_robot]
        try:
            move = decide(level, board, state, dice, people)
        except Exception:
            log.exception("the %s player failed, so any legal move will do", level)
            move = next(iter(legal_moves(decision_of(board, state))), None)
        self._send(Answer(Decided(move), scene.id))

    def _send(self, command: Command) -> None:
        self._clock.call_later(0, partial(self._handle, command, lambda _reply: None))
