"""What the table is doing. Only while it is `Asking` does it take an answer.

    Idle or Asking --a change--> Saving --saved--> Asking
                                 Saving --a card is saved--> Revealing --at rest--> Asking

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


class Asking:
    """A scene is up."""


TableState = Idle | Saving | Revealing | Asking
