"""The log of errors, and the report for a bug. Neither may hold a name."""

import errno
import logging
import subprocess
import sys

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.language.message import Message
from companion.store import error_log
from tests.support.positions import game_at

NAME = "Zelphine"
log = logging.getLogger("companion.somewhere")


def fail():
    raise KeyError(NAME)


def some_trouble():
    log.warning("could not write: %s", OSError(errno.ENOSPC, "full", f"/home/{NAME}"))
    log.warning("%s: %s", NAME, Message("games.unsaved", cause=Message("games.in-use", path=NAME)))
    try:
        fail()
    except KeyError:
        log.exception("an unexpected error")


def test_the_log_says_what_and_where_and_quotes_no_value(tmp_path, capsys):
    with error_log.kept_in(tmp_path):
        some_trouble()
    kept = error_log.read(tmp_path)
    for wanted in ("OSError ENOSPC", "games.unsaved (games.in-use)", "in fail\n  KeyError"):
        assert wanted in kept
    assert NAME not in kept
    assert "an unexpected error" in capsys.readouterr().err


def test_an_error_that_ends_the_app_is_kept(tmp_path):
    with pytest.raises(KeyError), error_log.kept_in(tmp_path):
        fail()
    assert "the app has ended" in error_log.read(tmp_path)


def test_on_the_appliance_standard_error_quotes_no_value_either(tmp_path):
    program = """if True:
        import logging, pathlib, sys, threading
        from companion.store import error_log
        with error_log.kept_in(pathlib.Path(), is_for_a_report=True):
            logging.getLogger("companion").warning("trouble with %s", sys.argv[1])
            thread = threading.Thread(target=int, args=sys.argv[1:])
            thread.start()
            thread.join()
            {}[sys.argv[1]]"""
    ran = subprocess.run([sys.executable, "-c", program, NAME], cwd=tmp_path, capture_output=True)
    said = ran.stderr.decode()
    assert all(each in said for each in ("trouble with str", "ValueError", "KeyError"))
    assert (ran.returncode, NAME in said) == (1, False)


def test_it_is_capped_and_keeps_the_latest(tmp_path):
    with error_log.kept_in(tmp_path):
        for _ in range(3000):
            log.info("one thing after another")
        log.info("the latest")
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= 2 * error_log.LARGEST_BYTES
    assert error_log.read(tmp_path).endswith("the latest\n")


def test_a_folder_that_takes_no_log_stops_nothing(tmp_path, capsys):
    with error_log.kept_in(tmp_path / "gone"):
        log.info("something")
    assert (capsys.readouterr().err, list(tmp_path.iterdir())) == ("", [])


def test_the_report_has_the_machine_and_the_errors_and_no_name(family, tmp_path):
    family.folder = tmp_path / NAME
    game = game_at("classic", names={"red": NAME})
    family.save(game)
    (family.folder / "settings.toml").write_text(
        f'serial_port = "off"\nvolume = "{NAME}"\nboards_offered = ["{NAME}"]'
    )
    (family.folder / "games.sqlite3").chmod(0o444)  # so that the check-up names a path
    with error_log.kept_in(family.folder):
        family.switch_on()
        some_trouble()
    file = tmp_path / "report.txt"
    CliRunner().invoke(main, ["doctor", "--report", str(file), "--data-dir", str(family.folder)])
    report = file.read_text()
    for wanted in (
        "Python 3.",
        "DATA/games.sqlite3",
        "games: 1",
        "KeyError",
        "volume = 80",
    ):
        assert wanted in report
    assert NAME not in report


@pytest.mark.parametrize(("name", "cause"), [("games.sqlite3", "own files"), (".", "directory")])
def test_a_report_replaces_nothing_of_the_familys(family, name, cause):
    family.save(game_at("classic"))
    before = (family.folder / "games.sqlite3").read_bytes()
    flags = ["--report", str(family.folder / name), "--data-dir", str(family.folder)]
    result = CliRunner().invoke(main, ["doctor", *flags])
    assert (result.exit_code > 0, cause in result.stderr) == (True, True)
    assert (family.folder / "games.sqlite3").read_bytes() == before


def test_a_report_replaces_an_earlier_one_and_a_missing_folder_is_named(tmp_path):
    def reported_to(file):
        flags = ["--report", str(tmp_path / file), "--data-dir", str(tmp_path)]
        return CliRunner().invoke(main, ["doctor", *flags])

    assert [reported_to("report.txt").stderr for _ in range(2)] == ["", ""]
    assert (tmp_path / "report.txt").read_text().count("## Machine") == 1
    assert "nowhere" in reported_to("nowhere/report.txt").stderr
