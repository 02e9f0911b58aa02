import random

import pytest

from companion.dialogue.prompt import Stage
from companion.editions.built_in import built_in
from companion.rules.moves import legal_moves
from companion.rules.position import layout
from companion.ui.screens.looking_back.ceremony import CeremonyPage
from tests.support.evening import played_again
from tests.support.set_up import start_game


def nearest_to_home(game, move):
    colour = game.state.turn
    return sum(game.board.to_home(colour, place) for place in move.after[colour])


def enter_on_the_board(family, move):
    for leg in move.legs:
        family.enter_journey(leg.pawn, leg.target)
        assert not family.prompt.refusal
        if family.stage is Stage.CONFIRM:
            return
        if family.prompt.pawns != leg.after or len(move.legs) == 1:
            return  # two moves fit the touch, and the screen is asking which


@pytest.mark.parametrize("edition", ["travel", "classic", "phineas-ferb"])
def test_a_whole_game_with_the_button_and_touches(family, edition):
    family.switch_on(seed=11)
    family.tap(built_in(edition).title)
    if edition != "classic":
        family.tap("Just play")
    if edition == "phineas-ferb":
        family.tap("Green", "Red", "Blue")
    start_game(family, "Red", "Blue", first="blue")
    dice, refused, touched = random.Random(4), 0, 0

    while family.stage is not Stage.WON:
        if family.stage is Stage.DRAW:
            family.press()
            continue
        game, before = family.game, family.game.state
        move = min(legal_moves(game.decision), key=lambda move: nearest_to_home(game, move))
        leg = move.legs[0]
        counts_on_track = isinstance(leg.origin, int) and isinstance(leg.target, int)
        if before.card in ("3", "5", "8", "12") and counts_on_track and len(leg.steps) == 1:
            beyond = game.board.forward(before.turn, leg.target, 1)[0]
            family.enter_journey(leg.pawn, beyond)
            drew = "spun" if game.edition.spins else "drew"
            reason = f"That is {leg.count + 1} spaces, and you {drew} {before.card}."
            assert family.heard[-1] == reason
            assert reason in family.text
            assert game.state == before
            refused += 1
            family.tap("1 back", "It's here")
        elif dice.random() < 0.6:
            enter_on_the_board(family, move)
            touched += 1
        else:
            move = None
        while family.stage is Stage.CHOOSE:
            move = None
            family.choose(0)
        assert game.state == before
        family.tap("Done")
        played = next(entry for entry in game.backwards() if entry.chosen)
        assert game.before(played) == before
        assert move is None or layout(played.state.pawns) == layout(move.after)

    assert refused
    assert touched > 10
    assert isinstance(family.page, CeremonyPage)
    family.wait(60)
    assert " wins!" in family.text
    assert family.app.store.latest().state == family.game.state


def test_space_and_enter_alone_finish_a_game_and_cannot_sweep_the_winner_away(family):
    family.switch_on(edition=built_in("travel"), players=("green", "red"), no_animation=True)
    assert family.heard[-1].startswith("Green's turn.")
    while family.stage is not Stage.WON:
        family.key("space", then_wait=0.26)
        family.key("enter", then_wait=0.26)
    won = family.game
    for key in ("space", "enter", "enter"):
        family.key(key)
    assert isinstance(family.page, CeremonyPage)

    family.key("tab")
    family.key("enter")
    family.key("enter")
    assert family.game.id != won.id
    assert (family.game.setup.seats, family.game.edition) == (played_again(won).seats, won.edition)
    assert family.game.state.turn != won.state.winner
