"""Choosing a move: pawns on the large board, and then how far, which way or against whom."""

import math
import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from companion.dialogue import turn
from companion.dialogue.prompt import Stage
from companion.editions.built_in import built_in
from companion.ui.board import big_pawns
from companion.ui.board.geometry import Geometry
from companion.ui.kit import theme
from companion.ui.kit.layout import Box
from tests.support.editions import EDITIONS, name_of
from tests.support.positions import CROWD, game_at

pytestmark = pytest.mark.quick


def signs(family):
    return [[mark.icon for mark in each.caption.signs] for each in family.prompt.choices]


def ends(family):
    return [step.path[-1] for step in family.prompt.trail]


@pytest.mark.parametrize(("touched", "end"), [(9, 10), (17, 25), (27, 25), (57, 10)])
def test_a_touch_takes_the_nearest_pawn_that_can_move(family, touched, end):
    family.sit_down_to(game_at("classic", "5", red=[5, 20], blue=[27])).touch_places(touched)
    assert ends(family) == [end]


def test_a_touch_on_the_card_or_on_a_pawn_that_is_stuck_takes_none(family):
    family.sit_down_to(game_at("classic", "5", red=[8, 20, "safe3"]))
    family.touch(family.geometry.hub.centre)
    assert family.stage is Stage.CHOOSE
    family.touch_places("safe3")
    assert family.heard[-1] == "You need exactly 3 to get Home."
    family.pick(20)
    assert ends(family) == [25]


def test_a_big_pawn_can_be_dragged_and_the_drag_never_snaps(family):
    family.sit_down_to(game_at("classic", "5", red=[20, 21]))
    family.touch(family.tile("choice:1").box.centre, family.place_point(24))
    assert (family.prompt.held, family.prompt.aim.place) == (("red", 0), 24)


def test_a_seven_is_a_pawn_and_a_number_and_then_the_other_pawn(family):
    family.sit_down_to(game_at("classic", "7", red=[5, 20, 40])).pick(20)
    assert "How far?" in family.text
    family.tap("choice:4")
    assert "Which pawn goes 4?" in family.text
    family.pick(40)
    assert ends(family) == [23, 44]


def test_each_count_keeps_its_place_and_one_that_is_blocked_is_dimmed(family):
    family.sit_down_to(game_at("classic", "7", red=[20, 40])).pick(20)
    places = {
        each.leg.count: family.tile(f"choice:{at}").box
        for at, each in enumerate(family.prompt.choices)
    }
    family.sit_down_to(game_at("classic", "7", red=[20, 22], id="blocked")).pick(20)
    assert (family.tile("count:2").box, family.tile("count:2").on_tap) == (places[2], None)
    assert family.tile("choice:0").box == places[7]


def test_a_numbered_square_answers_how_far_and_another_pawn_is_a_change_of_mind(family):
    family.sit_down_to(game_at("classic", "7", red=[20, 40])).touch_places(40, 20, 23)
    assert ends(family) == [23, 44]


def test_signs_say_only_what_is_sure(family):
    family.sit_down_to(game_at("classic", "10", red=[6, 35], blue=[19, 34]))
    assert signs(family) == [[], []]
    family.pick(6)
    assert signs(family) == [["bump", "slide"], []]


@pytest.mark.parametrize("talk", ["teach", "brief", "moments"])
def test_a_win_is_crowned_and_called_and_enter_takes_it(family, talk):
    red = ["safe2", 20, "home", "home"]
    family.sit_down_to(game_at("classic", "7", red=[20, "safe2"], length="short", talk=talk))
    assert "You can win!" in family.heard[-1]
    assert "You can win!" in family.text
    for _ in range(3):
        family.key("enter")
    assert family.stage is Stage.WON
    family.sit_down_to(game_at("classic", "7", red=red, talk=talk, id="not yet"))
    assert "win" not in family.heard[-1] + family.text


def test_getting_fire_home_is_a_win_if_its_bonus_brings_the_last_pawn():
    game = game_at("fire-and-ice", "3", red=["safe3", 20, "home"], fire=("red", 0))
    choices = turn.prompt_for(game, turn.first_selection(game)).choices
    assert [each.wins for each in choices] == [True, False]


@pytest.mark.parametrize(("talk", "stage"), [("teach", Stage.CONFIRM), ("brief", Stage.CHOOSE)])
def test_a_learner_is_not_offered_a_move_that_changes_nothing(family, talk, stage):
    family.sit_down_to(game_at("classic", "4", red=[28, 40], talk=talk))
    assert family.stage is stage
    family.enter_journey(0, 24)
    family.tap("Done")
    assert family.game.state.pawns["red"][:2] == (28, 40)


def test_a_move_that_changes_nothing_is_shown_if_it_is_the_only_one(family):
    family.sit_down_to(game_at("classic", "4", red=[28]))
    assert ends(family) == [24, 28]


@pytest.mark.parametrize("pawns", [4, 6])
@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_big_pawns_never_touch_however_they_crowd(edition, pawns):
    dice, box, edition = random.Random(0), Box(6, 6, 468, 468), replace(edition, pawns=pawns)
    size = sum(side.squares for side in edition.sides)
    for spread in (3 * pawns, 20, size) * 8:
        first = dice.randrange(size)
        squares = iter(dice.sample([(first + at) % size for at in range(spread)], 3 * pawns))
        crowd = {colour: [next(squares) for _ in range(pawns)] for colour in CROWD}
        game = game_at(edition, "sorry", **crowd)
        prompt = turn.prompt_for(game, turn.first_selection(game))
        big = big_pawns.laid_out(Geometry(game.board, box), prompt)
        assert len(big) == 3 * pawns
        assert not any(one.box.overlaps(other.box) for one, other in combinations(big, 2))
        for each in big:
            assert each.box.side >= theme.ADULT_FINGER
            assert box.inset(each.box.w / 2 - 0.01).contains(each.box.centre)
            assert big_pawns.nearest(big, each.box.centre) is each


@pytest.mark.parametrize("first", range(0, 60, 3))
def test_neighbours_keep_their_order_and_stay_near_their_squares(first):
    game = game_at(built_in("classic"), "sorry", blue=[(first + at) % 60 for at in range(3)])
    prompt = turn.prompt_for(game, turn.first_selection(game))
    big = big_pawns.laid_out(Geometry(game.board, Box(6, 6, 468, 468)), prompt)
    one, middle, other = sorted(big, key=lambda each: each.pawn.number)
    assert math.dist(one.box.centre, one.square) < math.dist(other.box.centre, one.square)
    assert math.dist(other.box.centre, other.square) < math.dist(one.box.centre, other.square)
    assert all(math.dist(each.box.centre, each.square) < 90 for each in (one, middle, other))
