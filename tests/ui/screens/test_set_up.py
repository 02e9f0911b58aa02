"""Set-up is about people: who plays, how each likes to, and how long there is."""

import uuid

import pytest
from msgspec.structs import replace

from companion.dialogue.prompt import Stage
from companion.editions.built_in import built_in
from companion.host.learning import BASICS, GAME, GAMES_TO_LEARN
from companion.notes import Notes
from companion.rules.game import Game
from companion.rules.lengths import expected_cards
from companion.rules.seats import Seat, Setup
from tests.support.english import shown
from tests.support.positions import game_at
from tests.support.set_up import finish_set_up, lets_play, start_game

MAYA = Seat("yellow", "Maya", person_id="maya", told=("move", GAME))
DAD = Seat("green", "Dad", person_id="dad", talk="brief", quick=True)


def played(family, *winners, seats=(MAYA, DAD), notes=None, **ways):
    setup = Setup(seats, seats[0].colour, **ways)
    for winner in winners:
        game = Game.new(uuid.uuid4().hex, "1", setup, built_in("classic"))
        game.declare(winner)
        game.notes = notes or Notes()
        family.save(game)
    return family


def seats_of(family):
    return {seat.colour: seat.name for seat in family.game.setup.seats}


def person(family, name):
    return family.app.store.people().called(name)[0]


def test_nobody_is_seated_until_they_are_tapped_and_each_change_is_said(family):
    played(family, "green").switch_on().tap("New game", "Classic")
    assert "Next" not in family.labels
    family.tap("Red", "Maya", "Red", "Mom")
    assert family.heard[-4:] == [
        "Red is playing!",
        "Maya plays Yellow!",
        "Red is not playing.",
        "Mom plays Red!",
    ]
    assert seats_of(start_game(family, "Dad")) == {"red": "Mom", "yellow": "Maya", "green": "Dad"}


def test_the_usual_colour_is_the_commonest_and_can_be_changed(family):
    played(family, "green", "green")
    played(family, "green", seats=(replace(MAYA, colour="blue"), DAD))
    family.switch_on().tap("New game", "Classic", "Maya", "Dad")
    assert "Maya plays Yellow!" in family.heard
    start_game(family, "seat-ways:yellow", "More", "Change colour", "Green")
    assert seats_of(family) == {"yellow": "Dad", "green": "Maya"}


def test_a_fifth_player_is_told_why_not(family):
    family.switch_on().tap("Classic", "Red", "Blue", "Yellow", "Green", "Mom")
    assert family.heard[-1] == "Only four can play."


def test_a_typed_name_outlasts_a_stray_tap_and_a_known_one_is_that_person(family):
    played(family, "green").switch_on().tap("New game", "Classic", "New name")
    family.type("Zed")
    assert family.heard[-1] == "Zed plays Red!"
    family.tap("Zed", "Zed", "New name")
    family.type("Maya")
    start_game(family)
    assert family.game.setup.seat("yellow").person_id == "maya"
    assert sorted(seats_of(family).values()) == ["Maya", "Zed"]


def test_the_robots_game_asks_who_and_counts_for_them(family):
    played(family, "green").switch_on().tap("Play the robot", "Classic")
    assert "Next" not in family.labels
    robot, mine = start_game(family, "Dad", "Maya", "Expert").game.setup.seats
    assert (mine.person_id, mine.colour, robot.level) == ("maya", "yellow", "expert")


def test_only_newcomers_are_asked_whether_they_know_it_and_they_are_named(family):
    played(family, "green").switch_on().tap("New game", "Classic", "Maya", "Mom", "Next")
    assert family.heard[-1] == "Mom. Do you know how to play? If not, tap the hat."
    family.tap("We know it", "length:short", "Let's play!")
    ways = {seat.name: (seat.talk, seat.quick) for seat in family.game.setup.seats}
    assert ways == {"Maya": ("teach", False), "Mom": ("brief", True)}


