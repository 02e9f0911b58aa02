import json

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.editions.built_in import built_in
from companion.players import matches
from companion.rules.board import Board


@pytest.fixture
def simulate(tmp_path):
    def run(options):
        arguments = ["simulate", "--edition", "travel", "--data-dir", str(tmp_path)]
        return CliRunner().invoke(main, [*arguments, *options.split()], catch_exceptions=False)

    return run


def test_a_seed_repeats_the_games(simulate):
    def figures(seed):
        result = simulate(f"--players expert,easy,random --games 12 --seed {seed} --json")
        assert "12 of 12" in result.stderr
        report = json.loads(result.stdout)
        assert report["games"] == sum(report["wins"]) == 12
        assert report["seconds"] > 0
        return report["wins"], report["turns"]

    assert figures(1) == figures(1) != figures(2)


def test_the_table_has_a_row_for_each_seat(simulate):
    options = "--players normal,random --games 10 --seed 1"
    wins = json.loads(simulate(f"{options} --json").stdout)["wins"]
    rows = [line.split()[:3] for line in simulate(options).stdout.splitlines()[3:5]]
    assert rows == [["1", "normal", str(wins[0])], ["2", "random", str(wins[1])]]


def test_partners_win_together(simulate):
    options = "--players normal,random,easy,random --teams --games 6 --seed 1 --json"
    wins = json.loads(simulate(options).stdout)["wins"]
    assert (wins[:2], sum(wins[:2])) == (wins[2:], 6)


def test_the_power_ups_can_be_left_out(simulate):
    def turns(flag):
        options = f"--edition fire-and-ice --players easy,easy --games 4 --seed 1 --json {flag}"
        return json.loads(simulate(options).stdout)["turns"]

    assert turns("") != turns("--no-power-ups")


def test_the_helping_hand_goes_to_the_place_that_is_named(simulate):
    options = "--players random,random --length short --games 60 --seed 1 --helped"
    first, second = (json.loads(simulate(f"{options} {n} --json").stdout)["wins"] for n in (1, 2))
    assert (first[0] > first[1], second[0] < second[1]) == (True, True)


def test_a_game_that_will_not_end_is_stopped(simulate, monkeypatch):
    monkeypatch.setattr(matches, "MOST_CARDS", 3)
    report = json.loads(simulate("--games 2 --json").stdout)
    assert (report["wins"], report["unfinished"], report["turns"]) == ([0, 0], 2, 6)


def test_players_take_turns_to_begin(monkeypatch):
    monkeypatch.setattr(matches, "MOST_CARDS", 1)
    began = []
    players = [lambda *_, seat=seat: began.append(seat) for seat in range(3)]
    list(matches.play_match(Board(built_in("travel")), players, 4, seed=0))
    assert began == [0, 1, 2, 0]


def test_the_interval_is_wilsons():
    assert matches.interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert matches.interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--players expert", "two to four players"),
        ("--players easy,easy,easy,easy,easy", "two to four players"),
        ("--players expert,red", "'red' is not one of gentle, random, easy, normal, expert"),
        ("--games 0", "--games"),
        ("--teams", "--teams needs four --players"),
        ("--edition chess", "chess"),
        ("--helped 3", "--helped 3 needs that many --players"),
        ("--helped red", "'red' is not a place in --players"),
        ("--helped 0", "'0' is not a place in --players"),
        ("--helped 1,1", "1 is named twice"),
    ],
)
def test_bad_arguments_are_named(simulate, options, complaint):
    result = simulate(options)
    assert result.exit_code
    assert complaint in result.stderr
    assert not result.stdout
