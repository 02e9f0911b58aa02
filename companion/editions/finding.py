"""Works out a family's edition from what they can see in its box."""

from typing import Any, Literal

from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.editions.edits import in_section, with_plain_slides
from companion.editions.model import Edition

Contents = Literal["cards", "power-ups", "characters", "spinner"]
# Each question in turn, with its answers and the rules that each of them sets.
QUESTIONS: dict[str, dict[str, dict[str, Any]]] = {
    "contents": {"cards": {}, "power-ups": {}, "characters": {}, "spinner": {}},
    "pawns": {"four": {}, "three": {}},
    "two": {
        "again": {"leave_start": "one-or-two", "two_goes_again": True},
        "start": {"leave_start": "one-or-two", "two_goes_again": False},
        "plain": {"leave_start": "any-forward", "two_goes_again": False},
    },
    "sorry": {"bump": {"sorry_may_go_four": False}, "or-four": {"sorry_may_go_four": True}},
    "slides": {
        "others": {"who_slides": "other-colours"},
        "own": {"who_slides": "own-colour"},
        "several": {},
    },
}
# Only one box has each of these, so nothing more need be asked.
_TELLING = {"spinner": "travel", "characters": "phineas-ferb"}


def next_question(answers: dict[str, str]) -> str | None:
    if answers.get("contents") in _TELLING:
        return None
    return next((question for question in QUESTIONS if question not in answers), None)


def found(answers: dict[str, str]) -> tuple[Edition, Edition]:
    """The nearest built-in edition, and the same as the answers change it."""
    if name := _TELLING.get(answers["contents"]):
        return built_in(name), built_in(name)
    has_power_ups, pawns = (
        answers["contents"] == "power-ups",
        3 if answers["pawns"] == "three" else 4,
    )
    modern = built_in("fire-and-ice")
    # Tokens get lost, so three pawns and slides of several colours are enough.
    is_modern = has_power_ups or (pawns == modern.pawns and answers["slides"] == "several")
    nearest = modern if is_modern else built_in("classic")
    sides = modern.sides if answers["slides"] == "several" else with_plain_slides(nearest).sides
    edition = replace(nearest, pawns=pawns, sides=sides)
    for question, answer in answers.items():
        edition = in_section(edition, "rules", **QUESTIONS[question][answer])
    return nearest, edition


def plays_alike(one: Edition, other: Edition) -> bool:
    same = {"name": "", "title": "", "schema": 0, "board_is_assumed": False}
    return replace(one, **same) == replace(other, **same)
