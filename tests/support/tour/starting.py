"""The tour's visits to setting up, and to the people at the table."""

from tests.support.positions import NAMES, game_at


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


VISITS = [setting_up, the_robot, life_goes_on]
