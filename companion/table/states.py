"""What the table is doing. Only while it is `Showing` does it take an answer.

    Idle or Showing --a change--> Saving --saved--> Showing
                                  Saving --a card is saved--> Revealing --at rest--> Showing

Whether it is paused is a separate matter: a save still ends, but in `Idle`, with nothing shown.
"""

from dataclasses import dataclass

from companion.table.timing import Timer


class Idle:
    """There is no game, or it has changed while the players were on another screen."""


class Saving:
    """A change is on its way to the disk. Each save is its own instance, so a later one wins."""


@dataclass
class Revealing:
    """The card is saved, and is still turning."""

    timer: Timer


@dataclass
class Showing:
    """A scene is up. Done and the button count if they were made at `ready_at` or later."""

    ready_at: float


TableState = Idle | Saving | Revealing | Showing
