"""The helping hand: where it puts the pawns, what it is worth, and how it is told."""

from functools import partial
from itertools import product
from statistics import mean

import pytest
from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.edits import in_section
from companion.editions.model import FACES
from companion.players.candidates import candidates_in, winning_move
from companion.players.levels import decide
from companion.players.matches import play_game, play_match
from companion.rules.board import Board
from companion.rules.lengths import LENGTHS, course
from companion.rules.position import check_position
from companion.rules.seats import Seat, Setup
from companion.rules.standings import leaders
from companion.rules.turns import draw, new_state, opening_state
from companion.words.lengths import goal, helping_hand, set_out
from companion.words.names import Names
from tests.support.editions import EDITIONS, name_of
from tests.support.english import shown

pytestmark = pytest.mark.quick

LOOSE = in_section(built_in("fire-and-ice"), "rules", exact_home=False)


@pytest.mark.parametrize("edition", [*EDITIONS, LOOSE], ids=name_of)
def test_on_any_board_it_is_a_head_start_that_cannot_win_on_the_first_card(edition):
    for pawns, length, players in product({1, 2, edition.pawns, 6}, LENGTHS, (2, 4)):
        board, colours = Board(replace(edition, pawns=pawns)), edition.colours[:players]
        for helped in (colours[:1], colours):
            state = new_state(board, colours, colours[0], length=length, helped=helped)
            check_position(board, state.pawns)
            assert all(0 <= resting <= state.spare_pawns for resting in state.helped.values())
            needed = state.still_needed(colours[:1], state.pawns)
            assert 1 <= needed <= course(board.edition, length).goal
            for drawn in (draw(board, state, face) for face in FACES):
                assert not winning_move(drawn, candidates_in(board, drawn))
            if len(helped) == 1:
                assert leaders(board, state) == helped


@pytest.mark.parametrize("name", BUILT_IN)
def test_it_makes_a_short_game_about_even_for_a_random_player(name):
    edition, players = built_in(name), [partial(decide, "random"), partial(decide, "normal")]
    games = play_match(
        Board(edition), players, 200, 1, power_ups=edition.power_ups, length="short", helped=[0]
    )
    assert 0.38 <= mean(0 in game.winners for game in games) <= 0.62


@pytest.mark.parametrize("level", ["gentle", "expert"])
@pytest.mark.parametrize("teams", [False, True], ids=["alone", "partners"])
def test_the_network_plays_with_and_against_a_helped_player(level, teams):
    board = Board(built_in("phineas-ferb"))
    players = dict.fromkeys(board.edition.colours, partial(decide, level))
    end = play_game(board, players, "1", teams=teams, length="short", helped=["red"])
    assert end.is_home(end.winners, end.pawns)


def test_the_table_is_told_how_to_begin_and_what_wins():
    board = Board(built_in("classic"))
    setup = Setup((Seat("red", "Maya", helped=True), Seat("blue")), "red", length="medium")
    names, state = Names(board, setup), opening_state(board, setup)
    assert shown(goal(names, "medium")) == "The first to get 2 pawns Home wins."
    assert list(map(shown, set_out(names, "medium"))) == [
        "One pawn each begins just outside Start, and the first to get 2 pawns Home wins."
    ]
    assert shown(helping_hand(names, state, "red")) == (
        "Maya has a helping hand. 3 pawns begin in Home. "
        "One pawn begins on the corner before Yellow's Start. Getting 1 more Home wins."
    )
