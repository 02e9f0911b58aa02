"""Each phrase is read back as a stranger would read it, with only the printed board to go by."""

import re

import pytest
from hypothesis import given, settings

from companion.rules.board import Board
from companion.words.landmarks import landmark
from tests.support.editions import EDITIONS, name_of
from tests.support.english import shown
from tests.support.strategies import valid_editions

pytestmark = pytest.mark.quick

ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]


def printed(board):
    """The squares that each printed thing covers, by every name that fits it."""
    things = {}
    for side in board.edition.sides:
        corner, owner = board.corner[side.colour], f"{side.name or side.colour.title()}'s"
        things[f"the corner before {owner} Start"] = [[corner]]
        things[f"{owner} Start"] = [[corner + side.start_exit]]
        if side.portal is not None:
            things[f"{owner} portal"] = [[corner + side.portal]]
        slides = sorted([*range(corner + s.start, corner + s.end + 1)] for s in side.slides)
        things[f"{owner} slide"] = slides
        things[f"{owner} short slide"] = [s for s in slides if len(s) == min(map(len, slides))]
        things[f"{owner} long slide"] = [s for s in slides if len(s) == max(map(len, slides))]
        for ordinal, slide in zip(ORDINALS, slides, strict=False):
            things[f"{owner} {ordinal} slide"] = [slide]
        for kind in ["", "short ", "long ", *(f"{each} " for each in ORDINALS)]:
            things[f"the {kind}slide on {owner} side"] = things.get(f"{owner} {kind}slide")
    return things


def squares_meant(things, phrase):
    """Every square that it could be taken for. "Past a slide" could count from either end."""
    readings = {
        r"(\d+) past the end of (.+)": lambda n, thing: [thing[-1] + int(n)],
        r"(\d+) past (.+)": lambda n, thing: [thing[0] + int(n), thing[-1] + int(n)],
        r"(\d+) before (.+)": lambda n, thing: [thing[0] - int(n)],
        r"space (\d+) of (.+)": lambda n, thing: [thing[int(n) - 1]],
        r"the (first|last) space of (.+)": lambda end, thing: [thing[-(end == "last")]],
        r"(the space outside |)(.+)": lambda _, thing: thing,
    }
    for pattern, reading in readings.items():
        if found := re.fullmatch(pattern, phrase):
            return {square for thing in things[found[2]] for square in reading(found[1], thing)}
    return set()


def assert_each_leads_to_its_square(edition):
    board = Board(edition)
    things = printed(board)
    for square in range(sum(side.squares for side in edition.sides)):
        phrase = shown(landmark(board, square))
        assert squares_meant(things, phrase) == {square}, phrase


@pytest.mark.parametrize("edition", EDITIONS, ids=name_of)
def test_each_landmark_leads_to_one_square(edition):
    assert_each_leads_to_its_square(edition)


@settings(max_examples=60)
@given(valid_editions())
def test_each_landmark_leads_to_one_square_on_any_board(edition):
    assert_each_leads_to_its_square(edition)
