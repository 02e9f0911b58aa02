"""How long the table waits, for whom, and which presses are only repeats."""

import math

from companion.dialogue.inputs import Press
from companion.dialogue.prompt import Prompt, Stage
from companion.editions.model import Colour
from companion.rules.game import Entry, Game
from companion.table.timing import Pace


def pace_of(pace: Pace, game: Game, colour: Colour) -> Pace:
    """A learner gets the table's own pace, and anyone else a brisker one."""
    return pace.brisk() if game.setup.knows_the_game(colour) or not game.state.tracked else pace


def wait_for(pace: Pace, game: Game, prompt: Prompt, news: Entry | None) -> float:
    """How long a new scene must be on show before Done or the button counts."""
    if news:
        return pace_of(pace, game, game.before(news).turn).news_rest
    is_refused = prompt.stage is Stage.AIM and prompt.refusal
    return (
        pace_of(pace, game, prompt.colour).done_wait if prompt.commits_at_a_tap or is_refused else 0
    )


class DoublePresses:
    """Remembers when each button last did something."""

    def __init__(self) -> None:
        self._acted_at: dict[Colour | None, float] = {}

    def is_repeat(self, press: Press, at: float, pace: Pace) -> bool:
        return at - self._acted_at.get(press.colour, -math.inf) < pace.repeat

    def note(self, press: Press, at: float) -> None:
        self._acted_at[press.colour] = at

    def forget(self) -> None:
        """Something has been tapped since, so the next press is meant."""
        self._acted_at.clear()
