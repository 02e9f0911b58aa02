"""What each person has achieved, counted from the summaries of the saved games."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from companion.store.games.records import Person
from companion.store.people import People
from companion.words.family_records import Career


class Member(NamedTuple):
    """A person's line on the family board."""

    person: Person
    # How many of their latest finished games they have won in a row.
    streak: int
    career: Career


def members(people: People) -> list[Member]:
    """Everyone who has a name and a game, most recent first."""
    results, feats = _results(people), defaultdict(list)
    for game in people.games:
        for person_id, done in game.read_feats().items():
            feats[people.resolve(person_id)].append(done)
    found = []
    for id, tally in people.tallies.items():
        runs = (len(list(run)) for won, run in groupby(results[id]) if won)
        totals, bests = Counter[str](), Counter[str]()
        for done in feats[id]:
            for feat, count in done.items():
                totals[feat] += count
                bests[feat] = max(bests[feat], count)
        career = Career(
            tally.games, tally.wins, max(runs, default=0), len(feats[id]), totals, bests
        )
        found.append(Member(tally.person, _running(results[id], won=True), career))
    return found


def losses_running(people: People, person_id: str) -> int:
    """How many finished games in a row, up to their latest, a person has played and not won."""
    return _running(_results(people)[people.resolve(person_id)], won=False)


def wins_running(people: People, person_id: str) -> int:
    return _running(_results(people)[people.resolve(person_id)], won=True)


def _results(people: People) -> dict[str, list[bool]]:
    """For each person, whether they won each game that was finished, most recent first."""
    results: dict[str, list[bool]] = defaultdict(list)
    for game in people.games:
        winners = set(map(people.resolve, game.winners))
        for id in set(map(people.resolve, game.players)) if game.finished else ():
            results[id].append(id in winners)
    return results


def _running(results: Sequence[bool], *, won: bool) -> int:
    return len(list(takewhile(lambda result: result == won, results)))
