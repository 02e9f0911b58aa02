"""One button, a spoken table, reduced motion and quick mode."""

import re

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
    for label in ("Travel", "Just play", "Red", "Blue", "Next", "Teach us"):
        step_to(family, label)
    step_to(family, family.labels[2])
    step_to(family, "Let's play!")
    step_to(family, "Skip")
    while family.stage is not Stage.WON:
        family.press(then_wait=8) if family.stage is Stage.DRAW else family.hold()
    assert family.taps == 0


def test_a_press_says_the_next_choice_and_a_hold_takes_it(family):
    with_setting(family, "one_button = true").sit_down_to(game_at("travel", "5", red=[20, 5]))
    family.press()
    assert family.heard[-1] == "Your back pawn. 1 past Red's Start. Forward 5."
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
    game = game_at("travel", "5", red=[5], blue=[30], drawn=False, ways=["quick"])
    family.sit_down_to(game)
    repeat(family, "pin", repeats)
    assert kinds(family) == ["start", "draw"]
    repeat(family, "pin", repeats)
    assert kinds(family)[2:4] == ["move", "draw"]
    assert (kinds(family).count("move"), family.game.state.draws) == (1, 2)


@pytest.mark.parametrize(("token", "news"), [("character", "token!"), ("candace", "Candace!")])
def test_quick_mode_goes_straight_past_a_token_and_still_tells_of_it(family, token, news):
    red = [12, "home", "home", "home"]
    game = game_at("phineas-ferb", "3", red=red, blue=[30], token=token, ways=["quick"])
    family.sit_down_to(game)
    family.press()
    assert kinds(family) == ["start", "draw", "move", "token", "draw"]
    assert news in family.text
    assert family.app.table.scene.missed[0].marks[0].icon == token.replace("character", "token")
    assert re.search(f"{news}.* Ferb", family.heard[-1])


@pytest.mark.parametrize("holding", ["alt", "ctrl", "meta"])
@pytest.mark.parametrize("key", ["enter", "space", "tab", "w"])
def test_a_desktops_shortcut_does_nothing_in_the_game(family, key, holding):
    family.sit_down_to(game_at("travel", "5", red=[5], ways=["quick"]))
    before = kinds(family), family.page.highlight, len(family.heard)
    family.key(key, holding=[holding])
    assert (kinds(family), family.page.highlight, len(family.heard)) == before


@pytest.mark.parametrize("lock", ["numlock", "capslock"])
def test_a_lock_key_is_no_shortcut(family, lock):
    family.sit_down_to(game_at("travel", "5", red=[5])).key("enter", holding=[lock])
    assert kinds(family)[-1] == "move"


@pytest.mark.parametrize(
    ("letter", "scancode", "calls"),
    [
        pytest.param("w", 29, True, id="W on AZERTY"),
        pytest.param("z", 26, False, id="Z on AZERTY"),
        pytest.param("\N{CYRILLIC SMALL LETTER TSE}", 26, True, id="Russian"),
        pytest.param("'", 26, True, id="Hebrew"),
        pytest.param("ü", 26, True, id="Azerbaijani"),
        pytest.param("\0", 26, True, id="Braille"),
    ],
)
def test_w_is_the_key_with_that_letter_or_else_in_its_place(family, letter, scancode, calls):
    family.sit_down_to(game_at("travel", "5", red=[5], blue=[30, "home"]))
    family.app.window.dispatch("on_key_down", ord(letter), scancode, letter, [])
    family.wait(1)
    assert (family.heard[-1] == EVERYONE) == calls
