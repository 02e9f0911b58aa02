"""The clock that the table runs on, and the waits that protect children from their own fingers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from companion.store.config.settings import Settings

REPEAT_SECONDS = 0.25


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds on a clock that never jumps."""

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        """Run `callback` on the table's thread, never early. Any thread may ask."""

    def call_after_frame(self, seconds: float, callback: Callable[[], None]) -> Timer:
        """Count `seconds` from when the screen, as it now stands, has been shown.

        Use it for any wait that is meant for people: on a Pi, a frame can outlast the wait.
        """


@dataclass(frozen=True)
class Pace:
    animated: bool = True
    # A spin, or the turn of a card.
    reveal: float = 1.0
    # A move is on show for this long before anything can confirm it.
    done_wait: float = 1.0
    # The button rests after a pass or a token, so that there is time to take it in.
    news_rest: float = 1.5
    # The robot waits this long before it draws.
    robot_rest: float = 2.0
    # The same button, key or place on the screen within this time is one input made twice.
    repeat: float = 1.05
    # The button steps through the screen's choices, and a hold takes one.
    one_button: bool = False

    def brisk(self) -> "Pace":
        """For those who know the game, and need only a glance."""
        return replace(
            self,
            reveal=min(self.reveal, 0.35),
            done_wait=min(self.done_wait, 0.3),
            news_rest=min(self.news_rest, 0.3),
            robot_rest=min(self.robot_rest, 1.0),
        )


INSTANT = Pace(animated=False, reveal=0, done_wait=0, news_rest=0, robot_rest=0, repeat=0)


def pace_for(settings: Settings, *, instant: bool = False) -> Pace:
    """Reduced motion drops the animations but, unlike `instant`, keeps the waits."""
    pace = (
        INSTANT
        if instant
        else Pace(animated=False, reveal=0)
        if settings.reduced_motion
        else Pace()
    )
    return replace(pace, one_button=settings.one_button)


class RepeatGuard:
    """Counts a press that comes hard on the heels of another as the same press."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._accepted = float("-inf")
        self._unanswered = False

    def accepts(self, at: float | None = None) -> bool:
        """`at` is when the press was made, if it has been waiting since."""
        at = self._clock.now() if at is None else at
        if self._unanswered or at - self._accepted < REPEAT_SECONDS:
            return False
        self._accepted = at
        return True

    def hold_for_frame(self) -> None:
        """Touches and keys carry no time, so all that pile up behind a slow frame are repeats."""
        self._unanswered = True
        self._clock.call_after_frame(0, self._answered)

    def reset(self) -> None:
        self._accepted, self._unanswered = float("-inf"), False

    def _answered(self) -> None:
        self._unanswered = False
