"""Putting things right, by touch."""

import pytest

from companion.dialogue.prompt import Stage
from companion.rules.board import Spot
from companion.ui.kit.lock_page import LockPage
from companion.ui.screens.looking_back.ceremony import CeremonyPage
from tests.support.english import shown
from tests.support.positions import CROWD, game_at

PF = "phineas-ferb"


def play_cards(family, count):
    goal = family.game.state.draws + count
    while family.game.state.draws < goal or family.stage is not Stage.DRAW:
        family.key("space")
        family.key("enter")


def follow_the_steps(family, table):
    """Move the pawns of `table` just as the screen says, page after page."""
    table = {colour: list(places) for colour, places in table.items()}
    while family.stage is Stage.PUT_BACK:
        for step in family.prompt.trail:
            table[step.colour].remove(step.path[0])
            table[step.colour].append(step.path[-1])
        family.tap("Done")
    return sorted_pawns(table)


def sorted_pawns(pawns):
    return {colour: sorted(places, key=str) for colour, places in pawns.items()}


def last(family):
    return family.game.entries[-1].kind


def test_one_misplaced_pawn_is_corrected_in_four_taps_and_the_card_is_kept(family):
    family.sit_down_to(game_at("travel", "5", red=[10], blue=[18]))
    family.taps = 0
    family.tap("Fix")
    family.touch_places(10, 11)
    family.tap("Done")
    assert family.taps == 4
    assert (family.game.state.pawns["red"], family.game.state.card) == ((11, "start"), "5")
    assert family.heard[-1].startswith("Put right. Red's pawn is on space 3 of Red's long slide.")
    assert "Slide to the end." in family.heard[-1]
    family.tap("Undo", "Done")
    assert (family.game.state.pawns["red"], family.game.state.card) == ((10, "start"), "5")


def test_a_correction_that_leaves_no_move_keeps_the_card_until_done(family):
    family.sit_down_to(game_at("travel", "5", red=[10]))
    family.tap("Fix", "change-screen")
    family.touch(family.place_point(10), family.place_point("start", "red"))
    family.tap("Done")
    assert "No move" in family.text
    family.tap("Done")
    assert family.game.state.turn == "blue"


def test_the_turn_and_the_tokens_are_set(family):
    family.sit_down_to(game_at(PF, "5", red=[10]))
    family.tap("Fix", "change-screen", "Ferb", "Tokens Ferb", "Tokens Ferb", "Done")
    state = family.game.state
    assert (state.turn, state.tokens, state.card) == ("blue", {"red": 0, "blue": 2}, "5")


def test_an_impossible_position_is_refused_with_its_cause(family):
    family.sit_down_to(game_at("travel", red=[10, "home"], blue=[15, "home"]))
    family.tap("Fix")
    family.touch_places(10)
    family.touch_places("safe2", colour="blue")
    assert "Only Blue pawns can go in there." in family.text
    family.touch_places(15)
    family.tap("Done")
    assert family.heard[-1] == (
        "Red and Blue are both on the corner before Blue's Start. A space holds only one."
    )
    family.tap("1 back")
    family.touch_places(14, "home")
    family.touch_places(15, "home", colour="blue")
    family.tap("Done")
    assert "cannot all have finished" in family.text
    assert last(family) == "start"


def test_joining_a_game_that_began_without_the_companion(family):
    family.switch_on()
    family.tap("Classic", "Red", "Blue", "Next", "Teach us", "length:full", "Already playing")
    family.touch_places("start", 33)
    family.touch_places("start", "safe2", colour="blue")
    family.tap("Whose turn", "Blue", "Done")
    assert 33 in family.game.state.pawns["red"]
    assert "safe2" in family.game.state.pawns["blue"]
    assert family.heard[-1].endswith("Blue's turn. Press the button to draw.")


def test_sixteen_scattered_pawns_are_put_back_in_six_taps(family):
    held = {"tokens": {"red": 0, "blue": 2, "yellow": 0, "green": 0}}
    family.sit_down_to(game_at(PF, "5", red=[6, 19, 36, "safe1"], state=held, **CROWD))
    state, family.taps = family.game.state, 0
    family.tap("Fix", "Show me the board", "Next", "Repeat")
    family.taps -= 1
    assert family.heard[-1] == (
        "Ferb's movers. 2 before Blue's Start. 2 before Red's Start. 1 before Yellow's Start. "
        "On space 3 of Blue's slide. 2 tokens."
    )
    family.tap("Next", "Next", "Done")
    assert (family.taps, family.game.state, last(family)) == (6, state, "check")
    assert family.stage is Stage.CHOOSE


def test_putting_the_pawns_back_is_offered_on_resume(family):
    family.sit_down_to(game_at("travel", "5", red=[10]))
    family.restart()
    family.tap("Carry on", "It was packed away", "Next", "Done")
    assert (family.stage, family.game.state.card) == (Stage.CONFIRM, "5")


def test_allow_it_anyway(family):
    family.sit_down_to(game_at("travel", "5", red=[5], blue=[11]))
    family.enter_journey(0, 11)
    family.tap("Allow it anyway")
    assert (family.heard[-1], family.stage) == ("That is for grown-ups. Hold it down.", Stage.AIM)
    family.hold_down("Allow it anyway")
    family.tap("Done")
    assert family.game.state.pawns == {"red": (11, "start"), "blue": ("start", "start")}
    assert last(family) == "override"
    assert family.heard[-1].startswith("Allowed by a grown-up. Blue's turn.")
    family.tap("Undo", "Done")
    assert family.game.state.pawns["blue"] == (11, "start")


