"""The tour's visits to the play screen and Fix."""

from msgspec.structs import replace

from companion.editions.built_in import built_in
from companion.language.message import Message
from tests.support.positions import CROWD, NAMES, PF, game_at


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
    family.app.bus.notice(Message("games.edition-stays"))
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
    yield "split-how-far"
    family.pick(9)
    yield "split-other"
    family.pick(36)
    yield "split-confirm"
    family.sit_down_to(game_at("classic", "7", red=[41, 43, "home"], blue=[46], id="two"))
    yield "split-two"
    family.pick(41)
    yield "split-blocked"
    family.pick(44)
    yield "split-close"


def both_ways(family):
    family.sit_down_to(game_at("classic", "10", names=NAMES, red=[37, "home"], blue=[47]))
    yield "ten"
    family.pick(36)
    yield "back-one"
    family.tap("see-the-board")
    yield "whole-board"
    family.sit_down_to(game_at("classic", "10", red=[8, 22, 37], blue=[47, 7], id="three"))
    yield "ten-three"
    family.sit_down_to(game_at("classic", "12", red=[17], blue=[20], id="twelve"))
    yield "twelve"
    family.tap("not-there")
    yield "where-was-it"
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


def bearings(family):
    family.sit_down_to(game_at("classic", "5", names=NAMES, red=[20], blue=[26]))
    yield "beside-a-pawn"
    family.touch(family.pawn_point("red", 0), family.place_point(25))
    yield "only-a-picture"
    family.sit_down_to(game_at("classic", "8", names=NAMES, red=[21, "safe1"], id="corner"))
    yield "beside-a-corner"
    family.tap("Done", "Undo")
    yield "put-one-back"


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
    yield "sorry-which"
    family.pick(21)
    yield "sorry-confirm"


def swapping(family):
    family.sit_down_to(game_at(PF, "11", red=[5, "home", "home", "home"], **CROWD))
    yield "swap-who"
    family.pick(17)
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


def fixing(family):
    held = {"tokens": {"red": 2, "blue": 1, "yellow": 0, "green": 2}}
    family.sit_down_to(game_at(PF, "11", red=[6, 19, "safe2"], state=held, **CROWD))
    family.tap("Help")
    yield "card-help"
    family.tap("Carry on")
    for _ in range(24):
        family.key("space")
        family.key("enter")
    family.tap("Fix")
    yield "fix"
    family.tap("History")
    yield "history"
    family.tap("Back", "Show me the board", "Turn it", "Next")
    yield "roll-call"
    family.tap("Back", "Back", "change-screen")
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


def a_win(family):
    family.sit_down_to(game_at("classic", "7", red=["safe2", 50, 20], length="short", **CROWD))
    yield "can-win"
    family.pick("safe2")
    yield "can-win-how-far"


def own_bump(family):
    family.sit_down_to(game_at("classic", "2", red=[14, 18, 30], **CROWD))
    yield "own-bump"


VISITS = [
    a_travel_turn,
    no_move,
    four_movers,
    split_seven,
    both_ways,
    bearings,
    straight_on,
    six_pawns,
    twelve_targets,
    swapping,
    portal,
    candace,
    zoom,
    fixing,
    other_ways,
    a_win,
    own_bump,
]
