"""Every screen, at every supported size."""

import os
import subprocess
import sys
from itertools import combinations

import pytest

from companion.dialogue.prompt import Stage
from companion.ui.kit import theme
from companion.ui.kit.layout import VIEW
from companion.ui.kit.widgets import Tile
from companion.ui.play.layout import regions, split_body
from companion.ui.play.page import PlayPage
from tests.support.tour import VISITS


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0.5 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.5


def check_screen(family, name):
    tiles = family.widgets(Tile)
    for tile in tiles:
        assert tile.box.side >= theme.ADULT_FINGER - 0.01, (name, tile.label)
        assert VIEW.box.contains(tile.box[:2]), (name, tile.label)
        assert VIEW.box.contains((tile.box.right, tile.box.bottom)), (name, tile.label)
    for one, other in combinations(tiles, 2):
        assert not overlap(one.box, other.box), (name, one.label, other.label)
    for widget in family.widgets():
        for written in widget.written:
            assert written.fits, (name, written.text)

    if isinstance(family.page, PlayPage) and family.stage is not Stage.WON:
        body = regions(VIEW.box.inset(theme.MARGIN)).body
        for tile in tiles:
            if overlap(tile.box, body):
                assert tile.box.side >= theme.CHILD_FINGER - 0.01, (name, tile.label)
                assert overlap(tile.box, split_body(body)[2]) == (tile.label == "Done")


@pytest.mark.parametrize("visit", VISITS, ids=lambda visit: visit.__name__)
def test_targets_are_finger_sized_and_text_fits(family, visit):
    for name in visit(family):
        check_screen(family, name)


@pytest.mark.parametrize("size", ["1024x600", "1280x720", "720x1280", "480x800"])
def test_the_same_at_another_size(size):
    test = f"{__file__}::test_targets_are_finger_sized_and_text_fits"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-qx", "-p", "no:cacheprovider", test],
        env={**os.environ, "SORRY_TEST_SIZE": size},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout[-3000:]
