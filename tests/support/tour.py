"""Visits every screen, the hard ones above all."""

import os
from unittest import mock

from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.language.message import Message
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from tests.support import tour_of_ways
from tests.support.games import playing_out
from tests.support.positions import game_at
from tests.support.waiting import eventually

PF = "phineas-ferb"
CROWD = {"blue": [2, 17, 26, 33], "yellow": [11, 38, 41, 47], "green": [21, 50, 55, 58]}
NAMES = {"red": "Maya", "blue": "Sam"}


def setting_up(family):
    family.switch_on()
    yield "edition"
    family.tap("Phineas & Ferb")
    yield "offer-check"
    family.tap("Just play")
    yield "character"
    family.tap("Red", "Blue", "Yellow", "Green")
    yield "players"
    family.tap("Name Red", "Accents")
    yield "accents"
    family.tap("Letters", "M", "A", "Y", "A")
    yield "keyboard"
    family.tap("Done", "Ways to play", "Real tokens")
    yield "ways"
    family.tap("Done", "Next")
    yield "know-the-game"
    family.tap("Teach us")
    yield "who-starts"
    family.tap("Maya")
    yield "get-ready"
    family.tap("How to play")
    for lesson in range(6):
        yield f"lesson-{lesson}"
        family.tap("Next" if "Next" in family.labels else "Done")
    family.tap("Let's play!")
    yield "first-draw"
    family.tap("Menu", "Play again")
    yield "rematch"
    family.tap("Let's play!", "Menu")
    yield "menu"
    family.tap("All games")
    yield "all-games"
    family.restart()
    yield "carry-on"


def a_travel_turn(family):
    pawns = {"red": [11, 42], "blue": [18, "home"], "yellow": [38], "green": [52, 26]}
    (family.folder / "settings.toml").write_text('sound_device = "null"')
    family.sit_down_to(game_at("travel", "5", names=NAMES, drawn=False, **pawns), mute=False)
    family.press(then_wait=0.35)
    yield "spinning"
    family.wait(3)
    yield "choose"
    family.enter_journey(0, 17)
    yield "refused"
    family.tap("1 back", "It's here")
    yield "confirm"
    family.tap("Done")
    yield "after-a-move"
    family.tap("Undo")
    yield "put-back"
    family.app.table.notice(Message("games.edition-stays"))
    family.wait(0)
    yield "notice"
    family.wait(330)
    yield "dimmed"


def no_move(family):
    family.sit_down_to(game_at("classic", "5", names=NAMES, drawn=False, red=["safe3"]))
    family.press()
    yield "no-move"


def four_movers(family):
    family.sit_down_to(game_at(PF, "5", red=[4, 10, 28, "start"], **CROWD))
    yield "four-movers"


def split_seven(family):
    family.sit_down_to(game_at(PF, "7", red=[6, 19, 36, 57], **CROWD))
    yield "split-which"
    family.pick(6)
    yield "split-other"
    family.pick(6, 36)
    yield "split-how-far"
    family.pick(6, 36, to=40)
    yield "split-confirm"
    family.sit_down_to(game_at("classic", "7", red=[41, 43, "home"], blue=[46], id="two"))
    yield "split-two"
    family.pick(41, 43, to=44)
    yield "split-close"


def both_ways(family):
    family.sit_down_to(game_at("classic", "10", names=NAMES, red=[37, "home"], blue=[47]))
    yield "ten"
    family.pick(37, to=36)
    yield "back-one"
    family.tap("see-the-board")
    yield "whole-board"
    family.sit_down_to(game_at("classic", "10", red=[8, 22, 37], blue=[47, 7], id="three"))
    yield "ten-three"
    family.sit_down_to(game_at("classic", "12", red=[17], blue=[20], id="twelve"))
    yield "twelve"
    family.sit_down_to(game_at("classic", "4", red=[4], id="four"))
    yield "back-four"
    family.sit_down_to(game_at("classic", "2", id="out"))
    yield "coming-out"
    blue = {"state": {"turn": "blue"}, "red": [8, 52], "blue": [35]}
    family.sit_down_to(game_at("classic", "11", names=NAMES, id="eleven", **blue))
    yield "eleven"
    family.sit_down_to(
        game_at("classic", "sorry", id="sorry", blue=[2, 17, 33], yellow=[11, 38], green=[21, 50])
    )
    yield "sorry-all"


def straight_on(family):
    red, ways = [12, "home", "home", "home"], {"ways": ["quick"], "talk": "brief"}
    family.sit_down_to(game_at(PF, "3", token="character", red=red, **CROWD, **ways))
    family.press()
    yield "token-news"


