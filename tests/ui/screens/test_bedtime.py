"""Bedtime: stopping for the night, or a last round that the leader wins."""

import pytest

from companion.dialogue.prompt import Stage
from companion.store.games.saved_games import SavedGames
from tests.support.positions import game_at

NAMES = {"red": "Maya", "blue": "Sam", "green": "Dad"}
CALLED = "Last round! One more turn each, and then the leader wins."


@pytest.fixture
def three(family):
    pawns = {"red": [5, 30], "blue": [20], "green": ["home", "safe2"]}
    return family.sit_down_to(game_at("classic", "5", names=NAMES, **pawns))


def test_bedtime_says_who_is_ahead_and_keeps_the_game(three):
    game, state = three.game, three.game.state
    three.tap("Menu", "Bedtime")
    assert three.heard[-1] == "Bedtime. Dad is ahead. Your game is kept for next time."
    three.press()
    three.tap("Good night")
    saved = SavedGames(three.folder).latest()
    assert (saved.id, saved.state, saved.entries[-1].kind) == (game.id, state, "bedtime")


def test_carrying_on_instead_leaves_no_trace(three):
    entries = list(three.game.entries)
    three.tap("Menu", "Bedtime", "Carry on")
    assert (three.game.entries, three.stage) == (entries, Stage.CHOOSE)


@pytest.mark.parametrize(
    ("answer", "said", "written"),
    [
        ("Good night", "Good night!", "Stopped for bedtime"),
        ("Last round", CALLED, "Last round!"),
    ],
)
def test_either_answer_is_announced_logged_saved_and_can_be_undone(three, answer, said, written):
    before = three.game.state
    three.tap("Menu", "Bedtime", answer)
    after = three.game.state
    assert after.card == "5"
    assert said in three.heard[-1]
    three.sit_down_to(three.game)
    three.tap("Fix", "History")
    assert written in three.text
    three.tap("Back", "Carry on", "Undo")
    assert three.game.state == SavedGames(three.folder).latest().state == before
    three.tap("Redo", "Done")
    assert three.game.state == after


def test_the_last_round_is_shown_and_its_leader_has_a_win(three):
    three.tap("Menu", "Bedtime", "Last round")
    assert CALLED in three.heard[-1]
    three.choose(0)
    three.tap("Done")
    assert "Sam's last turn" in three.text
    three.tap("Menu", "Bedtime")
    assert "Last round" not in three.labels
    three.tap("Carry on")
    three.play_to_the_end()
    assert any("Dad wins! Furthest along at bedtime." in line for line in three.heard)
    saved = SavedGames(three.folder).latest()
    assert (saved.state.phase, saved.state.winners) == ("over", ("green",))


def test_a_last_card_with_no_move_is_told_before_the_win(family):
    state = {"last_to_play": "red"}
    family.sit_down_to(game_at("classic", "5", drawn=False, names=NAMES, state=state, blue=[20]))
    family.press()
    said = " ".join(family.heard)
    assert 0 <= said.find("Maya drew 5") < said.find("Sam wins!")


def test_players_who_are_level_share_the_win(family):
    state = {"last_to_play": "red"}
    family.sit_down_to(game_at("classic", "5", drawn=False, names=NAMES, state=state, green=[]))
    family.press()
    family.wait(8)
    assert "Maya, Sam and Dad win!" in family.text
    assert SavedGames(family.folder).latest().state.winners == ("red", "blue", "green")


def test_the_robot_has_its_last_turn_too(family):
    game = game_at("classic", "3", robots={"blue": "normal"}, red=["home", 30], blue=[20])
    family.sit_down_to(game).tap("Menu", "Bedtime", "Last round", "Done")
    family.play_to_the_end()
    drew = [entry.state.turn for entry in family.game.entries if entry.kind == "draw"]
    assert (set(drew), drew[-1], family.game.state.winners) == ({"red", "blue"}, "blue", ("red",))


def test_in_just_deal_the_players_say_who_leads_after_the_last_card(family):
    family.sit_down_to(game_at("classic", "5", names=NAMES, ways=["just_deal"]))
    family.tap("Menu", "Bedtime", "Last round")
    while family.stage is Stage.DEALT:
        family.press()
    last = family.game.state
    assert last.turn == "blue"
    assert "Make the move, then tap who is ahead" in family.heard[-1]
    family.press()
    assert family.game.state == last
    family.sit_down_to(family.game).tap("Maya")
    assert any("Maya wins! Furthest along at bedtime." in line for line in family.heard)
