import json
import os
import pty
import re
import shutil
import subprocess
import sys
import tracemalloc
import zlib
from contextlib import closing
from pathlib import Path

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
from companion.store.games.records import Record
from companion.store.games.saved_games import SavedGames
from tests.endurance.damage import after_a_kill, flipped
from tests.endurance.rewrites import carry_on
from tests.store.releases import as_it_opens
from tests.support.disks import contents, filled, play_a_little, spoil
from tests.support.points import put_home


def run(folder, *arguments):
    return CliRunner().invoke(main, [*map(str, arguments), "--data-dir", str(folder)])


def a_box(folder, *names, title="Ours"):
    """With one game, which the first of those people has won."""
    seats = [
        Seat(c, name, person_id=f"{folder.name}-{name}", animal=animal)
        for c, name, animal in zip(("red", "blue"), names, ("cat", "dog"), strict=True)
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
    listed = json.loads(run(folder, "people", "--json").stdout)
    return [{key: each[key] for key in ("name", "games", "wins")} for each in listed]


def test_a_backup_fills_an_empty_folder_and_adds_nothing_the_second_time(tmp_path, backup):
    theirs, new = tmp_path / "theirs", tmp_path / "new"
    assert run(new, "restore", backup).output.splitlines() == [
        "Added 1 game, 2 people, 1 edition and the settings.",
        "Maya and Zoé are now in the sticker book.",
    ]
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
    assert run(ours, "restore", backup).output.startswith("Added 1 game, 2 people and 1 edition.")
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
    advice = run(family.folder, "restore", backup).output
    button, page = re.search('tap "(.*)" in the (.*)\\.', advice).groups()
    family.switch_on().tap(page, button, "Same person")
    assert button not in family.labels
    assert "2 games, 2 wins" in family.open_the_book_at("Maya").tap("Records").text


def with_a_file_named(name):
    def change(path):
        with closing(Database(path)) as database, database.transaction():
            database.put("files", name, b"volume = 1")

    return change


def with_a_log_of(change):
    """Every checksum holds."""

    def craft(path):
        with closing(Database(path)) as database, database.transaction():
            summary, lines = database.record("theirs-game")
            lines = change(lines)
            database.save_record(Record(replace(summary, length=len(lines)), lines))

    return craft


def rewritten(how):
    return lambda path: path.write_bytes(how(path.read_bytes()))


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.unlink(), "is not a file"),
        (rewritten(lambda data: b""), "is not a backup"),
        (rewritten(lambda data: b"Dear Grandma," * 100), "is not a backup"),
        (rewritten(lambda data: data[:-2000]), "damaged"),
        (rewritten(lambda data: flipped(data, data.index(b"Maya"), 0)), "is damaged"),
        (lambda path: os.truncate(path, LARGEST_BACKUP + 1), "too large"),
        (with_a_file_named("../outside.toml"), "is damaged"),
        (with_a_file_named("editions/../../outside.toml"), "is damaged"),
        (with_a_log_of(lambda lines: [b"{}"]), "is damaged"),
        (with_a_log_of(lambda lines: lines[1:]), "is damaged"),
        (with_a_log_of(lambda lines: [lines[0] + b" " * 4_000_000]), "is damaged"),
    ],
    ids=[
        "missing",
        "empty",
        "a letter",
        "cut",
        "a bit",
        "huge",
        "outside",
        "outside again",
        "no entry",
        "no beginning",
        "packed too well",
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(tmp_path, backup, harm, cause):
    ours = a_box(tmp_path / "ours", "Sam", "Gran")
    harm(backup)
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


def with_only_its_settings(folder):
    for path in (*folder.glob("*.sqlite3*"), *folder.glob("editions/*")):
        path.unlink()


def with_no_readable_copy(folder):
    for path in folder.glob("*.sqlite3"):
        path.write_bytes(b"not a database " * 300)


def with_a_game_spoilt_twice(folder):
    for path in list(folder.glob("*.sqlite3")):
        spoil(path, "theirs-game")


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (shutil.rmtree, "nothing to back up"),
        (with_only_its_settings, "nothing to back up"),
        (with_no_readable_copy, "cannot all be read"),
        (with_a_game_spoilt_twice, "cannot all be read"),
    ],
)
def test_a_folder_that_is_empty_or_not_whole_replaces_no_backup(tmp_path, backup, harm, cause):
    before = backup.read_bytes()
    harm(tmp_path / "theirs")
    result = run(tmp_path / "theirs", "backup", backup)
    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert (backup.read_bytes(), list(tmp_path.glob("*family*"))) == (before, [backup])


