"""What a family would note on paper as they play, and the figures that follow from it.

Only the rules of the game are consulted. Ids are mere labels, and `when` is the true time.
"""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from msgspec import structs

from companion.rules.game import Entry, Game
from companion.rules.points import score
from companion.rules.seats import Seat, Setup
from companion.rules.statistics import statistics
from companion.store.games.records import with_seating
from companion.words.family_records import BESTS, COMEBACK
from companion.words.stickers import KINDS

FEATS = {each.tally for each in (COMEBACK, *BESTS, *KINDS)}


class Holder(NamedTuple):
    """A seat that is handed to the robot is kept for its person, who may take it back."""

    person: str
    is_robot: bool = False


@dataclass(frozen=True)
class Moment:
    """A game as it stood after one thing had happened."""

    # What led here, without anything that was undone.
    story: tuple[Entry, ...]
    seats: dict
    # The people at the table, by colour, at the start and at each card.
    earlier_tables: tuple[dict, ...] = ()
    ending: "Ending | None" = None
    # While a correction would still be part of the ending, the story that it would follow.
    open_ending: tuple[Entry, ...] = ()

    @property
    def state(self):
        return self.story[-1].state

    @property
    def players(self):
        """By colour, leavers too."""
        return {colour: each.person for colour, each in self.seats.items() if not each.is_robot}

    @property
    def table(self):
        return {colour: who for colour, who in self.players.items() if colour in self.state.pawns}

    @property
    def tables(self):
        return (*self.earlier_tables, self.table)

    @property
    def race(self):
        return self.state.draws, set(self.state.finished), set(self.state.pawns)

    def side(self, colour):
        return next((team for team in self.state.teams if colour in team), (colour,))


class Ending(NamedTuple):
    moment: Moment
    points: dict
    feats: dict


class Line(NamedTuple):
    entry: Entry
    moment: Moment
    when: int


def unnamed(entry):
    return with_seating(entry, lambda seat: structs.replace(seat, name="", animal=None))


@dataclass(frozen=True)
class Sheet:
    """One history of one game."""

    origin: str
    series: str
    round: int
    for_points: bool
    lines: tuple[Line, ...] = ()

    @property
    def now(self):
        return self.lines[-1].moment

    @property
    def log(self):
        return [line.entry for line in self.lines]

    @property
    def mentioned(self):
        return {each.person for line in self.lines for each in line.moment.seats.values()}

    def noting(self, entry, seats, when):
        if entry.kind in ("undo", "redo"):
            moment = self.lines[entry.parent].moment
        else:
            moment = self._after(entry, seats)
        return replace(self, lines=(*self.lines, Line(unnamed(entry), moment, when)))

    def times(self):
        """When it was won, and when its ending last changed."""
        won, changed, earlier = math.inf, 0, None
        for entry, moment, when in self.lines:
            if moment.ending and moment.ending is not earlier:
                is_new = entry.kind not in ("undo", "redo")
                if not earlier or (is_new and _cards(moment.ending) > _cards(earlier)):
                    won = when
                changed, earlier = when, moment.ending
        return (won, changed) if self.now.ending else (math.inf, 0)

    def joined_with(self, other):
        """The longer, if one continues the other. What both did happened when the first did it."""
        short, long = sorted((self, other), key=lambda sheet: len(sheet.lines))
        if long.log[: len(short.lines)] != short.log:
            return None
        pairs = zip(long.lines, short.lines, strict=False)
        shared = [line._replace(when=min(line.when, same.when)) for line, same in pairs]
        return replace(long, lines=(*shared, *long.lines[len(shared) :]))

    def _after(self, entry, seats):
        before = self.now if self.lines else Moment((), seats)
        now = Moment((*before.story, entry), seats, before.earlier_tables)
        if entry.kind in ("start", "draw"):
            now = replace(now, earlier_tables=now.tables)
        if not now.state.winners:
            return now
        if set(now.state.winners) != set(before.state.winners):
            return replace(now, ending=self._ending(now), open_ending=now.story)
        ending = before.ending
        if not before.open_ending or now.race != before.race:
            return replace(now, ending=ending)
        story = before.open_ending if entry.kind == "seat" else (*before.open_ending, entry)
        if entry.kind == "correction":
            ending = self._ending(replace(ending.moment, story=story))
        return replace(now, ending=ending, open_ending=story)

    def _ending(self, moment):
        state, points = moment.state, {}
        if self.for_points:
            scores = [score(state.pawns, winner) for winner in state.winners]
            points = {colour: max(each[colour] for each in scores) for colour in state.pawns}
        start, *rest = moment.story
        entries = [start, *(structs.replace(each, parent=at) for at, each in enumerate(rest))]
        setup = Setup(tuple(map(Seat, moment.seats)), start.state.turn)
        tallies = statistics(Game("", "", setup, entries)).tallies
        if not any(tally["spaces"] for tally in tallies.values()):
            return Ending(moment, points, {})
        feats = {
            colour: Counter({feat: tally[feat] for feat in FEATS if tally[feat]})
            for colour, tally in tallies.items()
        }
        return Ending(moment, points, feats)


def _cards(ending):
    return ending.moment.state.draws


