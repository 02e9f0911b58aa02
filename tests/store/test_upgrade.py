"""A folder that an earlier release left, in any state, opens whole and is played on."""

import json
import shutil

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.editions.built_in import built_in
from companion.store.config.edition_text import edition_text
from companion.store.games.saved_games import SavedGames, trouble
from tests.endurance.damage import DATABASE, LOG, SPARE, flipped
from tests.endurance.rewrites import injure
from tests.store import releases
from tests.store.releases import ALL, FIRST, SECOND, THIRD, as_it_opens
from tests.support.disks import contents, files_holding, filled, play_a_little
from tests.support.points import win_for
from tests.support.set_up import lets_play, start_game


@pytest.fixture(scope="module")
def trees(tmp_path_factory):
    return {each: releases.unpack(each, tmp_path_factory.mktemp(each)) for each in ALL}


def left_by(trees, release, folder, ending="stopped"):
    return releases.play_some_evenings(release, trees[release], folder, ending)


def check_whole(folder, expected):
    found = as_it_opens(folder)
    assert found["wins"] == expected["wins"]
    assert found["exports"].keys() == expected["exports"].keys()
    for id, export in expected["exports"].items():
        assert found["exports"][id].items() >= export.items()  # an export may gain keys
    assert found["latest"] == expected["latest"]


