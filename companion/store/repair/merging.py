"""Gathers the games of several databases into one. Each game is taken whole from one of them."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import count

import msgspec
from msgspec.structs import replace

from companion.rules.game import Entry, Game
from companion.rules.position import check_position, differences
from companion.rules.seats import Seat, Setup
from companion.store.games.database import Database
from companion.store.games.records import Person, Record, Snapshot, Summary, decoded, is_same_entry
from companion.store.games.results import in_the_place_of


class Merger:
    """Builds a database in memory. Of two games that are alike, the one added first stays."""

    def __init__(self) -> None:
        self.database = Database()
        # The games that were found with two histories, and those that were found whole nowhere.
        self.diverged: set[str] = set()
        self.incomplete: set[str] = set()
        self._histories: dict[str, list[str]] = defaultdict(list)
        self._people: dict[str, Person] = {}

    def add_all(
        self,
        sources: Sequence[Database],
        progress: Callable[[float], None] = lambda _share: None,
        in_hand: Iterable[Record] = (),
    ) -> None:
        """Add every game and person. A game `in_hand` stands in for copies that are damaged."""
        indexes = [source.index() for source in sources]
        for index in indexes:
            self.add_people(index.people.values())
            self.database.save_last_place(index.last_place)
        # A damaged table may hide a game that its log, or another copy, still leads to.
        logs = (each for source in sources for (each,) in source.query("SELECT id FROM logs"))
        ids = [*(id for index in indexes for id in index.games), *logs]
        ids = [id for id in dict.fromkeys(ids) if isinstance(id, str) and id]
        whole, steps = set(), count()
        for source in sources:
            for id in ids:
                progress(next(steps) / len(ids) / len(sources))
                if record := source.record(id):
                    self.add(record)
                    whole.add(id)
            source.check_structure()
        for record in in_hand:
            if record.summary.id in ids:
                self.add(record)
        for id in (id for id in ids if id not in whole and not self.database.summary(id)):
            remains = [(source.lines(id), source.summary(id)) for source in sources]
            lines, summary = max(remains, key=lambda each: (0 in each[0], max(each[0], default=0)))
            if lines or any(id in index.games for index in indexes):
                self.incomplete.add(id)
            with suppress(msgspec.DecodeError):
                entries = {number: decoded(line) for number, line in lines.items()}
                seed, setup = (summary.seed, summary.read_setup()) if summary else (id, None)
                if game := salvaged(id, seed, setup, entries):
                    game.notes = summary.notes if summary else game.notes
                    self.add_game(game, summary.commit_number if summary else 0, summary)

    def add_people(self, people: Iterable[Person]) -> None:
        for person in people:
            if person.id not in self._people or person.revision > self._people[person.id].revision:
                self._people[person.id] = person
                self.database.save_person(person)

    def add_game(self, game: Game, commit_number: int, stored: Summary | None = None) -> None:
        """Add a game. With no `stored` result, only the order of saving gives its place."""
        snapshot = Snapshot.of(game)
        summary = snapshot.to_store(stored, commit_number, place=commit_number)
        self.add(Record(summary, snapshot.lines()))

    def add(self, record: Record) -> None:
        """Keep the longer log if one continues the other, and otherwise both, as two games."""
        new, histories = record.summary, self._histories[record.summary.origin]
        for id in histories:
            if self.database.summary(id) == replace(new, id=id):
                return
            kept = self.database.record(id)
            if kept and all(map(is_same_entry, kept.lines, record.lines)):
                self._keep_the_further(kept, record)
                return
        if self.database.summary(new.id):
            self.diverged.add(new.id)
            digest = hashlib.sha256(b"".join([new.id.encode(), *record.lines]))
            new = replace(new, id=digest.hexdigest()[:32])
        histories.append(new.id)
        self.database.save_record(Record(new, record.lines))

    def _keep_the_further(self, kept: Record, other: Record) -> None:
        old, new = kept.summary, other.summary
        is_further = (new.length, new.commit_number) > (old.length, old.commit_number)
        summary, lines = other if is_further else kept
        if is_further:
            latest = max(new.commit_number, old.commit_number)
            summary = replace(new, id=old.id, commit_number=latest)
        summary = _as_first_won(summary, old if is_further else new)
        if summary != old:
            self.database.save_record(Record(summary, lines))


def _as_first_won(game: Summary, other: Summary) -> Summary:
    """Two boxes may have played out one game alike. It was won when the first of them did."""
    ours, theirs = game.result or game.taken_back, other.result or other.taken_back
    if not ours or not theirs or ours.place <= theirs.place:
        return game
    first = theirs if ours.ending == theirs.ending else in_the_place_of(theirs, ours)
    return replace(game, result=first) if game.result else replace(game, taken_back=first)


def salvaged(
    game_id: str, seed: str, setup: Setup | None, entries: dict[int, Entry]
) -> Game | None:
    """Rebuild a log up to its first gap, and add its last readable position as a correction."""
    game = None
    try:
        colours = dict.fromkeys(each for entry in entries.values() for each in entry.state.pawns)
        setup = setup or Setup(tuple(map(Seat, colours)), entries[0].state.turn)
        gap = next(number for number in count(1) if number not in entries)
        game = Game(game_id, seed, setup, [entries[number] for number in range(gap)])
        latest = entries[max(entries)].state
        if max(entries) < gap or any(entry.edition for at, entry in entries.items() if at > gap):
            return game
        check_position(game.board, latest.pawns)  # an entry that changed the board may be lost
        steps = differences(game.state.pawns, latest.pawns)
        correction = Entry("correction", latest, game.head, True, steps)
        return Game(game_id, seed, setup, [*game.entries, correction])
    except MemoryError:
        raise
    except Exception:  # whatever is wrong with this game, the others are still to come
        return game
