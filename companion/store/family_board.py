"""What each person has achieved against the family, counted from the games' results."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from companion.notes import Recall
from companion.store.games.records import Person
from companion.store.games.results import Player, Result
from companion.store.people import People, Tally
from companion.words.family_records import Career


class Rivalry(NamedTuple):
    """The games that one of two people has won, with the other as a rival."""

    rival: Person
    wins: int
    losses: int


class Member(NamedTuple):
    """One person's wins and records. Games against robots alone are in no streak or record."""

    tally: Tally
    # How many of their latest games they have won in a row.
    streak: int
    career: Career
    # The most played first.
    rivalries: list[Rivalry]
    # How many games against robots alone they have lost. The tally has those that they won.
    robot_losses: int

    @property
    def person(self) -> Person:
        return self.tally.person


class _Outcome(NamedTuple):
    player: Player
    result: Result


def members(people: People) -> list[Member]:
    """Everyone who has a name, most recent first."""
    against_people, against_robots = _outcomes(people), _outcomes(people, against_people=False)
    found = []
    for id, tally in people.tallies.items():
        outcomes = against_people[id]
        streak, rivalries = _running(outcomes, won=True), _rivalries(people, outcomes)
        robot_losses = len(against_robots[id]) - tally.robot_wins
        found.append(Member(tally, streak, _career(outcomes), rivalries, robot_losses))
    return found


def losses_running(people: People, person_id: str) -> int:
    """How many games in a row, up to their latest, a person has played and not won."""
    return _running(_outcomes(people)[people.resolve(person_id)], won=False)


def wins_running(people: People, person_id: str) -> int:
    return _running(_outcomes(people)[people.resolve(person_id)], won=True)


def last_time_with_the_robot(people: People, person_id: str) -> Recall:
    """Who won the latest game that a person and a robot both played."""
    id = people.resolve(person_id)
    theirs = [*_outcomes(people)[id], *_outcomes(people, against_people=False)[id]]
    shared = [each for each in theirs if any(other.is_robot for other in each.result.players)]
    if not shared:
        return "never-met"
    player, result = max(shared, key=lambda each: each.result.place)
    robots = [other for other in result.players if other.is_robot]
    if player.has_won == any(each.has_won for each in robots):
        return "another-won"  # or else they won as partners
    return "they-won" if player.has_won else "it-won"


def _outcomes(people: People, *, against_people: bool = True) -> dict[str, list[_Outcome]]:
    """For each person, the results of their games of that kind, the latest first."""
    won = [(each.result, origin) for origin, each in people.counted.items() if each.result]
    outcomes: dict[str, list[_Outcome]] = defaultdict(list)
    for result, _ in sorted(won, key=lambda each: (each[0].place, each[1]), reverse=True):
        for id, player in people.players_in(result.players).items():
            if player.is_against_people == against_people:
                outcomes[id].append(_Outcome(player, result))
    return outcomes


def _running(outcomes: Sequence[_Outcome], *, won: bool) -> int:
    return len(list(takewhile(lambda each: each.player.has_won == won, outcomes)))


def _career(outcomes: Sequence[_Outcome]) -> Career:
    wins = [each.player.has_won for each in outcomes]
    streaks = (len(list(run)) for won, run in groupby(wins) if won)
    counted, totals, bests = 0, Counter[str](), Counter[str]()
    for player, result in outcomes:
        feats = result.read_feats().get(player.colour)
        if feats is not None:
            counted += 1
            totals.update(feats)
            bests |= Counter(feats)
    return Career(len(wins), sum(wins), max(streaks, default=0), counted, totals, bests)


def _rivalries(people: People, outcomes: Sequence[_Outcome]) -> list[Rivalry]:
    wins, losses = Counter[str](), Counter[str]()
    for player, result in outcomes:
        for id, other in people.players_in(result.players).items():
            if other.team != player.team and other.has_won != player.has_won:
                (wins if player.has_won else losses)[id] += 1
    rivals = (people.find(id) for id, _ in (wins + losses).most_common())
    return [Rivalry(each, wins[each.id], losses[each.id]) for each in rivals if each]
