"""Setting up, leaving, coming back and taking back."""

import pytest

from companion.dialogue.prompt import Stage
from companion.editions.built_in import built_in
from tests.support.positions import game_at
from tests.support.set_up import lets_play


def test_set_up_by_touch_alone(family):
    family.switch_on()
    family.tap("Travel", "Just play", "Red")
    assert "Next" not in family.labels
    family.tap("Yellow", "Name Green", "Z", "O", "X", "Erase", "Accents", "Ë", "Done", "Done")
    family.tap("Next", "Teach us", "length:full", "Red starts")
    assert "The youngest player goes first" in family.text
    family.tap("Zoë")
    assert "Put 2 pawns in each player's Start." in family.text
    lets_play(family)
    assert family.game.state.active == ("red", "yellow", "green")
    assert family.heard[-1] == "Zoë's turn. Press the button to spin."


def test_characters_are_paired_once(family):
    family.switch_on()
    family.tap("Phineas & Ferb", "Just play", "Blue", "Green", "Yellow")
    family.restart()
    family.tap("Phineas & Ferb", "Red", "Blue")
    assert family.heard[-2:] == ["Dr. Doofenshmirtz plays Red!", "Phineas plays Blue!"]


def test_starting_again_resumes_with_the_drawn_card(family):
    family.sit_down_to(game_at("classic", "7", red=[5, 20], drawn=False))
    family.press()
    state = family.game.state
    family.restart()
    assert family.labels[0] == "Carry on"
    family.key("enter")
    family.key("enter")
    assert family.game.state == state
    assert "Red drew 7" in family.text


def test_a_new_game_keeps_the_unfinished_one(family):
    family.sit_down_to(game_at("classic", "7", red=[5, 20]))
    first = family.game
    family.tap("Menu", "Play again", "Let's play!")
    assert family.game.id != first.id
    family.restart()
    family.tap("All games")
    family.choose(1)
    family.carry_on()
    assert (family.game.id, family.game.state) == (first.id, first.state)


def test_the_button_does_nothing_behind_the_menu(family):
    family.sit_down_to(game_at("classic"))
    family.tap("Menu")
    family.press()
    family.tap("Carry on")
    assert family.game.state.draws == 0


def test_undo_says_what_to_put_back_and_gives_no_fresh_card(family):
    family.sit_down_to(game_at("travel", "5", red=[11, 30], blue=[18, 40]))
    before = family.game.state
    family.choose(1)
    family.tap("Done")
    family.press()
    blues_spin = family.game.state.card
    family.tap("Undo")
    assert family.game.state == before
    assert "Blue's pawn goes here." in family.heard[-1]
    assert family.prompt.trail[-1].path == ("start", 18)
    family.tap("Done")
    family.choose(0)
    family.tap("Done")
    family.press()
    assert (family.game.state.card, family.game.state.pawns["red"]) == (blues_spin, (11, 35))


def test_a_win_can_be_undone(family):
    family.sit_down_to(game_at("travel", "1", red=["safe5", "home"]))
    family.tap("Done", "Undo", "Done")
    assert (family.stage, family.game.state.winner) == (Stage.CONFIRM, None)


def test_volume_and_mute_are_shown_and_kept(family):
    (family.folder / "settings.toml").write_text('# ours\nsound_device = "null"\n')
    family.sit_down_to(game_at("travel"), mute=False)
    family.tap("Menu", "Quieter", "Quieter", "Mute")
    family.restart(mute=False).carry_on()
    assert "Muted" in family.labels
    assert family.app.settings.current.volume == 60
    assert (family.folder / "settings.toml").read_text().startswith("# ours")


def test_the_button_may_be_on_another_pin(family):
    (family.folder / "settings.toml").write_text("button_pin = 22\n")
    family.sit_down_to(game_at("travel"))
    family.pins.pin(22).drive_low()
    family.wait(2)
    assert family.game.state.draws == 1


@pytest.mark.parametrize(("seed", "alike"), [(7, True), (None, False)])
def test_only_a_seed_makes_games_repeat(family, seed, alike):
    seeds = set()
    for _ in range(2):
        family.restart(edition=built_in("classic"), players=("red", "blue"), seed=seed)
        seeds.add(family.game.seed)
    assert (len(seeds) == 1) == alike
