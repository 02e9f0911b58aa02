"""Damage is noticed, said and mended in the background; what is only newer is left alone."""

import random
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.devices.doctor import Doctor
from companion.store.config.settings import Settings
from companion.store.games.database import Database
from companion.store.games.records import Record
from companion.store.games.saved_games import SavedGames
from companion.store.repair.merging import Merger
from companion.store.status import Status
from tests.endurance.damage import (
    DATABASE,
    LOG,
    SPARE,
    after_a_kill,
    check_nothing_is_lost,
    flipped,
)
from tests.endurance.rewrites import diverged_copies, injure
from tests.support.disks import contents, play_a_little, read_only, spoil
from tests.support.english import shown
from tests.support.games import advance
from tests.support.positions import game_at
from tests.support.waiting import eventually


def killed(family, young=True):
    family.folder = family.folder / "data"
    return after_a_kill(family.folder, young=young)


def storage(folder, running=None):
    return Doctor(folder, Settings(), running).storage()


@pytest.mark.parametrize(
    ("name", "how", "young"),
    [
        (LOG, lambda data: flipped(data, 200, 0), True),
        (DATABASE, lambda data: b"", True),
        (DATABASE, lambda data: data.replace(b"Maya", b"Mayc"), False),
        (SPARE, lambda data: b"", False),
    ],
    ids=["early in the log", "an emptied file", "a name", "the spare"],
)
def test_the_family_is_told_and_carries_on(family, name, how, young):
    games = killed(family, young)
    if not young:  # fold the log in, so that the file is the only copy of its pages
        with closing(sqlite3.connect(family.folder / DATABASE)) as connection:
            connection.execute("SELECT * FROM games")
    injure(family.folder / name, how)
    assert storage(family.folder).verdict == "failed"
    family.switch_on()
    assert "Every game is still here." in family.text
    family.carry_on()
    assert (family.game.entries, family.game.setup) == (games[-1].entries, games[-1].setup)
    play_a_little(family)
    assert "Not saved" not in family.text
    assert storage(family.folder, Status()).verdict == "ok"


def test_export_reads_the_spare_of_a_damaged_game_and_changes_nothing(family):
    killed(family)
    whole = CliRunner().invoke(main, ["export", "--data-dir", family.folder]).stdout
    injure(family.folder / DATABASE, lambda data: b"")
    log = (family.folder / LOG).read_bytes()
    result = CliRunner().invoke(main, ["export", "--data-dir", family.folder])
    assert (result.stdout, (family.folder / LOG).read_bytes()) == (whole, log)
    assert "damaged or missing" in result.stderr


def test_a_file_that_a_flipped_bit_has_made_read_only_is_mended_at_the_first_save(family):
    family.save(game_at("classic"))
    injure(family.folder / DATABASE, lambda data: flipped(data, 18, 0))
    family.switch_on().carry_on()
    play_a_little(family)
    assert any("Every game is still here" in line for line in family.heard)
    assert SavedGames(family.folder).latest().entries == family.game.entries


def test_two_histories_of_one_game_are_both_kept_and_the_family_is_told(family):
    family.folder = family.folder / "data"
    _, check = diverged_copies(family.folder)
    family.switch_on()
    assert "One game was played on in two different ways" in family.text
    family.restart()
    assert "two different ways" not in family.text
    family.switch_off()
    check(family.folder, True)


@pytest.fixture
def slow_rescue(monkeypatch):
    """It stops half-way until the event is set."""
    go_on, add = threading.Event(), Merger.add

    def slowly(merger, record):
        if record.summary.id == "game-2":
            assert go_on.wait(20)
        add(merger, record)

    monkeypatch.setattr(Merger, "add", slowly)
    monkeypatch.setattr("companion.store.games.game_store._PROGRESS_SECONDS", 0)
    yield go_on
    go_on.set()


def test_a_rescue_shows_its_progress_while_the_screen_runs(family, slow_rescue, monkeypatch):
    killed(family)
    injure(family.folder / LOG, lambda data: flipped(data, 200, 0))
    with monkeypatch.context() as patch:
        patch.setattr(type(family), "_let_threads_finish", lambda _family: None)
        family.switch_on()
    assert "Checking the saved games" in family.text
    slow_rescue.set()
    eventually(lambda: family.wait(0) or "Carry on" in family.labels)
    assert "Checking" not in family.text


