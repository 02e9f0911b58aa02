"""The family's pace is measured from one card to the next."""

import pytest

from companion.store.games.game_store import GameStore
from tests.support.positions import game_at


def timed(family):
    notes = family.app.store.index().games["staged"].notes
    return notes.timed_cards, notes.timed_seconds


def test_the_time_between_cards_is_saved_with_each_card(family, monkeypatch):
    family.sit_down_to(game_at("classic", ways=["just_deal"]))
    saves, save = [], GameStore.save
    monkeypatch.setattr(GameStore, "save", lambda *args: saves.append(save(*args)))
    for seconds in (10, 20, 5):
        family.press(seconds)
    assert (timed(family), len(saves)) == ((2, 30), 3)


def test_a_move_and_its_card_are_one_gap(family):
    family.sit_down_to(game_at("classic", "3", red=[5], drawn=False))
    family.press(12)
    family.tap("Done", then_wait=4)
    family.press()
    assert timed(family) == (1, 16)


def test_real_cards_are_timed_as_they_are_tapped(family):
    family.sit_down_to(game_at("classic", ways=["real_cards"]))
    for _ in range(3):
        family.choose(2, then_wait=9)  # a 3, which nobody can play yet
    assert timed(family) == (2, 18)


BREAKS = {
    "restart": lambda family: family.restart().carry_on(),
    "menu": lambda family: family.tap("Menu", "Carry on"),
    "supper": lambda family: family.wait(600),
}


@pytest.mark.parametrize("kind", BREAKS)
def test_a_break_is_left_out(family, kind):
    family.sit_down_to(game_at("classic", ways=["just_deal"]))
    family.press(10)
    family.press(10)
    BREAKS[kind](family)
    family.press(7)
    family.press()
    assert timed(family) == (2, 17)
