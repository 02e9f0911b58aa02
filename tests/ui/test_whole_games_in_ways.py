"""Whole games by touch: Fire & Ice with its power-ups, partners, and for points."""

import random

import pytest

from companion.dialogue.prompt import Stage
from companion.rules.moves import legal_moves
from companion.rules.points import game_points
from companion.store.games.export import exported
from companion.store.games.saved_games import SavedGames
from companion.ui.screens.looking_back.ceremony import CeremonyPage
from tests.support.games import check_invariants
from tests.support.positions import game_at
from tests.support.set_up import finish_set_up, lets_play, start_game

FI = "fire-and-ice"


def a_touch(family, dice):
    """The next thing that a family would do, with no key and no short cut."""
    if family.stage is Stage.DRAW and family.game.seat.level:
        family.wait(4)
    elif "Dash" in family.labels and dice.random() < 0.7:
        family.tap("Dash", then_wait=1.1)
    elif family.stage is Stage.DRAW:
        family.press(then_wait=0.3)
    elif family.stage is Stage.CHOOSE:
        family.choose(
            dice.randrange(len(family.prompt.choices)) * (dice.random() < 0.3), then_wait=0.3
        )
    else:
        family.tap("Done", then_wait=0.3)
    check_invariants(family.game)


def test_fire_and_ice_against_the_robot(family):
    family.switch_on(seed=1, no_animation=True).tap("Fire & Ice", "Red", "Blue")
    family.tap("Robot Green", "Level Green")
    finish_set_up(family)
    assert "from owners, not from a leaflet" in family.text
    lets_play(family)
    dice = random.Random(2)
    while family.stage is not Stage.WON:
        a_touch(family, dice)
    assert isinstance(family.page, CeremonyPage)
    done = {(entry.kind, entry.chosen) for entry in family.game.entries if entry.steps}
    assert done >= {
        (kind, by_hand) for kind in ("ice", "fire", "dash") for by_hand in (True, False)
    }
    assert "bonus" in {kind for kind, _ in done}
    assert SavedGames(family.folder).latest().entries == family.game.entries


def test_partners_with_a_robot(family):
    family.switch_on(no_animation=True).tap("Travel", "Just play", "Robot Green")
    for colour, name in (("Red", "Maya"), ("Blue", "Sam"), ("Yellow", "Gran")):
        family.tap(f"Name {colour}")
        family.type(name)
    start_game(family, "2 against 2")
    dice = random.Random(0)
    while family.stage is not Stage.WON:
        a_touch(family, dice)
    family.wait(2)
    winners = [family.game.setup.seat(each).name for each in family.game.state.winners]
    assert (len(winners), " win!" in family.text) == (2, True)
    assert {
        each.person.name for each in family.app.store.people().tallies.values() if each.wins
    } == set(winners) - {""}
    won = family.game.state.winners
    family.tap("Play again", "Let's play!")
    assert (bool(family.game.state.teams), family.game.state.turn in won) == (True, False)


def test_for_points_with_a_running_total(family):
    family.switch_on(no_animation=True).tap("Classic", "Ways to play", "Play for points", "Done")
    family.tap("Red", "Blue")
    finish_set_up(family, "We know it")
    assert "Give everyone five cards" in family.text
    lets_play(family)
    dice, deck = random.Random(1), family.game.edition.chance.all_faces
    hands = {colour: dice.sample(deck, 5) for colour in family.game.state.active}
    faces = list(dict.fromkeys(deck))
    while family.stage is not Stage.WON:
        if family.stage is not Stage.REAL_FACE:
            a_touch(family, dice)
            continue
        hand, draws = hands[family.game.state.turn], family.game.state.draws
        for face in hand:
            family.tap(f"choice:{faces.index(face)}", then_wait=0.3)
            if family.game.state.draws > draws:
                break
            assert family.heard[-1].endswith("Play another card, or discard.")
        else:
            family.tap("I had to discard", then_wait=0.3)
        hand.remove(face)
        hand.append(dice.choice(deck))
    first, points = family.game, game_points(family.game)
    assert "discard" in {entry.kind for entry in first.entries}
    assert all(f"{each} points, {each} in all" in family.text for each in points.values())
    assert len(exported(first, family.app.store.people())["turns"]) == first.state.draws

    family.tap("Play again", "Let's play!", "Menu", "Players")
    assert not any(label.startswith("Robot") for label in family.labels)
    family.restart().carry_on()
    nearly = {"red": ("home", "home", "home", "safe5"), "blue": ("start",) * 4}
    family.app.table.amend(lambda game: game.correct(nearly, "red", game.state.tokens))
    family.wait(8)
    family.tap("1", "Done")
    assert f"140 points, {points['red'] + 140} in all" in family.text
    assert exported(family.game, family.app.store.people())["totals"] == {
        "red": points["red"] + 140,
        "blue": points["blue"],
    }


