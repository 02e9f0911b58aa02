"""Every screen, at every supported size.

With SORRY_TEST_EVERY_TOUR=1, every language is toured at every size, which takes some minutes.
"""

import math
import os
import subprocess
import sys
from collections import defaultdict
from itertools import combinations, product

import pytest

from companion.dialogue.prompt import Stage
from companion.language.catalogue import load_catalogue
from companion.language.languages import LANGUAGES
from companion.ui.board.regions import regions
from companion.ui.kit import theme
from companion.ui.kit.layout import VIEW
from companion.ui.kit.widgets import Tile
from companion.ui.screens.playing.page import PlayPage
from companion.ui.screens.playing.question import PawnTile
from companion.voice.script import is_spoken
from tests.support.family import Family, kinds_of_page
from tests.support.pseudo_language import english_in, write_pseudo_language
from tests.support.recorded import unrecorded
from tests.support.slow_work import slow_work_on_the_drawing_thread
from tests.support.tour import VISITS


def luminance(colour):
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(screenshot, written):
    """Against the commonest other colour behind the text, as drawn."""
    area = written.box.inset(-1, 0).shifted(0, -VIEW.whole.y)
    box = [edge * VIEW.scale for edge in (area.x, area.y, area.right, area.bottom)]
    counts = sorted(screenshot.crop(box).getcolors(2**16), reverse=True)
    ink = written.colour[:3]
    shades = ([part / 255 for part in colour] for _, colour in counts)
    behind = [shade for shade in shades if math.dist(shade, ink) > 0.02] or [ink]
    # A pawn or an arrow may lie across a word that is printed on the board.
    is_printed = written.is_picture and written.text.isalpha()
    pairs = (sorted(map(luminance, (ink, each))) for each in behind[: 3 if is_printed else 1])
    return max((lighter + 0.05) / (darker + 0.05) for darker, lighter in pairs)


def check_layout(family, name):
    tiles = family.widgets(Tile)
    for tile in tiles:
        assert tile.box.side >= theme.ADULT_FINGER - 0.01, (name, tile.id)
        assert VIEW.box.contains(tile.box[:2]), (name, tile.id)
        assert VIEW.box.contains((tile.box.right, tile.box.bottom)), (name, tile.id)
    assert len({tile.id for tile in tiles}) == len(tiles), (name, [tile.id for tile in tiles])
    for tile in tiles:
        assert is_spoken(tile.spoken.id), (name, tile.id)
        assert family.app.catalogue().speech(tile.spoken), (name, tile.id)
        assert not unrecorded(tile.spoken), (name, tile.id)
    for one, other in combinations(tiles, 2):
        assert not one.box.overlaps(other.box), (name, one.id, other.id)
    for widget in family.widgets():
        for written in widget.written:
            assert written.fits, (name, written.text)

    notices = family.app.shell.notices
    for widget in family.page.children if notices.written else ():
        assert not notices.box.overlaps(widget.box), name

    if isinstance(family.page, PlayPage) and family.stage is not Stage.WON:
        body = regions(VIEW.box.inset(theme.MARGIN)).body
        for tile in tiles:
            if tile.box.overlaps(body):
                assert tile.box.side >= theme.CHILD_FINGER - 0.01, (name, tile.id)


def check_text_sizes(family, name):
    texts = [text for widget in family.widgets() for text in widget.written if text.asked]
    sizes = defaultdict(set)
    for tile in family.widgets(Tile):
        for text in tile.written:
            sizes[round(tile.box.w), round(tile.box.h), text.asked].add((tile, text.size))
    for alike in sizes.values():
        tiles, found = map(set, zip(*alike, strict=True))
        assert len(found) == 1 or len(tiles) == 1, (name, [tile.id for tile in tiles])
    for text in texts if isinstance(family.page, PlayPage) else ():
        assert VIEW.pixels(text.size) >= VIEW.pixels(theme.SMALLEST_IN_PLAY), (name, text.text)


def check_contrast(family, name):
    screenshot, widgets = family.screenshot(), family.widgets()
    big_pawns = [tile.box for tile in family.widgets(PawnTile)]
    if big_pawns:  # the card in the middle has receded with the board, on purpose
        widgets.remove(family.page.board.hub)
    for index, widget in enumerate(widgets):
        for written in widget.written:
            covered = any(
                above.written and above.box.contains(written.box.centre)
                for above in widgets[index + 1 :]
            )
            covered |= written.is_picture and any(map(written.box.overlaps, big_pawns))
            if widget.box.inset(6).contains(written.box.centre) and not covered:
                assert contrast(screenshot, written) >= 4.5, (name, written.text)


@pytest.mark.parametrize("visit", VISITS, ids=lambda visit: visit.__name__)
def test_targets_are_finger_sized_and_text_fits_and_stands_out(family, visit):
    family.catalogue = load_catalogue(os.environ["SORRY_TEST_LANGUAGE"])
    for name in visit(family):
        check_layout(family, name)
        check_text_sizes(family, name)
        check_contrast(family, name)


# It reads pixels, so `test_the_tour_at_each_size` gives it a window that no other test has used.
test_targets_are_finger_sized_and_text_fits_and_stands_out.__test__ = (
    "SORRY_TEST_LANGUAGE" in os.environ
)


@pytest.mark.parametrize("visit", VISITS, ids=lambda visit: visit.__name__)
def test_a_longer_language_fits_and_leaves_no_english(family, visit, pseudo_language):
    family.catalogue = pseudo_language
    for name in visit(family):
        check_layout(family, name)
        texts = [each.text for widget in family.widgets() for each in widget.written]
        texts += [pseudo_language.speech(tile.spoken) for tile in family.page.tiles]
        assert not english_in(" ".join([*texts, *family.heard_in_its_language])), name


@pytest.fixture(scope="module")
def pseudo_language(tmp_path_factory):
    return write_pseudo_language(tmp_path_factory.mktemp("pseudo"))


TOUR = "test_targets_are_finger_sized_and_text_fits_and_stands_out"
LONGER_TOUR = "test_a_longer_language_fits_and_leaves_no_english"
SIZES = ("800x480", "1024x600", "1280x720", "720x1280", "480x800")
# Each size once, and each language where there is least room.
USUAL = [
    *zip(SIZES, ("en", "es", "fr", "es", "fr"), strict=True),
    ("800x480", "es"),
    ("800x480", "fr"),
]
TOURED = product(SIZES, LANGUAGES) if os.environ.get("SORRY_TEST_EVERY_TOUR") else USUAL


@pytest.mark.parametrize(
    ("tour", "size", "language"),
    [*((TOUR, *each) for each in TOURED), (LONGER_TOUR, "720x1280", "en")],
)
def test_the_tour_at_each_size(tour, size, language):
    test = f"{__file__}::{tour}"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-qx", "-p", "no:cacheprovider", test],
        env={**os.environ, "SORRY_TEST_SIZE": size, "SORRY_TEST_LANGUAGE": language},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout[-3000:]


def test_the_tour_visits_every_kind_of_page_and_none_does_slow_work_while_it_draws(tmp_path):
    visited = set()
    for visit in VISITS:
        (tmp_path / visit.__name__).mkdir()
        family = Family(tmp_path / visit.__name__)
        with slow_work_on_the_drawing_thread(family) as found:
            visited |= {type(family.page) for _ in visit(family)}
        assert not found, visit.__name__
        family.switch_off()
    assert visited >= set(kinds_of_page())
