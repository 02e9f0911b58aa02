"""One button, a spoken table, reduced motion and quick mode."""

import pytest

from companion.dialogue.prompt import Stage
from tests.support.positions import game_at
from tests.ui.test_repeats import each_rhythm, kinds, repeat

EVERYONE = (
    "Red's pawns. 1 past Red's Start. In Start. "
    "Blue's pawns. In Home. On the corner before Yellow's Start."
)


def with_setting(family, line):
    (family.folder / "settings.toml").write_text(line)
    return family


def step_to(family, label):
    for _ in family.labels:
        if family.page.highlight is not None and family.labels[family.page.highlight] == label:
            break
        family.press()
    family.hold()


def test_one_button_sets_up_and_plays_a_whole_game(family):
    with_setting(family, "one_button = true").switch_on(seed=5)
    for label in ("Travel", "Just play", "Next", "Teach us", "Red", "Let's play!"):
        step_to(family, label)
    while family.stage is not Stage.WON:
        family.press(then_wait=8) if family.stage is Stage.DRAW else family.hold()
    assert family.taps == 0


def test_a_press_says_the_next_choice_and_a_hold_takes_it(family):
    with_setting(family, "one_button = true").sit_down_to(game_at("travel", "5", red=[20, 5]))
    family.press()
    assert family.heard[-1] == "B. Your back pawn. 1 past Red's Start. Forward 5."
    family.hold()
    family.hold()
    assert family.game.state.pawns["red"] == (20, 10)
    family.hold()  # at a spin, a hold opens the other buttons
    step_to(family, "Undo")
    assert family.game.state.pawns["red"] == (20, 5)


def test_a_lost_release_is_not_a_hold(family):
    with_setting(family, "one_button = true").sit_down_to(game_at("travel", "5", red=[5]))
    pin = family.pins.pin(17)
    pin.drive_low()
    pin._state = True  # the contact opens, and the edge goes unreported
    family.wait(3)
    assert family.game.state.card == "5"


@pytest.mark.parametrize("way", ["banner", "menu", "key", "hold"])
def test_where_is_everyone(family, way):
    family.sit_down_to(game_at("travel", "5", red=[5], blue=[30, "home"]))
    {
        "banner": lambda: family.tap("Where is everyone?"),
        "menu": lambda: family.tap("Menu", "Players", "Where is everyone?"),
        "key": lambda: family.key("w"),
        "hold": family.hold,
    }[way]()
    assert family.heard[-1] == EVERYONE


@each_rhythm
def test_reduced_motion_moves_nothing_and_keeps_the_guards(family, repeats):
    with_setting(family, "reduced_motion = true").sit_down_to(game_at("travel", "5", drawn=False))
    repeat(family, "pin", repeats)
    assert kinds(family) == ["start", "draw", "pass"]
    family.sit_down_to(game_at("travel", "12", red=[5], id="another"))
    family.tap("Done", then_wait=0.1)
    still = family.screenshot()
    family.wait(0.3)
    assert family.screenshot() == still


@each_rhythm
def test_in_quick_mode_a_press_confirms_and_draws_but_never_unseen(family, repeats):
    game = game_at("travel", "5", red=[5], blue=[30], drawn=False)
    with_setting(family, "quick_mode = true").sit_down_to(game)
    repeat(family, "pin", repeats)
    assert kinds(family) == ["start", "draw"]
    repeat(family, "pin", repeats)
    assert kinds(family)[2:4] == ["move", "draw"]
    assert (kinds(family).count("move"), family.game.state.draws) == (1, 2)


def test_quick_mode_stops_for_a_token(family):
    game = game_at("phineas-ferb", "3", red=[12, "home", "home", "home"])
    with_setting(family, "quick_mode = true").sit_down_to(game)
    family.press()
    assert kinds(family) == ["start", "draw", "move", "token"]
