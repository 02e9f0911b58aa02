import json
import unicodedata

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from companion.cli.main import main
from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.model import Words
from companion.store.config.edition_files import load_edition
from companion.store.config.edition_saving import save_changes
from companion.store.config.edition_text import edition_text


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


SPACES = [char for char in map(chr, range(0x10000)) if unicodedata.category(char) == "Zs"]


@pytest.mark.parametrize("space", SPACES, ids=ascii)
def test_any_space_survives_show_and_a_change_by_touch(run, tmp_path, space):
    ours = built_in("phineas-ferb")
    cast = tuple(f"{letter}{space}{letter}" for letter in "ABCD")
    ours = replace(
        ours,
        name=f"our{space}set",
        title=f"Our{space}set",
        words=Words(f"wee{space}man", f"swap{space}over"),
        characters=cast,
        sides=tuple(
            replace(side, name=f"{side.colour}{space}one", character=character)
            for side, character in zip(ours.sides, cast, strict=True)
        ),
    )
    path = tmp_path / f"editions/{ours.name}.toml"
    text = f"# Gran{space}made it\n{edition_text(ours)}"
    path.write_text(text.replace("must_switch = true", f"must_switch{space}={space}True"))
    assert run("editions", "--show", ours.name).stdout == edition_text(ours)
    save_changes(tmp_path, ours, replace(ours, pawns=3))
    assert path.read_text() == text.replace("pawns = 4", "pawns = 3")
    assert load_edition(ours.name, tmp_path) == replace(ours, pawns=3)


@pytest.mark.parametrize("code", ["0000", "0009", "001b", "007f", "0085", "2028", "202e"])
def test_a_control_character_is_refused(run, tmp_path, code):
    path = tmp_path / "editions/ours.toml"
    path.write_text(path.read_text().replace('"Travel"', f'"Our\\u{code}set"'))
    assert "title: expected no control characters" in run("editions").stderr
