"""After a break, the screen knows what the table has already done and heard."""

import pytest

from companion.dialogue.prompt import Stage
from tests.support.positions import NAMES, game_at

QUICK = {"names": NAMES, "ways": ["quick"], "talk": "brief"}
ASKED = "Have you moved it yet? Tap the green tick when it's there."
RED, BLUE = NAMES["red"], NAMES["blue"]


def pull_the_plug(family):
    family.restart().carry_on()


def go_to_bed(family):
    family.tap("Menu", "Bedtime", "Good night")
    pull_the_plug(family)


def call_a_last_round(family):
    family.tap("Menu", "Bedtime", "Last round")


def look_at_the_menu(family):
    family.tap("Menu", "Carry on")


BREAKS = [pull_the_plug, go_to_bed, call_a_last_round, look_at_the_menu]


@pytest.mark.parametrize("break_off", BREAKS)
def test_a_chosen_move_is_still_on_show_and_is_not_counted_out_again(family, break_off):
    family.sit_down_to(game_at("classic", "5", red=[5, 20], **QUICK)).pick(20)
    break_off(family)
    assert family.heard[-1].endswith(f"{RED}! {ASKED}")
    assert "Moved already?" in family.text
    family.tap("Done")
    assert family.game.state.pawns["red"][:2] == (5, 25)


def test_back_still_leads_to_the_choice_and_that_is_remembered_too(family):
    family.sit_down_to(game_at("classic", "5", red=[5, 20], **QUICK)).pick(20)
    pull_the_plug(family)
    family.tap("Back")
    pull_the_plug(family)
    assert family.stage is Stage.CHOOSE


def test_half_of_a_split_is_remembered(family):
    family.sit_down_to(game_at("classic", "7", red=[5, 20, 40], ways=["counts_alone"]))
    family.enter_journey(0, 7)
    pull_the_plug(family)
    family.enter_journey(1, 25)
    assert family.game.state.pawns["red"][:3] == (7, 25, 40)


def test_a_move_that_a_grown_up_allowed_is_remembered(family):
    family.sit_down_to(game_at("classic", "5", red=[5, 20]))
    family.enter_journey(0, 11)
    family.hold_down("Allow it anyway")
    pull_the_plug(family)
    family.tap("Done")
    assert family.game.state.pawns["red"][:2] == (11, 20)


def test_a_move_that_is_undone_is_chosen_afresh(family):
    family.sit_down_to(game_at("classic", "5", red=[5, 20])).pick(20)
    family.tap("Done", "Undo", "Done")
    assert family.stage is Stage.CHOOSE


def test_a_token_that_quick_mode_passes_is_told_with_its_owner(family):
    pawns = {"red": [12, "home", "home", "home"], "blue": [30]}
    family.sit_down_to(game_at("phineas-ferb", "3", token="candace", **pawns, **QUICK)).press()
    assert family.heard[-1].startswith(f"{RED}! Busted by Candace! {BLUE}!")


def test_in_quick_mode_going_again_is_told_before_the_press(family):
    family.sit_down_to(game_at("classic", "2", red=[5, "home", "home", "home"], **QUICK))
    assert family.heard[-1].endswith("Go again!")
    family.press()
    assert family.heard[-1].startswith(f"{RED}!")


@pytest.mark.parametrize("break_off", [pull_the_plug, look_at_the_menu])
def test_old_news_is_not_told_again(family, break_off):
    game = game_at("classic", "5", names=NAMES, talk="brief", drawn=False)
    family.sit_down_to(game).press()
    assert "Five!" in family.heard[-1]
    break_off(family)
    assert family.heard[-1] == f"{BLUE}!"
