"""The tour's visits to Fire & Ice, partners, points and "Which one is mine?"."""

from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.store.config.edition_saving import save_edition
from tests.support.positions import game_at

FI = "fire-and-ice"
NAMES = {"red": "Maya", "blue": "Sam"}
RIVALS = {"blue": [17, 26, 33], "yellow": [11, 38], "green": [21, 50]}


def finding_the_box(family):
    for at, name in enumerate(BUILT_IN[:3]):
        own = replace(built_in(name), name=f"ours-{at}", title=f"Maya {at + 1}")
        save_edition(family.folder, own)
    family.switch_on()
    yield "seven-editions"
    family.tap("Which one is mine?")
    for question, answer in enumerate(
        ("Just cards", "Four", "Leave Start", "Only bump", "Its own colour")
    ):
        yield f"finder-{question}"
        family.tap(answer)
    yield "found"
    family.tap("That's mine", "2 against 2")
    yield "two-against-two"
    family.tap("Back", "Fire & Ice", "Check my board", *["Next"] * 6, "Yellow")
    yield "slide-colours"
    family.tap("Next", "Save", "Robot Green", "Next")
    yield "power-ups"
    family.tap("With Fire and Ice", "Teach us", "Red")
    yield "get-ready-for-all"
    family.tap("How to play", *["Next"] * 4)
    for lesson in ("ice", "fire", "bonus", "partners"):
        family.tap("Next")
        yield f"lesson-{lesson}"


def fire_and_ice(family):
    family.sit_down_to(
        game_at(FI, "1", names=NAMES, red=[6, 40], ice=("blue", 0), fire=("red", 1), **RIVALS)
    )
    yield "ice-whose"
    family.tap("Help")
    yield "ice-help"
    family.tap("Carry on")
    family.choose(0)
    yield "ice-which"
    family.choose(0)
    yield "ice-confirm"
    family.tap("Done")
    family.touch_places(6, 33)
    family.tap("It's here")
    yield "ice-refused"
    family.tap("Try again", "Undo")
    yield "ice-put-back"
    family.tap("Done", "Fix", "Change the screen", "Fire")
    yield "fix-fire"
    family.sit_down_to(game_at(FI, "2", names=NAMES, red=[6, 40], ways=["power_ups"], id="fire"))
    yield "fire-which"
    family.sit_down_to(
        game_at(
            FI, "3", drawn=False, names=NAMES, red=[6, 39], blue=[45], fire=("red", 1), id="dash"
        )
    )
    yield "dash-offer"
    family.tap("Dash")
    yield "dash-confirm"
    family.tap("Done")
    yield "dashed"
    family.sit_down_to(game_at(FI, red=[39], fire=("red", 0), ways=["real_cards"], id="real"))
    yield "dash-real-cards"
    family.sit_down_to(game_at(FI, "3", red=["safe3", 20], fire=("red", 0), id="bonus"))
    family.choose(0)
    yield "fire-home"
    family.tap("Done")
    yield "bonus"


def partners(family):
    names = {**NAMES, "green": "Grandpa Joe"}
    pawns = {"red": [6, 20, 36, 50], "blue": [25], "yellow": [10, 27, 42, 55], "green": []}
    family.sit_down_to(game_at("classic", "7", names=names, ways=["teams"], **pawns))
    yield "eight-pawns"
    family.choose(7)
    family.tap("3")
    yield "seven-others"
    family.choose(0)
    yield "team-split"
    pawns |= {"red": ["home"] * 4, "yellow": ["home"] * 3 + ["safe5"]}
    family.sit_down_to(
        game_at(
            "classic",
            "1",
            names=names,
            ways=["teams"],
            robots={"yellow": "easy"},
            id="won",
            **pawns,
        )
    )
    family.tap("Done", then_wait=3.2)
    yield "team-wins"
    family.tap("Play again")
    yield "team-rematch"


def points(family):
    red, ways = ["home"] * 3 + ["safe5"], ["real_cards", "points"]
    family.sit_down_to(
        game_at("classic", names=NAMES, ways=ways, red=red, blue=["home", 20], yellow=[], green=[])
    )
    yield "points-card"
    family.tap("5")
    yield "points-refused"
    family.tap("1", "Done", then_wait=3.2)
    yield "points-winner"
    family.tap("Play again", "Change players", "Ways to play")
    yield "points-ways"


VISITS = [finding_the_box, fire_and_ice, partners, points]
