"""The real buttons, and which of their presses are only the last one again."""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from companion.editions.model import Colour

# Any input that comes this soon after the last from the same control is a bounce.
BOUNCE_SECONDS = 0.25
# More answers than this to a stuck button would only drown out the game.
_MOST_ANSWERS = 3


class Button(NamedTuple):
    """The GPIO button, Space, the button on the screen, or one of the box's."""

    # On a box that has one for each player.
    colour: Colour | None = None
    # None if it cannot be held, as on the box.
    is_still_down: Callable[[], bool] | None = None


class Presses:
    """Remembers each button apart, so that one which keeps repeating shuts out no other."""

    def __init__(self) -> None:
        self._pressed_at: dict[tuple[Colour | None, bool], float] = {}
        self._acted_at: dict[Colour | None, float] = {}
        self._answers: Counter[Colour | None] = Counter()

    def is_bounce(self, button: Button, at: float) -> bool:
        """Note a press, and say whether it is hard on the heels of the last."""
        is_on_the_box = button.is_still_down is None
        key = button.colour, is_on_the_box
        is_bounce = at - self._pressed_at.get(key, -math.inf) < BOUNCE_SECONDS
        # A box's button that sticks sends press after press, and so counts once in all.
        if is_on_the_box or not is_bounce:
            self._pressed_at[key] = at
        return is_bounce

    def is_repeat(self, button: Button, at: float, seconds: float) -> bool:
        """Whether that button has `acted` within so many seconds."""
        return at - self._acted_at.get(button.colour, -math.inf) < seconds

    def acted(self, button: Button, at: float) -> None:
        self._acted_at[button.colour] = at

    def forget_who_acted(self) -> None:
        """Something has been tapped since, so the next press is meant."""
        self._acted_at.clear()

    def deserves_an_answer(self, button: Button) -> bool:
        """Whether to answer aloud a press that can do nothing. A stuck one soon gets no answer."""
        if button.is_still_down:
            return True
        self._answers[button.colour] += 1
        return self._answers[button.colour] <= _MOST_ANSWERS

    def forget_the_answers(self) -> None:
        self._answers.clear()
