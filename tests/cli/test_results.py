"""`games --json`, `games --csv` and `people --json`."""

import csv
import io
import json
from contextlib import closing

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from companion.cli.main import main
from companion.editions.built_in import built_in
from companion.notes import Notes
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from companion.store.games.game_store import GameStore
from tests.support.points import put_home


def run(folder, *arguments):
    result = CliRunner().invoke(main, [*arguments, "--data-dir", str(folder)])
    assert result.exit_code == 0, result.output
    return result.stdout_bytes


def play(folder, id, *seats, winner=None, cards=0, notes=None, **ways):
    game = Game.new(id, id, Setup(seats, "red", **ways), built_in("classic"))
    game.notes = notes or Notes()
    for _ in range(cards):
        game.draw("3")  # nobody is out, so it is a pass
    if winner:
        put_home(game, winner)
    with closing(GameStore(folder)) as store:
        store.save(game, lambda failure: None)
    return game


def person(colour, name):
    return Seat(colour, name, person_id=name)


@pytest.fixture
def folder(tmp_path):
    zoe, sam = person("red", "Zoé"), person("blue", "Sam")
    timed = Notes(played_on="2026-03-01", timed_cards=9, timed_seconds=135)
    play(tmp_path, "first", zoe, sam, winner="red", cards=10, for_points=True, notes=timed)
    play(tmp_path, "second", zoe, Seat("green", level="easy"), winner="green", length="medium")
    play(tmp_path, "third", zoe, sam, cards=2)
    return tmp_path


def test_each_game_is_an_object_and_the_latest_comes_first(folder):
    third, second, first = json.loads(run(folder, "games", "--json"))
    assert first == {
        "id": "first",
        "edition": "classic",
        "length": "full",
        "cards": 10,
        "began": "2026-03-01",
        "minutes": 2.5,
        "counted": True,
        "players": [
            {"colour": "red", "name": "Zoé", "robot": False, "won": True, "points": 85},
            {"colour": "blue", "name": "Sam", "robot": False, "won": False, "points": 5},
        ],
    }
    robot = {"colour": "green", "name": "", "robot": True, "won": True, "points": None}
    assert (second["length"], second["players"][1]) == ("medium", robot)
    assert (third["began"], third["minutes"], third["cards"]) == (None, None, 2)
    assert not any(each["won"] for each in third["players"])


def test_the_time_stays_as_it_was_at_the_win(folder):
    with closing(GameStore(folder)) as store:
        game = store.load("first")
        for step in (game.undo, game.redo):
            step()
            game.notes = replace(game.notes, timed_seconds=9000)
            store.save(game, lambda failure: None)
            store.writer.wait()
    assert json.loads(run(folder, "games", "--json"))[0]["minutes"] == 2.5


def test_the_table_has_a_row_for_each_player_in_each_game(folder):
    printed = run(folder, "games", "--csv")
    assert printed.startswith("id,".encode("utf-8-sig"))
    rows = list(csv.DictReader(io.StringIO(printed.decode("utf-8-sig"))))
    assert [(row["id"], row["began"], row["name"], row["won"]) for row in rows[3:]] == [
        ("second", "", "", "true"),
        ("first", "2026-03-01", "Zoé", "true"),
        ("first", "2026-03-01", "Sam", "false"),
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-Al", "@SUM(A1)", "007", "1/2", "1e5"])
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(tmp_path, name):
    play(tmp_path, "one", person("red", name), person("blue", 'Al, "R2"'))
    rows = csv.DictReader(io.StringIO(run(tmp_path, "games", "--csv").decode("utf-8-sig")))
    assert [row["name"] for row in rows] == [f"'{name}", 'Al, "R2"']


def test_a_loss_to_the_robot_is_counted_apart_and_ends_no_streak(folder):
    zoe, sam = json.loads(run(folder, "people", "--json"))
    counts = {"games": 3, "wins": 1, "streak": 1, "robot_games": 1, "robot_wins": 0}
    assert (zoe, sam["streak"]) == ({"name": "Zoé", **counts}, 0)


def test_an_empty_folder_has_an_empty_list_and_is_left_empty(tmp_path):
    assert json.loads(run(tmp_path, "games", "--json")) == []
    assert len(run(tmp_path, "games", "--csv").splitlines()) == 1
    assert list(tmp_path.iterdir()) == []
