import pytest
from msgspec.structs import replace

from companion.dialogue.prompt import Stage
from companion.editions.built_in import BUILT_IN
from companion.editions.model import Tokens
from tests.support.english import shown
from tests.support.positions import edition_of, game_at
from tests.support.set_up import finish_set_up, lets_play

PF = "phineas-ferb"
HOME3 = ["home"] * 3


def test_a_real_card_is_never_refused_and_a_slip_can_be_undone(family):
    family.switch_on()
    family.tap("Classic", "Red", "Blue", "Ways to play", "Real cards", "Done")
    finish_set_up(family)
    assert "Put the cards face down." in family.text
    lets_play(family)
    family.press()
    family.tap(*["12"] * 7)
    assert family.game.state.draws == 7
    family.tap("Undo", "Done", "1", "Done")
    assert 4 in family.game.state.pawns["red"]


def test_real_tokens_are_a_switch_of_their_own(family):
    none_left = {"tokens": {"red": 1, "blue": 0}, "tokens_under": 23}
    family.sit_down_to(game_at(PF, "3", red=[12, *HOME3], state=none_left))
    family.tap("Menu", "Ways to play", "Real tokens", "Done", "Carry on", "Done")
    assert family.heard[-1].startswith("Take the top token from the stack.")
    family.tap("Candace")
    assert "Shuffle her and one of your tokens back into the stack." in family.heard[-1]
    family.tap("Undo", "Done", "A character")
    assert (family.game.state.tokens["red"], family.stage) == (2, Stage.DRAW)
    family.restart()
    assert family.app.store.latest().setup.real_tokens


def test_the_voice_says_where_spent_real_tokens_go(family):
    held = {"tokens": {"red": 2, "blue": 0}}
    family.sit_down_to(
        game_at(PF, "3", red=[12, "safe5", "home", "home"], state=held, ways=["real_tokens"])
    )
    family.tap("Done", "A character", "choice:0", "Done")
    assert "Put your tokens at the bottom of the stack." in family.heard[-1]


def test_counting_alone_shows_nothing_until_the_child_is_right(family):
    family.sit_down_to(game_at("classic", "5", red=[11, 40], blue=[18]))
    family.tap("Menu", "Players", "seat-ways:red", "Counting", "Done", "Carry on")
    assert family.labels[:2] == ["Show me", "I can't move"]
    family.tap("I can't move")
    assert family.heard[-1] == "You do have a move. Look again!"
    family.enter_journey(0, 17)
    assert family.heard[-1] == "That is 6 spaces, and you drew 5."
    assert not family.prompt.trail
    family.tap("1 back", "It's here")
    assert "Yes, that's right!" in family.text
    assert "Slide to the end." in family.heard[-1]
    family.tap("Done")
    assert family.game.state.pawns["red"][0] == 19
    assert not family.game.seat.counts_alone


def test_a_split_stays_hidden_until_show_me(family):
    family.sit_down_to(game_at("travel", "7", red=[5, 30], ways=["counts_alone"]))
    family.enter_journey(0, 8)
    assert (shown(family.prompt.hint), family.labels[0]) == ("4 more to go", "Show me")
    family.tap("Show me", "Done")
    assert family.game.state.pawns["red"] == (8, 34)


@pytest.mark.parametrize("answer", ["I can't move", "Show me"])
def test_even_a_pass_is_the_childs_to_call(family, answer):
    family.sit_down_to(game_at("travel", "5", ways=["counts_alone"]))
    assert family.game.state.turn == "red"
    family.tap(answer)
    assert "Only a 1 or a 2 gets a pawn out." in family.text
    if answer == "Show me":
        family.tap("Done")
    assert family.game.state.turn == "blue"


def test_a_right_answer_with_nothing_left_to_do_needs_no_done(family):
    family.sit_down_to(game_at("classic", "3", red=[5], ways=["counts_alone"]))
    family.enter_journey(0, 8)
    assert (family.game.state.pawns["red"][0], family.game.state.turn) == (8, "blue")
    assert family.heard[-1] == "Well counted! Blue's turn. Press the button to draw."


def test_a_whole_game_with_every_way_switched_on(family):
    ways = ["counts_alone", "real_tokens"]
    family.sit_down_to(game_at(PF, red=[5, *HOME3], blue=[20, *HOME3], ways=ways))
    family.play_to_the_end()
    assert family.game.state.winner


def test_help_for_the_card_in_hand(family):
    family.sit_down_to(game_at(PF, "11", red=[5]))
    family.tap("Help")
    assert "If you can't go forward 11, you must swap if you can." in family.text
    family.tap("Carry on")
    assert family.game.state.card == "11"


@pytest.mark.parametrize("edition", BUILT_IN)
def test_how_to_play_is_illustrated_for_each_edition(family, edition):
    family.sit_down_to(game_at(edition))
    family.tap("Help")
    pictures = [family.screenshot().crop((0, 0, 400, 400)).tobytes()]
    while "Next" in family.labels:
        family.tap("Next")
        pictures.append(family.screenshot().crop((0, 0, 400, 400)).tobytes())
    family.tap("Done")
    assert len(set(pictures)) == (6 if edition == PF else 5)


@pytest.mark.parametrize(("stack", "held"), [(0, 0), (1, 2)])
def test_a_stack_that_is_absent_or_outrun_never_blocks_a_turn_or_a_correction(family, stack, held):
    edition = replace(edition_of(PF), tokens=Tokens(characters=stack))
    state = {"tokens": {"red": stack, "blue": 0}}
    family.sit_down_to(game_at(edition, "3", red=[12, *HOME3], state=state, ways=["real_tokens"]))
    family.tap("Done", *["A character"] * stack, "Fix")
    family.touch_places(15, 16)
    family.tap("Done")
    assert (family.game.state.tokens["red"], family.game.entries[-1].kind) == (held, "correction")


def test_play_again_keeps_a_way_of_playing_that_was_just_changed(family):
    family.sit_down_to(game_at("classic", red=[5]))
    family.tap("Menu", "Ways to play", "Real cards", "Done", "Play again", "Let's play!")
    assert family.game.id != "staged"
    assert family.game.setup.real_cards
