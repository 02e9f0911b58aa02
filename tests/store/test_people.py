"""Wins, points, streaks and records are those of a paper score sheet, whatever the family does.

SORRY_FUZZ sets how many runs of evenings are tried. With it, a failing run is also shortened,
which takes minutes.
"""

import math
import os
import tempfile
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import Phase, currently_in_test_context, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.editions.edits import in_section
from companion.editions.model import COLOURS
from companion.rules.board import HOME, START
from companion.rules.seats import Seat
from companion.store.backup import read_backup, write_backup
from companion.store.family_board import losses_running, members, wins_running
from companion.store.games.saved_games import SavedGames
from companion.table import chance, commands
from companion.ui.drafts.new_game import NewGame
from tests.store.score_sheet import Book, Holder, Sheet, unnamed
from tests.support.bare_table import BareTable
from tests.support.games import advance

CLASSIC = built_in("classic")
PLAY_ON = in_section(CLASSIC, "rules", play_on=True)
NAMES = ("Maya", "Sam", "Ann", "Anm", "Zoé")
# The seconds by which each kind of clock may move from one command to the next.
CLOCKS = {"right": (60,), "stopped": (0,), "wild": (-86_400, -60, 0, 60, 3_600)}
picks = st.binary(min_size=8, max_size=8).map(Random)


class Box:
    """A data folder with the real table on it, and the book that says what it should hold."""

    def __init__(self, folder):
        self.folder, self.parts, self.starts = folder, ExitStack(), 0
        # The game's id for each of the book's sheets.
        self.book, self.ids = Book(), []
        folder.mkdir()
        self.switch_on()

    def switch_on(self):
        self.parts.close()
        self.starts += 1
        bare = self.parts.enter_context(closing(BareTable(self.folder, seed=self.starts)))
        self.store, self.table, self.handler = bare.store, bare.table, bare.handler
        self.clock = bare.clock

    def send(self, command):
        """The reply, if it is accepted."""
        replies = []
        self.handler.send(command, replies.append)
        self.clock.advance(1)
        [reply] = replies
        return reply if isinstance(reply, commands.Accepted) else None

    def open(self, game_id):
        before = self.store.index()
        assert self.send(commands.CarryOn(self.store.load(game_id)))
        old, new = before.games[game_id], self.store.index().games[game_id]
        if new.notes.on_show and not old.notes.on_show:  # its pawn may now be moved
            notes = replace(old.notes, on_show=new.notes.on_show)
            noted = replace(old, notes=notes, commit_number=new.commit_number)
            before = before._replace(games=before.games | {game_id: noted})
        assert self.store.index() == before

    def find_the_sheets(self):
        """Each history is there exactly once, under whatever id a restore has given it."""
        games = self.store.index().games
        logs = {id: list(map(unnamed, self.store.load(id).entries)) for id in games}
        self.ids = []
        for sheet in self.book.sheets:
            [id] = (id for id in games if (games[id].origin, logs[id]) == (sheet.origin, sheet.log))
            self.ids.append(id)

    def check(self):
        book, sheets = self.book, dict(zip(self.ids, self.book.sheets, strict=True))
        people = self.store.people()
        assert sorted(game.id for game in people.games) == sorted(self.ids)
        # Where the rules leave a tie between two histories, either may count.
        counted = [sheet for id, sheet in sheets.items() if people.counts(id)]
        assert sorted(each.origin for each in counted) == sorted(histories_in(book))
        assert all(map(book.may_count, counted))
        board, expected = board_of(people), book.figures(counted)
        assert set(board) == set(people.tallies) == set(expected)
        for person, figures in expected.items():
            assert board[person] == figures
        for id, sheet in sheets.items():
            game, table = self.store.load(id), sheet.now.table
            for colour, person in table.items():
                assert game.setup.seat(colour).name == book.names[book.who(person)]
            for so_far in (True, False):
                totals = people.totals(game, so_far=so_far)
                theirs = {colour: totals[colour] for colour in table}
                assert theirs == book.totals(sheet, counted, so_far=so_far)


def histories_in(book):
    return Counter(sheet.origin for sheet in book.sheets)