@pytest.mark.parametrize(
    ("release", "ending", "damage"),
    [
        (FIRST, "stopped", None),
        (FIRST, "killed", None),
        (SECOND, "stopped", None),
        (SECOND, "killed", None),
        (SECOND, "killed", (LOG, lambda data: flipped(data, len(data) // 2, 0))),
        (SECOND, "stopped", (DATABASE, lambda data: bytes(4096) + data[4096:])),
        (THIRD, "stopped", None),
        (THIRD, "killed", None),
        (THIRD, "stopped", (DATABASE, lambda data: bytes(1024) + data[1024:])),
    ],
    ids=[
        "1",
        "1 killed",
        "2",
        "2 killed",
        "2 with a spare ahead",
        "2 with no header",
        "3",
        "3 killed",
        "3 with no header",
    ],
)
def test_it_opens_whole_and_whole_games_are_played_on(family, trees, release, ending, damage):
    expected = left_by(trees, release, family.folder, ending)
    assert (family.folder / LOG).exists() == (ending == "killed")
    if damage:
        injure(family.folder / damage[0], damage[1])
    check_whole(family.folder, expected)

    family.switch_on(no_animation=True)
    assert ("Every game is still here" in family.text) == bool(damage)
    start_game(family.carry_on(), "Menu", "New game", "Travel", "Just play", "Maya", "Sam")
    family.play_to_the_end()
    played, winner = family.game, family.game.setup.seat(family.game.state.winner).name
    family.switch_off()

    found = as_it_opens(family.folder)
    assert found["exports"].pop(played.id)["winner"] == played.state.winner
    assert all(
        found["exports"][id].items() >= old.items() for id, old in expected["exports"].items()
    )
    assert found["wins"] == {
        name: wins + (name == winner) for name, wins in expected["wins"].items()
    }
    assert trouble(family.folder) is None
    assert not (family.folder / "spares").exists()
    assert (family.folder / "before-upgrade" / DATABASE).exists()


def test_a_series_goes_on_from_its_totals_whichever_of_its_games_is_opened(family, trees):
    expected = left_by(trees, SECOND, family.folder)
    before = expected["exports"]["game4"]["totals"]
    family.switch_on(no_animation=True).tap("All games", "game:game2", "Open")
    lets_play(family, "Play again")
    scored = win_for(family, "red")
    totals = family.app.store.people().totals(family.game)
    assert totals == {colour: before[colour] + scored[colour] for colour in before}
    assert (family.game.setup.seat("blue").talk, family.game.setup.seat("blue").quick) == (
        "brief",
        True,
    )


@pytest.mark.parametrize("release", ALL)
def test_an_upgrade_that_is_rolled_back_still_finds_its_games(family, trees, release, tmp_path):
    family.folder = family.folder / "data"
    expected = left_by(trees, release, family.folder)
    latest = expected["exports"][expected["latest"]]

    def export(folder):
        return releases.command(trees[release], folder, "export").communicate()

    before = contents(family.folder)
    family.switch_on().tap("All games", "Unfinished")
    family.carry_on()
    family.switch_off()
    assert contents(family.folder).items() >= before.items()
    assert json.loads(export(family.folder)[0]) == latest

    family.switch_on(edition=built_in("travel"), players=("red", "blue")).switch_off()
    assert "newer" in export(family.folder)[1]
    going_back = shutil.copytree(family.folder / "before-upgrade", tmp_path / "back")
    assert json.loads(export(going_back)[0]) == latest


@pytest.mark.parametrize("release", ALL)
def test_on_a_full_disk_nothing_is_touched_until_there_is_room(family, small_disk, trees, release):
    expected = left_by(trees, release, small_disk)
    before = contents(small_disk)
    with filled(small_disk):
        family.switch_on(no_animation=True).carry_on()
        check_whole(small_disk, expected)
        family.app.table.amend(lambda game: game.note_check())
        family.wait(8)
        assert "Not saved" in family.text
        assert contents(small_disk).items() >= before.items()
    family.app.table.amend(lambda game: game.note_check())
    family.wait(2)
    assert "Not saved" not in family.text
    assert SavedGames(small_disk).latest().entries == family.game.entries
    check_whole(small_disk, expected)


@pytest.mark.parametrize(("release", "room"), [(SECOND, 0), (THIRD, 16_000)])
def test_deleting_from_an_old_folder_needs_no_room_for_a_copy(small_disk, trees, release, room):
    expected = left_by(trees, release, small_disk)
    assert (small_disk / DATABASE).stat().st_size > 2 * room
    with filled(small_disk, leaving=room):
        result = CliRunner().invoke(main, ["delete-game", "game5", "--data-dir", small_disk])
        assert result.exit_code == 0, result.output
        assert not files_holding(small_disk, "Zoé", "Gran")
        assert as_it_opens(small_disk)["exports"].keys() == expected["exports"].keys() - {"game5"}


def test_games_that_version_3_set_aside_whole_outlive_a_deletion(trees, tmp_path):
    left_by(trees, THIRD, tmp_path / "data" / "damaged-1")
    left_by(trees, THIRD, folder := tmp_path / "data")
    result = CliRunner().invoke(main, ["delete-game", "game5", "--data-dir", folder])
    assert "unreadable-1 is kept" in result.stderr
    assert "game5" in as_it_opens(folder / "unreadable-1")["exports"]


def test_the_way_back_is_to_the_release_just_before(family, trees):
    left_by(trees, SECOND, family.folder)
    upgrade = "import pathlib, sys; from companion.store.games.game_store import GameStore as S"
    upgrade += "; store = S(pathlib.Path(sys.argv[1])); store.rename('m', 'Maia'); store.close()"
    releases.start(trees[THIRD], upgrade, family.folder).communicate()
    assert (family.folder / "before-upgrade" / "spares").is_dir()
    family.switch_on(edition=built_in("travel"), players=("red", "blue")).switch_off()
    kept = {path.name.removesuffix("-wal") for path in family.folder.glob("before-upgrade/*")}
    assert kept == {DATABASE, SPARE}
    people = releases.command(trees[THIRD], family.folder / "before-upgrade", "people")
    assert "Maia" in people.communicate()[0]


QUICK = "# ours\nvolume = 60\nQuick_Mode = true\n"


@pytest.mark.parametrize("release", ALL)
def test_quick_mode_for_everyone_becomes_each_persons_own(family, trees, release):
    left_by(trees, release, family.folder)
    (settings := family.folder / "settings.toml").write_text(QUICK)
    family.switch_on().carry_on()
    assert (family.app.settings.problem, settings.read_text()) == (None, QUICK)
    assert all(seat.quick for seat in family.game.setup.seats)
    play_a_little(family)
    family.tap("Menu", "Players", "seat-ways:red", "More", "Quick mode")
    family.switch_off()
    assert (
        "now each person's own"
        in CliRunner().invoke(main, ["editions", "--data-dir", family.folder]).stderr
    )
    assert settings.read_text() == "# ours\nvolume = 60\n"
    people = SavedGames(family.folder).people().tallies.values()
    assert [each.person.name for each in people if not each.person.quick] == ["Maya"]


def test_quick_mode_in_an_old_backup_goes_to_its_people(trees, tmp_path):
    left_by(trees, THIRD, old := tmp_path / "old")
    (old / "settings.toml").write_text(QUICK)
    releases.command(trees[THIRD], old, "backup", tmp_path / "file").communicate()
    CliRunner().invoke(main, ["restore", str(tmp_path / "file"), "--data-dir", tmp_path / "new"])
    people = SavedGames(tmp_path / "new").people().tallies.values()
    assert {each.person.quick for each in people} == {True}


def old_folder_with(folder, name, data):
    (folder / "status.json").write_text("{}")
    (folder / "editions").mkdir(exist_ok=True)
    (folder / name).write_bytes(data)
    return folder / name


@pytest.mark.parametrize(
    "encode",
    [lambda text: text.encode("windows-1252"), lambda text: b"# caf\xe9\n" + text.encode()],
    ids=["Windows-1252", "one stray byte"],
)
def test_old_text_files_are_converted_once_and_the_originals_kept(family, encode):
    settings = encode('volume = 60\ncharacters = { red = "Zoé" }\n')
    edition = encode(edition_text(built_in("travel")).replace('"Travel"', '"Cabaña"'))
    old_folder_with(family.folder, "settings.toml", settings)
    path = old_folder_with(family.folder, "editions/ours.toml", edition)

    def listed():
        return CliRunner().invoke(main, ["editions", "--data-dir", family.folder])

    first, second = listed(), listed()
    assert "ours.toml is now saved as UTF-8. The original is ours.toml.windows-1252" in first.stderr
    assert ("Cabaña" in second.stdout, second.stderr) == (True, "")
    assert (family.folder / "settings.toml.windows-1252").read_bytes() == settings
    assert path.with_name("ours.toml.windows-1252").read_bytes() == edition
    family.switch_on(edition=built_in("travel"), players=("red", "blue"))
    play_a_little(family)
    assert family.app.settings.current.characters == {"red": "Zoé"}

    path.write_bytes(edition)
    assert "save it as UTF-8" in listed().stderr


def test_a_file_in_another_code_page_is_not_guessed_at(tmp_path):
    data = edition_text(built_in("travel")).replace('"Travel"', '"Наша игра"').encode("cp1251")
    path = old_folder_with(tmp_path, "editions/ours.toml", data)
    assert (
        "save it as UTF-8" in CliRunner().invoke(main, ["editions", "--data-dir", tmp_path]).stderr
    )
    assert path.read_bytes() == data
