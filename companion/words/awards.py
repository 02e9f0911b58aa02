"""A kind award for each player, and one that is true."""

from typing import NamedTuple

from companion.editions.model import Colour
from companion.rules.statistics import Statistics
from companion.words.names import Names
from companion.words.phrases import Mark, Row


class _Award(NamedTuple):
    tally: str
    icon: str
    id: str


# Each of these goes only to a player who did more of it than anyone else.
_BESTS = (
    _Award("comeback", "up", "award-comeback"),
    _Award("helped", "people", "award-helper"),
    _Award("dash", "dash", "award-dashes"),
    _Award("ice", "ice", "award-ice"),
    _Award("zoom", "zoom", "award-zooms"),
    _Award("teleport", "teleport", "award-portals"),
    _Award("slide", "slide", "award-slides"),
    _Award("tokens", "token", "award-tokens"),
    _Award("bumps", "burst", "award-bumps"),
    _Award("bumped", "safe", "award-bumped"),
    _Award("switch", "switch", "award-switches"),
    _Award("spaces", "forward", "award-walk"),
)
# And these to anyone who did it at all.
_DEEDS = (
    _Award("home", "home", "award-home"),
    _Award("slide", "slide", "award-slider"),
    _Award("spaces", "forward", "award-counter"),
    _Award("cards", "star", "award-sport"),
)


def awards(names: Names, statistics: Statistics) -> dict[Colour, Row]:
    def row(colour: Colour, award: _Award, count: int) -> Row:
        message = names.about(colour, award.id, count=count)
        return Row((Mark(award.icon, colour),), message, message.hint)

    tallies, given = statistics.tallies, {}
    for award in _BESTS + _DEEDS:
        counts = {colour: tally[award.tally] for colour, tally in tallies.items()}
        for colour, count in counts.items():
            rivals = (other for rival, other in counts.items() if rival != colour)
            deserved = count > (max(rivals, default=0) if award in _BESTS else 0)
            if deserved and colour not in given:
                given[colour] = row(colour, award, count)
    return {colour: given.get(colour) or row(colour, _DEEDS[-1], 0) for colour in tallies}