def test_some_of_a_new_family_are_learning(family):
    family.switch_on().tap("Classic", "Mom", "Blue", "Next", "Some of us", "learns:blue", "Next")
    family.tap("length:short")
    lets_play(family)
    assert [seat.talk for seat in family.game.setup.seats] == ["brief", "teach"]
    assert family.game.state.turn == "blue"


@pytest.mark.parametrize(
    ("taps", "field", "value"),
    [
        (["Knows it"], "talk", "brief"),
        (["Counting"], "counts_alone", True),
        (["More", "How much I say", "How much I say"], "talk", "moments"),
        (["More", "Quick mode"], "quick", True),
        (["More", "Count it yourself"], "counts_alone", True),
        (["Helping hand", "A little"], "helped", True),
        (["Helping hand", "The most"], "hand", "strong"),
    ],
)
@pytest.mark.parametrize("in_play", [False, True])
def test_a_setting_is_the_persons_own_in_any_colour(family, taps, field, value, in_play):
    played(family, "green").switch_on().tap("length:full")
    family.tap(*(("Let's play!", "Menu", "Players") if in_play else ["Change players"]))
    family.tap("seat-ways:yellow", *taps)
    box = [] if in_play else ["Classic"]
    start_game(family.restart(), "New game", *box, "Yellow", "Maya")
    mine, other = (family.game.setup.seat(each) for each in ("red", "yellow"))
    assert (mine.name, getattr(mine, field)) == ("Maya", value)
    assert getattr(other, field) != value
    assert getattr(person(family, "Dad"), field) == getattr(DAD, field)


def test_a_new_name_in_a_seat_gets_none_of_the_last_persons_settings(family):
    played(family, "green", seats=(replace(MAYA, helped=True, counts_alone=True), DAD))
    family.switch_on().tap("length:full", "Change players", "Name Yellow", "Mom", "Someone else")
    family.tap("Done")
    seat = start_game(family).game.setup.seat("yellow")
    assert (seat.name, seat.helped, seat.counts_alone) == ("Mom", False, False)


def test_the_same_people_reach_their_first_card_in_three_taps(family):
    played(family, "green").switch_on().tap("length:short", "Let's play!", "Draw")
    assert (family.taps, family.game.state.draws, family.game.setup.length) == (3, 1, "short")
    assert seats_of(family) == {"yellow": "Maya", "green": "Dad"}


@pytest.mark.parametrize("seconds", [5, 20])
def test_the_minutes_follow_the_familys_own_pace(family, seconds):
    played(family, "green", notes=Notes(timed_cards=3000, timed_seconds=3000 * seconds))
    family.switch_on().tap("New game", "Classic", "Maya", "Dad", "Next")
    assert "at your own pace" in family.text
    for length, label in zip(("short", "medium", "full"), family.labels, strict=False):
        minutes = expected_cards(built_in("classic"), length, 2) * seconds / 60
        assert int(label.split()[0]) == pytest.approx(minutes, abs=2.6)


@pytest.mark.parametrize(
    ("winners", "is_offered"),
    [(["green"] * 2, False), (["green"] * 3, True), (["green", "yellow", "green", "green"], False)],
)
def test_a_helping_hand_is_offered_after_three_losses_running(family, winners, is_offered):
    played(family, *winners).switch_on().tap("length:short")
    assert ("A helping hand for Maya?" in family.labels) == is_offered
    assert not any("helping hand" in line for line in family.heard)


def test_a_grown_up_takes_the_offer_and_everyone_hears_what_it_gives(family):
    (family.folder / "settings.toml").write_text("grown_up_lock = true")
    played(family, *["green"] * 3).switch_on().tap("length:short", "offer-help", "Yes")
    assert not person(family, "Maya").helped
    family.solve_the_sum()
    assert family.heard[-1].endswith(
        "Maya needs no exact number to get Home. I show Maya the two best moves."
    )
    assert not any("help" in label for label in family.labels)
    family.tap("Let's play!")
    assert ([*family.game.state.privileges], person(family, "Maya").helped) == (["yellow"], True)


