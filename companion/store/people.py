"""The people who have played. Their wins and totals are counted from the games' results."""

import math
import unicodedata
import uuid
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from companion.editions.model import Colour
from companion.person import ANIMALS, TALKS, Animal, known_by, personal
from companion.rules.game import Game
from companion.rules.points import game_points
from companion.rules.seats import Seat, Setup
from companion.store.games.records import (
    Index,
    Person,
    Snapshot,
    Summary,
    seats_of,
    with_seating,
    with_seats,
)
from companion.store.games.results import Player, seconds_played


class Tally(NamedTuple):
    """A game counts once a card has been drawn in it, or it has been won."""

    person: Person
    games: int
    wins: int
    # How many of those were against robots alone.
    robot_games: int
    robot_wins: int


class People:
    """Answers questions about the people in an index. An id may be one from before a merge."""

    def __init__(self, index: Index) -> None:
        self._index = index

    @cached_property
    def games(self) -> list[Summary]:
        """Every saved game, most recently played first."""
        return sorted(self._index.games.values(), key=lambda game: -game.commit_number)

    @cached_property
    def counted(self) -> dict[str, Summary]:
        """The games by their origins. Of two histories of one game, only the first won counts."""
        found: dict[str, Summary] = {}
        for game in self.games:
            found[game.origin] = min(game, found.get(game.origin, game), key=_precedence)
        return found

    def counts(self, game_id: str) -> bool:
        """False if another history of that game counts in its place."""
        game = self._index.games.get(game_id)
        return game is None or self.counted[game.origin] is game

    def summary(self, game_id: str) -> Summary:
        return self._index.games[game_id]

    def minutes_played(self, game: Game) -> float | None:
        """Up to the win, or else so far. None if too few of its cards were timed."""
        stored = self._index.games.get(game.id)
        seconds = stored.result.seconds if stored and stored.result else seconds_played(game)
        return None if seconds is None else round(seconds / 60, 1)

    def players_in(self, players: Iterable[Player]) -> dict[str, Player]:
        """By person. Someone who had two colours played once, and won if either did."""
        best_last = sorted(players, key=lambda player: (player.has_won, not player.has_left))
        return {self.resolve(each.person_id): each for each in best_last if each.person_id}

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
        """The person with that id. None for a player who has no name, or was forgotten."""
        return self._index.people.get(self.resolve(person_id))

    def ids_of(self, person_id: str) -> set[str]:
        """The person's own id, and those of everyone who was merged with them."""
        wanted = self.resolve(person_id)
        return {wanted, *(id for id in self._index.people if self.resolve(id) == wanted)}

    @cached_property
    def tallies(self) -> dict[str, Tally]:
        """Everyone whose name is stored, by id, most recent first."""
        played: dict[str, list[Player]] = defaultdict(list)
        for game in self.counted.values():
            if game.cards or game.result:
                for id, player in self.players_in(game.players).items():
                    played[id].append(player)
        seated = (player.person_id for game in self.games for player in game.players)
        everyone = filter(None, map(self.find, dict.fromkeys((*seated, *self._index.people))))
        return {each.id: _tally(each, played[each.id]) for each in everyone}

    def called(self, name: str) -> list[Person]:
        """Those with that name in any letter case, most recent first."""
        people = (tally.person for tally in self.tallies.values())
        return [person for person in people if name_key(person.name) == name_key(name)]

    def with_an_animal(self, seat: Seat, others: Iterable[Seat] = ()) -> Seat:
        """A named newcomer who has picked none gets one that nobody near them has."""
        if seat.animal or not seat.name:
            return seat
        at_the_table = [each.animal for each in others]
        in_the_family = [each.person.animal for each in self.tallies.values()]
        return replace(seat, animal=rarest_animal(at_the_table, in_the_family))

    def may_merge(self, one: str, other: str) -> bool:
        """Two who have sat at the table together are two people."""
        pair = {self.resolve(one), self.resolve(other)}
        tables = {table for game in self.games for table in game.tables}
        return len(pair) == 2 and not any(pair <= set(map(self.resolve, each)) for each in tables)

    def namesakes(self) -> list[tuple[Person, Person]]:
        """The pairs who share a name and may be one person, with the more recent one second."""
        return [
            (person, latest)
            for person, *_ in self.tallies.values()
            for latest in self.called(person.name)[:1]
            if latest is not person and self.may_merge(person.id, latest.id)
        ]

    def has_a_record(self, person_id: str) -> bool:
        """Whether a new name in their seat would leave a person or some points behind."""
        ids = self.ids_of(person_id)
        scorers = (id for game in self.games for id, points in _points_in(game) if points)
        return self.find(person_id) is not None or not ids.isdisjoint(scorers)

    def totals(self, game: Game, *, so_far: bool = False) -> dict[Colour, int]:
        """Each player's points in the game's series: all of it, or `so_far` as this round."""
        setup, scores, seats = game.setup, game_points(game), game.seats_at_the_win
        origin = self._index.games[game.id].origin if game.id in self._index.games else game.id
        scored = [*setup.carried.items()]
        scored += ((seats.seat(colour).person_id, points) for colour, points in scores.items())
        for other in self._series(setup.series):
            if other.origin != origin and not (so_far and other.round > setup.round):
                scored += _points_in(other)
        totals = Counter[str]()
        for person_id, points in scored:
            totals[self.resolve(person_id)] += points
        return {
            seat.colour: totals[self.resolve(seat.person_id)]
            if seat.person_id
            else scores.get(seat.colour, 0)
            for seat in map(setup.seat, game.state.pawns)
        }

    def put_names_in(self, game: Game) -> None:
        """Give each seat of a game, past ones too, its person's name and animal of today."""

        def named(seat: Seat) -> Seat:
            if not seat.person_id:
                return seat
            person = self.find(seat.person_id)
            return replace(seat, name=person.name if person else "", **known_by(person))

        game.setup = with_seats(game.setup, named)
        for number, entry in enumerate(game.entries):
            if entry.seating:
                game.entries[number] = with_seating(entry, named)

    def seated(self, setup: Setup) -> Setup:
        """A new game's set-up, with a person for each seat and its place in a series."""
        for seat in setup.seats:
            known = self._identified(seat, setup.seats)
            told = known.told if known.talk == "teach" else ()
            setup = setup.with_seat(replace(known, told=told, told_here=0, listening_from=0))
        last = max((each.round for each in self._series(setup.series)), default=0)
        return replace(setup, carried={}, series=setup.series or _new_id(), round=last + 1)

    def reseated(self, seat: Seat, setup: Setup) -> Seat:
        """The same for a change in mid-game. A new latecomer takes the table's level of talk."""
        old = setup.find(seat.colour)
        if old and seat.person_id == old.person_id != "":
            return seat
        if not old:
            like = min(setup.listeners, key=lambda each: TALKS.index(each.talk))
            seat = replace(seat, talk=like.talk, quick=like.quick)
        known = self._identified(self.with_an_animal(seat, setup.seats), ())
        # A player with no name who is given a new one is still the same learner.
        is_named_now = old and not (old.name or old.is_robot or self.find(known.person_id))
        return replace(known, told=seat.told) if is_named_now else known

    def changed_by(self, snapshot: Snapshot) -> list[Person]:
        """Those whom a game brings in, or whose settings it has changed since it was stored."""
        stored = self._index.games.get(snapshot.summary.id)
        if stored and stored.mentioned == snapshot.summary.mentioned:
            seats = list(snapshot.setup.seats)
        else:
            seats = [*snapshot.setup.seats, *seats_of(snapshot.game)]
        changed = {
            seat.person_id: Person(seat.person_id, seat.name, **personal(seat), **known_by(seat))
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
        return [game for game in self.counted.values() if series and game.series == series]

    def _identified(self, seat: Seat, others: Collection[Seat]) -> Seat:
        """A known name is that person, with their settings, even if they have another seat too.

        If two people share the name, it is the one who is not among the `others`.
        """
        person = self.find(seat.person_id)
        if not person and not seat.is_robot and (seat.name or not seat.person_id):
            taken = {self.resolve(other.person_id) for other in others}
            person = min(self.called(seat.name), key=lambda each: each.id in taken, default=None)
            seat = replace(seat, person_id=_id_for(seat, others), told=())
        if person:
            return seat_of(person, seat)
        return self.with_an_animal(seat, others)


def seat_of(person: Person, seat: Seat) -> Seat:
    """That seat with the person in it, and all that is theirs."""
    own = personal(person) | known_by(person)
    return replace(seat, person_id=person.id, name=person.name, **own)


def rarest_animal(*groups: list[Animal | None]) -> Animal:
    """The one that fewest have in the first group, and of those, in the next."""
    return min(ANIMALS, key=lambda animal: [group.count(animal) for group in groups])


def _id_for(newcomer: Seat, others: Iterable[Seat]) -> str:
    """A new name that is in two seats is one person too."""
    for other in others:
        is_namesake = newcomer.name and name_key(other.name) == name_key(newcomer.name)
        if is_namesake and other.person_id and other.colour != newcomer.colour:
            return other.person_id
    return _new_id()


def _precedence(game: Summary) -> tuple[float, ...]:
    """The same in every folder: the first to be won, the latest ending, and then the longest."""
    result = game.result
    won = (result.place, -result.decided) if result else (math.inf, 0)
    return *won, -game.length, game.log_checksum


def _points_in(game: Summary) -> list[tuple[str, int]]:
    scored = ((player.person_id, player.points or 0) for player in game.players if player.person_id)
    return [*game.carried.items(), *scored]


def _tally(person: Person, games: list[Player]) -> Tally:
    wins = [each for each in games if each.has_won]
    apart = (sum(not each.is_against_people for each in some) for some in (games, wins))
    return Tally(person, len(games), len(wins), *apart)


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
