""" "Which one is mine?", the opening screen, and slides that show their colours."""

from itertools import combinations, product

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageStat

from companion.editions import finding
from companion.editions.built_in import BUILT_IN, built_in
from companion.rules.playability import check_edition
from companion.store.config.edition_files import load_edition, own_editions
from companion.store.config.edition_saving import save_edition
from tests.support.positions import game_at
from tests.support.set_up import start_game

FROM_2024 = ["Just cards", "Four", "Leave Start", "Only bump", "Its own colour"]


@pytest.mark.parametrize(
    ("answers", "title"),
    [
        (["A spinner"], "Travel"),
        (["Many tokens"], "Phineas & Ferb"),
        (["Just cards", "Four", "Draw again", "Only bump", "Other colours"], "Classic"),
        (["Two tokens", "Three", "Only move 2", "Bump, or move 4", "Those it shows"], "Fire & Ice"),
        (["Just cards", "Three", "Only move 2", "Bump, or move 4", "Those it shows"], "Fire & Ice"),
    ],
)
def test_a_built_in_box_is_found(family, answers, title):
    family.switch_on().tap("Which one is mine?", *answers)
    assert f"Yours is {title}" in family.text
    family.tap("That's mine")
    assert not (family.folder / "editions").exists()


def test_another_box_gets_its_rules_and_is_kept_once(family):
    family.switch_on().tap("Which one is mine?", *FROM_2024, "That's mine", "Back")
    start_game(family, "Which one is mine?", *FROM_2024, "That's mine", "Red", "Blue")
    rules = family.game.edition.rules
    assert (rules.who_slides, rules.two_goes_again, rules.leave_start) == (
        "own-colour",
        False,
        "one-or-two",
    )
    assert own_editions(family.folder) == ([family.game.edition], [])


def test_any_answers_give_a_game_that_can_be_won_within_five_questions():
    assert len(finding.QUESTIONS) == 5
    for answers in product(*finding.QUESTIONS.values()):
        check_edition(finding.found(dict(zip(finding.QUESTIONS, answers, strict=True)))[1])


def test_the_editions_share_one_screen_and_no_two_look_alike(family):
    for number in range(6):
        save_edition(family.folder, replace(built_in("classic"), name=f"ours-{number}"))
    family.switch_on()
    tiles = [tile for tile in family.page.tiles if tile.id.startswith("edition:")]
    assert (len(tiles), "More" in family.labels) == (6 + len(BUILT_IN), False)
    screen = family.screenshot()
    covers = [
        screen.crop((t.box.x, t.box.y, t.box.right, t.box.centre[1])).resize((8, 4)) for t in tiles
    ]
    for one, other in combinations(covers, 2):
        assert max(ImageStat.Stat(ImageChops.difference(one, other)).mean) > 8


def test_a_slides_colours_are_edited_saved_and_played(family):
    family.sit_down_to(game_at("fire-and-ice", "5", red=[4, "home", "home"]))
    family.tap("Menu", "Ways to play", "Match my set", "Who slides")
    family.touch_places(10)
    family.tap("Red", "Red")
    assert family.page.draft.edition == built_in("fire-and-ice")
    family.tap("Red", "Blue", "Done", "Save")
    saved = load_edition("my-fire-and-ice", family.folder)
    assert saved.schema == 2
    assert [side.slides[1].colours for side in saved.sides[:2]] == [
        ("red", "yellow", "green"),
        ("red", "blue", "green"),
    ]
    assert family.prompt.trail[-1].path[-1] == 13