def test_undo_and_redo_to_any_depth_across_a_restart(family):
    family.sit_down_to(game_at(PF, red=[6, 19, 36], **CROWD))
    first = family.game.state
    play_cards(family, 12)
    newest = family.game.state
    while "Undo" in family.labels:
        family.tap("Undo")
    assert follow_the_steps(family, newest.pawns) == sorted_pawns(first.pawns)

    family.restart()
    family.carry_on()
    assert follow_the_steps(family, newest.pawns) == sorted_pawns(first.pawns)
    family.tap("Fix", "History", "Redo")
    while "Redo" in family.labels:
        family.tap("Redo")
    assert follow_the_steps(family, first.pawns) == sorted_pawns(newest.pawns)
    assert family.game.state == newest


def test_a_win_is_undone_after_a_restart(family):
    family.sit_down_to(game_at("travel", "1", red=["safe5", "home"]))
    family.tap("Done")
    family.restart()
    family.tap("All games", "Red won", "Open", "Undo", "Done")
    assert (family.game.state.winner, family.game.state.card) == (None, "1")


def test_history_lists_the_turns_and_goes_back_to_one(family):
    family.sit_down_to(
        game_at("travel", "5", red=[11, "home"], blue=[18, 40], names={"red": "Maya"})
    )
    first = family.game.state
    play_cards(family, 7)
    table = family.game.state.pawns
    family.tap("Fix", "History")
    while "Older" in family.labels:
        family.tap("Older")
    assert "Maya spun 5 | Slid and bumped Blue!" in family.text
    family.touch(
        [tile for tile in family.page.tiles if shown(tile.label) == "Maya spun 5"][-1].box.centre
    )
    assert family.game.state == first
    assert follow_the_steps(family, table) == sorted_pawns(first.pawns)


def test_the_board_turns_and_touches_follow_it(family):
    family.sit_down_to(game_at("travel", "5", red=[5, 20]))
    blue_corner = family.geometry.centres[Spot(15)]
    family.tap("Fix", "Show me the board", "Turn it")
    family.restart()
    family.carry_on()
    assert family.geometry.centres[Spot(0)] == pytest.approx(blue_corner)
    family.enter_journey(1, 25)
    assert family.stage is Stage.CONFIRM


def test_a_player_leaves_and_the_rest_play_on(family):
    family.sit_down_to(game_at("travel", "5", red=[5], blue=[20], green=[50]))
    family.tap("Menu", "Players", "Red", "Leave the game")
    assert family.heard[-1].startswith(
        "Red has left. Take the Red pawns off the board. Blue! Five!"
    )
    family.tap("Undo")
    assert (
        "Red is back. Put the Red pawns in Start first. Red's pawn goes here." in family.heard[-1]
    )
    family.tap("Redo")
    assert "Take the Red pawns off the board." in family.text
    family.tap("Done")
    assert "Red has left." in family.text
    family.tap("Menu", "Players", "Blue")
    assert family.heard[-1] == "A game needs two players."
    family.tap("Carry on")
    family.play_to_the_end()
    assert isinstance(family.page, CeremonyPage)
    assert "red" not in family.game.state.pawns


@pytest.mark.parametrize(
    "taps",
    [
        ("Undo", "Undo"),
        ("Undo", "Done", "Undo"),
        ("Fix", "History", "Red spun 2"),
        ("Fix", "change-screen"),
        ("Menu", "Players", "Green", "Leave the game"),
        ("Menu", "Settings"),
        ("Menu", "Ways to play"),
    ],
    ids=" > ".join,
)
def test_the_grown_up_lock(family, taps):
    (family.folder / "settings.toml").write_text("grown_up_lock = true")
    family.sit_down_to(
        game_at("travel", "2", red=[5, "home"], blue=[30, "home"], green=[50, "home"])
    )
    play_cards(family, 2)
    family.tap(*taps)
    assert isinstance(family.page, LockPage)
    entries = len(family.game.entries)
    family.tap("0", "0", "0")
    assert (type(family.page), len(family.game.entries)) == (LockPage, entries)
    while "?" not in family.text.split(" | "):
        family.tap("Erase")
    family.solve_the_sum()
    assert not isinstance(family.page, LockPage)
    assert (len(family.game.entries) > entries) == (
        taps[-1] in ("Undo", "Red spun 2", "Leave the game")
    )


def test_the_lock_covers_overrides_and_shuts_again(family):
    family.sit_down_to(game_at("travel", "5", red=[5]))
    family.tap("Menu", "Settings", "Playing", "Grown-up lock", "Done", "Back", "Carry on")
    family.enter_journey(0, 11)
    family.hold_down("Allow it anyway")
    family.solve_the_sum()
    family.tap("Done")
    assert last(family) == "override"
    family.wait(60)
    family.tap("Fix")
    family.touch_places(11)
    assert isinstance(family.page, LockPage)


@pytest.mark.parametrize(
    "way", [(), ("Done", "Fix", "History")], ids=["straight after Undo", "under Fix"]
)
def test_redo_asks_for_a_grown_up_by_either_way(family, way):
    (family.folder / "settings.toml").write_text("grown_up_lock = true")
    family.sit_down_to(game_at("classic", "5", red=[20])).tap("Done")
    moved = family.game.state
    family.tap("Undo", *way, "Redo")
    assert family.game.state != moved
    family.solve_the_sum()
    assert (family.game.state, family.stage) == (moved, Stage.PUT_BACK)
    assert "Done" in family.labels
