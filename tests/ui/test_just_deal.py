"""A game that only deals: one press a card, and everything else that still has to work."""

from itertools import pairwise

import pytest

from companion.dialogue.prompt import Stage
from companion.editions.built_in import built_in
from companion.gate.presses import Button
from companion.rules.game import Game
from companion.store.games.export import exported
from companion.table import chance
from companion.ui.screens.looking_back.ceremony import CeremonyPage
from tests.support.positions import game_at
from tests.support.set_up import start_game
from tests.ui.test_repeats import each_rhythm, repeat

NAMES = {"red": "Maya", "blue": "Sam"}


def dealing(face="5", edition="classic", **more):
    return game_at(edition, face, names=NAMES, ways=["just_deal", *more.pop("ways", ())], **more)


def export(family):
    return exported(family.game, family.app.store.people())


def on_show(family):
    return family.game.state.turn, family.game.state.card


@pytest.mark.parametrize("name", ["classic", "phineas-ferb", "fire-and-ice"])
def test_each_space_is_the_next_card_of_the_editions_deck(family, name):
    edition, colours = built_in(name), ("blue", "yellow", "red")
    family.switch_on(edition=edition, players=colours, just_deal=True, no_animation=True)
    dealt = []
    for _ in edition.chance.all_faces:
        family.key("space", then_wait=0.26)
        dealt.append(on_show(family))
    assert sorted(card for _, card in dealt) == sorted(edition.chance.all_faces)
    for (turn, card), (following, _) in pairwise(dealt):
        again = card == "2" and edition.rules.two_goes_again
        assert following == (turn if again else colours[(colours.index(turn) + 1) % 3])
    told = export(family)
    assert (told["tracked"], told["pawns"], (told["turn"], told["card"])) == (
        False,
        None,
        dealt[-1],
    )
    assert told["turns"] == [{"turn": t, "card": card, "pawns": None} for t, card in dealt[:-1]]
    assert family.taps == 0


def test_it_is_offered_at_set_up_and_tracking_stays_the_default(family):
    family.switch_on().tap("Classic", "Red", "Blue", "Next", "Just deal", "Back")
    family.tap("We know it", "length:full", "Let's play!")
    assert family.game.state.tracked
    start_game(family, "Menu", "New game", "Red", "Blue", answer="Just deal").tap("Draw")
    assert family.stage is Stage.DEALT
    family.tap("Menu", "Play again", "Let's play!")
    assert not family.game.state.tracked
    family.tap("Menu", "New game", "Ways to play")
    assert "Real cards" in family.labels
    start_game(family, "Just deal", "Done", "Red", "Blue")
    assert not family.game.state.tracked


@pytest.mark.parametrize(
    ("face", "talk", "said", "shown"),
    [
        ("5", "moments", "Maya! Five!", "Forward 5"),
        ("4", "brief", "Maya! Back four!", "Back 4"),
        ("2", "brief", "Maya! Two! Go again!", "Forward 2 | or out of Start | Go again!"),
        ("10", "teach", "Maya! Ten! Forward 10 or back 1.", "Forward 10 | or back 1"),
    ],
)
def test_the_voice_says_who_and_what(family, face, talk, said, shown):
    family.sit_down_to(dealing(face, talk=talk, drawn=False)).press()
    assert family.heard[-1] == said
    assert shown in family.text


@each_rhythm
@pytest.mark.parametrize("way", ["pin", "space", "Draw", "hub"])
def test_a_repeated_press_skips_no_card(family, way, repeats):
    family.sit_down_to(dealing())
    repeat(family, way, repeats)
    assert family.game.state.draws == 2


def test_only_the_next_players_own_button_deals(family):
    family.sit_down_to(dealing())
    for colour, draws in (("red", 1), ("blue", 2)):
        family.app.gate.button_down(Button(colour))
        family.wait(2)
        assert family.game.state.draws == draws


def test_undo_help_bedtime_and_a_restart_keep_the_cards(family):
    family.sit_down_to(dealing("11")).press()
    second = on_show(family)
    family.tap("Undo")
    assert (family.stage, on_show(family)) == (Stage.DEALT, ("red", "11"))
    family.tap("Help")
    assert "switch" in family.text
    family.tap("Carry on", "Menu", "Bedtime")
    assert "Bedtime! Sam's turn" in family.text
    family.restart()
    family.tap("Carry on")
    assert on_show(family) == ("red", "11")
    family.press()
    assert on_show(family) == second


