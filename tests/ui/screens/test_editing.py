"""Match my set, by touch."""

import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from companion.dialogue.prompt import Stage
from companion.editions import edits
from companion.editions.built_in import built_in
from companion.editions.house_rules import HOUSE_RULES, house_rule
from companion.editions.model import Side, Slide, Tokens
from companion.rules.board import Board
from companion.store.config.edition_files import load_edition
from companion.store.config.edition_saving import save_edition
from companion.ui.board.geometry import Geometry
from companion.ui.board.plan import plan
from companion.ui.kit.layout import Box
from companion.ui.screens.looking_back.ceremony import CeremonyPage
from companion.words.landmarks import landmark
from tests.support.editions import lopsided
from tests.support.english import shown
from tests.support.positions import game_at
from tests.support.set_up import start_game
from tests.support.strategies import valid_editions


def test_a_board_that_differs_in_every_assumed_fact_is_entered_and_played_to_a_winner(family):
    family.switch_on()
    family.tap("Phineas & Ferb", "Check my board")
    family.tap(*["Fewer spaces"] * 3, "Which side", "More spaces", *["Which side"] * 4, "Next")
    family.tap("Earlier Green", "Rename Blue")
    family.type("Sky")
    family.tap("Next")
    family.touch_places(4)
    family.tap("1 on", "Next")
    family.touch_places(3)
    family.tap("Next", "Fewer spaces", "Fewer spaces", "Next")
    family.touch_places(10, 6, 8, 1, 2)
    family.tap("Next")
    family.touch_places(7)
    family.tap("Next")
    family.touch_places(0, 7, 10)
    family.tap("Next", "More 1", "Fewer Sorry!", "Next")
    family.tap("Fewer character tokens", "More candace tokens", "Save")
    family.tap("Green", "Sky", "Yellow", "Match my set", "Pawns", "Fewer pawns", "Done")
    family.tap("Characters", "Character Red", "Done", "Save")
    start_game(family, "Red", "Sky")

    edition = family.game.edition
    assert edition == load_edition("my-phineas-ferb", family.folder)
    side = Side("blue", "Sky", 12, 5, 3, 3, (Slide(1, 2), Slide(6, 8)), 8, (10,), "Ferb")
    assert edition.side("blue") == side
    assert edition.side("red") == replace(
        side, colour="red", name="Red", squares=13, character="Phineas"
    )
    assert edition.colours == ("red", "blue", "green", "yellow")
    assert (edition.chance.faces["1"], edition.chance.faces["sorry"]) == (6, 3)
    assert (edition.tokens, edition.pawns, edition.board_is_assumed) == (Tokens(23, 2, 3), 3, False)

    family.play_to_the_end()
    assert isinstance(family.page, CeremonyPage)
    assert shown(landmark(family.game.board, 13 + 5)) == "the space outside Sky's Start"


def test_the_check_is_offered_once_and_only_for_an_assumed_board(family):
    family.switch_on()
    family.tap("Classic")
    assert "Who is playing?" in family.text
    family.tap("Back", "Travel", "Just play")
    family.restart()
    family.tap("Travel")
    assert "Who is playing?" in family.text


def test_a_board_is_changed_in_the_middle_of_a_game_and_that_can_be_undone(family):
    family.sit_down_to(game_at("travel", "5", red=[12], blue=[29]))
    family.tap("Menu", "Ways to play", "Match my set", "Slides")
    family.touch_places(16, 17, 19)
    family.tap("Done", "Spaces", "Fewer spaces", "Done", "Save")
    assert family.game.entries[-1].kind == "board"
    assert family.game.state.pawns["blue"][0] == 27
    assert family.heard[-1].startswith("The board was changed.")
    family.restart()
    family.carry_on()
    assert (family.game.board.size, family.game.state.card) == (56, "5")
    family.tap("Undo", "Done")
    while family.stage is Stage.PUT_BACK:
        family.tap("Done")
    assert family.game.edition == built_in("travel")
    assert load_edition("my-travel", family.folder).sides[0].slides[0] == Slide(2, 4)


def test_an_unplayable_board_is_refused_in_plain_words_and_the_draft_is_kept(family):
    family.switch_on()
    family.tap("Classic", "Match my set", "Start")
    family.touch_places(2)
    family.tap("Done", "Save")
    assert family.heard[-1] in family.text
    assert not (family.folder / "editions").exists()
    family.tap("Zone entry")
    family.touch_places(1)
    family.tap("Done", "Save")
    assert load_edition("my-classic", family.folder).sides[3].start_exit == 2


def test_each_house_rule_is_a_switch_and_a_second_copy_does_not_replace_the_first(family):
    family.switch_on()
    classic = built_in("classic").rules
    for name, keys in (("my-classic", [*HOUSE_RULES]), ("my-classic-2", [*HOUSE_RULES][:1])):
        family.tap("Classic", "Ways to play", "House rules")
        for key in keys:
            family.find_and_tap(shown(house_rule(key, getattr(classic, key))))
            assert family.heard[-1] in [
                shown(house_rule(key, each).hint) for each in HOUSE_RULES[key]
            ]
        family.tap("Save", "Back")
        rules = load_edition(name, family.folder).rules
        assert [key for key in HOUSE_RULES if getattr(rules, key) != getattr(classic, key)] == keys
    assert load_edition("my-classic", family.folder).rules.play_on


def test_the_others_play_on_for_second_place(family):
    edition = built_in("travel")
    edition = replace(edition, rules=replace(edition.rules, play_on=True))
    family.sit_down_to(
        game_at(edition, "1", red=["safe5", "home"], blue=[10, "home"], green=[40, "home"])
    )
    family.tap("Done")
    assert family.heard[-1].startswith("Red wins! The rest play on. Blue's turn.")
    family.play_to_the_end()
    family.wait(60)
    assert "Red wins!" in family.text
    assert " is second and " in family.text
    assert len(family.game.state.finished) == 2


