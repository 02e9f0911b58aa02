"""The stickers of a person's book. Doing a thing once earns one, and doing it often adds stars."""

from typing import NamedTuple

from companion.language.message import Message
from companion.words.phrases import Mark

_OFTEN, _SELDOM = (1, 5, 15, 40, 100), (1, 3, 6, 12, 25)


class Kind(NamedTuple):
    # The tally of `rules/statistics.py` that it counts.
    tally: str
    mark: Mark
    # The totals that earn it, and then each of its stars.
    steps: tuple[int, ...] = _OFTEN
    # Not every box can give it, so the book leaves no gap for it.
    is_extra: bool = False


# From the one that is most worth showing, when a game brings several.
KINDS = (
    Kind("won", Mark("crown"), _SELDOM),
    Kind("payback", Mark("again"), _SELDOM),
    Kind("zoom", Mark("zoom"), _SELDOM, is_extra=True),
    Kind("teleport", Mark("teleport"), is_extra=True),
    Kind("dash", Mark("fire"), is_extra=True),
    Kind("ice", Mark("ice"), is_extra=True),
    Kind("bumps", Mark("burst")),
    Kind("slide", Mark("slide")),
    Kind("split", Mark("split")),
    Kind("switch", Mark("switch")),
    Kind("home", Mark("home")),
    Kind("tokens", Mark("token"), is_extra=True),
    Kind("safe", Mark("safe")),
    Kind("sorry", Mark("cards")),
    Kind("back", Mark("back")),
    Kind("bumped", Mark("heart")),
    Kind("out", Mark("enter")),
    Kind("games", Mark("star"), _SELDOM),
)


class Sticker(NamedTuple):
    kind: Kind
    # How many of its steps have been reached. With none, it is a gap in the book.
    level: int

    @property
    def words(self) -> Message:
        """What it is for or, if it has yet to be earned, how to earn it."""
        count = self.kind.steps[self.level - 1] if self.level else 0
        return Message(f"sticker-{self.kind.tally}", count=count)


def sticker_for(kind: Kind, total: int) -> Sticker:
    return Sticker(kind, sum(total >= step for step in kind.steps))
