"""A new learner's introduction, on the real screens."""

from collections import Counter

import pytest
from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.rules.board import Board
from companion.ui.screens.learning.introduction import IntroductionPage
from companion.ui.screens.playing.page import PlayPage
from companion.words.lengths import goal
from companion.words.lessons import how_to_play, introduction
from companion.words.names import Names
from tests.support.english import shown, words_of
from tests.support.tour.learning import begin_the_introduction, new_game


def practise(family, presses):
    for _ in range(presses):
        family.press()


@pytest.mark.parametrize("reduced", ["true", "false"])
def test_it_waits_for_the_real_pawn_at_each_stretch_and_ends_with_it_back_in_start(family, reduced):
    (family.folder / "settings.toml").write_text(f"reduced_motion = {reduced}")
    begin_the_introduction(family, new_game("classic", "medium"))
    practise(family, 2)
    before = family.screenshot().tobytes()
    family.wait(60)
    assert (family.screenshot().tobytes() == before) == (reduced == "true")
    assert family.heard[-1].startswith(words_of(family.game, "way-round"))
    practise(family, 1)
    assert "2 pawns Home" in family.heard[-1]
    practise(family, 1)
    assert "back in Start" in family.heard[-1]
    practise(family, 1)
    assert isinstance(family.page, PlayPage)


@pytest.mark.parametrize("side", ["top", "right", "bottom", "left"])
@pytest.mark.parametrize("first", ["red", "blue"])
def test_the_screens_board_is_turned_to_where_the_learner_finds_their_start(family, first, side):
    game = new_game("classic")
    if first == "blue":
        game.setup = game.setup.with_seat(replace(game.setup.seat("red"), talk="brief"))
    begin_the_introduction(family, game)
    touched = family.tile(f"arrow-{side}").box
    family.wait(2)
    family.tap(f"arrow-{side}", "skip")
    assert touched.contains(family.place_point("start", first))


def test_a_double_press_skips_no_stretch(family):
    begin_the_introduction(family, new_game("classic"))
    family.press(then_wait=0.5)
    family.press()
    assert family.heard[-1] == words_of(family.game, "way-start")


def test_it_comes_back_if_it_was_cut_short_and_not_once_it_is_over(family):
    begin_the_introduction(family, new_game("classic", "short"))
    practise(family, 2)
    family.restart().carry_on()
    assert isinstance(family.page, IntroductionPage)
    practise(family, 5)
    family.restart().carry_on()
    assert isinstance(family.page, PlayPage)


def test_skipping_with_a_pawn_on_its_way_has_it_put_back_first(family):
    begin_the_introduction(family, new_game("classic"))
    practise(family, 2)
    family.tap("skip")
    assert family.heard[-1] == words_of(family.game, "way-back")


WAYS_THROUGH = {
    "skip": ("", lambda family: family.tap("skip", then_wait=0.4)),
    "button": ("", lambda family: [family.press(each) for each in (*[1.1] * 4, 0.4, 0.4)]),
    "space": ("", lambda family: [family.key("space", 1.1) for _ in range(5)]),
    "enter": ("", lambda family: [family.key("enter", 1.1) for _ in range(5)]),
    "one-button": ("one_button = true", lambda family: [family.hold(2) for _ in range(5)]),
}


@pytest.mark.parametrize("way", WAYS_THROUGH)
def test_ending_it_draws_no_card(family, way):
    settings, go_through = WAYS_THROUGH[way]
    (family.folder / "settings.toml").write_text(settings)
    begin_the_introduction(family, new_game("travel"))
    family.wait(2)
    go_through(family)
    assert isinstance(family.page, PlayPage)
    family.wait(30)
    assert family.game.state.draws == 0


def test_it_is_only_for_someone_who_is_new(family):
    game = new_game("classic", robots={"green": "gentle"}, green=[])
    game.setup = game.setup.with_seat(replace(game.setup.seat("red"), talk="brief"))
    game.setup = game.setup.with_seat(
        replace(game.setup.seat("blue"), person_id="sam", told=("draw",))
    )
    begin_the_introduction(family, game)
    assert isinstance(family.page, PlayPage)


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_pawn_goes_the_way_that_the_rules_would_take_it(name):
    board = Board(built_in(name))
    for colour in board.edition.colours:
        *_, track, home, back = (x.path for x in introduction(Names(board), colour))
        assert (track[-1], home[1], home[-1]) == (board.safety_entry[colour], "safe1", "home")
        whole = (*track[1:], *home[1:])
        assert whole == board.forward(colour, "start", len(whole))
        assert back == ("home", "start")


@pytest.mark.parametrize(("length", "home"), [("short", 1), ("medium", 2), ("full", 4)])
def test_how_to_play_has_the_goal_of_this_game(length, home):
    names = Names.of(new_game("classic", length))
    race = how_to_play(names)[0]
    assert shown(goal(names, length)) in shown(race.text)
    assert race.pawns["red"].count("home") == home


@pytest.mark.parametrize("name", BUILT_IN)
def test_how_to_play_is_in_the_colour_of_whoever_asks(name):
    board = Board(built_in(name))
    for colour in board.edition.colours:
        race, leaving, *_ = how_to_play(Names(board, None, colour))
        assert (race.way[1], leaving.steps[0].colour) == (board.exit[colour], colour)


@pytest.mark.parametrize("length", ["short", "medium", "full"])
def test_the_practice_shows_the_pawns_as_they_were_set_out(family, length, monkeypatch):
    shown = []
    monkeypatch.setattr(
        "companion.ui.screens.learning.introduction.paint_pawns",
        lambda _painter, _geometry, pawns, **_: shown.append(pawns["red"]),
    )
    family.switch_on().tap("Classic", "Red", "Blue", "Next", "Teach us", f"length:{length}")
    family.tap("Let's play!")
    while family.page.tiles[-1].id == "skip":
        family.press()
    assert Counter(shown[0]) == Counter(shown[-1]) == Counter(family.game.state.pawns["red"])
