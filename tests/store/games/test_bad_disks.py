"""Full, read-only, damaged, newer and mistimed: none of them stops a game or loses one."""

import itertools
import os
import random
import sqlite3
import time
from contextlib import closing

import pytest

from companion.editions.built_in import built_in
from companion.store.games.archive import Archive
from companion.store.games.library import Library
from tests.support.disks import filled, no_file_can_grow, play_a_little, read_only
from tests.support.english import shown
from tests.support.games import check_invariants, new_game, playing_out
from tests.support.positions import game_at


def check_catching_up(family, games):
    assert "Not saved" in family.text
    family.tap("Menu", "Carry on")
    play_a_little(family)
    assert "Not saved" not in family.text
    assert [Archive(family.folder).load(game.id).entries for game in games] == [
        game.entries for game in games
    ]


def test_a_disk_that_fills_during_play(family):
    family.sit_down_to(game_at("phineas-ferb"))
    first = family.game
    with no_file_can_grow():
        play_a_little(family)
        family.tap("Menu", "Play again", "Let's play!")
        second = family.game
        play_a_little(family)
        family.tap("Menu", "All games")
        family.choose(1)
        family.tap("Carry on")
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
        family.tap("Carry on") if saved else family.tap(
            "Classic", "Next", "Teach us", "Red", "Let's play!"
        )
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
        connection.execute("PRAGMA user_version = 3")
        connection.execute(f"PRAGMA application_id = {application + 1}")
    before = path.read_bytes()
    family.switch_on()
    assert "from a newer Sorry Companion, and are left untouched" in family.heard[0]
    family.tap("Classic", "Next", "Teach us", "Red", "Let's play!", "Draw")
    assert "Not saved" in family.text
    family.switch_off()
    assert path.read_bytes() == before


@pytest.fixture(scope="module")
def three_games(tmp_path_factory):
    folder, games = tmp_path_factory.mktemp("sound"), []
    with closing(Library(folder)) as library:
        for seed in range(3):
            game = new_game(built_in("phineas-ferb"), 2, seed)
            game.id = f"game-{seed}"
            list(itertools.islice(playing_out(game), 80))
            library.save(game, lambda failure: None)
            games.append(game)
    return (folder / "games.sqlite3").read_bytes(), games


def overwritten(data, start, junk):
    return data[:start] + junk + data[start + len(junk) :]


def open_everything(folder):
    with closing(Library(folder)) as library:
        problems = []
        library.on_problem = problems.append
        library.people()
        games = {game_id: library.load(game_id) for game_id in library.all_games()}
        library.save(game_at("travel"), problems.append)
        library.writer.wait()
    assert problems.pop() is None
    return {game_id: game for game_id, game in games.items() if game}, problems


@pytest.mark.parametrize(
    ("damage", "whole"),
    [
        (lambda data: overwritten(data, 0, bytes(4096)), 3),
        (lambda data: overwritten(data, 200, b"\xff" * 3800), 3),
        (lambda data: overwritten(data, data.index(b'"draws":9'), b'"draws":7'), 2),
        (lambda data: overwritten(data, len(data) // 8192 * 4096, bytes(4096)), 2),
        (lambda data: data[: len(data) - 9000], 2),
        (lambda data: b"not a database at all " * 300, 0),
    ],
    ids=["header", "schema", "one flipped digit", "a page in the middle", "cut short", "all of it"],
)
def test_a_damaged_database_is_set_aside_and_what_can_be_read_is_recovered(
    tmp_path, three_games, damage, whole
):
    data, games = three_games
    (tmp_path / "games.sqlite3").write_bytes(damage(data))
    found, problems = open_everything(tmp_path)
    assert "damaged-1" in shown(problems[0])
    assert (tmp_path / "damaged-1" / "games.sqlite3").read_bytes() == damage(data)
    assert (
        sum(game.id in found and found[game.id].entries == game.entries for game in games) >= whole
    )
    assert len(found) == (3 if whole else 0)


def test_a_gap_in_the_log_loses_history_but_not_the_position(tmp_path, three_games):
    data, games = three_games
    (tmp_path / "games.sqlite3").write_bytes(data.replace(b'"draws":9', b'"draws":7'))
    found, _ = open_everything(tmp_path)
    assert [found[game.id].state for game in games] == [game.state for game in games]


@pytest.mark.parametrize("seed", range(int(os.environ.get("SORRY_FUZZ", "40"))))
def test_no_damage_anywhere_stops_the_app_or_yields_an_impossible_game(tmp_path, three_games, seed):
    dice, data = random.Random(seed), three_games[0]
    for _ in range(dice.randint(1, 4)):
        page = dice.choice([dice.randrange(6), dice.randrange(len(data) // 4096)])
        data = overwritten(
            data,
            page * 4096 + dice.choice([0, 8, dice.randrange(4096)]),
            dice.randbytes(dice.choice([1, 8, 512])),
        )
    (tmp_path / "games.sqlite3").write_bytes(data)
    for game in open_everything(tmp_path)[0].values():
        check_invariants(game)


def test_damage_during_play_costs_the_game_in_hand_nothing(family):
    family.sit_down_to(game_at("phineas-ferb"))
    play_a_little(family)
    with closing(sqlite3.connect(family.folder / "games.sqlite3")) as connection:
        connection.execute("DROP TABLE entries")
    play_a_little(family)
    assert Archive(family.folder).latest().entries == family.game.entries
    assert any("damaged-1" in line for line in family.heard)


def test_a_clock_that_jumps_reorders_nothing(family, monkeypatch):
    played = []
    for year in (2030, 1970, 2010):
        monkeypatch.setattr(time, "time", lambda year=year: (year - 1970) * 3.15e7)
        family.restart(edition=built_in("travel"), players=("red", "blue"))
        play_a_little(family)
        played.insert(0, family.game)
        for file in family.folder.iterdir():
            os.utime(file, (time.time(),) * 2)
    archive = Archive(family.folder)
    assert [archive.load(each).entries for each in archive.all_games()] == [
        game.entries for game in played
    ]


def test_a_damaged_database_on_a_full_disk_is_rescued_once_when_there_is_room(family, three_games):
    (family.folder / "games.sqlite3").write_bytes(overwritten(three_games[0], 0, bytes(100)))
    with no_file_can_grow():
        family.switch_on()
        family.tap("Classic", "Next", "Teach us", "Red", "Let's play!")
    check_catching_up(family, [family.game, *three_games[1]])
    assert [path.name for path in family.folder.glob("damaged-*")] == ["damaged-1"]
