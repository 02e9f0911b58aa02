"""Whole games on generated boards with generated house rules."""

from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.dialogue import turn
from companion.dialogue.inputs import Choose, Control, Play
from companion.dialogue.prompt import Stage
from companion.rules.board import HOME, Board
from companion.rules.moves import legal_moves, may_pass
from companion.rules.position import layout
from companion.words.landmarks import landmark
from companion.words.moves import PLACINGS
from tests.support.english import spoken
from tests.support.games import TEAMS, check_invariants, is_deciding, new_game, playing_out
from tests.support.strategies import valid_editions

players, seeds = st.sampled_from([TEAMS, 2, 3, 4]), st.integers(0, 10**6)


def result(move):
    if move and move.legs[0].action in PLACINGS:
        return move.steps
    return move and (layout(move.after), move.tokens)


def offered(game, selection):
    """The result at the end of each way through the prompts."""
    if isinstance(selection, Play):
        yield result(selection.move)
        return
    prompt = turn.prompt_for(game, selection)
    assert len(prompt.choices) - len(prompt.on_the_board) <= 7
    assert spoken(prompt.speech)
    if prompt.stage is Stage.CONFIRM:
        play = turn.respond(game, selection, prompt, Control.DONE)
        assert isinstance(play, Play)
        yield result(play.move)
        return
    for index in range(len(prompt.choices)):
        yield from offered(game, turn.respond(game, selection, prompt, Choose(index)))


@settings(max_examples=25)
@given(valid_editions(), players, seeds)
def test_every_game_keeps_the_invariants_and_ends(edition, players, seed):
    game = new_game(edition, players, seed)
    for _ in playing_out(game, seed):
        check_invariants(game)
    check_invariants(game)
    finishers = 2 if players == TEAMS else players - 1 if edition.rules.play_on else 1
    assert len(game.state.finished) == finishers
    for colour in game.state.finished:
        assert set(game.state.pawns[colour]) == {HOME}
    assert spoken(turn.prompt_for(game, None).speech)


@settings(max_examples=20)
@given(valid_editions(), players, seeds)
def test_the_prompts_offer_every_result(edition, players, seed):
    for game in islice(playing_out(new_game(edition, players, seed), seed), 250):
        if is_deciding(game):
            game.setup = game.setup.with_seat(replace(game.seat, talk="brief"))
            moves = legal_moves(game.decision)
            wanted = {*map(result, moves), *[None] * may_pass(game.decision, moves)}
            assert set(offered(game, turn.first_selection(game))) == wanted
        else:
            turn.prompt_for(game, None)


@settings(max_examples=40)
@given(valid_editions())
def test_no_two_places_share_a_landmark(edition):
    board = Board(edition)
    for route in board.route.values():
        phrases = [landmark(board, place) for place in ("start", *route)]
        assert len(set(phrases)) == len(phrases)
