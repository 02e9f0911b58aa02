"""Full, read-only, damaged, newer and mistimed: none of them stops a game or loses one."""

import itertools
import os
import random
import sqlite3
import time
from contextlib import closing

import pytest

from companion.editions.built_in import built_in
from companion.store.games.game_store import GameStore
from companion.store.games.saved_games import SavedGames, trouble
from tests.support.disks import filled, no_file_can_grow, play_a_little, read_only, spoil
from tests.support.english import shown
from tests.support.games import check_invariants, new_game, playing_out
from tests.support.positions import game_at
from tests.support.set_up import lets_play, start_game

MENDED = "A file of saved games was damaged or missing. Every game is still here."


def check_catching_up(family, games):
    assert "Not saved" in family.text
    family.tap("Menu", "Carry on")
    play_a_little(family)
    assert "Not saved" not in family.text
    assert [SavedGames(family.folder).load(game.id).entries for game in games] == [
        game.entries for game in games
    ]


def test_a_disk_that_fills_during_play(family):
    family.sit_down_to(game_at("phineas-ferb"))
    first = family.game
    with no_file_can_grow():
        play_a_little(family)
        lets_play(family, "Menu", "Play again")
        second = family.game
        play_a_little(family)
        family.tap("Menu", "All games")
        family.choose(1)
        family.carry_on()
        play_a_little(family)
    assert family.game is first
    assert first.state.draws > second.state.draws > 0
    assert sum("not being saved" in line for line in family.heard) == 1
    check_catching_up(family, [first, second])


@pytest.mark.parametrize("trouble", [filled, read_only])
@pytest.mark.parametrize("saved", [True, False], ids=["a saved game", "a first game"])
def test_a_disk_that_is_full_or_read_only_at_switch_on(family, small_disk, trouble, saved):
    if saved:
        family.save(game_at("phineas-ferb", red=[20]))
    with trouble(small_disk):
        family.switch_on()
        family.carry_on() if saved else start_game(family, "Classic", "Red", "Blue")
        assert (20 in family.game.state.pawns["red"]) == saved
        play_a_little(family)
    check_catching_up(family, [family.game])


def test_a_data_folder_that_cannot_be_made(family):
    (family.folder / "file").touch()
    family.folder = family.folder / "file" / "data"
    family.switch_on(edition=built_in("travel"), players=("red", "blue"))
    play_a_little(family)
    family.folder.parent.unlink()
    check_catching_up(family, [family.game])


def test_a_newer_database_is_left_untouched_with_a_clear_message(family):
    family.save(game_at("travel"))
    path = family.folder / "games.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        [application] = connection.execute("PRAGMA application_id").fetchone()
        connection.execute("PRAGMA user_version = 5")
        connection.execute(f"PRAGMA application_id = {application + 1}")
    before = path.read_bytes()
    family.switch_on()
    assert "from a newer Sorry Companion, and are left untouched" in family.heard[0]
    start_game(family, "Classic", "Red", "Blue").tap("Draw")
    assert "Not saved" in family.text
    family.switch_off()
    assert path.read_bytes() == before


@pytest.fixture(scope="module")
def three_games(tmp_path_factory):
    folder, games = tmp_path_factory.mktemp("sound"), []
    with closing(GameStore(folder)) as store:
        for seed in range(3):
            game = new_game(built_in("phineas-ferb"), 2, seed)
            game.id = f"game-{seed}"
            list(itertools.islice(playing_out(game), 180))
            store.save(game, lambda failure: None)
            games.append(game)
    return (folder / "games.sqlite3").read_bytes(), games


def write_copies(folder, main, spare):
    (folder / "games.sqlite3").write_bytes(main)
    (folder / "spare.sqlite3").write_bytes(spare)


def overwritten(data, start, junk):
    return data[:start] + junk + data[start + len(junk) :]


def open_everything(folder):
    with closing(GameStore(folder)) as store:
        problems = []
        store.on_problem = problems.append
        store.people()
        games = {game_id: store.load(game_id) for game_id in store.all_games()}
        store.audit()
        if store.auditor:
            store.auditor.join()
        store.writer.wait()
        store.save(game_at("travel"), problems.append)
        store.writer.wait()
    assert problems.pop() is None
    assert SavedGames(folder).latest().id == "staged"
    return {game_id: game for game_id, game in games.items() if game}, problems


