import json
from datetime import date

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.editions.built_in import built_in
from companion.language.catalogue import load_catalogue
from companion.language.languages import LANGUAGES
from companion.notes import Notes
from companion.ui.kit.lock_page import LockPage
from companion.words.saved_games import day_played, who_is_ahead
from hardware.system import trusted_date
from tests.support.english import shown
from tests.support.finished_games import SCRIPT, scripted_game
from tests.support.positions import NAMES, game_at
from tests.support.set_up import start_game


def test_the_chart_is_under_all_games(family):
    family.save(scripted_game()).switch_on().tap("All games", "Sam won")
    assert "The story of the game" in family.text
    assert "Sam won after 17 turns" in family.text


def test_a_remembered_player_keeps_their_wins_in_another_colour(family):
    family.save(scripted_game()).switch_on()
    family.tap("New game", "Travel", "Just play", "Name Red", "Sam", "Green")
    start_game(family)
    assert family.game.setup.seat("red").person_id == "s"
    family.play_to_the_end()
    assert family.app.store.people().tallies["s"].wins == 1 + (family.game.state.winner == "red")


def test_past_games_are_listed_exported_and_deleted(family):
    (family.folder / "settings.toml").write_text("grown_up_lock = true")
    family.save(scripted_game("one")).save(scripted_game("two")).switch_on()

    def run(*arguments):
        return CliRunner().invoke(main, [*arguments, "--data-dir", str(family.folder)]).output

    assert run("games").splitlines() == [
        f"{id}  travel: Maya and Sam; Sam won" for id in ("two", "one")
    ]
    family.tap("All games", "Sam won", "Export")
    exported = json.loads((family.folder / "exports" / "two.json").read_text())
    assert exported == json.loads(run("export", "--game", "tw"))
    assert len(exported["turns"]) == len(SCRIPT)

    family.tap("Delete")
    assert isinstance(family.page, LockPage)
    family.solve_the_sum()
    family.tap("Keep it", "Delete", "Delete it")
    assert family.app.store.all_games() == ["one"]
    assert family.app.store.people().tallies["s"].wins == 1
    assert "0 games have an id" in run("export", "--game", "two")


def test_deleting_the_game_in_play_leads_back_to_the_opening_screen(family):
    family.switch_on(edition=built_in("travel"), players=("red", "blue"))
    family.tap("Menu", "All games", "Unfinished", "Delete", "Delete it")
    family.press()
    assert "Which Sorry! do you have?" in family.text
    assert family.app.store.all_games() == []


def test_how_long_a_game_took_is_shown_with_it(family):
    game = scripted_game()
    game.notes = Notes(timed_cards=16, timed_seconds=16 * 25)
    family.save(game).switch_on().tap("All games")
    assert "Travel, 17 turns | 7 min" in family.text
    family.tap("Sam won")
    assert "Sam won after 17 turns (7 min)" in family.text


def test_saved_games_say_who_was_ahead_and_when(family):
    dated = game_at("classic", "5", id="dated", names=NAMES, red=[7], blue=[40])
    dated.notes = Notes(played_on="2026-03-01")
    family.save(game_at("travel", "5", id="undated", names=NAMES, red=[30])).save(dated)
    family.switch_on().tap("All games")
    written = [[each.text for each in family.tile(f"game:{id}").written if each.asked]
               for id in ("dated", "undated")]  # fmt: skip
    assert written == [
        ["Sam is ahead", "Maya and Sam", "Classic, 1 turn", "1 March 2026"],
        ["Maya is ahead", "Maya and Sam", "Travel, 1 turn"],
    ]


@pytest.mark.parametrize(
    ("pawns", "expected"),
    [
        ({}, None),
        ({"red": [7], "blue": [22]}, None),
        ({"red": [7], "ways": ["just_deal"]}, None),
        (
            {"red": [30], "blue": [50], "yellow": [50 + 8], "green": [], "ways": ["teams"]},
            "Red and Yellow are ahead",
        ),
    ],
    ids=["all in Start", "level", "not followed", "partners"],
)
def test_nobody_is_said_to_be_ahead_unless_they_are(pawns, expected):
    ahead = who_is_ahead(game_at("classic", "5", **pawns))
    assert (ahead and shown(ahead)) == expected


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        ("2026-08-01", ["1 August 2026", "1 de agosto de 2026", "1er août 2026"]),
        ("2027-12-21", ["21 December 2027", "21 de diciembre de 2027", "21 décembre 2027"]),
        ("", []),
        ("2026-13-45", []),
    ],
)
def test_a_date_is_written_in_each_languages_way(day, expected):
    game = game_at("classic")
    game.notes = Notes(played_on=day)
    message = day_played(game)
    assert [load_catalogue(each).text(message) for each in LANGUAGES if message] == expected


@pytest.mark.parametrize("is_set", [False, True], ids=["never set", "set by the network"])
@pytest.mark.parametrize("machine", ["desktop", "pi", "appliance"])
def test_a_pis_clock_is_trusted_only_once_it_has_been_set(tmp_path, machine, is_set):
    files = {"etc/rpi-issue": machine == "pi", "run/systemd/timesync/synchronized": is_set}
    for name in filter(files.get, files):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    before = str(date.today())
    found, after = trusted_date(tmp_path, is_appliance=machine == "appliance"), str(date.today())
    assert found in ((before, after) if is_set or machine == "desktop" else ("",))
