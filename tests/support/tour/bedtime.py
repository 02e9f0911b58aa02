"""The tour's visits to Bedtime and the last round."""

from tests.support.positions import NAMES, game_at


def bedtime(family):
    family.sit_down_to(game_at("classic", "5", names=NAMES, red=[11, "home"], blue=[40], green=[7]))
    family.tap("Menu", "Bedtime")
    yield "bedtime"
    family.sit_down_to(game_at("classic", "2", names=NAMES, ways=["just_deal"], id="dealt"))
    family.tap("Menu", "Bedtime")
    yield "deal-bedtime"


VISITS = [bedtime]
