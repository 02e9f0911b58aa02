"""What is deleted is gone from every file, and what cannot be deleted is said to be still there."""

import shutil
from contextlib import closing

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.editions.built_in import built_in
from companion.store.games.game_store import GameStore
from companion.store.games.saved_games import SavedGames, trouble
from tests.endurance.damage import DATABASE, SPARE, after_a_kill
from tests.endurance.rewrites import injure
from tests.support.disks import files_holding, filled, play_a_little, read_only
from tests.support.games import new_game, playing_out


@pytest.fixture
def games(family, small_disk, tmp_path_factory):
    """Zelphine has played only in game-1, and the plug has just been pulled."""
    made = tmp_path_factory.mktemp("made") / "data"
    games = after_a_kill(made, young=True)
    shutil.copytree(made, small_disk, dirs_exist_ok=True)
    return games


def size_of(folder):
    return sum(path.stat().st_size for path in folder.rglob("*.sqlite3*"))


def delete_by_touch(family):
    family.tap("All games")
    while not any(tile.id == "game:game-1" for tile in family.page.tiles):
        family.tap("Older")
    family.tap("game:game-1", "Delete", "Delete it")


def test_a_deleted_name_is_in_no_file_while_the_app_still_runs(family):
    family.folder = family.folder / "data"
    after_a_kill(family.folder, young=False)
    injure(family.folder / DATABASE, lambda data: data.replace(b"Maya", b"Mayc"))
    (family.folder / "speech-cache").mkdir()
    (family.folder / "speech-cache" / "name.speech").write_text("Zelphine")
    family.switch_on()
    assert any("damaged-1" in name for name in files_holding(family.folder, "Zelphine"))
    delete_by_touch(family)
    assert not files_holding(family.folder, "Zelphine", "game-1")
    assert files_holding(family.folder, "Maya")


def test_no_page_keeps_a_name_however_the_people_have_moved_about(tmp_path):
    names = [f"Person{number}x" for number in range(120)]
    with closing(GameStore(tmp_path)) as store:
        store.save(new_game(built_in("travel"), 2, seed=1), lambda failure: None)
        for ending in ("", "yy", "zzzzzz"):
            for name in names:
                store.rename(name.lower(), name + ending)
        for name in names[::7]:
            store.forget(name.lower())
            assert not files_holding(tmp_path, name)
        assert len(store.people().tallies) == len(names) - len(names[::7])
    assert trouble(tmp_path) is None


def test_files_that_may_hold_lost_games_outlive_a_deletion_and_the_family_is_told(family):
    for name in (DATABASE, SPARE):
        (family.folder / name).write_bytes(b"what is left of it " * 300)
    family.switch_on(edition=built_in("travel"), players=("red", "blue"))
    family.tap("Menu", "All games", "Unfinished", "Delete", "Delete it")
    assert len(files_holding(family.folder / "unreadable-1", "what is left")) == 2
    assert any("unreadable-1 is kept" in line for line in family.heard)


def test_a_deletion_waits_for_a_reader_and_then_says_why_not(tmp_path, monkeypatch):
    monkeypatch.setattr("companion.store.folder_lock._PATIENCE_SECONDS", 0.1)
    games = after_a_kill(folder := tmp_path / "data", young=False)
    with closing(SavedGames(folder)) as reader:
        reader.index()
        result = CliRunner().invoke(main, ["delete-game", "game-1", "--data-dir", folder])
        assert (result.exit_code, "another program" in result.stderr) == (1, True)
        assert reader.load("game-1").entries == games[1].entries


def test_deleting_works_on_a_full_disk_and_lets_saving_go_on(family, games):
    before = size_of(family.folder)
    with filled(family.folder):
        family.switch_on()
        delete_by_touch(family)
        assert size_of(family.folder) < before
        assert not files_holding(family.folder, "Zelphine")
        family.restart().carry_on()
        play_a_little(family)
        assert "Not saved" not in family.text
        assert sorted(SavedGames(family.folder).all_games()) == ["game-0", "game-2", "in-play"]
        assert trouble(family.folder) is None


def test_deleting_works_on_a_disk_that_filled_up_after_a_clean_stop(family, games):
    long_game = new_game(built_in("classic"), 4, seed=1)
    list(playing_out(long_game))
    family.save(long_game)
    before = size_of(family.folder)
    with filled(family.folder):
        result = CliRunner().invoke(main, ["delete-game", "TEST", "--data-dir", family.folder])
        assert (result.exit_code, result.output) == (0, "Game test is deleted.\n")
        assert size_of(family.folder) < before - 20_000
        assert sorted(SavedGames(family.folder).all_games()) == [game.id for game in games]
        assert trouble(family.folder) is None


def test_a_game_that_cannot_be_deleted_stays_and_the_family_is_told(family, games):
    with read_only(family.folder):
        family.switch_on()
        delete_by_touch(family)
        assert "That could not be done: Read-only file system." in family.heard
        assert "game-1" in family.app.store.all_games()
    family.restart()
    assert len(family.app.store.all_games()) == len(games)


def test_a_forgotten_person_is_in_no_file_and_their_games_stay(family):
    players = {"edition": built_in("travel"), "players": ("red", "blue")}
    family.switch_on(names=("Zelfine", "Sam"), **players)
    play_a_little(family)
    family.tap("Menu", "All games", "Stickers", "Records", "Rename")
    family.type("Zelphine")
    family.tap("Records", "Forget", "Forget")
    assert ("Sam" in family.labels, "Zelphine" in family.text) == (True, False)
    family.tap("Back", "Back", "Carry on")
    play_a_little(family)
    assert not files_holding(family.folder, "Zelphine", "Zelfine")
    assert [seat.name for seat in family.game.setup.seats] == ["", "Sam"]
    assert SavedGames(family.folder).latest().entries == family.game.entries


def test_a_person_is_forgotten_even_while_their_game_waits_for_a_full_disk(family, games):
    with filled(family.folder):
        family.switch_on(
            names=("Wilhelmina", ""), edition=built_in("travel"), players=("red", "blue")
        )
        family.tap("Menu", "All games", "Stickers")
        family.open_the_book_at("Wilhelmina").tap("Records", "Forget", "Forget")
    family.switch_off()
    assert not files_holding(family.folder, "Wilhelmina")
    assert len(SavedGames(family.folder).all_games()) == len(games) + 1


@pytest.mark.parametrize("command", [["delete-game", "game-1"], ["restore", __file__]])
def test_a_command_that_changes_the_games_is_refused_while_the_app_runs(family, games, command):
    family.switch_on()
    result = CliRunner().invoke(main, [*command, "--data-dir", family.folder])
    assert (result.exit_code, "already using" in result.stderr) == (1, True)
    assert len(SavedGames(family.folder).all_games()) == len(games)


@pytest.mark.parametrize(("wanted", "count"), [("game", 3), ("nothing", 0), (" ", 0)])
def test_only_an_id_that_names_one_game_deletes_it(family, games, wanted, count):
    result = CliRunner().invoke(main, ["delete-game", wanted, "--data-dir", family.folder])
    assert (result.exit_code, f"{count} games have an id" in result.stderr) == (1, True)
