"""`play --length` and `--helped`."""

import pytest
from click.testing import CliRunner

from companion import app
from companion.cli.main import main
from tests.support.english import words_of
from tests.support.games import export_of

GAME = "--edition classic --players red,blue"


def play(options, folder):
    return CliRunner().invoke(main, ["play", *options.split(), "--data-dir", str(folder)])


@pytest.mark.parametrize("way", ["", "--just-deal"])
def test_the_flags_start_a_shorter_game_with_a_helping_hand(family, monkeypatch, way):
    given = []
    monkeypatch.setattr(app, "run", given.append)
    assert play(f"{GAME} --length SHORT --helped Blue {way}", family.folder).exit_code == 0
    wanted = ("edition", "players", "length", "helped", "just_deal")
    family.switch_on(**{name: getattr(given[0], name) for name in wanted})
    told = export_of(family.game)
    assert (told["length"], told["helped"], told["tracked"]) == ("short", ["blue"], not way)
    if way:
        family.tap("Muted")
        assert any(
            words_of(family.game, "privilege-any-home", "blue") in line for line in family.heard
        )
    else:
        family.play_to_the_end()
        assert any(words_of(family.game, "won-shorter") in line for line in family.heard)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--length short", "--length is for a game that --edition and --players start"),
        ("--helped red", "--helped is for a game that --edition and --players start"),
        (f"{GAME} --length long", "'long' is not one of 'short', 'medium', 'full'"),
        (f"{GAME} --helped green", "--helped names green, which is not one of --players"),
        (f"{GAME} --helped 1", "'1' is not one of red, blue, yellow, green"),
    ],
)
def test_bad_flags_are_named(tmp_path, options, complaint):
    result = play(options, tmp_path)
    assert (result.exit_code, complaint in result.stderr) == (2, True)