def six_pawns(family):
    edition = replace(built_in("classic"), pawns=6)
    family.sit_down_to(game_at(edition, "7", red=[6, 23, 33, 42, 44, 57]))
    yield "six-pawns"


def twelve_targets(family):
    family.sit_down_to(game_at(PF, "sorry", **CROWD))
    yield "sorry-who"
    family.tap("choice:2")
    yield "sorry-which"
    family.tap("choice:0")
    yield "sorry-confirm"


def swapping(family):
    family.sit_down_to(game_at(PF, "11", red=[5, "home", "home", "home"], **CROWD))
    yield "swap-who"
    family.tap("choice:1", "choice:0")
    yield "swap-confirm"


def portal(family):
    pawns = {"red": [4, "home", "home", "home"], "blue": [11], "yellow": [13], "green": [43]}
    family.sit_down_to(game_at(PF, "5", **pawns))
    yield "portal"
    family.tap("Done", then_wait=2.2)
    yield "teleporting"


def candace(family):
    held = {"tokens": {"red": 2, "blue": 1, "yellow": 0, "green": 2}}
    red = [12, "home", "home", "home"]
    family.sit_down_to(game_at(PF, "3", token="candace", state=held, red=red, **CROWD))
    family.tap("Done", then_wait=1.5)
    yield "candace-moment"
    family.wait(5)
    yield "candace"


def zoom(family):
    held = {"tokens": {"red": 2, "blue": 1, "yellow": 0, "green": 2}}
    family.sit_down_to(
        game_at(PF, "3", token="character", state=held, red=[12, 30, "safe2"], **CROWD)
    )
    family.enter_journey(0, 15)
    family.tap("Done", then_wait=1.3)
    yield "token-moment"
    family.wait(5)
    yield "zoom"
    family.pick("start")
    yield "zoom-confirm"


def winning(family):
    red = ["home", "home", "home", "safe5"]
    family.sit_down_to(game_at(PF, "1", red=red, **{**CROWD, "green": ["home", "home", 5, 9]}))
    family.tap("Done", then_wait=3.2)
    yield "winner"
    yellow = {"yellow": red, "state": {"turn": "yellow"}}
    family.sit_down_to(game_at("classic", "1", id="yellow", **yellow))
    family.tap("Done", then_wait=3.2)
    yield "yellow-wins"


def fixing(family):
    held = {"tokens": {"red": 2, "blue": 1, "yellow": 0, "green": 2}}
    family.sit_down_to(game_at(PF, "11", red=[6, 19, "safe2"], state=held, **CROWD))
    family.tap("Help")
    yield "card-help"
    family.tap("Carry on")
    for _ in range(24):
        family.key("space")
        family.key("enter")
    family.tap("Fix", "Turn the board")
    yield "fix"
    family.tap("History")
    yield "history"
    family.tap("Back", "Put the movers back", "Next")
    yield "roll-call"
    family.tap("Back", "Back", "Change the screen")
    yield "change"
    family.touch_places(
        family.game.state.pawns["blue"][1], family.game.state.pawns["green"][1], colour="blue"
    )
    family.tap("Done")
    yield "change-refused"
    family.tap("1 on", "Done", "Menu", "Settings", "Playing", "Grown-up lock")
    yield "settings"
    family.tap("Done", "Back", "Settings")
    yield "lock"


def other_ways(family):
    ways = ("real_cards", "real_tokens", "counts_alone")
    family.sit_down_to(game_at(PF, red=[12, 30], ways=ways, **CROWD))
    yield "real-faces"
    family.tap("3", "I can't move")
    yield "counting"
    family.enter_journey(0, 15)
    yield "real-token"
    family.sit_down_to(game_at("classic", "3", red=[13, 30], ways=ways[2:], id="sliding"))
    family.enter_journey(0, 16)
    yield "counted-right"


def editing(family):
    family.switch_on()
    family.tap("Phineas & Ferb", "Check my board")
    for step in range(10):
        if step == 5:
            family.touch_places(1, 3)
        yield f"guide-{step}"
        family.tap("Next" if step < 9 else "Save")
    family.tap("Red", "Blue", "Yellow", "Match my set")
    yield "editor"
    for topic in ("Pawns", "Characters", "House rules"):
        family.tap(topic)
        yield topic.lower().replace(" ", "-")
        family.tap("Done")
    family.tap("Cancel", "Back")
    yield "own-editions"


