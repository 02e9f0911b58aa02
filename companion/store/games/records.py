"""What is stored of a game and of a person."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.rules.game import Entry, Game
from companion.rules.points import game_points
from companion.rules.seats import Seat, Seating, Setup, Talk
from companion.rules.statistics import statistics
from companion.words.family_records import FEATS

# As many characters of a game's id as people need to tell it from the others.
SHORT_ID = 8
# The fields of a seat that are its person's, and follow them from game to game.
PERSONAL = ("talk", "quick", "counts_alone", "helped", "told")
# Tallies such as "slide", by person.
Feats = dict[str, dict[str, int]]
_entries = msgspec.json.Decoder(Entry)


class Person(Struct, frozen=True):
    """The only place where a name is stored. Games refer to it by its id."""

    id: str
    name: str
    talk: Talk = "teach"
    quick: bool = False
    # After a merge, the person who has this one's games.
    same_as: str = ""
    # Rises with each change, so that of two copies the later one is kept.
    revision: int = 0
    counts_alone: bool = False
    helped: bool = False
    told: tuple[str, ...] = ()


class Summary(Struct, frozen=True, array_like=True, gc=False):
    """All of a game but its log, with the results that wins and totals are counted from."""

    id: str
    # The id that it began with. Two histories of one game have the same origin.
    origin: str
    # Rises with each commit to any game, because a Pi has no clock to trust.
    commit_number: int
    seed: str
    # As JSON, so that a game with a newer field can still be listed and copied.
    setup: str
    length: int
    log_checksum: int
    finished: bool
    series: str
    round: int
    # These are people's ids. `mentioned` includes anyone who gave up a seat.
    players: tuple[str, ...]
    mentioned: tuple[str, ...]
    winners: tuple[str, ...]
    points: dict[str, int]
    # What each person did, once the game is finished. As JSON, so that a start need not decode it.
    feats: str = "{}"

    def read_setup(self) -> Setup:
        return msgspec.json.decode(self.setup, type=Setup)

    def read_feats(self) -> Feats:
        return msgspec.json.decode(self.feats, type=Feats)


class Index(NamedTuple):
    """Everything that is stored but the logs, by id."""

    games: dict[str, Summary]
    people: dict[str, Person]


class Record(NamedTuple):
    """A whole game, with a line of JSON for each entry of its log."""

    summary: Summary
    lines: list[bytes]

    def game(self) -> Game:
        """Decode it, with no names yet. Raises `msgspec.DecodeError` if it has newer fields."""
        summary = self.summary
        return Game(summary.id, summary.seed, summary.read_setup(), map(decoded, self.lines))


class Snapshot(NamedTuple):
    """A game as it is now, for another thread to write later. Its log only ever grows."""

    game: Game
    setup: Setup
    summary: Summary

    @classmethod
    def of(cls, game: Game) -> "Snapshot":
        setup, (seated, _) = game.setup, game.at_the_win()
        scorers = {
            seated.seat(colour): score for colour, score in game_points(game).items() if score
        }
        points = Counter(setup.carried)
        points.update({seat.person_id: score for seat, score in scorers.items()})
        winners = [seat for seat in map(seated.seat, game.state.winners) if not seat.level]
        summary = Summary(
            id=game.id,
            origin=game.id,
            commit_number=0,
            seed=game.seed,
            setup=msgspec.json.encode(with_seats(setup, _unnamed)).decode(),
            length=len(game.entries),
            log_checksum=0,
            finished=game.state.phase == "over",
            series=setup.series,
            round=setup.round,
            players=_ids(*setup.seats, *winners, *scorers),
            mentioned=_ids(*seats_of(game)),
            winners=_ids(*winners),
            points=dict(points),
            feats=msgspec.json.encode(_feats(game, seated)).decode(),
        )
        return cls(game, setup, summary)

    def lines(self, first: int = 0) -> list[bytes]:
        entries = self.game.entries[first : self.summary.length]
        return [msgspec.json.encode(with_seating(entry, _unnamed)) for entry in entries]

    def copy(self) -> Game:
        """The game as it was then, whatever has been done to it since."""
        game = self.game
        return Game(game.id, game.seed, self.setup, game.entries[: self.summary.length])


class Changes(NamedTuple):
    """What one commit writes."""

    games: list[Snapshot]
    people: list[Person]


def personal(holder: Seat | Person) -> dict[str, Any]:
    """The settings that follow a person from game to game."""
    return {field: getattr(holder, field) for field in PERSONAL}


def decoded(line: bytes) -> Entry:
    return _entries.decode(line)


def is_same_entry(one: bytes, other: bytes) -> bool:
    """Compare two lines by their meaning, since one may spell out a default."""
    try:
        return one == other or decoded(one) == decoded(other)
    except msgspec.DecodeError:
        return False


def seats_of(game: Game) -> Iterator[Seat]:
    """Everyone who has a seat, and then everyone who has had one."""
    yield from game.setup.seats
    for seating in [entry.seating for entry in game.entries if entry.seating]:
        yield from filter(None, (seating.after, seating.before))


def with_seats(setup: Setup, change: Callable[[Seat], Seat]) -> Setup:
    return replace(setup, seats=tuple(map(change, setup.seats)))


def with_seating(entry: Entry, change: Callable[[Seat], Seat]) -> Entry:
    if not (old := entry.seating):
        return entry
    return replace(entry, seating=Seating(old.before and change(old.before), change(old.after)))


def _feats(game: Game, at_the_win: Setup) -> Feats:
    """Nothing if the pawns were never followed, so that such a game lowers nobody's average."""
    if game.state.phase != "over":
        return {}
    tallies, feats = statistics(game).tallies, {}
    if not any(tally["spaces"] for tally in tallies.values()):
        return {}
    for colour, tally in tallies.items():
        seat = (at_the_win if colour in game.state.winners else game.setup).seat(colour)
        if seat.person_id and not seat.level:
            feats[seat.person_id] = {feat: tally[feat] for feat in FEATS if tally[feat]}
    return feats


def _unnamed(seat: Seat) -> Seat:
    return replace(seat, name="") if seat.person_id else seat


def _ids(*seats: Seat) -> tuple[str, ...]:
    return tuple(dict.fromkeys(seat.person_id for seat in seats if seat.person_id))
