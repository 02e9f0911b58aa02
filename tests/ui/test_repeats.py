"""Children press twice. No repeat may cost a turn or confirm a move that nobody has seen."""

import pytest

from companion.dialogue.prompt import Stage
from companion.ui.screens.looking_back.ceremony import CeremonyPage
from tests.support.positions import game_at

each_rhythm = pytest.mark.parametrize(
    "repeats", [[0.15], [0.4], [0.9], [0.15, 0.4, 0.9]], ids=lambda times: str(times)
)


def doer(family, way):
    """A way to do one thing again and again: a press, a key, or a touch that stays in one place."""
    if way == "pin":
        return lambda: family.press(then_wait=0)
    if way in ("space", "enter"):
        return lambda: family.key(way, then_wait=0)
    point = family.page.board.hub.box.centre if way == "hub" else family.tile(way).box.centre
    return lambda: family.touch(point, then_wait=0)


def repeat(family, way, repeats):
    do, began = doer(family, way), family.clock.now()
    do()
    for time in repeats:
        family.wait(began + time - family.clock.now())
        do()
    family.wait(10)


def kinds(family):
    return [entry.kind for entry in family.game.entries]


@each_rhythm
@pytest.mark.parametrize("way", ["pin", "space", "Spin", "hub"])
@pytest.mark.parametrize(
    ("red", "log"),
    [([], ["draw", "pass"]), ([5], ["draw"]), ([5, 20], ["draw"])],
    ids=["no move", "one move", "a choice"],
)
def test_a_repeated_spin_is_one_spin(family, red, log, way, repeats):
    family.sit_down_to(game_at("travel", "5", red=red, drawn=False))
    repeat(family, way, repeats)
    assert kinds(family) == ["start", *log]


@each_rhythm
@pytest.mark.parametrize("way", ["choice:0", "choice:1", "enter"])
def test_a_repeated_choice_does_not_confirm(family, way, repeats):
    family.sit_down_to(game_at("travel", "5", red=[5, 20]))
    repeat(family, way, repeats)
    assert family.stage is Stage.CONFIRM
    assert kinds(family) == ["start", "draw"]


@each_rhythm
@pytest.mark.parametrize("way", ["Done", "enter"])
def test_a_repeated_done_neither_spins_nor_confirms_the_zoom(family, way, repeats):
    family.sit_down_to(game_at("travel", "5", red=[5]))
    repeat(family, way, repeats)
    assert kinds(family) == ["start", "draw", "move"]

    held = {"tokens": {"red": 2, "blue": 0}}
    game = game_at("phineas-ferb", "3", red=[12, *["home"] * 3], state=held, token="character")
    game.id = "another"
    family.sit_down_to(game)
    repeat(family, way, repeats)
    assert family.game.state.phase == "zoom"


@each_rhythm
def test_a_repeated_done_leaves_the_winner_on_show(family, repeats):
    family.sit_down_to(game_at("travel", "1", red=["safe5", "home"]))
    repeat(family, "Done", repeats)
    assert isinstance(family.page, CeremonyPage)
    assert family.game.state.winner == "red"


@each_rhythm
def test_a_repeated_undo_takes_back_one_move(family, repeats):
    family.sit_down_to(game_at("travel", "2", red=[5, "home"], blue=[30, "home"]))
    family.tap("Done")
    while kinds(family).count("move") < 3:
        family.key("space")
        family.key("enter")
    repeat(family, "Undo", repeats)
    assert kinds(family).count("undo") == 1


def test_the_button_rests_after_a_pass_and_then_works(family):
    family.sit_down_to(game_at("travel", "5", drawn=False))
    family.press(then_wait=1.0 + 1.4)
    family.press(then_wait=0.3)
    assert family.game.state.draws == 1
    family.press()
    assert family.game.state.draws == 2


def test_with_no_animation_only_the_doubled_press_is_ignored(family):
    family.sit_down_to(game_at("travel", "5", drawn=False), no_animation=True)
    family.press(then_wait=0.15)
    family.press(then_wait=0.11)
    assert family.game.state.draws == 1
    family.press(then_wait=0)
    assert family.game.state.draws == 2


def test_a_press_while_a_move_waits_says_what_to_tap(family):
    (family.folder / "settings.toml").write_text('sound_device = "null"')
    family.sit_down_to(game_at("travel", "5", red=[5]), mute=False)
    family.heard.clear()
    family.press()
    assert family.heard == ["Now tap the green tick."]
    assert kinds(family) == ["start", "draw"]


def test_a_tap_that_skips_an_animation_does_nothing_else(family):
    family.sit_down_to(game_at("travel", "12", red=[5]))
    family.tap("Done", then_wait=0.3)
    assert family.page.board.animating
    family.tap("Spin", then_wait=0)
    assert not family.page.board.animating
    assert family.game.state.draws == 1