def the_machine(family):
    with mock.patch.dict(os.environ, SORRY_COMPANION_POWER_OFF=str(family.folder / "off")):
        family.switch_on(appliance=True)
        yield "language"
        family.tap("English")
        yield "corners"
        for _ in range(4):
            family.touch(family.page.star)
        yield "which-way-up"
        family.tap("Top")
        yield "press-your-button"
        family.press()
        yield "did-you-hear"
        family.tap("Yes")
        yield "opening"
        family.tap("Settings")
        yield "settings-menu"
        for group in ("Sound", "Screen", "Buttons"):
            family.tap(group)
            yield f"settings-{group.lower()}"
            family.tap("Done")
        family.tap("Buttons", "Lamp pin")
        yield "pins"
        family.tap("Back", "Back", "Check-up")
        eventually(lambda: family.wait(0) or family.page.checks)
        yield "check-up"
        family.tap("Back", "Back", "Power off")
        yield "power-off"


def the_robot(family):
    family.switch_on()
    family.tap("Play the robot", "Classic", "Green")
    yield "robot"
    family.tap("Next", "Teach us")
    yield "get-ready-robot"
    family.sit_down_to(game_at("classic", "5", red=[11, 30], blue=[18], robots={"red": "normal"}))
    yield "robots-move"
    family.sit_down_to(game_at("classic", "5", red=[59, 30], id="hinted"))
    family.tap("Hint")
    yield "hint"
    robot = {"robots": {"blue": "gentle"}}
    family.sit_down_to(game_at("classic", "5", red=[21], blue=[26], id="bumped", **robot))
    yield "robot-sulks"
    family.tap("It isn't there")
    yield "not-there"
    red = ["home", "home", "home", "safe5"]
    family.sit_down_to(game_at("classic", "1", red=red, id="won", robots={"red": "gentle"}))
    family.tap("Done", then_wait=3.2)
    yield "robot-wins"
    yellow = {"yellow": red, "state": {"turn": "yellow"}, "robots": {"yellow": "easy"}}
    family.sit_down_to(game_at("classic", "1", id="yellow", **yellow))
    family.tap("Done")
    yield "yellow-robot-wins"


def life_goes_on(family):
    family.sit_down_to(game_at("classic", "5", names=NAMES, red=[11, "home"], blue=[40], green=[7]))
    family.tap("Menu", "Players", "Green")
    yield "leaving"
    family.tap("Leave the game", "Menu", "Players")
    yield "at-the-table"
    family.tap("Yellow", "Numbers")
    yield "digits"
    family.tap("Done")
    yield "latecomer"
    family.tap("Menu", "Players", "Robot Blue")
    yield "hand-over"
    family.tap("Back", "Bedtime")
    yield "bedtime"


def own_bump(family):
    family.sit_down_to(game_at("classic", "2", red=[14, 18, 30], **CROWD))
    yield "own-bump"


def afterwards(family):
    seats = [
        Seat(colour, name, person_id=name)
        for colour, name in {**NAMES, "green": "Grandpa Joe"}.items()
    ]
    setup = Setup((*seats[:2], Seat("yellow", level="easy"), seats[2]), "red")
    game = Game.new("finished", "4", setup, built_in("classic"))
    list(playing_out(game))
    family.save(game).switch_on()
    yield "after-a-game"
    family.tap("All games")
    family.choose(0)
    yield "story"
    family.tap("Delete")
    yield "delete"
    family.tap("Keep it", "Open")
    yield "winner-story"
    family.tap("New game", "Classic", "Red", "Name Blue")
    yield "remembered"
    family.tap("Back")
    yield "players-and-robot"


def the_people(family):
    for number, names in enumerate((("Maya", "Sam"), ("Anm", "Grandpa Joe"), ("Sam", "Zoë"))):
        seats = [
            Seat(c, name, person_id=f"{name}{number}")
            for c, name in zip(("red", "blue"), names, strict=True)
        ]
        game = Game.new(f"game-{number}", "4", Setup(tuple(seats), "red"), built_in("travel"))
        list(playing_out(game, number))
        family.save(game)
    family.switch_on().tap("All games", "People")
    yield "people"
    family.tap("person:Anm1")
    yield "person"
    family.tap("Forget")
    yield "forget"
    family.tap("Cancel", "Join")
    yield "join"
    family.tap("person:Maya0")
    yield "same-person"


VISITS = [
    setting_up, a_travel_turn, no_move, four_movers, split_seven, twelve_targets, swapping, portal,
    candace, zoom, winning, fixing, other_ways, editing,
    the_machine, the_robot, afterwards, the_people, six_pawns, own_bump, life_goes_on,
    both_ways, straight_on,
    *tour_of_ways.VISITS,
]  # fmt: skip
