"""The people who have played. Their wins and totals are counted from the saved games."""

import unicodedata
import uuid
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from companion.editions.model import Colour
from companion.rules.game import Game
from companion.rules.points import game_points
from companion.rules.seats import TALKS, Seat, Setup
from companion.store.games.records import (
    Index,
    Person,
    Snapshot,
    Summary,
    personal,
    seats_of,
    with_seating,
    with_seats,
)


class Tally(NamedTuple):
    person: Person
    games: int
    wins: int


class People:
    """Answers questions about the people in an index. An id may be one from before a merge."""

    def __init__(self, index: Index) -> None:
        self._index = index

    @property
    def games(self) -> list[Summary]:
        """Every saved game, most recent first."""
        return sorted(self._index.games.values(), key=lambda game: -game.commit_number)

    def resolve(self, person_id: str) -> str:
        """The id of whoever has that person's games now."""
        seen: list[str] = []
        while (person := self._index.people.get(person_id)) and person.same_as:
            if person_id in seen:  # two copies of the folder merged them in opposite ways
                return min(seen[seen.index(person_id) :])
            seen.append(person_id)
            person_id = person.same_as
        return person_id

    def find(self, person_id: str) -> Person | None:
        """None for a player who has no name, or was forgotten."""
        return self._index.people.get(self.resolve(person_id))

    def ids_of(self, person_id: str) -> set[str]:
        """The person's own id, and those of everyone who was merged with them."""
        wanted = self.resolve(person_id)
        return {wanted, *(id for id in self._index.people if self.resolve(id) == wanted)}

    @cached_property
    def tallies(self) -> dict[str, Tally]:
        """Everyone who has a name and a game, by id, most recent first."""
        games: Counter[str] = Counter()
        wins: Counter[str] = Counter()
        for game in self.games:
            games.update(list(dict.fromkeys(map(self.resolve, game.players))))
            wins.update(set(map(self.resolve, game.winners)))
        found = filter(None, map(self.find, games))
        return {each.id: Tally(each, games[each.id], wins[each.id]) for each in found}

    def called(self, name: str) -> list[Person]:
        """Those with that name in any letter case, most recent first."""
        people = (tally.person for tally in self.tallies.values())
        return [person for person in people if name_key(person.name) == name_key(name)]

    def may_merge(self, one: str, other: str) -> bool:
        """Two who have played in one game are two people."""
        pair = {self.resolve(one), self.resolve(other)}
        together = (pair <= set(map(self.resolve, game.players)) for game in self.games)
        return len(pair) == 2 and not any(together)

    def namesakes(self) -> list[tuple[Person, Person]]:
        """The pairs who share a name and may be one person, with the more recent one second."""
        return [
            (person, latest)
            for person, *_ in self.tallies.values()
            for latest in self.called(person.name)[:1]
            if latest is not person and self.may_merge(person.id, latest.id)
        ]

    def has_a_record(self, person_id: str, game_id: str = "") -> bool:
        """Whether a new name in their seat would leave a win, points or another game behind."""
        ids, is_named = self.ids_of(person_id), self.find(person_id) is not None
        return any(
            any(game.points.get(id) for id in ids)
            or (
                is_named
                and not ids.isdisjoint(game.winners if game.id == game_id else game.players)
            )
            for game in self.games
        )

    def totals(self, game: Game, *, so_far: bool = False) -> dict[Colour, int]:
        """Each player's points in the game's series: all of it, or `so_far` as this round."""
        setup, points = game.setup, Counter[str]()
        rounds = [Snapshot.of(game).summary]
        rounds += (
            each
            for each in self._series(setup.series)
            if each.id != game.id and not (so_far and each.round > setup.round)
        )
        for each in rounds:
            for person_id, scored in each.points.items():
                points[self.resolve(person_id)] += scored
        return {
            seat.colour: points[self.resolve(seat.person_id)]
            if seat.person_id
            else game_points(game).get(seat.colour, 0)
            for seat in map(setup.seat, game.state.pawns)
        }

    def put_names_in(self, game: Game) -> None:
        """Give each seat of a game, past ones too, its person's name of today."""

        def named(seat: Seat) -> Seat:
            person = self.find(seat.person_id)
            return replace(seat, name=person.name if person else "") if seat.person_id else seat

        game.setup = with_seats(game.setup, named)
        for number, entry in enumerate(game.entries):
            if entry.seating:
                game.entries[number] = with_seating(entry, named)

    def seated(self, setup: Setup) -> Setup:
        """A new game's set-up, with a person for each seat and its place in a series."""
        for seat in setup.seats:
            known = self._identified(seat, setup)
            told = known.told if known.talk == "teach" else ()
            setup = setup.with_seat(replace(known, told=told, told_here=0, listening_from=0))
        last = max((each.round for each in self._series(setup.series)), default=0)
        setup = replace(setup, carried={}, timed_cards=0, timed_seconds=0)
        return replace(setup, series=setup.series or _new_id(), round=last + 1)

    def reseated(self, seat: Seat, setup: Setup) -> Seat:
        """The same for a change in mid-game. A new latecomer takes the table's level of talk."""
        old = setup.find(seat.colour)
        if old and seat.person_id == old.person_id != "":
            return seat
        if not old:
            like = min(setup.listeners, key=lambda each: TALKS.index(each.talk))
            seat = replace(seat, talk=like.talk, quick=like.quick)
        known = self._identified(seat, setup.with_seat(seat))
        # A player with no name who is given a new one is still the same learner.
        is_named_now = old and not (old.name or old.level or self.find(known.person_id))
        return replace(known, told=seat.told) if is_named_now else known

    def changed_by(self, snapshot: Snapshot) -> list[Person]:
        """Those whom a game brings in, or whose settings it has changed since it was stored."""
        stored = self._index.games.get(snapshot.summary.id)
        if stored and stored.mentioned == snapshot.summary.mentioned:
            seats = list(snapshot.setup.seats)
        else:
            seats = [*snapshot.setup.seats, *seats_of(snapshot.game)]
        changed = {
            seat.person_id: Person(seat.person_id, seat.name, **personal(seat))
            for seat in reversed(seats)
            if seat.name and seat.person_id and not self.find(seat.person_id)
        }
        for old in stored.read_setup().seats if stored else ():
            new, person = snapshot.setup.find(old.colour), self.find(old.person_id)
            is_theirs = new and new.person_id == old.person_id
            changes = dict(personal(new).items() - personal(old).items()) if new else {}
            if person and new and "told" in changes and "talk" not in changes:
                # Another game may have taught them more meanwhile, and Undo unsays nothing.
                fresh = set(Counter(new.told) - Counter(old.told))
                changes["told"] = told_either(person.told, (x for x in new.told if x in fresh))
                if changes["told"] == person.told:
                    del changes["told"]
            if person and is_theirs and changes:
                changed[person.id] = revised(person, **changes)
        return list(changed.values())

    def only_in(self, game_id: str) -> set[str]:
        """The ids of the people whom no other game mentions."""
        others = (game for game in self.games if game.id != game_id)
        staying = {self.resolve(id) for game in others for id in game.mentioned}
        return {id for id in self._index.people if self.resolve(id) not in staying}

    def _series(self, series: str) -> list[Summary]:
        return [game for game in self.games if series and game.series == series]

    def _identified(self, seat: Seat, setup: Setup) -> Seat:
        """A remembered name is that person, with their settings. Namesakes get one each."""
        person = self.find(seat.person_id)
        if not person and not seat.level and (seat.name or not seat.person_id):
            taken = {self.resolve(other.person_id) for other in setup.seats}
            person = next((each for each in self.called(seat.name) if each.id not in taken), None)
            seat = replace(seat, person_id=_new_id(), told=())
        if not person:
            return seat
        return replace(seat, person_id=person.id, name=person.name, **personal(person))


def revised(person: Person, **changes: object) -> Person:
    """Someone whose level of talk changes is taught from the beginning when next at Teach."""
    if changes.get("talk", person.talk) != person.talk:
        changes = {"told": (), **changes}
    return replace(person, revision=person.revision + 1, **changes)


def told_either(one: Iterable[str], other: Iterable[str]) -> tuple[str, ...]:
    """Each topic as often as whichever of the two has it more."""
    first = tuple(one)
    return (*first, *(Counter(other) - Counter(first)).elements())


def name_key(name: str) -> str:
    """The same for two spellings of a name that differ only in letter case or spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _new_id() -> str:
    return uuid.uuid4().hex
