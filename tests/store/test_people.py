"""Wins and totals follow the person and the series, whatever the family does."""

import tempfile
from collections import Counter
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.editions.edits import in_section
from companion.editions.model import COLOURS
from companion.rules.points import score
from companion.rules.seats import Seat
from companion.store.config.settings import SettingsFile
from companion.store.games.game_store import GameStore
from companion.store.games.saved_games import SavedGames
from companion.table import commands
from companion.table.background_jobs import BackgroundJobs
from companion.table.command_handler import CommandHandler
from companion.table.table import Table
from companion.table.timing import INSTANT
from companion.ui.drafts.new_game import NewGame
from tests.support.clock import FakeClock
from tests.support.points import put_home

EDITION = in_section(built_in("classic"), "rules", play_on=True)
NAMES = ("Maya", "Sam", "Ann", "Anm", "Gran", "Zoé")
picks = st.randoms(use_true_random=False)


@dataclass
class Sheet:
    """A game as the family would note it on paper, by name."""

    series: int
    seats: dict
    winner: str | None = None
    scores: dict = field(default_factory=dict)
    is_won: bool = False

    @property
    def players(self):
        scorers = (name for name, points in self.scores.items() if points)
        return {*self.seats.values(), self.winner, *scorers} - {None}


class Evenings(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.parts = tempfile.TemporaryDirectory(), ExitStack()
        self.sheets, self.series = {}, 0
        self.switch_on()

    def switch_on(self):
        self.parts.close()
        folder = Path(self.folder.name)
        self.store = self.parts.enter_context(closing(GameStore(folder)))
        clock = FakeClock(lambda: (jobs.wait(), self.store.writer.wait()))
        jobs = self.parts.enter_context(closing(BackgroundJobs(clock)))
        self.table = Table(self.store, clock, INSTANT)
        settings = self.parts.enter_context(closing(SettingsFile(folder)))
        self.handler = CommandHandler(self.table, settings, jobs)

    def teardown(self):
        self.parts.close()
        self.folder.cleanup()

    def send(self, command):
        replies = []
        self.handler.send(command, replies.append)
        self.table.clock.advance(1)
        return replies == [commands.Accepted()]

    @property
    def game(self):
        return self.table.game

    @property
    def sheet(self):
        return self.sheets[self.game.id]

    @property
    def known(self):
        return sorted({name for sheet in self.sheets.values() for name in sheet.players})

    def id_of(self, name):
        [person] = self.store.people().called(name)
        return person.id

    def replace_name(self, old, new):
        for sheet in self.sheets.values():
            sheet.seats = {c: new if name == old else name for c, name in sheet.seats.items()}
            sheet.winner = new if sheet.winner == old else sheet.winner
            sheet.scores = {new if name == old else name: n for name, n in sheet.scores.items()}

    @initialize(dice=picks)
    def first_game(self, dice):
        self.begin(dice, in_series=False)

    @rule(dice=picks, in_series=st.booleans())
    def begin(self, dice, in_series):
        """Anyone sits anywhere, as after "Change players" or "New game"."""
        count = dice.randint(2, 4)
        seats = dict(zip(dice.sample(COLOURS, count), dice.sample(NAMES, count), strict=True))
        draft = NewGame.rematch(self.game) if in_series else NewGame.like(self.game, EDITION)
        self.series += not in_series
        series = self.sheet.series if in_series else self.series
        draft.ways = replace(draft.ways, for_points=dice.random() < 0.8)
        kept = {seat.colour: seat for seat in draft.people if seats.get(seat.colour) == seat.name}
        draft.seats = {each: kept.get(each) or Seat(each, name) for each, name in seats.items()}
        draft.first = next(iter(seats))
        assert self.send(commands.StartGame(EDITION, draft.setup()))
        self.sheets[self.game.id] = Sheet(series, seats)

    @rule()
    def play_again(self):
        seats, series = {c: self.sheet.seats[c] for c in self.game.state.pawns}, self.sheet.series
        assert self.send(commands.StartGame(EDITION, NewGame.rematch(self.game).setup()))
        self.sheets[self.game.id] = Sheet(series, seats)

    @precondition(lambda self: not self.sheet.is_won)
    @rule(dice=picks)
    def win(self, dice):
        colour, sheet = dice.choice(self.game.state.active), self.sheet
        self.table.amend(lambda game: put_home(game, colour))
        self.table.clock.advance(1)
        sheet.is_won = True
        sheet.winner = None if self.game.setup.seat(colour).level else sheet.seats[colour]
        scores = score(self.game.state.pawns, colour) if self.game.setup.for_points else {}
        sheet.scores = {sheet.seats[colour]: points for colour, points in scores.items()}

    @rule(dice=picks)
    def leave_or_return(self, dice):
        seat = dice.choice(self.game.setup.seats)
        is_here = seat.colour in self.game.state.pawns
        self.send(commands.Leave(seat.colour) if is_here else commands.Reseat(seat))

    @rule(dice=picks)
    def hand_a_seat_to_the_robot(self, dice):
        seat = self.game.setup.seat(dice.choice(list(self.game.state.pawns)))
        self.send(commands.Reseat(replace(seat, level=None if seat.level else "easy")))

    @rule(dice=picks)
    def someone_else_takes_a_seat(self, dice):
        name = dice.choice([each for each in NAMES if each not in self.sheet.seats.values()])
        seat = self.game.setup.seat(dice.choice(list(self.game.state.pawns)))
        if self.send(commands.Reseat(replace(seat, name=name, person_id="", level=None))):
            self.sheet.seats[seat.colour] = name

    @precondition(lambda self: len(self.known) < len(NAMES))
    @rule(dice=picks)
    def rename(self, dice):
        old, new = dice.choice(self.known), dice.choice(sorted({*NAMES} - {*self.known}))
        assert self.send(commands.RenamePerson(self.id_of(old), new))
        self.replace_name(old, new)

    @rule(dice=picks)
    def merge(self, dice):
        one, other = dice.sample(self.known, 2)
        have_met = any({one, other} <= sheet.players for sheet in self.sheets.values())
        assert self.send(commands.MergePeople(self.id_of(one), self.id_of(other))) != have_met
        if not have_met:
            self.replace_name(one, other)

    @rule(dice=picks, restart=st.booleans())
    def open_an_old_game(self, dice, restart):
        before = self.store.index()
        if restart:
            self.switch_on()
        assert self.send(commands.CarryOn(self.store.load(dice.choice(list(self.sheets)))))
        assert self.store.index() == before

    @precondition(lambda self: len(self.sheets) > 1)
    @rule(dice=picks)
    def delete_another_game(self, dice):
        game_id = dice.choice([id for id in self.sheets if id != self.game.id])
        assert self.send(commands.DeleteGame(game_id))
        del self.sheets[game_id]

    @invariant()
    def every_figure_equals_one_worked_out_afresh(self):
        sheets = list(self.sheets.values())
        games = Counter(name for sheet in sheets for name in sheet.players)
        wins = Counter(sheet.winner for sheet in sheets)
        with closing(SavedGames(self.store.folder)) as saved:
            people = saved.people()
            tallies = sorted((t.person.name, t.games, t.wins) for t in people.tallies.values())
            assert tallies == sorted((name, games[name], wins[name]) for name in games)
            for at, (game_id, sheet) in enumerate(self.sheets.items()):
                game = saved.load(game_id)
                assert {seat.colour: seat.name for seat in game.setup.seats} == sheet.seats
                for so_far, rounds in ((True, sheets[: at + 1]), (False, sheets)):
                    series = [each for each in rounds if each.series == sheet.series]
                    assert people.totals(game, so_far=so_far) == {
                        colour: sum(each.scores.get(sheet.seats[colour], 0) for each in series)
                        for colour in game.state.pawns
                    }
        assert {seat.colour: seat.name for seat in self.game.setup.seats} == self.sheet.seats


TestEvenings = Evenings.TestCase
TestEvenings.settings = settings(max_examples=60, stateful_step_count=40)
