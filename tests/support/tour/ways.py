"""The tour's visits to Fire & Ice, partners, points, Just deal and "Which one is mine?"."""

from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN, built_in
from companion.store.config.edition_saving import save_edition
from tests.support.positions import game_at
from tests.support.set_up import lets_play

FI = "fire-and-ice"
NAMES = {"red": "Maya", "blue": "Sam"}
RIVALS = {"blue": [17, 26, 33], "yellow": [11, 38], "green": [21, 50]}
_LESSONS = [f"lesson-{each}.title" for each in ("ice", "fire", "bonus", "partners")]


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
    family.tap("That's mine", "Red", "Blue", "Yellow", "Robot Green", "2 against 2")
    yield "two-against-two"
    family.tap("Back", "Fire & Ice", "Match my set", "topic-slide-colours", "Yellow")
    yield "slide-colours"
    family.tap("Done", "Cancel", "seat-ways:red", "Helping hand", "The most", "Done", "Next")
    yield "power-ups"
    family.tap("With Fire and Ice", "Teach us", "length:medium")
    yield "get-ready-for-all"
    lets_play(family)
    family.tap("Help")
    while "Next" in family.labels:
        family.tap("Next")
        if family.page.title.id in _LESSONS:
            yield family.page.title.id.partition(".")[0]


def fire_and_ice(family):
    family.sit_down_to(
        game_at(FI, "1", names=NAMES, red=[6, 40], ice=("blue", 0), fire=("red", 1), **RIVALS)
    )
    yield "ice-which"
    family.tap("Help")
    yield "ice-help"
    family.tap("Carry on")
    family.pick(33)
    yield "ice-placed"
    family.enter_journey(0, 33)
    yield "ice-refused"
    family.tap("Try again", "Undo")
    yield "ice-put-back"
    family.tap("Done", "Fix", "change-screen", "Fire")
    yield "fix-fire"
    family.sit_down_to(game_at(FI, "2", names=NAMES, red=[6, 40], ways=["power_ups"], id="fire"))
    yield "fire-which"
    crowd = {"blue": [17, 26, 33], "yellow": [11, 38, 41], "green": [21, 50, 55]}
    family.sit_down_to(
        game_at(FI, "1", red=[6, "home", "home"], ways=["power_ups"], id="crowd", **crowd)
    )
    yield "ice-whose"
    family.pick(38)
    yield "ice-confirm"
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
    family.pick("safe3")
    yield "fire-home"
    family.tap("Done")
    yield "bonus"


def partners(family):
    names = {**NAMES, "green": "Grandpa Joe"}
    pawns = {"red": [6, 20, 36, 50], "blue": [25], "yellow": [10, 27, 42, 55], "green": []}
    family.sit_down_to(game_at("classic", "7", names=names, ways=["teams"], **pawns))
    yield "eight-pawns"
    family.pick(10)
    family.pick(14)
    yield "seven-others"
    family.pick(20)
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


def just_dealing(family):
    family.switch_on().tap("Classic", "Red", "Blue", "Next", "Just deal", "length:full")
    yield "deal-get-ready"
    family.tap("Let's play!")
    yield "deal-first"
    ways = {"names": NAMES, "ways": ["just_deal", "power_ups"]}
    for name, edition, face in (
        ("deal-spin", "travel", "7"),
        ("deal-fire", FI, "2"),
        ("deal-sorry", FI, "sorry"),
        ("deal-back", "phineas-ferb", "4"),
    ):
        family.sit_down_to(game_at(edition, face, id=name, **ways))
        yield name
    family.sit_down_to(game_at("classic", "2", names=NAMES, ways=["just_deal"], green=[]))
    yield "deal-again"
    family.tap("Check a move")
    yield "deal-check"
    family.touch_places(20)
    yield "deal-check-was"
    family.tap("It's here")
    family.touch_places(23)
    family.tap("It's here")
    yield "deal-check-no"
    family.tap("Back")
    family.touch_places(22)
    family.tap("It's here")
    yield "deal-check-yes"
    family.tap("track-pawns")
    yield "deal-track"
    family.tap("Cancel", "Winner")
    yield "deal-who-won"
    family.tap("Sam")
    yield "deal-winner"
    family.tap("Stickers")
    yield "no-stickers"
    family.restart().tap("All games")
    family.choose(0)
    yield "deal-story"


VISITS = [finding_the_box, fire_and_ice, partners, points, just_dealing]