DAMAGE = {
    "header": lambda data: overwritten(data, 0, bytes(1024)),
    "schema": lambda data: overwritten(data, 200, b"\xff" * 800),
    "one flipped digit": lambda data: data.replace(b'"game-1",2,', b'"game-1",7,'),
    "a page in the middle": lambda data: overwritten(data, len(data) // 2048 * 1024, bytes(1024)),
    "cut short": lambda data: data[: len(data) - 3000],
    "all of it": lambda data: b"not a database at all " * 300,
}


@pytest.mark.parametrize("name", ["games.sqlite3", "spare.sqlite3"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_copy_is_set_aside_and_mended_from_the_other(tmp_path, three_games, damage, name):
    data, games = three_games
    write_copies(tmp_path, data, data)
    (tmp_path / name).write_bytes(damaged := DAMAGE[damage](data))
    assert trouble(tmp_path)
    found, problems = open_everything(tmp_path)
    assert list(map(shown, problems)) == [MENDED]
    assert (tmp_path / "damaged-1" / name).read_bytes() == damaged
    assert {id: game.entries for id, game in found.items()} == {g.id: g.entries for g in games}
    assert trouble(tmp_path) is None


def test_a_copy_is_mended_wherever_it_is_cut(tmp_path, three_games):
    data, games = three_games
    for size in range(512, len(data) - 1024, 1024):
        (folder := tmp_path / str(size)).mkdir()
        write_copies(folder, data[:size], data)
        found, problems = open_everything(folder)
        assert (len(found), list(map(shown, problems))) == (len(games), [MENDED]), size


def test_two_copies_that_cannot_be_opened_are_set_aside_and_nothing_is_promised(tmp_path):
    write_copies(tmp_path, b"one thing " * 300, b"another " * 300)
    found, problems = open_everything(tmp_path)
    assert (found, [each.id for each in problems]) == ({}, ["games.unreadable"])
    assert len(list(tmp_path.glob("unreadable-1/*.sqlite3"))) == 2


def test_a_gap_in_both_logs_loses_history_but_not_the_position(tmp_path, three_games):
    data, games = three_games
    write_copies(tmp_path, data, data)
    spoil(tmp_path / "games.sqlite3", "game-1", part=1)
    spoil(tmp_path / "spare.sqlite3", "game-1", part=0)
    found, problems = open_everything(tmp_path)
    assert [found[game.id].state for game in games] == [game.state for game in games]
    assert [found[game.id].entries == game.entries for game in games] == [True, False, True]
    assert found["game-1"].entries[:-1] == games[1].entries[:64], "it is from one copy alone"
    assert "1 is not whole" in shown(problems[0])


def scribbled_on(data, dice):
    for _ in range(dice.randint(1, 4)):
        page = dice.choice([dice.randrange(10), dice.randrange(len(data) // 1024)])
        at = page * 1024 + dice.choice([0, 8, dice.randrange(1024)])
        data = overwritten(data, at, dice.randbytes(dice.choice([1, 8, 512])))
    return data


@pytest.mark.parametrize("seed", range(int(os.environ.get("SORRY_FUZZ", "40"))))
def test_any_damage_to_one_copy_costs_nothing(tmp_path, three_games, seed):
    dice, (data, games) = random.Random(seed), three_games
    write_copies(tmp_path, *dice.sample([data, scribbled_on(data, dice)], 2))
    found, _ = open_everything(tmp_path)
    assert {id: game.entries for id, game in found.items()} == {g.id: g.entries for g in games}


@pytest.mark.parametrize("seed", range(int(os.environ.get("SORRY_FUZZ", "40"))))
def test_after_damage_to_both_copies_each_game_is_whole_or_the_family_is_told(
    tmp_path, three_games, seed
):
    dice, (data, games) = random.Random(seed), three_games
    write_copies(tmp_path, scribbled_on(data, dice), scribbled_on(data, dice))
    found, problems = open_everything(tmp_path)
    for game in found.values():
        check_invariants(game)
    whole = sum(game.id in found and found[game.id].entries == game.entries for game in games)
    admitted = {each.id for each in problems} & {"games.incomplete", "games.unreadable"}
    assert whole == len(games) or admitted
    assert found.keys() <= {game.id for game in games}


def test_damage_to_both_copies_during_play_costs_the_game_in_hand_nothing(family):
    family.sit_down_to(game_at("phineas-ferb"))
    play_a_little(family)
    for name in ("games.sqlite3", "spare.sqlite3"):
        spoil(family.folder / name, "staged")
    play_a_little(family)
    assert SavedGames(family.folder).latest().entries == family.game.entries
    assert MENDED in family.heard


def test_a_clock_that_jumps_reorders_nothing(family, monkeypatch):
    played = []
    for year in (2030, 1970, 2010):
        monkeypatch.setattr(time, "time", lambda year=year: (year - 1970) * 3.15e7)
        family.restart(edition=built_in("travel"), players=("red", "blue"))
        play_a_little(family)
        played.insert(0, family.game)
        for file in family.folder.iterdir():
            os.utime(file, (time.time(),) * 2)
    archive = SavedGames(family.folder)
    assert [archive.load(each).entries for each in archive.all_games()] == [
        game.entries for game in played
    ]


def test_damage_on_a_disk_that_takes_no_write_is_mended_when_it_does(family, three_games):
    data, games = three_games
    write_copies(family.folder, DAMAGE["header"](data), data)
    with no_file_can_grow():
        start_game(family.switch_on(), "New game", "Classic", "Red", "Blue")
    check_catching_up(family, [family.game, *games])


def test_damage_does_not_stop_saving_on_a_disk_with_no_room_for_a_third_copy(family, small_disk):
    with closing(GameStore(small_disk)) as store:
        for seed in range(20):
            game = new_game(built_in("classic"), 4, seed=0)
            game.id = f"game-{seed}"
            list(playing_out(game))
            store.save(game, lambda failure: None)
    path = small_disk / "games.sqlite3"
    path.write_bytes(DAMAGE["header"](path.read_bytes()))
    with filled(small_disk, leaving=path.stat().st_size * 3 // 4):
        family.switch_on(edition=built_in("travel"), players=("red", "blue"))
        play_a_little(family)
        assert "Not saved" not in family.text
        assert len(SavedGames(small_disk).all_games()) == 21
        assert trouble(small_disk) is None


def test_only_the_latest_three_damaged_copies_are_kept(tmp_path, three_games):
    data, _ = three_games
    for _ in range(5):
        write_copies(tmp_path, DAMAGE["header"](data), data)
        open_everything(tmp_path)
    assert sorted(path.name[-1] for path in tmp_path.glob("damaged-*")) == ["3", "4", "5"]
