"""The tour's visits to Bedtime and the last round."""

from companion.dialogue.prompt import Stage
from tests.support.positions import NAMES, game_at


def bedtime(family):
    family.sit_down_to(game_at("classic", "5", names=NAMES, red=[11, "home"], blue=[40], green=[7]))
    family.tap("Menu", "Bedtime")
    yield "bedtime"
    family.tap("Last round")
    yield "last-round-move"
    family.sit_down_to(game_at("classic", names=NAMES, id="late", red=[11], blue=[40]))
    family.tap("Menu", "Bedtime", "Last round")
    yield "last-round"
    family.sit_down_to(game_at("classic", "2", names=NAMES, ways=["just_deal"], id="dealt"))
    family.tap("Menu", "Bedtime")
    yield "deal-bedtime"
    family.tap("Last round")
    while family.stage is Stage.DEALT:
        family.press()
    yield "deal-last-card"


VISITS = [bedtime]
