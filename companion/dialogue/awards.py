"""A kind award for each player, and one that is true."""

from typing import NamedTuple

from companion.dialogue.names import counted
from companion.dialogue.prompt import Mark, Row
from companion.rules.edition import Colour
from companion.rules.statistics import Statistics


class _Award(NamedTuple):
    tally: str
    icon: str
    title: str
    verb: str
    noun: str


# Each of these goes only to a player who did more of it than anyone else.
_BESTS = (
    _Award("comeback", "up", "Best comeback", "Caught up", "space"),
    _Award("zoom", "zoom", "Most zooms", "Zoomed", "time"),
    _Award("teleport", "teleport", "Most portals", "Teleported", "time"),
    _Award("slide", "slide", "Most slides", "Slid", "time"),
    _Award("tokens", "token", "Most tokens", "Collected", "token"),
    _Award("bumps", "burst", "Most bumps", "Said sorry", "time"),
    _Award("bumped", "safe", "Never gave up", "Was sent back", "time"),
    _Award("switch", "switch", "Cleverest changer", "Changed places", "time"),
    _Award("spaces", "forward", "Longest walk", "Counted", "space"),
)
# And these to anyone who did it at all.
_DEEDS = (
    _Award("home", "home", "Home maker", "Got Home", "time"),
    _Award("slide", "slide", "Smooth slider", "Slid", "time"),
    _Award("spaces", "forward", "Careful counter", "Counted", "space"),
    _Award("cards", "star", "Good sport", "Played", "turn"),
)


def awards(statistics: Statistics) -> dict[Colour, Row]:
    tallies, given = statistics.tallies, {}
    for award in _BESTS + _DEEDS:
        counts = {colour: tally[award.tally] for colour, tally in tallies.items()}
        for colour, count in counts.items():
            rivals = (other for rival, other in counts.items() if rival != colour)
            deserved = count > (max(rivals, default=0) if award in _BESTS else 0)
            if deserved and colour not in given:
                detail = f"{award.verb} {counted(count, award.noun)}"
                given[colour] = Row((Mark(award.icon, colour),), award.title, detail)
    return {
        colour: given.get(colour, Row((Mark("star", colour),), "Good sport", "Joined in"))
        for colour in tallies
    }
