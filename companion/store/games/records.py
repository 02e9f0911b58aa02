"""What is stored of a game and of a person."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.notes import Notes
from companion.person import Known, known_by
from companion.rules.game import Entry, Game
from companion.rules.seats import Seat, Seating, Setup
from companion.store.games.results import Player, Result, players_of, result_of, tables_of

# As many characters of a game's id as people need to tell it from the others.
SHORT_ID = 8
_entries = msgspec.json.Decoder(Entry)


class Person(Known, frozen=True):
    """The only place where a name is stored. Games refer to it by its id."""

    id: str
    name: str
    # After a merge, the person who has this one's games.
    same_as: str = ""
    # Rises with each change, so that of two copies the later one is kept.
    revision: int = 0


class Summary(Struct, frozen=True, array_like=True, gc=False):
    """All of a game but its log, with its result."""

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
    cards: int = 0
    # Those who have the seats now.
    seated: tuple[Player, ...] = ()
    # The ids of the people who sat together, for each way in which the seats have been taken.
    tables: tuple[tuple[str, ...], ...] = ()
    # The ids of everyone in the log, even if their seat was given away or undone.
    mentioned: tuple[str, ...] = ()
    # As `Setup.carried`.
    carried: dict[str, int] = {}
    result: Result | None = None
    # A result that Undo has taken back, and that Redo would bring again.
    taken_back: Result | None = None
    notes: Notes = Notes()

    @property
    def players(self) -> tuple[Player, ...]:
        """Who played, if the game has been won, and otherwise who is playing."""
        return self.result.players if self.result else self.seated

    def is_same_game(self, other: "Summary") -> bool:
        """Whether nothing has been played or changed from one to the other."""
        is_as_far = (self.length, self.notes) == (other.length, other.notes)
        return is_as_far and self.read_setup() == other.read_setup()

    def read_setup(self) -> Setup:
        return msgspec.json.decode(self.setup, type=Setup)


class Index(NamedTuple):
    """Everything that is stored but the logs, by id."""

    games: dict[str, Summary]
    people: dict[str, Person]
    # The latest place that a result has had, even in a game that has since been deleted.
    last_place: int = 0


class Record(NamedTuple):
    """A whole game, with a line of JSON for each entry of its log."""

    summary: Summary
    lines: list[bytes]

    def game(self) -> Game:
        """Decode it, with no names yet. Raises `msgspec.DecodeError` if it has newer fields."""
        summary, entries = self.summary, map(decoded, self.lines)
        return Game(summary.id, summary.seed, summary.read_setup(), entries, summary.notes)


class Snapshot(NamedTuple):
    """A game as it is now, for another thread to write later. Its log only ever grows."""

    game: Game
    setup: Setup
    # With no result and no commit number, which depend on what is stored.
    summary: Summary
    is_won: bool
    # By the system's clock, in milliseconds.
    taken_at: int

    @classmethod
    def of(cls, game: Game) -> "Snapshot":
        setup = game.setup
        tables = (_ids(seat for seat in table if not seat.is_robot) for table in tables_of(game))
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
            cards=game.state.draws,
            seated=players_of(game),
            tables=tuple(dict.fromkeys(tables)),
            mentioned=_ids(seats_of(game)),
            carried=setup.carried,
            notes=game.notes,
        )
        return cls(game, setup, summary, bool(game.state.winners), int(time.time() * 1000))

    def to_store(self, stored: Summary | None, commit_number: int, place: int) -> Summary:
        """The summary that follows the `stored` one. A new result is given `place`."""
        earlier = (stored.result or stored.taken_back) if stored else None
        result = result_of(self.copy(), earlier, place) if self.is_won else None
        return replace(
            self.summary,
            origin=(stored or self.summary).origin,
            commit_number=commit_number,
            result=result,
            taken_back=None if result else earlier,
        )

    def lines(self, first: int = 0) -> list[bytes]:
        entries = self.game.entries[first : self.summary.length]
        return [msgspec.json.encode(with_seating(entry, _unnamed)) for entry in entries]

    def copy(self) -> Game:
        """The game as it was then, whatever has been done to it since."""
        game, summary = self.game, self.summary
        return Game(game.id, game.seed, self.setup, game.entries[: summary.length], summary.notes)


class Changes(NamedTuple):
    """What one commit writes."""

    games: list[Snapshot]
    people: list[Person]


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
    before = change(old.before) if old.before else None
    return replace(entry, seating=Seating(before, change(old.after)))


def _unnamed(seat: Seat) -> Seat:
    return replace(seat, name="", **known_by(None)) if seat.person_id else seat


def _ids(seats: Iterable[Seat]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(seat.person_id for seat in seats if seat.person_id))
