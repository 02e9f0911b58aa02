"""The clock that the table runs on, and the waits that protect children from their own fingers."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from companion.store.config.settings import Settings


class Timer(Protocol):
    """A callback that is waiting for its time."""

    def cancel(self) -> None:
        """It will not be called. Once it has been, this does nothing."""


class Clock(Protocol):
    """The time, and a way to do things later. The tests have one that they move by hand."""

    def now(self) -> float:
        """Seconds on a clock that never jumps."""

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        """Run `callback` on the drawing thread, never early. Any thread may ask."""

    def call_after_frame(self, seconds: float, callback: Callable[[], None]) -> Timer:
        """Count `seconds` from when the screen, as it now stands, has been shown.

        Use it for any wait that is meant for people: on a Pi, a frame can outlast the wait.
        """


@dataclass(frozen=True)
class Pace:
    """How many seconds each wait lasts. The defaults are a learner's."""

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
    """The settings' pace. Reduced motion drops the animations, and `instant` the waits too."""
    pace = Pace()
    if instant:
        pace = INSTANT
    elif settings.reduced_motion:
        pace = Pace(animated=False, reveal=0)
    return replace(pace, one_button=settings.one_button)
