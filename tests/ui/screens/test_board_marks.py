"""The arrows and letters that are drawn for a choice."""

import math
from itertools import combinations

import pytest

from companion.rules.board import spot_of
from companion.rules.position import Pawn
from companion.ui.board.badges import BADGE_RADIUS, badge_centres
from companion.ui.board.nudges import nudge_angle
from tests.support.editions import EDITIONS, name_of
from tests.support.positions import game_at


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_a_nudge_arrow_points_the_way_that_the_pawn_goes(family, edition):
    geometry, board = family.sit_down_to(game_at(edition)).geometry, family.game.board
    for place in board.route["red"][:-1]:
        here, there = (spot_of("red", each) for each in (place, *board.forward("red", place, 1)))
        for spot, to in ((here, there), (there, here)):
            angle = math.radians(nudge_angle(geometry, spot, to))
            (x, y), (to_x, to_y) = geometry.centres[spot], geometry.centres[to]
            along = (to_x - x) * math.cos(angle) + (to_y - y) * math.sin(angle)
            assert along >= 0.7 * math.dist((x, y), (to_x, to_y))


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
@pytest.mark.parametrize("out", [0, 1, 2])
def test_letters_in_and_beside_start_do_not_overlap(family, edition, out):
    geometry, board = family.sit_down_to(game_at(edition)).geometry, family.game.board
    for colour in edition.colours:
        pawns = {colour: (*board.route[colour][:out], *["start"] * (edition.pawns - out))}
        centres = badge_centres(geometry, [Pawn(colour, n) for n in range(edition.pawns)], pawns)
        assert all(math.dist(*pair) >= 2 * BADGE_RADIUS for pair in combinations(centres, 2))
