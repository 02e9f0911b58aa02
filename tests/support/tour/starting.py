"""The tour's visits to setting up, and to the people at the table."""

from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.host.learning import BASICS, GAME, GAMES_TO_LEARN
from companion.notes import Notes
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup
from tests.support.positions import NAMES, game_at
from tests.support.set_up import finish_set_up, lets_play


def setting_up(family):
    family.switch_on()
    yield "edition"
    family.tap("Phineas & Ferb")
    yield "offer-check"
    family.tap("Just play")
    yield "character"
    family.tap("Red", "Blue", "Yellow")
    yield "nobody-yet"
    family.tap("New name", "Accents")
    yield "accents"
    family.tap("Letters", "M", "A", "Y", "A")
    yield "keyboard"
    family.tap("Done")
    yield "hello"
    family.tap("Owl", "Done", "Green")
    family.choose(2)
    yield "players"
    family.tap("Ways to play", "Real tokens")
    yield "ways"
    family.tap("House rules")
    yield "house-rules"
    family.tap("Back", "Done", "Next")
    yield "know-the-game"
    family.tap("Some of us", "learns:red")
    yield "who-is-learning"
    family.tap("Next")
    yield "how-long"
    family.tap("length:medium")
    yield "get-ready"
    family.tap("goes-first")
    yield "who-starts"
    family.tap("Maya")
    lets_play(family)
    yield "first-draw"
    family.tap("Menu")
    yield "menu"
    family.restart()
    yield "carry-on"
    family.tap("Carry on")
    yield "packed-away"


def a_fifth_night(family):
    learnt = (*BASICS, *[GAME] * GAMES_TO_LEARN)
    seats = (
        Seat("red", "Jean-Baptiste", person_id="jb", animal="lion", talk="brief", quick=True),
        Seat("yellow", "Maya", person_id="maya", animal="cat", told=learnt),
        Seat("green", "Dad", person_id="dad", animal="frog", talk="brief", counts_alone=True),
    )
    guests = {"Zoë": "duck", "Sam": "dog", "Ana": "mouse", "Noor": "pig"}
    others = [Seat("blue", name, person_id=name, animal=each) for name, each in guests.items()]
    for number, guest in enumerate(others):
        family.save(_won(f"guests-{number}", Setup((guest, seats[2]), "blue"), "green"))
    for number, winner in enumerate(("red", "green", "red")):
        setup = Setup(seats, "red", length="short")
        game = _won(f"game-{number}", setup, winner)
        game.notes = Notes(timed_cards=60, timed_seconds=660)
        family.save(game)
    family.switch_on()
    yield "fifth-night"
    family.tap("length:short")
    yield "offers"
    family.tap("offer-help")
    yield "offer"
    family.tap("Yes")
    yield "helped"
    family.tap("Change players")
    yield "our-people"
    family.tap("seat-ways:yellow")
    yield "own-ways"
    family.tap("Helping hand")
    yield "which-hand"
    family.tap("Back", "More")
    yield "finer-switches"
    family.tap("Change colour")
    yield "which-colour"
    family.tap("Back", "Back", "Back", "Name Blue")
    yield "remembered"


def _won(id, setup, winner):
    game = Game.new(id, "4", replace(setup, series=id), built_in("classic"))
    game.declare(winner)
    return game


def helped(family):
    ways = {"names": NAMES, "helped": {"red": "strong"}}
    family.sit_down_to(game_at("classic", "3", red=[11, 30, 41, 52], blue=[14], **ways))
    yield "two-best"
    turn = {"state": {"turn": "blue"}}
    family.sit_down_to(game_at("classic", "3", id="safe", red=[11], blue=[8, 40], **turn, **ways))
    family.enter_journey(0, 11)
    yield "shielded"
    ways["helped"] = {"red": "usual"}
    family.sit_down_to(game_at("classic", "8", id="near", red=["safe3"], **ways))
    yield "close-enough"


def the_robot(family):
    family.switch_on()
    family.tap("Play the robot", "Classic")
    family.choose(0)
    family.tap("Green")
    yield "robot"
    finish_set_up(family, length="short")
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
    family.tap("Menu", "Players", "seat-ways:blue")
    yield "own-ways-in-play"
    family.tap("More", "hand-over")
    yield "hand-over"


VISITS = [setting_up, a_fifth_night, helped, the_robot, life_goes_on]