def test_cards_played_during_a_rescue_outlive_a_kill(family, monkeypatch, tmp_path):
    games = killed(family, young=False)
    family.switch_on().carry_on()
    play_a_little(family)
    known = len(family.game.entries)
    game, add, steps = family.game, Merger.add, iter(range(100))

    def with_play_going_on(merger, record):
        step = next(steps)
        if step == 0:
            advance(game, random.Random(0))
            family.app.store.save(game, lambda failure: None)
        elif step == 1:
            subprocess.run(["cp", "-r", family.folder, tmp_path / "killed"], check=True)
        add(merger, record)

    spoil(family.folder / DATABASE, "game-2")
    with monkeypatch.context() as patch:
        patch.setattr(Merger, "add", with_play_going_on)
        family.app.store.load("game-2")
    assert len(game.entries) > known
    check_nothing_is_lost(tmp_path / "killed", [*games[:-1], game])


def test_one_game_that_is_past_mending_costs_only_itself(family):
    games = killed(family, young=False)
    for name in (DATABASE, SPARE):
        spoil(family.folder / name, "game-1")
    family.switch_on().wait(6)
    assert any("1 is not whole" in line for line in family.heard)
    family.switch_off()
    check_nothing_is_lost(family.folder, [games[0], *games[2:]])


@pytest.mark.parametrize("where", [b'{"kind":', b'{"pawns":', b'{"schema":'])
def test_a_game_with_a_newer_field_is_left_alone(family, where):
    family.save(game_at("travel", id="older")).save(game_at("classic", id="newer"))
    for name in (DATABASE, SPARE):
        with closing(Database(family.folder / name)) as database, database.transaction():
            summary, [line] = database.record("newer")
            lines = [line.replace(where, b'{"wings":2,' + where[1:])]
            database.save_record(Record(summary, lines))
    family.switch_on()
    assert "game newer is from a newer Sorry Companion" in family.text
    family.carry_on()
    play_a_little(family)
    assert family.game.id == "older"
    family.app.store.forget("nobody")  # it is copied as it is when the files are rewritten
    assert not list(family.folder.glob("damaged-*"))
    with closing(Database(family.folder / DATABASE)) as database:
        assert database.record("newer").lines == lines
    listed = CliRunner().invoke(main, ["games", "--data-dir", family.folder])
    assert ("older" in listed.stdout, "upgrade" in listed.stderr) == (True, True)


@pytest.mark.parametrize("gone", ["", DATABASE, LOG, SPARE])
def test_what_is_removed_in_mid_game_is_written_again(family, gone):
    family.sit_down_to(game_at("classic"))
    play_a_little(family)
    path = family.folder / gone
    shutil.rmtree(path) if path.is_dir() else path.unlink()
    play_a_little(family)
    saved = SavedGames(family.folder)
    saved.on_problem = pytest.fail
    assert saved.latest().entries == family.game.entries
    assert any("data folder has gone" in line for line in family.heard) == (not gone)


def test_a_data_folder_that_is_removed_for_good_shows_not_saved(family):
    family.folder = family.folder / "stick" / "data"
    family.sit_down_to(game_at("classic"))
    shutil.rmtree(family.folder.parent)
    family.folder.parent.touch()
    play_a_little(family)
    assert "Not saved" in family.text


@pytest.mark.parametrize("running", [None, Status()], ids=["stopped", "running"])
def test_the_check_up_finds_a_read_only_database(family, running):
    family.save(game_at("classic"))
    (family.folder / DATABASE).chmod(0o444)
    assert "games.sqlite3 may not be written" in shown(storage(family.folder, running).result)


def test_the_check_up_finds_a_read_only_disk_under_a_running_app(small_disk, monkeypatch):
    monkeypatch.setattr("companion.devices.doctor._LOW_SPACE", 0)
    assert storage(small_disk, Status()).verdict == "ok"
    with read_only(small_disk):
        assert storage(small_disk, Status()).verdict == "failed"


def test_the_check_up_finds_a_bad_entry_in_an_old_game_and_a_restart_mends_it(family):
    games = killed(family, young=False)
    spoil(family.folder / DATABASE, "game-0")
    assert storage(family.folder).verdict == "failed"
    family.switch_on().wait(6)
    assert storage(family.folder, Status()).verdict == "ok"
    assert SavedGames(family.folder).load("game-0").entries == games[0].entries


@pytest.mark.parametrize("inside", ["x", "x/y", ""])
def test_the_check_up_finds_a_file_where_the_data_folder_should_be(tmp_path, inside):
    (tmp_path / "afile").touch()
    check = storage(tmp_path / "afile" / inside)
    assert (check.verdict, "afile is not a folder" in shown(check.result)) == ("failed", True)


def test_the_check_up_changes_nothing(family):
    killed(family)
    injure(family.folder / LOG, lambda data: flipped(data, 200, 0))
    before = contents(family.folder)
    assert storage(family.folder).verdict == "failed"
    assert contents(family.folder) == before
