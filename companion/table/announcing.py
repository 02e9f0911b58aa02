"""Says the host's words for each scene, and speaks up once if nobody does anything."""

from collections.abc import Callable
from functools import partial

from companion.dialogue.prompt import Prompt, Stage
from companion.dialogue.selection import Selection
from companion.host.host import Host
from companion.rules.game import Game
from companion.rules.moves import Move
from companion.table.bus import Bus
from companion.table.commands import Topic
from companion.table.events import Announcement
from companion.table.timing import Clock, Pace, Timer
from companion.words import roll_call
from companion.words.names import Names
from companion.words.phrases import Phrase

SILENCE_SECONDS = 45.0


class Announcing:
    """Gives the table its voice. It keeps one `Host` for the game in play."""

    def __init__(self, clock: Clock, bus: Bus, pace: Callable[[], Pace]) -> None:
        self._clock, self._bus, self._pace = clock, bus, pace
        self._host: Host | None = None
        # Words that would be cut off if they were said now, and so go before the next.
        self._carried: tuple[Phrase, ...] = ()
        self._silence: Timer | None = None

    @property
    def has_carried(self) -> bool:
        """Whether any words are waiting to go before the next announcement."""
        return bool(self._carried)

    def begin_with(self, game: Game) -> None:
        """Nothing that is in its log already is news."""
        self._host_of(game).pass_over_the_news()

    def announce(self, game: Game, selection: Selection, prompt: Prompt) -> None:
        """Say a new scene: in full in one-button play, and otherwise at the player's level."""
        host, carried = self._host_of(game), self._carried
        self.stop()
        if self._pace().one_button:
            self._bus.publish(Announcement(carried + host.in_full(selection, prompt)))
            return
        self._bus.publish(Announcement(carried + host.announcement(selection, prompt)))
        waits_for_a_person = not game.seat.is_robot or prompt.stage is not Stage.DRAW
        is_learning = game.state.tracked and not game.setup.knows_the_game(game.state.turn)
        if is_learning and waits_for_a_person:
            remind = partial(self.say, Topic.REMINDER, game, selection, prompt)
            self._silence = self._clock.call_later(SILENCE_SECONDS, remind)

    def say(self, topic: Topic, game: Game, selection: Selection, prompt: Prompt) -> None:
        """Say what was asked for. A game that only deals has no roll call, so it repeats."""
        host, names = self._host_of(game), Names.of(game)
        if topic is Topic.WHOSE_TURN:
            self._bus.say(names.about(prompt.presser, "not-your-turn"))
        elif topic is Topic.REMINDER:
            if words := host.reminder(selection, prompt):
                self._bus.publish(Announcement(words))
        elif topic is Topic.ROLL_CALL and game.state.tracked:
            self._bus.say(*roll_call.everyone(names, game.state))
        else:
            self._bus.publish(Announcement(host.in_full(selection, prompt)))

    def note_tellings(self, game: Game) -> None:
        """Put what each learner has been told in their seat, so that it is saved with the game."""
        game.setup = self._host_of(game).setup_with_tellings()

    def carry_over(self, game: Game, selection: Selection, prompt: Prompt) -> None:
        """Keep the words of a scene that is passed over, to go before the next."""
        self._carried += self._host_of(game).in_passing(selection, prompt)

    def praise(self, game: Game, move: Move | None) -> None:
        """Keep a word for a right answer, in the same way. Call it before the move is made."""
        self._carried = self._host_of(game).praise(move)

    def stop_waiting(self) -> None:
        """Somebody has done something, so no reminder is due."""
        if self._silence:
            self._silence.cancel()
        self._silence = None

    def stop(self) -> None:
        """The same, and drop any words that were kept."""
        self.stop_waiting()
        self._carried = ()

    def _host_of(self, game: Game) -> Host:
        if self._host is None or self._host.game is not game:
            self._host = Host(game)
        return self._host