def board_of(people):
    board = {}
    for member in members(people):
        person, tally, career = member.person, member.tally, member.career
        assert wins_running(people, person.id) == member.streak
        board[person.id] = {
            "name": person.name,
            "games": tally.games,
            "wins": tally.wins,
            "robot games": tally.robot_games,
            "robot wins": tally.robot_wins,
            "robot losses": member.robot_losses,
            "family games": career.games,
            "family wins": career.wins,
            "streak": member.streak,
            "losses running": losses_running(people, person.id),
            "longest streak": career.longest_streak,
            "head to head": {each.rival.id: (each.wins, each.losses) for each in member.rivalries},
            "games with feats": career.counted,
            "feats": dict(career.totals),
            "best feats": dict(career.bests),
        }
    return board


class Evenings(RuleBasedStateMachine):
    def __init__(self, clock):
        super().__init__()
        self.parts, self.clock = ExitStack(), clock
        self.folder = Path(self.parts.enter_context(tempfile.TemporaryDirectory()))
        self.when, self.shown_time, self.drift = 0, 1_800_000_000, Random(0)
        time = SimpleNamespace(time=lambda: self.shown_time)
        self.parts.enter_context(patch("companion.store.games.records.time", time))
        ids = Random(0)
        for maker in ("companion.table.chance.new_game_id", "companion.store.people._new_id"):
            self.parts.enter_context(patch(maker, lambda: ids.randbytes(16).hex()))
        self.box, self.other = Box(self.folder / "one"), Box(self.folder / "two")
        self.parts.push(self.box.parts)
        self.parts.push(self.other.parts)
        self.backups, self.diary = [], []

    def teardown(self):
        if currently_in_test_context():
            note("\n".join(f"# {line}" for line in self.diary))
        self.parts.close()

    @property
    def book(self):
        return self.box.book

    @property
    def game(self):
        return self.box.table.game

    @property
    def sheet(self):
        return self.book.sheets[self.box.ids.index(self.game.id)]

    def tick(self, what):
        self.diary.append(f"box {self.box.folder.name}: {what}")
        self.when += 1
        self.shown_time += self.drift.choice(CLOCKS[self.clock])

    def write_down(self, seats=None):
        """Whatever has happened at the table since the last time."""
        sheet = self.sheet
        for entry in self.game.entries[len(sheet.lines) :]:
            sheet = sheet.noting(entry, seats or sheet.now.seats, self.when)
        self.book.sheets[self.box.ids.index(self.game.id)] = sheet

    def do(self, command):
        self.tick(command)
        reply = self.box.send(command)
        self.write_down()
        return reply

    def play(self, what, change):
        self.tick(what)
        self.box.table.amend(change)
        self.box.clock.advance(1)
        self.write_down()

    def holder_of(self, asked):
        """Who has got the seat that was asked for. A known name is that person."""
        book, person = self.book, self.game.setup.seat(asked.colour).person_id
        if asked.person_id or asked.level:
            assert book.who(person) == book.who(asked.person_id)
        elif known := book.called(asked.name):
            assert person in known
        else:
            assert person not in ("", *book.names)
            book.names[person] = asked.name
        return Holder(person, bool(asked.level))

    def start(self, draft, series=None):
        setup = draft.setup()
        players = {seat.colour: "robot" if seat.level else seat.name for seat in setup.seats}
        ways = [way for way in ("for_points", "just_deal", "teams") if getattr(setup, way)]
        self.tick(f"start {players} {ways}, play on: {draft.edition.rules.play_on}")
        assert self.box.send(commands.StartGame(draft.edition, setup))
        id = self.game.id
        series = series or id
        self.book.sheets.append(Sheet(id, series, self.book.next_round(series), setup.for_points))
        self.box.ids.append(id)
        self.write_down({seat.colour: self.holder_of(seat) for seat in setup.seats})

    def reseat(self, seat):
        self.tick(f"{seat.colour} goes to {'the robot' if seat.level else seat.name}")
        if self.box.send(commands.Reseat(seat)):
            self.write_down(self.sheet.now.seats | {seat.colour: self.holder_of(seat)})

    def correct(self, dice, home):
        """Those colours have every pawn Home, and each of the others has fewer."""
        state, count, pawns = self.game.state, self.game.edition.pawns, {}
        for colour in state.pawns:
            done = count if colour in home else dice.randrange(count)
            pawns[colour] = (HOME,) * done + (START,) * (count - done)
        self.do(commands.Correct(pawns, state.turn, state.tokens))

    def draw_and_move(self, dice):
        if self.game.state.tracked:
            self.play("a card or a move", lambda game: advance(game, dice))
        else:
            self.play("a card", lambda game: game.draw(chance.next_face(game)))

    def back_up(self):
        self.tick(f"backup {len(self.backups)}")
        path = self.folder / f"{len(self.backups)}.backup"
        write_backup(SavedGames(self.box.folder), path)
        self.backups.append((path, self.book.copy()))

    def restore(self, path, book):
        self.tick(f"restore {path.stem}")
        backup, before = read_backup(path), histories_in(self.book)
        with closing(backup.games):
            news = self.box.send(commands.Restore(backup)).news
        self.book.restore(book)
        self.box.find_the_sheets()
        after = histories_in(self.book)
        doubled = {origin for origin in after - before if after[origin] > 1}
        if any(message.id == "games.diverged" for message in news):
            assert doubled
        else:
            assert doubled.isdisjoint(before)
        if not self.game:
            self.box.open(self.box.ids[-1])

    def cross_over(self, *, with_a_backup):
        if with_a_backup:
            self.back_up()
        self.box, self.other = self.other, self.box
        if with_a_backup:
            self.restore(*self.backups[-1])

    @initialize(dice=picks)
    def first_evening(self, dice):
        self.new_game(dice)
        self.win(dice)
        self.play_again(dice)
        if self.clock == "right" and dice.random() < 0.2:
            self.cross_over(with_a_backup=False)
            self.new_game(dice)
        else:
            self.cross_over(with_a_backup=True)

    @rule(dice=picks)
    def something_happens(self, dice):
        """One rule, since Hypothesis would leave many out of each run, and they need to meet."""
        steps = [
            self.new_game,
            self.play_again,
            self.play_some_cards,
            self.win,
            self.win,
            self.play_a_last_round,
            self.correct_the_winner,
            self.correct_the_losers_pawns,
            self.win_and_go_on,
            self.undo_and_redo,
            self.leave_or_return,
            self.hand_over_or_take_back,
            self.hand_over_or_take_back,
            self.someone_takes_a_seat,
            self.change_colour,
            self.swap_seats,
            self.rename,
            self.join_two_people,
            self.open_an_old_game,
            self.delete_a_game,
            self.go_to_the_other_box,
            self.go_on_differently_on_both_boxes,
            self.go_on_differently_on_both_boxes,
            self.restore_an_old_backup,
        ]
        dice.choice(steps)(dice)

    def new_game(self, dice):
        """Anyone sits anywhere, as after "New game" or "Change players"."""
        in_series = self.game and dice.random() < 0.5
        draft = (
            NewGame.rematch(self.game) if in_series else NewGame(dice.choice([CLASSIC, PLAY_ON]))
        )
        count = dice.choice([2, 3, 3, 4])
        players = zip(dice.sample(COLOURS, count), dice.sample(NAMES, count), strict=True)
        draft.seats = {colour: Seat(colour, name) for colour, name in players}
        for colour in list(draft.seats)[dice.choice([1, 2, 4, 4, 4, 4]) :]:
            draft.put(Seat(colour, level="easy"))
        draft.ways = replace(
            draft.ways,
            for_points=dice.random() < 0.6,
            just_deal=dice.random() < 0.15,
            teams=dice.random() < 0.3,
        )
        self.start(draft, self.sheet.series if in_series else None)
        if dice.random() < 0.5:
            self.play_some_cards(dice)

    def play_again(self, dice):
        now, draft = self.sheet.now, NewGame.rematch(self.game)
        assert {seat.colour for seat in draft.people} == set(now.table)
        self.start(draft, self.sheet.series)
        if dice.random() < 0.5:
            self.win(dice)

    def play_some_cards(self, dice):
        def play_a_while(game):
            for _ in range(30):
                if game.state.phase != "over":
                    advance(game, dice)

        if self.game.state.tracked and dice.random() < 0.5:
            self.play("many cards", play_a_while)
        elif self.game.state.phase != "over":
            self.draw_and_move(dice)

    def win(self, dice):
        """If the game has been won and the rest play on, this is the next to finish."""
        state = self.game.state
        if state.phase == "over":
            return
        colour = dice.choice(state.active)
        if state.tracked:
            self.correct(dice, {*state.finished, *state.team_of(colour)})
        else:
            self.play(f"{colour} is said to have won", lambda game: game.declare(colour))

    def play_a_last_round(self, dice):
        """It is often tied, as few pawns have moved."""
        if self.game.state.tracked and self.do(commands.LastRound()):
            while self.game.state.phase != "over":
                self.draw_and_move(dice)

    def correct_the_winner(self, dice):
        state = self.game.state
        self.correct(dice, dice.choice([(), *map(state.team_of, state.pawns)]))

    def correct_the_losers_pawns(self, dice):
        state = self.game.state
        self.correct(dice, () if state.leaders else state.finished)

    def win_and_go_on(self, dice):
        """A few things in a row, so that they often meet in one ending."""
        self.win(dice)
        steps = [
            self.correct_the_winner,
            self.correct_the_losers_pawns,
            self.play_some_cards,
            self.someone_takes_a_seat,
            self.hand_over_or_take_back,
            self.leave_or_return,
        ]
        for step in dice.choices(steps, k=3):
            self.box.check()
            step(dice)

    def undo_and_redo(self, dice):
        if dice.random() < 0.5:
            self.open_an_old_game(dice)
        for _ in range(dice.randint(0, 3)):
            self.do(commands.Undo())
        self.box.check()
        for _ in range(dice.randint(0, 3)):
            self.do(commands.Redo())

    def leave_or_return(self, dice):
        seat = dice.choice(self.game.setup.seats)
        if seat.colour in self.game.state.pawns:
            self.do(commands.Leave(seat.colour))
        else:
            self.reseat(seat)

    def hand_over_or_take_back(self, dice):
        seat = self.game.setup.seat(dice.choice(list(self.game.state.pawns)))
        if seat.person_id:
            self.reseat(replace(seat, level=None if seat.level else "easy"))

    def someone_takes_a_seat(self, dice):
        """An empty one or another player's, even if they have a seat already."""
        self.reseat(Seat(dice.choice(COLOURS), dice.choice(NAMES)))

    def change_colour(self, dice):
        free = [colour for colour in COLOURS if colour not in self.game.state.pawns]
        if free and self.sheet.now.table:
            old = self.game.setup.seat(dice.choice(list(self.sheet.now.table)))
            steps = [
                lambda: self.do(commands.Leave(old.colour)),
                lambda: self.reseat(Seat(dice.choice(free), old.name.upper())),
            ]
            for step in dice.sample(steps, 2):
                step()

    def swap_seats(self, dice):
        if len(self.sheet.now.table) > 1:
            one, other = map(self.game.setup.seat, dice.sample(list(self.sheet.now.table), 2))
            self.reseat(Seat(one.colour, other.name))
            self.reseat(Seat(other.colour, one.name))

    def rename(self, dice):
        if self.book.people:
            person, name = dice.choice(self.book.people), dice.choice([*NAMES, "Gran", "SAM"])
            holders = self.book.called(name)
            is_free = not holders or person in holders
            assert bool(self.do(commands.RenamePerson(person, name))) == is_free
            if is_free:
                self.book.names[person] = name

    def join_two_people(self, dice):
        if len(self.book.people) > 1:
            one, other = dice.sample(self.book.people, 2)
            have_met = self.book.have_met(one, other)
            assert bool(self.do(commands.MergePeople(one, other))) != have_met
            if not have_met:
                self.book.same_as[one] = other

    def open_an_old_game(self, dice):
        at, restarts = dice.randrange(len(self.box.ids)), dice.random() < 0.3
        self.tick(f"open game {at}, after a restart: {restarts}")
        if restarts:
            self.box.switch_on()
        self.box.open(self.box.ids[at])

    def delete_a_game(self, dice):
        if len(self.box.ids) > 1:
            if dice.random() < 0.5:
                self.back_up()
            at = dice.randrange(len(self.box.ids))
            self.tick(f"delete game {at}")
            assert self.box.send(commands.DeleteGame(self.box.ids.pop(at)))
            self.book.delete(at)
            if not self.game:
                self.box.open(self.box.ids[-1])

    def go_to_the_other_box(self, dice):
        """With a wrong clock, only a backup can tell one box what came first on the other."""
        self.cross_over(with_a_backup=self.clock != "right" or dice.random() < 0.6)

    def go_on_differently_on_both_boxes(self, dice):
        origin = self.sheet.origin
        for _ in range(2):
            self.cross_over(with_a_backup=self.clock != "right" or not self.has(self.other, origin))
            self.tick("open the same game")
            self.box.open(dice.choice(self.has(self.box, origin)))
            dice.choice([self.win, self.correct_the_winner, self.undo_and_redo])(dice)
            self.box.check()
        self.cross_over(with_a_backup=True)

    def restore_an_old_backup(self, dice):
        if self.backups:
            self.restore(*dice.choice(self.backups))

    @staticmethod
    def has(box, origin):
        """The ids of its histories of that game."""
        pairs = zip(box.ids, box.book.sheets, strict=True)
        return [id for id, sheet in pairs if sheet.origin == origin]

    @invariant()
    def every_figure_equals_one_worked_out_afresh(self):
        self.box.check()
        self.other.check()


