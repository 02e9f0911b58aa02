import json

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.editions.built_in import BUILT_IN


@pytest.fixture
def run(tmp_path):
    """Runs a command on a data folder that has a copy of `travel` called `ours`."""

    def run(*arguments, **options):
        arguments = [*arguments, "--data-dir", str(tmp_path)]
        return CliRunner().invoke(main, arguments, catch_exceptions=False, **options)

    (tmp_path / "editions").mkdir()
    text = run("editions", "--show", "travel").stdout
    (tmp_path / "editions/ours.toml").write_text(text.replace("start_exit = 4", "start_exit = 6"))
    return run


def test_the_list_has_every_good_edition_and_names_the_bad_files(run, tmp_path):
    (tmp_path / "editions/bad.toml").write_text("pwans = 2\n")
    result = run("editions")
    names = [line.split()[0] for line in result.stdout.splitlines()]
    assert (result.exit_code, names) == (0, [*BUILT_IN, "ours"])
    assert "bad.toml: pwans: unknown key. Did you mean pawns?" in result.stderr


def test_show_finds_a_family_edition_or_suggests_one(run):
    assert "start_exit = 6" in run("editions", "--show", "Ours").stdout
    result = run("editions", "--show", "travle")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Did you mean travel?" in result.stderr


def test_the_referee_finds_a_family_edition(run):
    pawns = {"red": ["start", "start"], "blue": ["start", "start"]}
    question = {"edition": "ours", "turn": "red", "card": "1", "pawns": pawns}
    [move] = json.loads(run("referee", input=json.dumps(question)).stdout)["moves"]
    assert move["pawns"]["red"] == [6, "start"]


def test_play_finds_a_family_edition(run, monkeypatch):
    started = []
    monkeypatch.setattr("companion.app.run", started.append)
    run("play", "--edition", "ours", "--players", "red,blue")
    assert [options.edition.name for options in started] == ["ours"]
