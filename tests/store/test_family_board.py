"""Games, wins, streaks and records follow the person, and each record is true."""

import random
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from companion.store.backup import read_backup, write_backup
from companion.store.family_board import losses_running, members
from companion.store.games.game_store import GameStore
from companion.store.games.records import Index, Person, Snapshot
from companion.store.games.saved_games import SavedGames
from companion.store.people import People
from companion.store.restoring import restore_backup
from companion.words.family_records import Career, family_records
from tests.support.english import shown
from tests.support.finished_games import of_every_kind, played_out

COLOURS = ("red", "blue", "yellow", "green")


@pytest.fixture
def store(tmp_path):
    with closing(GameStore(tmp_path)) as store:
        yield store


def game_of(id, *names, **ways):
    seats = (Seat(c, name, person_id=name) for c, name in zip(COLOURS, names, strict=False))
    return Game.new(id, id, Setup(tuple(seats), "red", **ways), built_in("travel"))


def save(store, game):
    store.save(game, lambda _failure: None)
    store.writer.wait()


def deal(store, id, *names, winner=None, **ways):
    game = game_of(id, *names, just_deal=True, **ways)
    game.draw("1")
    if winner:
        game.declare(COLOURS[names.index(winner)])
    save(store, game)


def board(store):
    """Games, wins, the streak now, the longest streak, and the losses running."""
    people = store.people()
    return {
        each.person.name: (
            each.tally.games,
            each.tally.wins,
            each.streak,
            each.career.longest_streak,
            losses_running(people, each.person.id),
        )
        for each in members(people)
    }


def test_streaks_pass_over_unfinished_games_and_those_that_a_person_missed(store):
    for id, winner in enumerate(("Sam", "Sam", "Sam", "Maya", None, "Maya")):
        deal(store, str(id), "Maya", "Sam", winner=winner)
    deal(store, "6", "Dad", "Sam", winner="Dad")
    assert board(store) == {"Maya": (6, 2, 2, 2, 0), "Sam": (7, 3, 0, 3, 3), "Dad": (1, 1, 1, 1, 0)}
    assert losses_running(store.people(), "nobody") == 0
    store.delete("5")
    assert (board(store)["Maya"], board(store)["Sam"]) == ((5, 1, 1, 1, 0), (6, 3, 0, 3, 2))


def test_partners_win_and_lose_together(store):
    deal(store, "1", "Maya", "Sam", "Dad", "Mom", winner="Maya", teams=True)
    won, lost = (1, 1, 1, 1, 0), (1, 0, 0, 0, 1)
    assert board(store) == {"Maya": won, "Dad": won, "Sam": lost, "Mom": lost}


def test_a_merge_joins_streaks_and_feats_and_forgetting_passes_the_records_on(store):
    games = [played_out(game_of(f"with {name}", name, "Sam")) for name in ("Ann", "Anm")]
    for game in games:
        save(store, game)
    for id, name in (("3", "Ann"), ("4", "Anm"), ("5", "Ann")):
        deal(store, id, name, "Sam", winner="Sam")
    store.merge("Anm", "Ann")
    careers = {each.person.id: each.career for each in members(store.people())}
    walks = [
        sum(
            len(step.path) - 1
            for entry in game.entries
            for step in entry.steps
            if step.colour == "red" and step.kind in ("forward", "back")
        )
        for game in games
    ]
    ann = careers["Ann"]
    assert (ann.games, ann.counted, set(careers)) == (5, 2, {"Ann", "Sam"})
    assert (ann.totals["spaces"], ann.bests["spaces"]) == (sum(walks), max(walks))
    assert losses_running(store.people(), "Anm") == losses_running(store.people(), "Ann") >= 3

    store.forget("Sam")
    [only] = members(store.people())
    details = [shown(row.detail) for row in family_records({"Ann": only.career})["Ann"]]
    assert f"Counted {max(walks)} spaces in one game" in details


def test_games_that_nobody_finished_make_no_record(store):
    for id in "123":
        save(store, game_of(id, "Maya", "Sam"))
        deal(store, f"begun {id}", "Maya", "Dad")
    assert {name: line[0] for name, line in board(store).items()} == {"Maya": 3, "Dad": 3, "Sam": 0}
    careers = {each.person.id: each.career for each in members(store.people())}
    assert family_records(careers) == {"Maya": [], "Dad": [], "Sam": []}


def test_a_deleted_loss_comes_back_in_its_place_though_the_clock_stands_still(store, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 0)
    deal(store, "1", "Maya", "Sam", winner="Maya")
    deal(store, "2", "Maya", "Sam", winner="Sam")
    with tempfile.TemporaryDirectory() as folder:
        write_backup(SavedGames(store.folder), file := Path(folder, "backup"))
        store.delete("2")
        deal(store, "0", "Maya", "Sam", winner="Maya")
        assert board(store)["Maya"] == (2, 2, 2, 2, 0)
        restore_backup(store, read_backup(file))
    assert board(store)["Maya"] == (3, 2, 1, 1, 0)


def test_a_backup_carries_the_place_of_a_result_that_was_deleted(store, tmp_path, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 0)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    for id, winner in (("1", "Maya"), ("2", "Maya"), ("3", "Sam")):
        deal(store, id, "Maya", "Sam", winner=winner)
    write_backup(SavedGames(store.folder), elsewhere / "with")
    store.delete("3")
    write_backup(SavedGames(store.folder), elsewhere / "without")
    with closing(GameStore(elsewhere / "new")) as new:
        restore_backup(new, read_backup(elsewhere / "without"))
        deal(new, "0", "Maya", "Sam", winner="Maya")
        restore_backup(new, read_backup(elsewhere / "with"))
        assert board(new)["Maya"] == (4, 3, 1, 2, 0)


def career(games=1, wins=0, **bests):
    return Career(games, wins, min(wins, 1), games, Counter(bests), Counter(bests))


def test_a_tie_is_nobodys_record_and_whoever_leads_at_nothing_has_their_own_best():
    careers = {"a": career(slide=5, bumps=4), "b": career(slide=5, bumps=3), "c": career()}
    found = {
        who: [(shown(row.title), shown(row.detail)) for row in rows]
        for who, rows in family_records(careers).items()
    }
    assert found == {
        "a": [("Most bumps", "Said sorry 4 times in one game")],
        "b": [("Own best", "Slid 5 times in one game")],
        "c": [],
    }


def test_in_families_of_four_nearly_everyone_leads_at_something():
    summaries = [Snapshot.of(game).to_store(None, 0, 0) for game in of_every_kind()]
    dice, names, leading = random.Random(1), ["Maya", "Sam", "Dad", "Mom"], []
    for count in (3, 10, 40) * 20:
        games = {}
        for summary in dice.sample(summaries, count):
            who = dict(zip(COLOURS, dice.sample(names, 4), strict=True))
            players = (replace(each, person_id=who[each.colour]) for each in summary.players)
            result = replace(summary.result, players=tuple(players), place=len(games))
            games[summary.id] = replace(summary, result=result)
        everyone = members(People(Index(games, {name: Person(name, name) for name in names})))
        records = family_records({each.person.id: each.career for each in everyone})
        leading += (rows[0].title.id != "own-best" for rows in records.values())
    assert sum(leading) > 0.95 * len(leading)
