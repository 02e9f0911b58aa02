"""A different award for each player, and only one that they have earned."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from companion.editions.model import Colour
from companion.rules.statistics import Statistics
from companion.words.names import Names
from companion.words.phrases import Mark, Row

Who = TypeVar("Who")
Amount = TypeVar("Amount", int, float)


class Award(NamedTuple):
    tally: str
    icon: str
    id: str
    # It takes at least this many. Doing something once is seldom worth a prize.
    least: int = 2


COMEBACK = Award("comeback", "up", "award-comeback")
# Each of these goes only to a player who did more of it than anyone else.
BESTS = (
    Award("assists", "people", "award-helper"),
    Award("dash", "dash", "award-dashes"),
    Award("ice", "ice", "award-ice"),
    Award("zoom", "zoom", "award-zooms"),
    Award("teleport", "teleport", "award-portals"),
    Award("slide", "slide", "award-slides"),
    Award("bumps", "burst", "award-bumps"),
    Award("tokens", "token", "award-tokens"),
    Award("switch", "switch", "award-switches"),
    Award("bumped", "safe", "award-bumped"),
    Award("spaces", "forward", "award-walk", 10),
    Award("back", "back", "award-backwards"),
    Award("sorry", "cards", "award-sorry"),
    Award("waited", "pass", "award-patient"),
)
# And these to one of those who did enough of it.
_DEEDS = (
    Award("won", "crown", "award-champion", 1),
    Award("home", "home", "award-home"),
    Award("slide", "slide", "award-slider"),
    Award("sorry", "cards", "award-lucky"),
    Award("again", "draw-again", "award-again"),
    Award("spaces", "forward", "award-counter", 10),
    Award("cards", "star", "award-sport"),
)
_IN_ORDER = (COMEBACK, *BESTS, *_DEEDS)


def awards(names: Names, statistics: Statistics) -> dict[Colour, Row]:
    """As many players as can be get one, and then the best that can be. A player may get none."""
    tallies = statistics.tallies
    earned = [[*_earned(colour, tallies), None] for colour in tallies]
    rows = {}
    for colour, award in zip(tallies, min(product(*earned), key=_shortcomings), strict=True):
        if award:
            message = names.about(colour, award.id, count=tallies[colour][award.tally])
            rows[colour] = Row((Mark(award.icon, colour),), message, message.hint)
    return rows


def leads(who: Who, amounts: Mapping[Who, Amount], least: int) -> bool:
    """Whether someone has enough of a thing, and more than anyone else."""
    own = amounts[who]
    return own >= least and all(own > each for other, each in amounts.items() if other != who)


def _earned(colour: Colour, tallies: Mapping[Colour, Counter[str]]) -> list[Award]:
    """Their best few. With one for each player, the others cannot take them all."""

    def has_earned(award: Award) -> bool:
        rivals = tallies if award in BESTS else (colour,)
        return leads(colour, {each: tallies[each][award.tally] for each in rivals}, award.least)

    return list(filter(has_earned, _IN_ORDER))[: len(tallies)]


def _shortcomings(given: Sequence[Award | None]) -> tuple[int, int, int]:
    """Awards that are given twice, players who have none, and how far down the list they are."""
    real = [award for award in given if award]
    return len(real) - len(set(real)), -len(real), sum(map(_IN_ORDER.index, real))
