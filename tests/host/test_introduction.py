"""A new learner's introduction, on the real screens."""

import pytest
from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.rules.board import Board
from companion.table.events import Announcement, Spoken
from companion.ui.screens.learning.introduction import IntroductionPage
from companion.ui.screens.playing.page import PlayPage
from companion.words.lessons import how_to_play, introduction
from companion.words.names import Names
from tests.support.english import shown, words_of
from tests.support.tour.learning import begin_the_introduction, new_game


def watched(family):
    """How many seconds it lasts."""
    began = family.clock.now()
    while isinstance(family.page, IntroductionPage):
        family.wait(0.5)
    return family.clock.now() - began


@pytest.mark.parametrize("reduced", ["true", "false"])
def test_it_gives_the_way_and_the_goal_and_goes_on_by_itself(family, reduced):
    (family.folder / "settings.toml").write_text(f"reduced_motion = {reduced}")
    begin_the_introduction(family, new_game("classic", "medium"))
    before = family.screenshot().tobytes()
    family.wait(1.5)
    assert (family.screenshot().tobytes() == before) == (reduced == "true")
    assert 15 < watched(family) < 20
    assert family.heard[1] == words_of(family.game, "way-round")
    assert "2 pawns Home" in family.heard[4]
    assert isinstance(family.page, PlayPage)


def test_it_waits_for_a_slow_voice_but_is_over_in_half_a_minute(family, monkeypatch):
    game = new_game("classic")
    begin_the_introduction(family, game)
    bus, publish = family.app.bus, family.app.bus.publish
    monkeypatch.setattr(bus, "publish", lambda event: isinstance(event, Spoken) or publish(event))
    bus.publish(speech := Announcement(()))
    family.wait(5)
    assert len([line for line in family.heard if line]) == 1
    publish(Spoken(speech))
    assert family.heard[-1] == words_of(family.game, "way-round")
    assert 5 + watched(family) < 30


SKIPS = {
    "tile": ("", lambda family: family.tap("skip", then_wait=0.4)),
    "button": ("", lambda family: [family.press(0.4) for _ in range(6)]),
    "space": ("", lambda family: [family.key("space", 0.4) for _ in range(5)]),
    "enter": ("", lambda family: [family.key("enter", 0.4) for _twice in range(2)]),
    "one-button tap": ("one_button = true", lambda family: [family.press(0.4) for _ in range(5)]),
    "one-button hold": ("one_button = true", lambda family: family.hold(2)),
}


@pytest.mark.parametrize("way", SKIPS)
def test_skipping_it_draws_no_card(family, way):
    settings, skip = SKIPS[way]
    (family.folder / "settings.toml").write_text(settings)
    begin_the_introduction(family, new_game("travel"))
    family.wait(1)
    skip(family)
    assert isinstance(family.page, PlayPage)
    family.wait(30)
    assert family.game.state.draws == 0
    is_stepped_through = way in ("button", "space", "one-button tap")
    way_round = words_of(family.game, "way-round")
    assert any(way_round in line for line in family.heard) == is_stepped_through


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
        start, track, safe, home, _goal = (x.path for x in introduction(Names(board), colour))
        assert start == ("start", board.exit[colour])
        assert (track[-1], safe[1], home[-1]) == (board.safety_entry[colour], "safe1", "home")
        whole = (*track, *safe[1:], *home[1:])
        assert whole == board.forward(colour, "start", len(whole))


@pytest.mark.parametrize(("length", "home"), [("short", 1), ("medium", 2), ("full", 4)])
def test_how_to_play_has_the_goal_of_this_game(length, home):
    names = Names.of(new_game("classic", length))
    race = how_to_play(names)[0]
    assert shown(introduction(names, "red")[-1].text) in shown(race.text)
    assert race.pawns["red"].count("home") == home


@pytest.mark.parametrize("name", BUILT_IN)
def test_how_to_play_is_in_the_colour_of_whoever_asks(name):
    board = Board(built_in(name))
    for colour in board.edition.colours:
        race, leaving, *_ = how_to_play(Names(board, None, colour))
        assert (race.way[1], leaving.steps[0].colour) == (board.exit[colour], colour)