def test_a_saved_game_opens_unchanged_after_its_edition_file_is_edited_or_deleted(family):
    save_edition(family.folder, replace(lopsided("phineas-ferb"), name="ours", characters=()))
    family.switch_on(edition=load_edition("ours", family.folder), players=("red", "blue"))
    for _ in range(10):
        family.key("space")
        family.key("enter")
    before, file = (
        (family.game.entries[:], family.prompt.pawns),
        family.folder / "editions" / "ours.toml",
    )
    for damage in (lambda: file.write_text(file.read_text().replace("13", "20")), file.unlink):
        damage()
        family.restart()
        family.carry_on()
        assert (family.game.entries, family.prompt.pawns) == before


def test_bad_files_are_named_and_never_stop_the_app(family):
    (family.folder / "editions").mkdir()
    (family.folder / "editions" / "broken.toml").write_text("pawns = [")
    (family.folder / "settings.toml").write_text("volum = 3\nboard_turns = 1\n")
    family.switch_on()
    assert any("broken.toml" in line for line in family.heard)
    assert any("settings.toml" in line and "volume" in line for line in family.heard)
    start_game(family, "Classic", "Red", "Blue")
    assert family.geometry.turns == 1


@settings(max_examples=60)
@given(valid_editions())
def test_any_valid_board_is_drawn_inside_its_box_with_every_square_touchable(edition):
    geometry = Geometry(Board(edition), Box(0, 0, 468, 468), turns=1)
    for spot, centre in geometry.centres.items():
        assert geometry.box.contains(centre)
        assert not isinstance(spot.place, int) or geometry.spot_at(centre) == spot
    if not plan(edition.sides).crowding:
        pens = [
            centre for spot, centre in geometry.centres.items() if spot.place in ("start", "home")
        ]
        assert min(math.dist(*pair) for pair in combinations(pens, 2)) > geometry.pen_radius * 1.8


def test_characters_corrected_in_the_middle_of_a_game_are_used_at_once(family):
    family.sit_down_to(game_at("phineas-ferb"))
    family.tap(
        "Menu", "Ways to play", "Match my set", "Characters", "Character Red", "Done", "Save"
    )
    assert "Ferb's turn." in family.heard[-1]


def test_an_own_edition_can_be_deleted(family):
    save_edition(family.folder, replace(built_in("classic"), name="ours", title="Ours"))
    family.switch_on()
    family.tap("Ours", "Match my set", "Delete", "Delete it")
    assert "Ours" not in family.labels
    assert not list((family.folder / "editions").iterdir())


THREE_HOME = ["home", "home", "home", 5]


@pytest.mark.parametrize(
    ("pawns", "reason"),
    [
        ({"red": THREE_HOME[:3], "blue": THREE_HOME[:3]}, "Red and Blue would be all Home and win"),
        ({"red": THREE_HOME[:3]}, "Red would be all Home and win"),
    ],
)
def test_an_edit_that_would_end_the_game_is_refused_and_writes_nothing(family, pawns, reason):
    family.sit_down_to(game_at("classic", **pawns))
    family.tap("Menu", "Ways to play", "Match my set", "Pawns", "Fewer pawns", "Done", "Save")
    assert reason in family.text
    assert (family.game.edition.pawns, (family.folder / "editions").exists()) == (4, False)


def test_playing_on_cannot_be_turned_off_once_two_have_finished(family):
    edition = edits.in_section(built_in("travel"), "rules", play_on=True)
    state = {"finished": ("blue", "green"), "active": ("red", "yellow")}
    home = ["home", "home"]
    family.sit_down_to(game_at(edition, state=state, blue=home, yellow=[], green=home))
    family.tap("Menu", "Ways to play", "House rules")
    family.find_and_tap("After the winner")
    family.tap("Save")
    assert "Blue and Green have already finished" in family.heard[-1]
    assert not (family.folder / "editions").exists()


@pytest.mark.parametrize("name", ["classic", "phineas-ferb"])
def test_a_step_and_its_opposite_restore_the_board(family, name):
    family.sit_down_to(game_at(name)).tap("Menu", "Ways to play", "Match my set")
    family.tap("Spaces", *["Fewer spaces"] * 7, "Done", "Zone length", "More spaces", "Done")
    family.tap("Spaces", *["More spaces"] * 7, "Done", "Zone length", "Fewer spaces", "Done")
    family.tap("Cards", *["Cards or spinner"] * 2, *["Fewer 4"] * 4, *["More 4"] * 4, "Done")
    if name == "phineas-ferb":
        family.tap("Token spaces")
        family.touch_places(6, 6)
        family.tap("Done", "Characters", "Done")
    assert family.page.draft.edition == built_in(name)


@pytest.mark.parametrize(
    ("name", "own"),
    [
        ("classic", {"Cards"}),
        ("travel", {"Spinner"}),
        ("fire-and-ice", {"Cards", "Who slides"}),
        ("phineas-ferb", {"Cards", "Portals", "Token spaces", "Tokens", "Characters"}),
    ],
)
def test_only_what_an_edition_has_is_listed(family, name, own):
    family.sit_down_to(game_at(name)).tap("Menu", "Ways to play", "Match my set")
    usual = {"Spaces", "Colours", "Start", "Zone entry", "Zone length", "Slides", "Pawns"}
    assert set(family.labels) == {*usual, *own, "Cancel", "Save"}
