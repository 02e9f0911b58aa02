"""`backup`, `restore` and `doctor --report` with `-`, and the appliance's wrapper around them."""

import getpass
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.store.test_backup import a_box

WRAPPER = Path(__file__).parents[2] / "systemd/wrapper"
COMMAND = [sys.executable, "-m", "companion"]


def run(folder, *arguments, **options):
    command = [*COMMAND, *arguments, "--data-dir", folder]
    return subprocess.run(command, capture_output=True, cwd=folder.parent, **options)


def test_a_backup_goes_down_a_pipe_into_another_folder(tmp_path):
    made = run(a_box(tmp_path / "ours", "Maya", "Sam"), "backup", "-")
    assert (made.returncode, made.stderr) == (0, b"")
    assert b"Added 1 game" in run(tmp_path / "new", "restore", "-", input=made.stdout).stdout
    assert run(tmp_path / "new", "export").stdout == run(tmp_path / "ours", "export").stdout
    assert not (tmp_path / "-").exists()


@pytest.mark.parametrize("spoil", [lambda whole: b"", lambda whole: whole[:-600], bytes.upper])
def test_input_that_is_no_whole_backup_is_named_and_adds_nothing(tmp_path, spoil):
    whole = run(a_box(tmp_path / "ours", "Maya", "Sam"), "backup", "-").stdout
    result = run(tmp_path / "new", "restore", "-", input=spoil(whole))
    assert (result.returncode, b"standard input" in result.stderr) == (1, True)
    assert not run(tmp_path / "new", "games").stdout


def test_input_without_end_is_refused(tmp_path):
    with Path("/dev/zero").open("rb") as zeros:
        assert b"256" in run(tmp_path / "new", "restore", "-", stdin=zeros).stderr


@pytest.mark.parametrize(("command", "stream"), [("backup", "stdout"), ("restore", "stdin")])
def test_a_terminal_is_refused(tmp_path, command, stream):
    ours, theirs = os.openpty()
    arguments = [*COMMAND, command, "-", "--data-dir", a_box(tmp_path / "ours", "Maya", "Sam")]
    assert subprocess.run(arguments, stderr=subprocess.PIPE, **{stream: theirs}).returncode == 2
    os.close(ours)
    os.close(theirs)


def test_a_printed_report_is_alone_on_standard_output(tmp_path):
    result = run(a_box(tmp_path / "ours", "Maya", "Sam"), "doctor", "--report", "-")
    assert result.stdout.startswith(b"# Sorry Companion report")
    assert (b"Storage " in result.stdout, b"Storage " in result.stderr) == (False, True)


@pytest.fixture
def over_ssh(tmp_path):
    """The real wrapper, with a change of folder in place of the change of user."""
    (tmp_path / "home").mkdir()
    command, as_the_game = tmp_path / "command", tmp_path / "as-the-game"
    command.write_text(f'#!/bin/sh\nexec {" ".join(COMMAND)} "$@"\n')
    as_the_game.write_text(f'#!/bin/sh\ncd /\nexec {command} "$@" --data-dir {tmp_path}/data\n')
    text = WRAPPER.read_text().replace("\ncase ", f"\nas_the_game=({as_the_game})\ncase ")
    text = text.replace("/opt/sorry-companion/current/venv/bin/sorry-companion", str(command))
    (tmp_path / "wrapper").write_text(text)
    for script in (command, as_the_game, tmp_path / "wrapper"):
        script.chmod(0o755)
    return lambda *arguments: subprocess.run(
        [tmp_path / "wrapper", *arguments], cwd=tmp_path / "home", capture_output=True, text=True
    )


def test_the_wrapper_never_replaces_a_better_backup(over_ssh, tmp_path):
    file = tmp_path / "home/our games.backup"
    run(a_box(tmp_path / "other", "Sam", "Gran"), "backup", file)
    earlier = file.read_bytes()
    assert (over_ssh("backup", file.name).returncode, file.read_bytes()) == (1, earlier)
    a_box(tmp_path / "data", "Maya", "Sam")
    result = over_ssh("backup", file.name)
    assert (result.returncode, result.stdout.startswith("Backed up 1 game")) == (0, True)
    assert "is kept as our games.kept-1.backup" in result.stderr
    assert (tmp_path / "home/our games.kept-1.backup").read_bytes() == earlier
    assert "Added 1 game" in over_ssh("restore", "our games.kept-1.backup").stdout


@pytest.mark.parametrize("flags", [["--report", "report.txt"], ["--report=report.txt"]])
def test_the_wrapper_writes_a_report_where_the_caller_is(over_ssh, tmp_path, flags):
    assert "Storage " in over_ssh("doctor", *flags).stdout
    assert (tmp_path / "home/report.txt").read_text().startswith("# Sorry Companion report")


def working_folder_for(arguments, tmp_path):
    """Where the wrapper runs a command, once it is the game's user."""
    text = WRAPPER.read_text().replace("user=sorry-companion", f"user={getpass.getuser()}")
    text = text.replace("/opt/sorry-companion/current/venv/bin/sorry-companion", "where")
    script = f"where() {{ pwd; }}\n{text}"
    command = ["bash", "-c", script, "wrapper", *arguments.split()]
    return Path(subprocess.check_output(command, cwd=tmp_path, text=True).strip())


@pytest.mark.parametrize("arguments", ["play", "doctor", "doctor --report -"])
def test_a_command_that_uses_the_button_has_a_folder_for_lgpio(tmp_path, arguments):
    folder = working_folder_for(arguments, tmp_path)
    assert (folder.parent, folder.exists()) == (Path("/tmp"), False)


@pytest.mark.parametrize("arguments", ["backup x", "doctor --report x", "doctor --report=x"])
def test_no_file_is_written_where_it_would_be_thrown_away(tmp_path, arguments):
    assert working_folder_for(arguments, tmp_path) == Path("/")
