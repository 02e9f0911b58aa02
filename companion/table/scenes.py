"""Makes each scene: the prompt, what has happened since the last one, and how long it must wait."""

from collections.abc import Callable

from companion.dialogue import turn
from companion.dialogue.prompt import Prompt, Stage
from companion.dialogue.selection import Selection
from companion.editions.model import Colour
from companion.host.robot_mood import robot_mood
from companion.rules.game import Entry, Game
from companion.table.events import Scene
from companion.table.timing import Pace
from companion.words.names import Names
from companion.words.phrases import Row
from companion.words.tokens import character_on


class Scenes:
    """Numbers the scenes, and remembers how much of the log they have shown."""

    def __init__(self, pace: Callable[[], Pace]) -> None:
        self._pace = pace
        self._made = self._entries_shown = 0
        # The tokens that quick mode has gone straight past.
        self.missed: tuple[Row, ...] = ()

    def begin_with(self, game: Game) -> None:
        """Nothing that is in its log already is news."""
        self._entries_shown = len(game.entries)

    def has_unseen_entries(self, game: Game) -> bool:
        """Whether the game has changed since the last scene."""
        return len(game.entries) > self._entries_shown

    def pace_for(self, game: Game, colour: Colour) -> Pace:
        """A learner gets the table's own pace, and anyone else a brisker one."""
        if game.state.tracked and not game.setup.knows_the_game(colour):
            return self._pace()
        return self._pace().brisk()

    def next(self, game: Game, selection: Selection, *, has_words_waiting: bool) -> Scene:
        """The scene for the game as it stands. Words that wait to be said count as news."""
        prompt = turn.prompt_for(game, selection)
        happened = tuple(game.entries[self._entries_shown :])
        self._made, self._entries_shown = self._made + 1, len(game.entries)
        is_a_persons_draw = prompt.draws_at_a_press and not game.seat.is_robot
        is_a_quick_move = prompt.stage is Stage.CONFIRM and game.setup.is_quick(game.state.turn)
        has_news = prompt.has_news or (is_a_persons_draw and has_words_waiting)
        return Scene(
            self._made,
            prompt,
            Names.of(game),
            game.setup,
            game.state,
            happened,
            can_undo=game.can_undo,
            can_redo=game.can_redo,
            wait=self._wait(game, prompt, happened[-1] if happened and has_news else None),
            wants_press=is_a_persons_draw or is_a_quick_move,
            robot_mood=robot_mood(game, prompt),
            token_characters=tuple(character_on(game, entry) for entry in happened if entry.token),
            missed=self.missed,
        )

    def _wait(self, game: Game, prompt: Prompt, news: Entry | None) -> float:
        if news:
            return self.pace_for(game, game.before(news).turn).news_rest
        is_refused = prompt.stage is Stage.AIM and prompt.refusal is not None
        if prompt.commits_at_a_tap or is_refused:
            return self.pace_for(game, prompt.colour).done_wait
        return 0