def test_players_come_and_go_but_the_robot_cannot(family):
    family.sit_down_to(dealing()).tap("Menu", "Players")
    assert not any(label.startswith("Robot") for label in family.labels)
    family.tap("Yellow")
    family.type("Zoe")
    assert on_show(family) == ("red", "5")
    family.tap("Menu", "Players", "Red", "Leave the game")
    assert (family.stage, on_show(family)) == (Stage.DRAW, ("blue", None))
    turns = []
    for _ in range(8):
        family.press()
        turns.append(family.game.state.turn)
    assert set(turns) == {"blue", "yellow"}


@pytest.mark.parametrize("teams", [False, True], ids=["alone", "partners"])
def test_whoever_is_tapped_wins_and_it_counts(family, teams):
    names = ("Maya", "Sam", "Gran", "Joe")
    edition = built_in("travel")
    family.switch_on(
        edition=edition, players=edition.colours, names=names, just_deal=True, teams=teams
    )
    family.press()
    family.tap("Winner", "Back", "Winner", "choice:1")
    assert isinstance(family.page, CeremonyPage)
    tallies = family.app.store.people().tallies.values()
    assert {each.person.name for each in tallies if each.wins} == {"Sam", *["Joe"] * teams}
    assert (len(export(family)["turns"]), export(family)["card"]) == (1, None)
    family.tap("Undo")
    assert family.stage is Stage.DEALT


def check(family, was, went):
    family.tap("Check a move")
    for place in (was, went):
        family.touch_places(place)
        family.tap("It's here")
    return family.heard[-1]


@pytest.mark.parametrize(
    ("face", "was", "went", "verdict"),
    [
        ("8", 20, 28, "Yes, that's right!"),
        ("8", 20, 29, "That is 9 spaces, and you drew 8."),
        ("5", 11, 16, "Yes, that's right! You landed on a slide, so slide to its end."),
        ("5", 11, 19, "Yes, that's right!"),
        ("5", "start", 8, "Only a 1 or a 2 gets a pawn out."),
        ("5", "safe3", "home", "You need exactly 3 to get Home."),
        ("7", 20, 23, "Yes, if another pawn goes the other 4."),
        ("sorry", "start", 23, "Yes, if someone else's pawn was there."),
        ("sorry", 20, 23, "Sorry! uses a pawn from your Start."),
        (
            "11",
            10,
            20,
            "That is 10 spaces, and you drew 11. But it may switch with someone else's pawn there.",
        ),
    ],
)
def test_checking_a_move_settles_it_and_goes_back_to_dealing(family, face, was, went, verdict):
    entries = len(family.sit_down_to(dealing(face)).game.entries)
    assert check(family, was, went) == verdict
    assert verdict in family.text
    family.tap("Carry on")
    assert (family.stage, len(family.game.entries)) == (Stage.DEALT, entries)


def test_a_partners_pawn_is_checked_by_its_own_colour(family):
    family.sit_down_to(dealing("5", ways=["teams"], yellow=[], green=[]))
    family.tap("Check a move", "partners-pawn")
    for place in (28, "safe1"):
        family.touch_places(place, colour="yellow")
        family.tap("It's here")
    assert family.heard[-1] == "Yes, that's right!"


def test_keeping_track_begins_after_the_card_that_was_played_and_keeps_the_deck(family):
    family.sit_down_to(dealing("8"))
    untouched = Game("copy", family.game.seed, family.game.setup, family.game.entries)
    check(family, 20, 28)
    family.tap("track-pawns")
    family.touch_places("start", 28)
    family.tap("Done")
    assert (family.stage, on_show(family)) == (Stage.DRAW, ("blue", None))
    family.press()
    assert family.game.state.used == {**untouched.state.used, chance.next_face(untouched): 1}
    assert export(family)["tracked"]
    assert 28 in family.game.state.pawns["red"]


@pytest.mark.parametrize("face", [None, "1"], ids=["before the draw", "with Ice to place"])
def test_a_tracked_game_drops_to_dealing_and_comes_back_where_it_was(family, face):
    game = game_at("fire-and-ice", face, red=[20], blue=[40, 50], fire=("red", 0))
    family.sit_down_to(game).tap("Menu", "Ways to play", "Just deal")
    assert (on_show(family), "Dash" in family.labels) == (("red", face), False)
    family.press()
    assert family.stage is Stage.DEALT
    family.tap("Menu", "Ways to play", "Just deal", "Done")
    assert (family.game.state.tracked, family.game.state.pawns) == (True, game.state.pawns)


def test_a_game_with_the_robot_is_not_offered_it(family):
    family.sit_down_to(game_at("classic", "5", red=[5], robots={"blue": "easy"}))
    family.tap("Menu", "Ways to play")
    assert "Just deal" not in family.labels
