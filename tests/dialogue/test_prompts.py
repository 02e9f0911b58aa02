import random
from itertools import islice

import pytest
from msgspec.structs import replace

from companion.dialogue import turn
from companion.dialogue.inputs import Choose, Control, Drag, Play, Tap
from companion.dialogue.prompt import Stage
from companion.editions.built_in import built_in
from companion.rules.board import spot_of
from companion.rules.moves import legal_moves, may_pass
from companion.rules.position import Pawn, layout
from companion.store.games.records import with_seats
from tests.support.editions import EDITIONS, name_of
from tests.support.english import spoken
from tests.support.games import decisions
from tests.support.positions import game_at

pytestmark = pytest.mark.quick

each_edition = pytest.mark.parametrize("edition", EDITIONS, ids=name_of)


def every_way(game, selection, taps=1):
    """Each move that the choices lead to, with the taps it takes, Done included."""
    if isinstance(selection, Play):  # a power-up, which is placed at the tap
        yield selection, taps - 1
        return
    prompt = turn.prompt_for(game, selection)
    if prompt.stage is Stage.CONFIRM:
        yield turn.respond(game, selection, prompt, Control.DONE), taps
        return
    assert len(prompt.choices) >= 2
    tiles = [choice for choice in prompt.choices if not choice.pawn]
    assert len(tiles) <= (7 if prompt.card.splits else 2)
    assert len({choice.caption.detail for choice in tiles}) == len(tiles)
    assert len(set(prompt.flashing)) == len(prompt.flashing)
    assert {phrase.choice for phrase in prompt.speech} >= set(range(len(prompt.choices)))
    for index in range(len(prompt.choices)):
        chosen = turn.respond(game, selection, prompt, Choose(index))
        if not isinstance(chosen, Play):
            back = turn.respond(game, chosen, turn.prompt_for(game, chosen), Control.BACK)
            assert back == selection
        yield from every_way(game, chosen, taps + 1)


def result(move):
    return move and (layout(move.after), move.tokens)


@each_edition
def test_choices_reach_every_result_in_four_taps(edition):
    for game in decisions(edition, players=4, seed=5):
        game.setup = with_seats(game.setup, lambda seat: replace(seat, talk="brief"))
        moves = legal_moves(game.decision)
        wanted = {*map(result, moves), *[None] * may_pass(game.decision, moves)}
        ways = list(every_way(game, turn.first_selection(game)))
        assert all(isinstance(play, Play) for play, _ in ways)
        assert {result(play.move) for play, _ in ways} == wanted
        assert max(taps for _, taps in ways) <= (4 if len(wanted) > 1 else 1)


@each_edition
def test_only_a_split_needs_a_third_question(edition):
    for game in decisions(edition, players=4, seed=6):
        if not game.decision.card.splits:
            assert max(taps for _, taps in every_way(game, turn.first_selection(game))) <= 3


@pytest.mark.parametrize("face", ["7", "10", "11", "sorry"])
def test_partners_with_six_pawns_each_can_reach_every_result(face):
    edition = replace(built_in("classic"), pawns=6)
    squares = iter(range(5, 60, 2))
    pawns = {colour: [next(squares) for _ in range(5)] for colour in edition.colours}
    game = game_at(edition, face, ways=["teams"], talk="brief", **pawns)
    ways = list(every_way(game, turn.first_selection(game)))
    assert {result(play.move) for play, _ in ways} == set(map(result, legal_moves(game.decision)))


def test_a_split_is_offered_by_its_counts_even_where_two_end_alike():
    game = game_at("classic", "7", red=[5, 7])
    front, _back = turn.prompt_for(game, turn.first_selection(game)).choices
    assert [leg.count for leg in turn.prompt_for(game, front.then).ways] == [7, 6, 5, 4, 3, 2, 1]


def test_the_voice_says_the_slide_and_who_is_bumped():
    game = game_at("travel", "5", red=[11], blue=[18], names={"red": "Maya", "blue": "Sam"})
    assert spoken(turn.prompt_for(game, turn.first_selection(game)).speech) == (
        "Maya spun 5. Take your front pawn. Count 5. To the first space of Blue's short slide. "
        "Slide to the end! Sorry, Sam! Blue goes back to Start."
    )


def test_namesakes_are_told_apart_by_colour():
    game = game_at("travel", "3", names={"red": "Sam", "blue": "sam"})
    speech = spoken(turn.prompt_for(game, None).speech)
    assert speech == "Red Sam spun 3. No move. Only a 1 or a 2 gets a pawn out. Blue sam's turn."


@each_edition
@pytest.mark.parametrize("alone", [False, True], ids=["shown", "counting alone"])
@pytest.mark.parametrize("way_out", [Choose(0), Control.BACK], ids=["Enter", "Back"])
def test_however_a_move_is_muddled_there_is_a_short_way_out(edition, alone, way_out):
    dice = random.Random(0)
    for game in islice(decisions(edition, players=3, seed=7), 150):
        setup, game.setup = game.setup, game.setup.with_seat(replace(game.seat, counts_alone=alone))
        selection = turn.first_selection(game)
        for _ in range(dice.randrange(12)):
            colour = dice.choice([game.state.turn] * 3 + list(game.state.pawns))
            pawn = Pawn(colour, dice.randrange(edition.pawns))
            spot = spot_of(colour, dice.choice(game.board.route[colour]))
            answer = dice.choice([Drag(pawn, spot), Tap(spot, pawn), Choose(dice.randrange(4))])
            if not isinstance(selection, Play):
                selection = turn.respond(game, selection, turn.prompt_for(game, selection), answer)
        for _ in range(13):
            if not is_settled(game, selection):
                prompt = turn.prompt_for(game, selection)
                answer = way_out if prompt.stage is Stage.AIM else Choose(0)
                selection = turn.respond(game, selection, prompt, answer)
        assert is_settled(game, selection)
        game.setup = setup


def is_settled(game, selection):
    return isinstance(selection, Play) or turn.prompt_for(game, selection).stage is Stage.CONFIRM
