"""The back stack, through the real screens."""

import threading

import pytest

from companion.dialogue.prompt import Stage
from tests.support.positions import game_at


@pytest.mark.parametrize(
    "taps",
    [
        ["Menu", "Settings", "For the builder", "Lamp pin"],
        ["Menu", "New game", "Classic", "Ways to play", "House rules"],
        ["Menu", "New game", "Classic", "New name"],
        ["Menu", "New game", "Classic", "Name Red"],
        ["Menu", "New game", "Phineas & Ferb", "Check my board", "Next", "Next"],
        ["Menu", "All games", "Unfinished", "Delete"],
        ["Menu", "Ways to play"],
        ["Help"],
    ],
    ids=" > ".join,
)
def test_back_retraces_each_step(family, taps):
    family.sit_down_to(game_at("travel", "5", red=[5, 20]))
    trail = []
    for label in taps:
        trail.append(family.text)
        family.tap(label)
    for before in reversed(trail):
        family.tap("Back")
        assert family.text == before
    family.choose(0)
    assert family.stage is Stage.CONFIRM


def test_backing_out_of_the_lock_returns_to_the_page_that_asked(family):
    (family.folder / "settings.toml").write_text("grown_up_lock = true")
    family.sit_down_to(game_at("travel", "5", red=[5, 20]))
    family.tap("Menu")
    menu = family.text
    family.tap("Settings", "Back")
    assert family.text == menu
    family.tap("Settings")
    family.solve_the_sum()
    family.tap("Back")
    assert family.text == menu


def test_a_page_takes_no_second_tap_while_the_next_is_being_fetched(family):
    family.sit_down_to(game_at("travel", "5", red=[5, 20]))
    family.tap("Menu")
    menu, disk, between = family.text, threading.Event(), family.clock.between
    family.app.jobs.run(disk.wait)
    family.clock.between = lambda: None
    try:
        family.tap("All games", "All games", "Settings")
        assert family.text == menu
    finally:
        disk.set()
    family.clock.between = between
    family.wait(8)
    assert "Unfinished" in family.labels
    family.tap("Back")
    assert family.text == menu