@pytest.mark.parametrize(("clock", "share"), [("right", 0.6), ("stopped", 0.15), ("wild", 0.25)])
def test_the_figures_are_those_of_the_score_sheet(clock, share):
    runs = math.ceil(int(os.environ.get("SORRY_FUZZ", "30")) * share)
    phases = [Phase.generate, Phase.shrink] if "SORRY_FUZZ" in os.environ else [Phase.generate]
    chosen = settings(max_examples=runs, stateful_step_count=40, phases=phases)
    run_state_machine_as_test(lambda: Evenings(clock), settings=chosen)


@pytest.fixture
def evening():
    """For sequences that chance seldom hits upon."""
    evening = Evenings("right")
    yield evening
    evening.teardown()


def sit_down(evening, edition=CLASSIC, **names):
    seats = {c: Seat(c, name) if name else Seat(c, level="easy") for c, name in names.items()}
    evening.start(NewGame(edition, seats=seats))
    return evening.game.id


def play_cards(evening, steps):
    dice = Random(0)
    evening.play("cards", lambda game: [advance(game, dice) for _ in range(steps)])


def put_home(evening, colour, seed=0):
    evening.correct(Random(seed), [colour])


def test_a_change_of_colour_among_robots_is_no_family_game(evening):
    sit_down(evening, red="Maya", blue=None, green=None)
    evening.do(commands.Leave("red"))
    evening.reseat(Seat("yellow", "Maya"))
    put_home(evening, "yellow")
    evening.box.check()


