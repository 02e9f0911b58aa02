import json
import os
import pty
import shutil
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from companion.cli.main import main
from companion.editions.built_in import built_in
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from companion.store.backup import LARGEST_BACKUP
from companion.store.config.edition_saving import save_edition
from companion.store.games.database import Database
from companion.store.games.game_store import GameStore
from companion.store.games.saved_games import SavedGames
from tests.endurance.damage import after_a_kill, flipped
from tests.endurance.rewrites import carry_on
from tests.store.releases import as_it_opens
from tests.support.disks import contents, filled, play_a_little
from tests.support.points import put_home


def run(folder, *arguments):
    return CliRunner().invoke(main, [*map(str, arguments), "--data-dir", str(folder)])


def a_box(folder, *names, title="Ours"):
    """With one game, which the first of those people has won."""
    seats = [
        Seat(c, name, person_id=f"{folder.name}-{name}")
        for c, name in zip(("red", "blue"), names, strict=True)
    ]
    game = Game.new(f"{folder.name}-game", "1", Setup(tuple(seats), "red"), built_in("travel"))
    put_home(game, "red")
    with closing(GameStore(folder)) as store:
        store.save(game, lambda failure: None)
    save_edition(folder, replace(built_in("travel"), name="ours", title=title))
    (folder / "settings.toml").write_text(f"# {title}\nvolume = 60\n")
    return folder


@pytest.fixture
def backup(tmp_path):
    result = run(a_box(tmp_path / "theirs", "Maya", "Zoé"), "backup", tmp_path / "family.backup")
    assert result.output == "Backed up 1 game, 2 people, 1 edition and the settings.\n"
    return tmp_path / "family.backup"


def people_in(folder):
    return json.loads(run(folder, "people", "--json").stdout)


def test_a_backup_fills_an_empty_folder_and_adds_nothing_the_second_time(tmp_path, backup):
    theirs, new = tmp_path / "theirs", tmp_path / "new"
    assert (
        run(new, "restore", backup).output
        == "Added 1 game, 2 people, 1 edition and the settings.\n"
    )
    assert run(new, "restore", backup).output == "There was nothing to add.\n"
    for command in ("export", "people", "games", "editions"):
        assert run(new, command).output == run(theirs, command).output
    assert (new / "settings.toml").read_bytes() == (theirs / "settings.toml").read_bytes()
    assert people_in(new) == [
        {"name": "Maya", "games": 1, "wins": 1},
        {"name": "Zoé", "games": 1, "wins": 0},
    ]
    assert run(new, "people").output == "Maya: 1 game, 1 win\nZoé: 1 game, 0 wins\n"


def test_restoring_overwrites_nothing_and_the_latest_game_stays_the_latest(tmp_path, backup):
    ours = a_box(tmp_path / "ours", "Sam", "Gran", title="Different")
    files, latest = contents(ours / "editions"), run(ours, "export").output
    assert run(ours, "restore", backup).output == "Added 1 game, 2 people and 1 edition.\n"
    assert run(ours, "restore", backup).output == "There was nothing to add.\n"
    assert contents(ours / "editions").items() > files.items()
    assert sorted(path.name for path in ours.glob("editions/*")) == ["ours-2.toml", "ours.toml"]
    assert "Different" in (ours / "settings.toml").read_text()
    assert run(ours, "export").output == latest


def test_an_old_backup_does_not_undo_a_rename_and_brings_back_a_deleted_game(tmp_path, backup):
    folder = tmp_path / "theirs"
    with closing(GameStore(folder)) as store:
        store.rename("theirs-Maya", "Maia")
    run(folder, "restore", backup)
    assert people_in(folder)[0]["name"] == "Maia"
    run(folder, "delete-game", "theirs")
    assert people_in(folder) == []
    run(folder, "restore", backup)
    assert people_in(folder)[0] == {"name": "Maya", "games": 1, "wins": 1}


def test_two_boxes_that_played_on_apart_end_with_the_same_games(tmp_path):
    one, other, file = tmp_path / "one", tmp_path / "other", tmp_path / "backup"
    count = len(after_a_kill(one, young=False))
    shutil.copytree(one, other)
    histories = [carry_on(one, seed=1, steps=9), carry_on(other, seed=2, steps=5)]
    for source, target in ((one, other), (other, one)) * 2:
        run(source, "backup", file)
        run(target, "restore", file)
    for folder, own in zip((one, other), histories, strict=True):
        saved = SavedGames(folder)
        logs = [saved.load(id).entries for id in saved.all_games()]
        assert (len(logs), all(each.entries in logs for each in histories)) == (count + 1, True)
        assert saved.latest().entries == own.entries