def test_a_dash_that_is_not_wanted_costs_no_tap_and_one_that_is_can_be_backed_out_of(family):
    family.sit_down_to(game_at(FI, "3", drawn=False, red=[20, "home", "home"], fire=("red", 0)))
    family.touch(family.pawn_point("red", 0))
    family.tap("Back")
    family.press()
    assert (family.stage, family.prompt.trail[0].path[-1]) == (Stage.CONFIRM, 23)


def test_every_step_with_real_cards_and_counting_alone_and_then_undone(family):
    ways = ["real_cards", "counts_alone", "power_ups"]
    family.sit_down_to(game_at(FI, red=[50, "safe3"], blue=[20, 30], ways=ways))
    family.tap("2")
    family.touch(family.pawn_point("red", 0))
    family.enter_journey(0, 52)
    family.tap("1")
    family.touch(family.pawn_point("blue", 0))
    assert "another opponent's pawn" in family.heard[-1]
    family.touch(family.pawn_point("red", 0))
    family.enter_journey(0, 21)
    assert "Dash" not in family.labels
    family.tap("1", "To the middle")
    family.enter_journey(0, 53)
    family.tap("3")
    family.enter_journey(1, 33)
    family.tap("Dash", "Done", "8")
    family.enter_journey(0, "home")
    assert "Fire goes back to the middle." in family.heard[-1]
    family.tap("Done")
    assert "Fire bonus" in family.heard[-1]
    family.pick("start")
    family.tap("Done")
    assert family.game.state.pawns["red"] == ("home", "safe3", "home")

    told = []
    while family.game.can_undo:
        family.tap("Undo")
        told.append(family.heard[-1])
        family.tap("Done")
    assert "Fire is on Red's pawn, on the corner before Red's Start." in told[1]
    assert any("Ice is on Red's pawn" in line for line in told)
    assert family.game.state == family.game.entries[0].state


def test_ice_takes_one_tap_and_is_then_shown_with_the_move(family):
    family.sit_down_to(
        game_at(FI, "1", red=[20, "home", "home"], blue=[30, 40], ways=["power_ups"])
    )
    family.pick(40)
    assert (family.stage, family.game.state.power_ups.ice) == (Stage.CONFIRM, ("blue", 1))
    assert "Ice on Blue | Count 1" in family.text
    assert family.heard[-1].startswith("Ice on Blue!")
    family.tap("Undo", "Done")
    assert family.game.state.phase == "ice"


def test_ice_that_can_only_go_to_the_middle_takes_no_tap(family):
    pawns = {"red": [20, "home", "home"], "blue": [40], "ice": ("blue", 0)}
    family.sit_down_to(game_at(FI, "1", drawn=False, **pawns)).press()
    assert (family.stage, family.game.state.power_ups.ice) == (Stage.CONFIRM, None)
    assert family.heard[-1].startswith("One! Ice goes to the middle.")
    assert not family.game.can_undo


def test_ice_that_ends_the_turn_waits_for_done(family):
    stuck = {"red": [20, "home", "home"], "blue": [30, 21], "ways": ["power_ups"]}
    family.sit_down_to(game_at(FI, "1", **stuck)).pick(21)
    assert (family.stage, family.game.state.phase) == (Stage.CONFIRM, "ice")
    family.tap("Done")
    assert family.game.state.turn == "blue"


def test_the_robot_decides_on_its_dash_before_anyone_draws_for_it(family):
    for ways in ([], ["real_cards"]):
        robot = {"robots": {"red": "normal"}, "id": f"ways-{len(ways)}"}
        family.sit_down_to(game_at(FI, red=[20], fire=("red", 0), ways=ways, **robot))
        assert (family.stage, family.prompt.trail[0].kind) == (Stage.CONFIRM, "dash")


def test_fix_moves_the_power_ups(family):
    family.sit_down_to(game_at(FI, red=[20, "safe2"], blue=[40], ice=("blue", 0)))
    family.tap("Fix", "change-screen", "Ice")
    family.touch_places("safe2")
    assert "Ice only goes on a pawn on the track." in family.text
    family.touch(family.geometry.hub.centre)
    family.tap("Fire")
    family.touch_places("safe2")
    family.tap("Done")
    assert (family.game.state.power_ups.ice, family.game.state.power_ups.fire) == (None, ("red", 1))
    family.tap("Where is everyone?")
    assert "Fire is on Red's pawn, on safe space 2." in family.heard[-1]


@pytest.mark.parametrize("first", [0, 7])
def test_a_split_among_eight_pawns_takes_four_taps(family, first):
    pawns = {"red": [6, 20, 36, 50], "blue": [], "yellow": [10, 27, 42, 55], "green": []}
    family.sit_down_to(game_at("classic", "7", ways=["teams"], **pawns))
    assert len({move.legs[0].mover for move in legal_moves(family.game.decision)}) == 8
    family.taps = 0
    family.choose(first)
    family.choose(5)
    family.choose(2)
    family.tap("Done")
    assert (family.taps, family.game.state.turn) == (4, "blue")
