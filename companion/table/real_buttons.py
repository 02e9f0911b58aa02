"""The GPIO button, Space and the box's buttons: which presses count, and which are held."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial

from companion.dialogue.inputs import Press
from companion.editions.model import Colour
from companion.table.events import Event, OneButton, Pressed, Scene
from companion.table.long_press import LongPress
from companion.table.timing import Clock, RepeatGuard

# More answers than this to one button would only drown out the game.
_MOST_ANSWERS = 3


class RealButtons:
    def __init__(
        self, clock: Clock, tell: Callable[[Event], None], on_hold: Callable[[], None]
    ) -> None:
        self._tell, self._on_hold = tell, on_hold
        self._long_press = LongPress(clock)
        # One for each button, so that one that keeps repeating shuts out no other.
        self._guards: dict[object, RepeatGuard] = defaultdict(partial(RepeatGuard, clock))
        self._answered: Counter[Colour | None] = Counter()
        self._answered_in = 0

    def down(self, press: Press, at: float, scene: Scene | None, *, one_button: bool) -> bool:
        """Watch for a hold, and say whether the press should also do what a press usually does."""
        is_on_the_box = press.still_down is None
        if not self._guards[press.colour, is_on_the_box].accepts(at):
            return False
        self._tell(Pressed())
        if one_button:
            hold, tap = (partial(self._tell, OneButton(held)) for held in (True, False))
            self._long_press.down(at, press.still_down, hold, tap)
        elif scene and not scene.wants_press and not is_on_the_box:
            self._long_press.down(at, press.still_down, self._on_hold)
        return not one_button

    def up(self, at: float) -> None:
        self._long_press.up(at)

    def deserves_an_answer(self, press: Press, scene: Scene) -> bool:
        """Whether to answer an ignored press aloud. A stuck button soon gets no answer."""
        if scene.id != self._answered_in:
            self._answered, self._answered_in = Counter(), scene.id
        self._answered[press.colour] += press.still_down is None
        return press.still_down is not None or self._answered[press.colour] <= _MOST_ANSWERS