def test_a_nightly_backup_of_a_folder_that_grows_stays_one_file(tmp_path):
    folder, file = tmp_path / "box", tmp_path / "family.backup"
    after_a_kill(folder, young=False)
    for night in range(3):
        carry_on(folder, seed=night + 1, steps=5)
        result = run(folder, "backup", file)
        assert (result.exit_code, result.stderr) == (0, "")
    assert list(tmp_path.glob("*family*")) == [file]


def a_game_is_deleted(folder, _file):
    run(folder, "delete-game", "game-1")


def a_game_has_gone_back(folder, file):
    further = shutil.copytree(folder, folder.with_name("further"))
    carry_on(further, seed=1, steps=5)
    run(further, "backup", file)


def a_game_went_differently(folder, file):
    a_game_has_gone_back(folder, file)
    carry_on(folder, seed=2, steps=9)


def an_edition_is_deleted(folder, _file):
    shutil.rmtree(folder / "editions")


@pytest.mark.parametrize(
    "change",
    [
        a_game_is_deleted,
        a_game_has_gone_back,
        a_game_went_differently,
        an_edition_is_deleted,
        lambda _folder, file: file.write_bytes(file.read_bytes()[:-3000]),
        lambda _folder, file: file.write_text("Dear Grandma,"),
    ],
    ids=["deleted", "gone back", "different", "an edition", "damaged", "a letter"],
)
def test_an_earlier_file_that_has_anything_more_is_kept_once(tmp_path, change):
    folder, file = tmp_path / "box", tmp_path / "family.backup"
    after_a_kill(folder, young=False)
    save_edition(folder, replace(built_in("travel"), name="ours"))
    run(folder, "backup", file)
    (tmp_path / "family.kept-1.backup").write_text("from long ago")
    change(folder, file)
    earlier = file.read_bytes()
    first, second = run(folder, "backup", file), run(folder, "backup", file)
    assert (first.exit_code, "is kept as family.kept-2.backup" in first.stderr) == (0, True)
    assert (second.exit_code, second.stderr) == (0, "")
    assert (tmp_path / "family.kept-2.backup").read_bytes() == earlier
    assert len(list(tmp_path.glob("*family*"))) == 3


def test_a_backup_that_unpacks_without_end_is_refused_in_little_memory(tmp_path, backup):
    bomb = zlib.compress(b"\n" * 4_000_000)
    with closing(Database(backup)) as database, database.transaction():
        for part in range(1, 200):
            database.put("logs", "theirs-game", bomb, part)
    tracemalloc.start()
    result = run(tmp_path / "ours", "restore", backup)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (result.exit_code, "is damaged" in result.stderr) == (1, True)
    assert most < 100 * 2**20, "it would unpack to 800 MB"


def test_someone_who_was_forgotten_is_named_when_a_backup_brings_them_back(tmp_path, backup):
    with closing(GameStore(tmp_path / "theirs")) as store:
        store.forget("theirs-Zoé")
    assert run(tmp_path / "theirs", "restore", backup).output.splitlines() == [
        "Added 1 person.",
        "Zoé is now in the sticker book.",
    ]


def test_a_game_that_was_won_on_both_boxes_counts_once_and_the_family_is_told(family, tmp_path):
    one, other, file = a_box(tmp_path / "one", "Maya", "Sam"), tmp_path / "other", tmp_path / "file"
    shutil.copytree(one, other)
    for folder, winner in ((one, "red"), (other, "blue")):
        with closing(GameStore(folder)) as store:
            game = store.latest()
            game.undo()
            game.draw("1")
            put_home(game, winner)
            store.save(game, lambda failure: None)
    for source, target in ((one, other), (other, one)):
        run(source, "backup", file)
        assert "played on in two different ways" in run(target, "restore", file).output
        assert {each["name"]: each["wins"] for each in people_in(target)} == {"Maya": 1, "Sam": 0}
        assert "Sam won (played twice" in run(target, "games").output
    family.folder = one
    family.switch_on().tap("All games")
    assert "Played twice, not counted" in family.text


def test_a_backup_of_version_3_is_restored_with_its_wins(tmp_path):
    kept = Path(__file__).with_name("version-3-extended")
    backup = shutil.copy(kept / "games.sqlite3", tmp_path / "old.backup")
    assert run(tmp_path / "new", "restore", backup).exit_code == 0
    wins = {each["name"]: each["wins"] for each in people_in(tmp_path / "new")}
    assert wins == json.loads((kept / "expected.json").read_text())["wins"]