class Part(NamedTuple):
    """One person's part in one game."""

    is_over: bool
    has_won: bool
    is_against_people: bool
    feats: Counter | None
    # Those whom they beat, or who beat them.
    rivals: list


@dataclass
class Book:
    """All that one box should know."""

    sheets: list = field(default_factory=list)
    names: dict = field(default_factory=dict)
    same_as: dict = field(default_factory=dict)

    def copy(self):
        return Book(list(self.sheets), dict(self.names), dict(self.same_as))

    def who(self, person):
        while person in self.same_as:
            person = self.same_as[person]
        return person

    @property
    def people(self):
        return [person for person in self.names if person not in self.same_as]

    def called(self, name):
        return [each for each in self.people if self.names[each].lower() == name.lower()]

    def have_met(self, one, other):
        tables = (table for sheet in self.sheets for table in sheet.now.tables)
        return any({one, other} <= set(map(self.who, table.values())) for table in tables)

    def next_round(self, series):
        return 1 + max((each.round for each in self.sheets if each.series == series), default=0)

    def delete(self, at):
        del self.sheets[at]
        staying = {self.who(person) for sheet in self.sheets for person in sheet.mentioned}
        self.names = {each: name for each, name in self.names.items() if self.who(each) in staying}
        self.same_as = {each: to for each, to in self.same_as.items() if each in self.names}

    def restore(self, backup):
        for person, name in backup.names.items():
            if person not in self.names:
                self.names[person] = name
                if person in backup.same_as:
                    self.same_as[person] = backup.same_as[person]
        for theirs in backup.sheets:
            for at, ours in enumerate(self.sheets):
                if ours.origin == theirs.origin and (joined := ours.joined_with(theirs)):
                    self.sheets[at] = joined
                    break
            else:
                self.sheets.append(theirs)

    def may_count(self, sheet):
        """Whether no other history of that game comes before it."""

        def precedence(history):
            won, changed = history.times()
            return won, -changed

        histories = (each for each in self.sheets if each.origin == sheet.origin)
        return precedence(sheet) == min(map(precedence, histories))

    def figures(self, counted):
        """Each person's line of wins and records."""
        parts = defaultdict(list)
        for sheet in sorted(counted, key=Sheet.times):
            if sheet.now.ending or sheet.now.state.draws:
                for person, part in self._parts_in(sheet):
                    parts[person].append(part)
        return {each: {"name": self.names[each], **_figures(parts[each])} for each in self.people}

    def totals(self, sheet, counted, *, so_far):
        """The points in the series of each person at the table, by colour."""
        rounds = [
            each
            for each in counted
            if each.series == sheet.series and each.origin != sheet.origin
            if not so_far or each.round <= sheet.round
        ]
        points = Counter()
        for ending in filter(None, (each.now.ending for each in (sheet, *rounds))):
            for colour, scored in ending.points.items():
                points[self.who(ending.moment.players[colour])] += scored
        return {colour: points[self.who(person)] for colour, person in sheet.now.table.items()}

    def _parts_in(self, sheet):
        ending = sheet.now.ending
        moment = ending.moment if ending else sheet.now
        state, colours = moment.state, defaultdict(list)
        for colour, person in moment.players.items():
            colours[self.who(person)].append(colour)
        # Of someone's two seats, the one that won speaks for them, or else one still at the table.
        main = {
            person: max(reversed(theirs), key=lambda c: (c in state.winners, c in state.pawns))
            for person, theirs in colours.items()
        }
        seated = {(moment.side(c), who) for table in moment.tables for c, who in table.items()}
        for person, colour in main.items():
            has_won = colour in state.winners
            rivals = [
                rival
                for rival, other in main.items()
                if moment.side(other) != moment.side(colour) and (other in state.winners) != has_won
            ]
            is_against_people = any(
                side != moment.side(colour) and who != moment.players[colour]
                for side, who in seated
            )
            feats = ending.feats.get(colour) if ending else None
            yield person, Part(bool(ending), has_won, is_against_people, feats, rivals)


def _figures(parts):
    apart = [each for each in parts if not each.is_against_people]
    family = [each for each in parts if each.is_against_people and each.is_over]
    runs = [(won, len(list(run))) for won, run in groupby(each.has_won for each in family)]
    is_winning, running = runs[-1] if runs else (False, 0)
    feats = [each.feats for each in family if each.feats is not None]
    beat = Counter(rival for each in family if each.has_won for rival in each.rivals)
    lost_to = Counter(rival for each in family if not each.has_won for rival in each.rivals)
    return {
        "games": len(parts),
        "wins": sum(each.has_won for each in parts),
        "robot games": len(apart),
        "robot wins": sum(each.has_won for each in apart),
        "robot losses": sum(each.is_over and not each.has_won for each in apart),
        "family games": len(family),
        "family wins": sum(each.has_won for each in family),
        "streak": running if is_winning else 0,
        "losses running": 0 if is_winning else running,
        "longest streak": max((length for won, length in runs if won), default=0),
        "head to head": {rival: (beat[rival], lost_to[rival]) for rival in beat + lost_to},
        "games with feats": len(feats),
        "feats": dict(sum(feats, Counter())),
        "best feats": {feat: max(each[feat] for each in feats) for feat in set().union(*feats)},
    }