def test_a_backup_is_made_while_the_app_runs(family, tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    family.switch_on(edition=built_in("travel"), players=("red", "blue"), names=("Maya", ""))
    play_a_little(family)
    assert run(family.folder, "backup", elsewhere / "file").exit_code == 0
    assert [path.name for path in elsewhere.iterdir()] == ["file"]
    run(elsewhere / "new", "restore", elsewhere / "file")
    assert as_it_opens(elsewhere / "new") == as_it_opens(family.folder)


@pytest.mark.parametrize(("answer", "expected"), [("y", [(2, 2)]), ("n", [(1, 1), (1, 1)])])
def test_at_a_terminal_it_offers_to_join_namesakes(tmp_path, backup, answer, expected):
    ours = a_box(tmp_path / "ours", "MAYA", "Sam")
    terminal, its_end = pty.openpty()
    os.write(terminal, f"{answer}\n".encode())
    command = [sys.executable, "-m", "companion", "restore", backup, "--data-dir", ours]
    done = subprocess.run(command, stdin=its_end, capture_output=True, text=True, check=True)
    os.close(terminal)
    os.close(its_end)
    assert "Two people are called Maya. Are they one person?" in done.stdout
    mayas = [each for each in people_in(ours) if each["name"].title() == "Maya"]
    assert [(each["games"], each["wins"]) for each in mayas] == expected


def test_otherwise_the_screen_offers_it(family, backup):
    family.folder = a_box(family.folder / "ours", "Maya", "Sam")
    assert "join them under All games, People" in run(family.folder, "restore", backup).output
    family.switch_on().tap("All games", "Family board", "Same name twice", "Same person")
    assert "Maya | 2 games, 2 wins" in family.text
    assert "Same name twice" not in family.labels


def with_a_file_named(name):
    def change(path):
        with closing(Database(path)) as database, database.transaction():
            database.put("files", name, b"volume = 1")

    return change


def rewritten(how):
    return lambda path: path.write_bytes(how(path.read_bytes()))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "is not a file"),
        (rewritten(lambda data: b""), "is not a backup"),
        (rewritten(lambda data: b"Dear Grandma," * 100), "is not a backup"),
        (rewritten(lambda data: data[:-2000]), "damaged"),
        (rewritten(lambda data: flipped(data, data.index(b"Maya"), 0)), "is damaged"),
        (lambda path: os.truncate(path, LARGEST_BACKUP + 1), "too large"),
        (with_a_file_named("../outside.toml"), "is damaged"),
        (with_a_file_named("editions/../../outside.toml"), "is damaged"),
    ],
    ids=["missing", "empty", "a letter", "cut", "a bit", "huge", "outside", "outside again"],
)
def test_a_bad_backup_is_refused_and_nothing_changes(tmp_path, backup, spoil, cause):
    ours = a_box(tmp_path / "ours", "Sam", "Gran")
    spoil(backup)
    before = contents(ours)
    result = run(ours, "restore", backup)
    assert (result.exit_code, cause in result.stderr) == (1, True), result.output
    assert (contents(ours), list(tmp_path.glob("*.toml"))) == (before, [])


def test_a_backup_that_cannot_be_written_says_so_and_keeps_the_last_one(
    small_disk, tmp_path_factory
):
    folder = a_box(tmp_path_factory.mktemp("box"), "Maya", "Sam")
    run(folder, "backup", small_disk / "file")
    before = contents(small_disk)
    with filled(small_disk):
        result = run(folder, "backup", small_disk / "file")
        assert (result.exit_code, "No space" in result.stderr) == (1, True)
        assert contents(small_disk) == before


@pytest.mark.parametrize("name", ["games.sqlite3", "settings.toml", "editions/ours.toml"])
def test_a_backup_never_replaces_what_it_is_a_backup_of(tmp_path, name):
    folder = a_box(tmp_path / "box", "Maya", "Sam")
    before = contents(folder)
    assert run(folder, "backup", folder / name).exit_code == 1
    assert contents(folder) == before


def test_a_folder_with_nothing_in_it_is_not_passed_off_as_backed_up(tmp_path):
    result = run(tmp_path / "misspelt", "backup", tmp_path / "file")
    assert (result.exit_code, "nothing to back up" in result.stderr) == (1, True)