def test_undo_and_redo_of_a_late_correction_keep_the_order(evening):
    old = sit_down(evening, PLAY_ON, red="Maya", blue="Sam", green="Ann")
    put_home(evening, "red")
    play_cards(evening, 1)
    put_home(evening, "blue")
    sit_down(evening, red="Maya", blue="Sam")
    put_home(evening, "red")
    evening.box.open(old)
    evening.do(commands.Undo())
    evening.do(commands.Redo())
    evening.box.check()


def test_nobody_meets_a_person_whose_seat_the_robot_has(evening):
    sit_down(evening, red="Ann", blue="Sam")
    evening.reseat(replace(evening.game.setup.seat("red"), level="easy"))
    evening.reseat(Seat("green", "Anm"))
    assert evening.do(
        commands.MergePeople(*evening.book.called("Anm"), *evening.book.called("Ann"))
    )


def test_a_seat_given_away_between_a_win_and_its_correction_keeps_its_feats(evening):
    sit_down(evening, PLAY_ON, red="Maya", blue="Sam", green="Ann")
    play_cards(evening, 120)
    put_home(evening, "red")
    evening.reseat(Seat("blue", "Zoé"))
    put_home(evening, "red", seed=1)
    evening.box.check()


def test_feats_are_from_the_seat_that_someone_played_to_the_end(evening):
    sit_down(evening, red="Ann", blue="Sam", green="Maya")
    evening.reseat(Seat("red", "Maya"))
    evening.do(commands.Leave("green"))
    play_cards(evening, 120)
    put_home(evening, "blue")
    evening.box.check()


def test_a_game_won_alike_on_both_boxes_keeps_its_first_place_when_corrected(evening):
    sit_down(evening, red="Maya", blue="Sam")
    evening.back_up()
    put_home(evening, "red")
    sit_down(evening, red="Maya", blue="Sam")
    put_home(evening, "blue")
    evening.cross_over(with_a_backup=False)
    evening.restore(*evening.backups[0])
    put_home(evening, "red")
    put_home(evening, "red", seed=1)
    evening.cross_over(with_a_backup=True)
    evening.box.check()


def test_taking_over_a_rivals_seat_leaves_it_a_family_game(evening):
    sit_down(evening, blue="Zoé", green="Maya")
    evening.reseat(Seat("green", "Zoé"))
    put_home(evening, "blue")
    evening.box.check()
