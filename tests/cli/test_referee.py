"""The referee forgives letter case, and never passes over a part of a question."""

import io
import json

import pytest

from companion.cli.referee import serve

QUESTION = {
    "edition": "fire-and-ice",
    "turn": "red",
    "card": "sorry",
    "pawns": {"red": ["start", "safe1", "home"], "blue": [25, 30, "start"]},
    "after": {"red": [30, "safe1", "home"], "blue": [25, "start", "start"]},
    "level": "expert",
    "ice": 25,
    "teams": False,
}
LINE = json.dumps(QUESTION)


def ask(line):
    answers = io.BytesIO()
    serve(io.BytesIO(line.encode()), answers)
    return json.loads(answers.getvalue())


@pytest.mark.parametrize("case", [str.upper, str.title])
def test_letter_case_does_not_change_the_answer(case):
    assert ask(LINE)["legal"]
    assert ask(case(LINE).replace(case("false"), "false")) == ask(LINE)


@pytest.mark.parametrize(
    ("key", "error"),
    [
        ("iced", "iced: unknown key. Did you mean ice?"),
        ("Team", "Team: unknown key. Did you mean teams?"),
        ("id", "id: unknown key; expected one of edition, turn, card, pawns, after, level, ice"),
        ("", "'': unknown key"),
        ("\ud800", "'\\ud800': unknown key"),
    ],
    ids=ascii,
)
def test_an_unknown_key_is_named(key, error):
    assert ask(json.dumps(QUESTION | {key: 25}))["error"].startswith(error)


def test_a_misspelt_key_is_named_rather_than_the_one_that_is_missing():
    assert ask(LINE.replace("pawns", "pwans")) == {
        "error": "pwans: unknown key. Did you mean pawns?"
    }


@pytest.mark.parametrize(
    ("before", "extra", "name"),
    [
        ('"ice"', '"ICE": 30', "ice"),
        ('"ice"', '"ice": 30', "ice"),
        ('"blue": [25, 30', '"Red": [1, 2, 3]', "red"),
        ('"blue": [25, "start"', '"BLUE": [1, 2, 3]', "blue"),
    ],
)
def test_a_key_or_a_colour_that_is_given_twice_is_named(before, extra, name):
    error = ask(LINE.replace(before, f"{extra}, {before}"))["error"]
    assert error.startswith(f"'{name}' is given twice")


@pytest.mark.parametrize("word", ["fire-and-ice", "red", "sorry", "safe1", "expert"])
def test_half_a_character_gets_an_error(word):
    assert set(ask(LINE.replace(word, "\\ud800"))) == {"error"}


def helped(pawns, **more):
    question = {"edition": "classic", "turn": "red", "card": "3", "pawns": pawns}
    return ask(json.dumps(question | more))


def test_a_helped_colour_gets_its_privileges():
    pawns = {"red": ["safe5", 10, 35, 40], "blue": [13, "start", "start", "start"]}
    assert (len(helped(pawns)["moves"]), "shown" in helped(pawns)) == (3, False)
    answer = helped(pawns, helped=["Red"])
    assert (len(answer["moves"]), len(answer["shown"])) == (4, 2)
    assert len(helped(pawns, helped=["blue"], hand="strong")["moves"]) == 2


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"helped": ["green"]}, "green has no pawns"),
        ({"hand": "huge"}, "huge"),
        ({"helped": 1}, "helped"),
    ],
)
def test_a_mistake_in_the_help_is_named(more, cause):
    assert cause in helped({"red": [10, 20, 35, 40], "blue": ["start"] * 4}, **more)["error"]