def test_the_lock_gives_a_players_page_back(family):
    (family.folder / "settings.toml").write_text("grown_up_lock = true")
    family.sit_down_to(game_at("classic")).tap("Menu", "Players", "seat-ways:red", "Helping hand")
    family.tap("A little")
    family.solve_the_sum()
    assert ("How Red plays" in family.text, family.game.setup.seat("red").helped) == (True, True)


@pytest.mark.parametrize(("answer", "talk"), [("Yes", "brief"), ("Not now", "teach")])
def test_a_learner_who_has_learnt_is_offered_less_talk(family, answer, talk):
    learnt = replace(MAYA, told=(*BASICS, *[GAME] * GAMES_TO_LEARN))
    played(family, "yellow", seats=(learnt, DAD)).switch_on().tap("length:short")
    family.tap("Does Maya know the game now?", answer)
    assert "Does Maya know the game now?" not in family.labels
    family.tap("Let's play!")
    assert family.game.setup.seat("yellow").talk == person(family, "Maya").talk == talk


def test_a_doubt_about_the_rules_is_shown_once_and_never_said(family):
    family.switch_on().tap("Fire & Ice", "Red", "Blue", "Yellow", "Green", "2 against 2", "Next")
    assert "owners" not in family.text
    family.tap("Back")
    finish_set_up(family)
    assert "from owners" in family.text
    assert "Put Fire and Ice in the middle" in family.heard[-1]
    lets_play(family)
    assert not any("owners" in line for line in family.heard)
    family.restart().tap("Play again")
    assert "owners" not in family.text


@pytest.mark.parametrize(("red", "is_asked"), [([10], True), ([], False)])
def test_carrying_on_after_a_power_off_asks_about_the_board(family, red, is_asked):
    family.save(game_at("classic", red=red)).switch_on().tap("Carry on")
    assert (family.heard[-1] == "Was the board packed away?") == is_asked
    if is_asked:
        family.tap("It's still out")
    assert family.stage is Stage.DRAW


def test_good_night_is_answered_in_kind_and_the_board_may_then_be_packed(family):
    family.sit_down_to(game_at("classic", red=[10])).tap("Menu", "Bedtime", "Good night")
    assert (family.heard[-1], "Welcome" in family.text) == ("Good night! Sleep well.", False)
    family.tap("Carry on")
    assert "It was packed away" in family.labels


@pytest.mark.parametrize(
    ("hand", "winners", "offer", "then"),
    [
        ("usual", ["yellow"] * 2, None, ("any-home", "best-two")),
        ("usual", ["yellow"] * 3, "offer-less-help", ("any-home",)),
        ("light", ["yellow"] * 3, "offer-less-help", None),
        ("usual", ["green"] * 6, "offer-more-help", ("shield", "best-two")),
        ("strong", ["green"] * 6, None, ("shield", "best-two")),
    ],
)
def test_a_run_of_wins_or_losses_offers_one_step_of_the_ladder(family, hand, winners, offer, then):
    played(family, *winners, seats=(replace(MAYA, helped=True, hand=hand), DAD))
    family.switch_on().tap("length:short")
    offers = [tile.id for tile in family.page.tiles if "Maya?" in shown(tile.label)]
    assert offers == ([offer] if offer else [])
    family.tap(*([offer, "Yes"] if offer else []), "Let's play!")
    assert family.game.state.privileges.get("yellow") == then


def test_a_family_with_one_box_is_not_asked_for_it_again(family):
    start_game(family.switch_on(), "Classic", "Mom", "Dad")
    for way_in in ("New game", "Play the robot"):
        family.restart().tap(way_in)
        assert "Classic" not in family.labels
    family.restart().tap("New game", "Another box", "Travel", "Just play")
    start_game(family, "Mom", "Dad").restart().tap("New game")
    assert family.labels[:3] == ["Classic", "Travel", "Another box"]


def test_a_box_that_has_gone_is_taken_off_the_list(family):
    (family.folder / "settings.toml").write_text('boxes = ["classic", "travel"]')
    played(family, "green").switch_on().tap("Settings", "Playing", "Our boxes", "box:travel")
    assert start_game(family.restart(), "New game", "Maya", "Dad").game.edition.name == "classic"