def test_a_key_held_down_is_one_press(family):
    family.sit_down_to(game_at("travel", "5", drawn=False))
    for _ in range(20):
        family.app.window.dispatch("on_key_down", 32, 0, " ", [])
        family.wait(0.5)
    assert family.game.state.draws == 1


def test_a_second_finger_on_another_choice_is_stale(family):
    family.sit_down_to(game_at("travel", "5", red=[20, 5]))
    fingers = [family.finger(tile.box.centre) for tile in family.page.tiles[:2]]
    for finger in fingers:
        finger.touch_up()
    family.wait(2)
    family.tap("Done")
    assert family.game.state.pawns["red"] == (25, 5)


def test_a_finger_that_is_down_while_done_wakes_up_still_counts(family):
    family.sit_down_to(game_at("travel", "5", red=[20, 5]))
    family.choose(0, then_wait=0.9)
    finger = family.finger(family.tile("Back").box.centre)
    family.wait(0.2)
    finger.touch_up()
    family.wait(0)
    assert family.stage is Stage.CHOOSE


def test_a_second_finger_on_a_page_that_has_gone_does_nothing(family):
    family.switch_on()
    fingers = [
        family.finger(family.tile(name).box.centre) for name in ("Classic", "Phineas & Ferb")
    ]
    for finger in fingers:
        finger.touch_up()
    family.wait(0)
    assert "Who is playing?" in family.text


@each_rhythm
@pytest.mark.parametrize("way", ["12", "enter"])
def test_a_repeated_real_face_is_not_entered_for_the_next_player(family, way, repeats):
    family.sit_down_to(game_at("phineas-ferb", red=[*["home"] * 3, "safe5"], ways=["real_cards"]))
    repeat(family, way, repeats)
    assert kinds(family).count("draw") == 1
    assert "move" not in kinds(family)


@pytest.mark.parametrize("page", [("Fix",), ("Menu",), ("Fix", "History"), ("Menu", "All games")])
def test_no_button_that_opens_a_page_acts_on_that_page_when_it_is_tapped_again(family, page):
    def outcome(index, repeats):
        game = game_at("classic", "5", red=[5], yellow=[], green=[], id=f"{index}{repeats}")
        family.sit_down_to(game).tap("Done", *page)
        if index >= len(family.labels) or family.labels[index] == "Touch the wrong pawn":
            return None
        opened = family.page
        point = opened.tiles[index].box.centre
        family.touch(point, then_wait=0)
        for pause in repeats if family.page is not opened else ():
            family.wait(pause)
            family.touch(point, then_wait=0)
        family.wait(3)
        return type(family.page), kinds(family)

    for index in range(9):
        assert outcome(index, [0.15, 0.25, 0.5]) == outcome(index, [])


def knowing(face, **more):
    return game_at("classic", face, talk="brief", ways=["quick"], drawn=False, blue=[40], **more)


def test_for_those_who_know_the_game_the_card_is_up_in_a_glance(family):
    family.sit_down_to(knowing("5", red=[5])).press(then_wait=0.4)
    assert "Red drew 5" in family.text


@pytest.mark.parametrize("gap", [0.1, 0.3, 0.5, 0.7, 0.9, 1.0])
@pytest.mark.parametrize("way", ["pin", "space", "Draw", "hub"])
@pytest.mark.parametrize("red", [[], [5], [5, 20]], ids=["no move", "one move", "a choice"])
def test_at_the_brisk_pace_a_double_press_is_still_one(family, red, way, gap):
    family.sit_down_to(knowing("5", red=red))
    repeat(family, way, [gap])
    assert family.game.state.draws == 1
    assert "move" not in kinds(family)
    assert (family.stage is Stage.CHOOSE) == (len(red) == 2)


def test_a_tap_between_two_presses_shows_that_the_second_is_meant(family):
    family.sit_down_to(knowing("5", red=[5, 20])).press(then_wait=0.4)
    family.choose(0, then_wait=0.35)
    family.press()
    assert kinds(family)[:4] == ["start", "draw", "move", "draw"]


@pytest.mark.parametrize("gap", [0.3, 1.0, 2.0])
def test_done_is_deaf_to_a_finger_that_is_still_tapping_the_choice_in_its_place(family, gap):
    family.sit_down_to(knowing("10", red=[20])).press()
    point = max(family.page.tiles[:2], key=lambda tile: tile.box.y).box.at(0.7, 0.8)
    family.touch(point, then_wait=gap)
    assert family.tile("Done").box.contains(point)
    family.touch(point)
    assert kinds(family) == ["start", "draw"]
