"""The commands, each run as a process of its own."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner

from companion.cli.main import main

COMMAND = [sys.executable, "-m", "companion"]
QUESTION = {
    "edition": "travel",
    "turn": "red",
    "card": "5",
    "pawns": {"red": [11, "start"], "blue": [18, "home"]},
}


def referee(*lines):
    text = b"".join(
        line if isinstance(line, bytes) else json.dumps(line).encode() + b"\n" for line in lines
    )
    result = CliRunner().invoke(main, ["referee"], input=text, catch_exceptions=False)
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_referee_answers_each_line_as_it_comes_and_loads_no_kivy():
    command = [sys.executable, "-X", "importtime", "-m", "companion", "referee"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        print(json.dumps(QUESTION), file=process.stdin, flush=True)
        [move] = json.loads(process.stdout.readline())["moves"]
        imports = process.communicate()[1]
    assert move["pawns"] == {"red": [19, "start"], "blue": ["start", "home"]}
    assert "Slide" in move["say"]
    assert "companion.rules.moves" in imports
    assert "kivy" not in imports


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"{nope\n", "malformed"),
        (b"\n", "empty"),
        (b"\xff\xfe\n", "malformed"),
        (b"[]\n", "object"),
        (b'{"x":' + b"[" * 60000 + b"\n", "nested too deeply"),
        (b" " * 300000 + b"x\n", "65536 bytes"),
        ({"edition": "travel"}, "turn"),
        ({**QUESTION, "edition": "deluxe"}, "no such edition"),
        ({**QUESTION, "card": "6"}, "unknown card '6'"),
        ({**QUESTION, "turn": "green"}, "green has no pawns"),
        ({**QUESTION, "turn": "pink"}, "unknown colour 'pink'"),
        ({**QUESTION, "pawns": {"red": [1], "blue": [2, 3]}}, "red has 1 pawns"),
        ({**QUESTION, "pawns": {"red": [1, 2], "blue": [2, 3]}}, "two pawns are on one square"),
        ({**QUESTION, "pawns": {"red": ["safe1"] * 2, "blue": [2, 3]}}, "on one square"),
        ({**QUESTION, "pawns": {"red": [1, 60], "blue": [2, 3]}}, "no place 60"),
        ({**QUESTION, "pawns": {"red": [1, True], "blue": [2, 3]}}, "bool"),
        ({**QUESTION, "pawns": {"red": [1, 5]}}, "two to four colours"),
        (
            {**QUESTION, "after": {"red": [1, 5], "green": [2, 3]}},
            "after: expected the same colours",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_gets_its_cause_and_the_next_is_answered(line, cause):
    error, answer = referee(line, QUESTION)
    assert cause in error["error"]
    assert answer["moves"]


def test_the_referee_takes_an_edition_file(tmp_path):
    from importlib import resources

    text = (resources.files("companion.editions.built_in") / "travel.toml").read_text()
    (tmp_path / "mine.toml").write_text(text.replace("start = 1,", "start = 2,"))
    [answer] = referee({**QUESTION, "edition": str(tmp_path / "mine.toml")})
    assert answer["moves"][0]["pawns"]["red"] == [16, "start"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--edition", "travel"], "go together"),
        (["--edition", "deluxe", "--players", "red,blue"], "no such edition"),
        (["play", "--edition", "travel", "--players", "red"], "two to four"),
        (["--edition", "travel", "--players", "red,red"], "named twice"),
        (["--edition", "travel", "--players", "red,pink"], "'pink' is not one of"),
        (["--edition", "travel", "--players", "red,blue", "--teams"], "needs four --players"),
        (["--no-power-ups"], "--no-power-ups is for a game"),
        (["--talk", "brief"], "--talk is for a game"),
        (["--talk", "lots"], "'teach', 'brief', 'moments'"),
        (["--size", "big"], "WIDTHxHEIGHT"),
        (["export"], "no game has been saved"),
    ],
)
def test_a_wrong_command_names_the_cause(tmp_path, arguments, cause):
    result = CliRunner().invoke(main, ["--data-dir", str(tmp_path), *arguments])
    assert result.exit_code != 0
    assert cause in result.stderr


def test_play_announces_on_stdout_with_no_gpio_and_export_works_meanwhile(tmp_path):
    folder = ["--data-dir", str(tmp_path)]
    game = [
        "--edition",
        "travel",
        "--players",
        "blue,red",
        "--mute",
        "--serial",
        "off",
        "--size",
        "1024x600",
    ]
    no_gpio = {**os.environ, "GPIOZERO_PIN_FACTORY": "none"}
    with subprocess.Popen(
        [*COMMAND, *game, *folder], stdout=subprocess.PIPE, text=True, env=no_gpio
    ) as app:
        try:
            first = app.stdout.readline()
            export = json.loads(subprocess.check_output([*COMMAND, "export", *folder]))
        finally:
            app.terminate()
        rest = app.stdout.read()
    assert first == "Blue's turn. Press the button to spin.\n"
    assert not rest  # a desktop has no pins to warn of
    assert app.returncode == 0
    assert (export["edition"], export["turn"], export["card"], export["turns"]) == (
        "travel",
        "blue",
        None,
        [],
    )
