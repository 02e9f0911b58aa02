from collections import Counter

import pytest
from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.editions.model import Tokens
from companion.rules import turns
from companion.rules.moves import legal_moves
from companion.table import chance
from tests.support.games import new_game, playing_out
from tests.support.positions import game_at

pytestmark = pytest.mark.quick

PF = "phineas-ferb"
HOME3 = ["home"] * 3


def holding(count, **more):
    return {"tokens": {"red": count, "blue": 0}, **more}


def play_best(game):
    game.play(max(legal_moves(game.decision), key=lambda move: move.tokens))


@pytest.mark.parametrize(("edition", "size"), [("classic", 45), (PF, 48)])
def test_each_pass_through_the_deck_turns_every_card_once(edition, size):
    game = new_game(built_in(edition), 4, seed=3)
    list(playing_out(game))
    cards = [entry.state.card for entry in game.entries if entry.kind == "draw"]
    deck = Counter(game.edition.chance.all_faces)
    assert deck.total() == size
    assert Counter(cards[:size]) == Counter(cards[size : 2 * size]) == deck
    assert cards[:size] != cards[size : 2 * size]


def test_the_spinner_has_equal_odds_and_no_memory():
    game = new_game(built_in("travel"), 2, seed=1)
    state, seen = game.state, Counter()
    for seed in range(5500):
        game.seed = str(seed)
        seen[chance.next_face(game)] += 1
    assert len(seen) == 11
    assert all(420 < count < 580 for count in seen.values())
    after = turns.draw(game.board, state, "5")
    assert turns.possible_faces(game.board, after) == turns.possible_faces(game.board, state)


@pytest.mark.parametrize(
    ("edition", "red", "turn"),
    [
        ("travel", [10], "red"),
        ("travel", ["safe5", "home"], "red"),
        (PF, ["safe5", *HOME3], "blue"),
    ],
)
def test_who_plays_after_a_two(edition, red, turn):
    game = game_at(edition, "2", red=red)
    if game.state.phase == "move":
        play_best(game)
    assert (game.state.phase, game.state.turn) == ("draw", turn)


def test_turns_go_clockwise_among_the_colours_that_play():
    game = game_at("classic", green=[], yellow=[])
    for _ in range(5):
        game.draw("12")
    order = [entry.state.turn for entry in game.entries if entry.kind == "draw"]
    assert order == ["red", "blue", "yellow", "green", "red"]


def test_a_two_that_earns_a_token_still_goes_again():
    game = game_at(PF, "2", red=[13, *HOME3])
    play_best(game)
    assert (game.state.phase, game.state.card) == ("token", "2")
    game.take_token("character")
    assert (game.state.phase, game.state.turn, game.state.tokens["red"]) == ("draw", "red", 1)


@pytest.mark.parametrize(("held", "left"), [(0, 0), (1, 0), (2, 1)])
def test_candace_takes_one_token_and_shuffles_the_whole_stack(held, left):
    game = game_at(PF, "3", red=[12, *HOME3], state=holding(held, tokens_under=6))
    play_best(game)
    game.take_token("candace")
    assert game.state.tokens["red"] == left
    assert Counter(turns.possible_tokens(game.board, game.state)) == {
        "character": 24 - left,
        "candace": 1,
    }


def test_the_zoom_comes_between_the_two_tokens_of_a_split():
    game = game_at(PF, "7", red=[12, "start", "start", "home"], state=holding(2))
    play_best(game)
    game.take_token("character")
    assert game.state.phase == "zoom"
    zooms = legal_moves(game.decision)
    assert {move.legs[0].origin for move in zooms} == {15, 7, "start"}
    game.play(zooms[0])
    assert (game.state.phase, game.state.tokens["red"], game.state.tokens_under) == ("token", 0, 3)
    game.take_token("character")
    assert (game.state.turn, game.state.tokens["red"]) == ("blue", 1)


def test_a_zoom_can_win():
    game = game_at(PF, "3", red=[12, *HOME3], state=holding(2))
    play_best(game)
    game.take_token("character")
    play_best(game)
    assert (game.state.phase, game.state.winner) == ("over", "red")


def test_an_empty_stack_gives_no_token():
    edition = replace(built_in(PF), tokens=Tokens(characters=2))
    game = game_at(edition, "3", red=[12, *HOME3], state=holding(2))
    play_best(game)
    game.take_token(chance.next_token(game))
    assert (game.state.phase, game.state.turn, game.state.tokens["red"]) == ("draw", "blue", 2)
