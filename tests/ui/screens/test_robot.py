import threading

import pytest

from companion.dialogue.prompt import Stage
from companion.table.events import Drawing, Spoken
from companion.ui.screens.looking_back.ceremony import CeremonyPage
from tests.support.english import shown, spoken
from tests.support.positions import game_at
from tests.support.set_up import start_game
from tests.support.waiting import eventually

ROBOT = {"blue": "expert"}


@pytest.mark.parametrize(("edition", "level"), [("Travel", "Gentle"), ("Phineas & Ferb", "Expert")])
def test_one_child_plays_a_whole_game_against_the_robot_by_touch(family, edition, level):
    family.switch_on(seed=2)
    family.tap("Play the robot", edition, "Just play")
    if edition != "Travel":
        family.tap("Red", "Blue", "Yellow")
    start_game(family, "Blue", level, answer="We know it", length="medium")
    assert family.game.state.active == ("blue", "green")

    robot_moves = 0
    while family.stage is not Stage.WON:
        if family.prompt.colour == "green" and family.stage is Stage.DRAW:
            family.wait(3)
        elif family.stage is Stage.CONFIRM:
            if family.prompt.colour == "green" and family.prompt.trail:
                assert family.heard[-1].endswith("for me.") == (robot_moves < 2)
                robot_moves += 1
            family.tap("Done")
        else:
            assert family.prompt.colour == "blue"
            family.choose(0)
    assert robot_moves > 10
    assert isinstance(family.page, CeremonyPage)


def test_any_seat_can_be_any_of_the_three_robots(family):
    family.switch_on().tap("Classic", "Robot Red", "Robot Blue", "Level Blue", "Robot Yellow")
    start_game(family, *["Level Yellow"] * 2, "Robot Green", *["Level Green"] * 3)
    levels = [seat.level for seat in family.game.setup.seats]
    assert levels == ["gentle", "normal", "expert", "gentle"]


def test_the_robot_says_its_move_and_waits_for_done(family):
    family.sit_down_to(
        game_at("travel", "5", red=[11], blue=[18], robots={"red": "easy"}, drawn=False)
    )
    family.wait(600)
    move, reminder = family.heard[-2:]
    assert move.startswith("Five! Move the real pawn on your board. One. Two. Three. Four. Five. ")
    assert "Blue goes back to Start. A slide bumps everyone on it." in move
    assert move.endswith("Please move it for me. Now tap the green tick.")
    assert reminder == "Now tap the green tick."
    assert family.game.state.pawns["red"][0] == 11


def test_the_robot_lets_the_last_announcement_finish(family):
    (family.folder / "settings.toml").write_text('sound_device = "null"')
    family.sit_down_to(game_at("travel", "5", red=[5], robots=ROBOT), mute=False)
    told = []
    family.app.bus.listeners.append(told.append)
    family.tap("Done", then_wait=10)
    eventually(lambda: family.wait(0) or Drawing(spins=True) in told)
    before_the_spin = told[: told.index(Drawing(spins=True))]
    finished = [event.announcement for event in before_the_spin if isinstance(event, Spoken)]
    assert spoken(finished[-1].phrases[-1:]) == "My turn!"


def test_thinking_never_blocks_the_screen_and_undo_cancels_it(family, monkeypatch):
    may_finish = threading.Event()

    def slow(level, board, state, dice, people):
        may_finish.wait()

    monkeypatch.setattr("companion.table.robot.decide", slow)
    family.sit_down_to(game_at("travel", "5", red=[5], blue=[20, 40], robots=ROBOT))
    mine = family.game.state
    family.clock.between = family.app.store.writer.wait
    family.tap("Done")
    assert family.stage is Stage.THINKING
    family.tap("Undo")
    may_finish.set()
    family.app.robot.thinking.join()
    family.tap("Done")
    assert (family.game.state, family.stage) == (mine, Stage.CONFIRM)


def test_undo_goes_back_past_the_robots_move_to_the_persons(family):
    family.sit_down_to(game_at("travel", "5", red=[5], blue=[20, 40], robots=ROBOT))
    mine = family.game.state
    family.tap("Done")
    robots_move = family.prompt.trail
    family.tap("Done", "Undo", "Done")
    assert family.game.state == mine
    family.tap("Done")
    assert family.prompt.trail == robots_move


def test_a_hint_is_the_experts_move_with_a_reason(family):
    family.sit_down_to(game_at("travel", "3", red=["safe3", 20], blue=[23]))
    family.tap("Hint")
    assert family.heard[-1].startswith("Try this! This ")
    assert shown(family.prompt.hint) in family.text
    family.tap("Back")
    assert family.stage is Stage.CHOOSE


def test_the_robot_speaks_for_itself_and_a_game_of_robots_has_nothing_to_undo(family):
    robots = {"red": "easy", "blue": "easy"}
    pawns = {"red": ["safe3", "home"], "blue": ["safe5", "home"]}
    family.sit_down_to(game_at("travel", "5", robots=robots, drawn=False, **pawns))
    assert any("I need exactly 3 to get Home." in line for line in family.heard)
    family.play_to_the_end()
    assert "Undo" not in family.labels


@pytest.mark.parametrize("drag", [False, True], ids=["tap", "drag"])
@pytest.mark.parametrize(("pawn", "place"), [(0, 23), (1, 8), (1, 10)])
def test_a_hint_is_not_said_of_any_move_entered_after_it(family, pawn, place, drag):
    family.sit_down_to(game_at("travel", "3", red=[20, 5], blue=[23]))
    family.tap("Hint")
    family.heard.clear()
    family.enter_journey(pawn, place) if drag else family.touch(family.pawn_point("red", pawn))
    assert family.heard
    assert not any("Try this!" in line for line in family.heard)
