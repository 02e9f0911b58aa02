"""Whole games at the brisk pace, with every input made twice.

Usage: python -m tests.endurance.double_presses [GAMES]
"""

import os
import random
import sys
import tempfile
from functools import partial
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "offscreen"

from companion.dialogue.prompt import Stage
from companion.editions.built_in import BUILT_IN, built_in
from companion.rules.game import Game
from companion.table.events import Scene
from tests.support.evening import seated
from tests.support.family import Family

WAYS = (*((name, {}) for name in BUILT_IN), ("classic", {"just_deal": True}))


def play(folder, name, ways, seed, most_cards=200):
    """Return how many cards were drawn and inputs doubled. Each card must have been on show."""
    dice, edition, family = random.Random(seed), built_in(name), Family(folder)
    family.sit_down_to(
        Game.new("game", str(seed), seated(edition, "brief", quick=True, **ways), edition)
    )
    game, shown, doubled = family.game, set(), 0
    family.app.bus.listeners.append(
        lambda event: isinstance(event, Scene) and shown.add(event.state.draws)
    )
    try:
        while family.stage is not Stage.WON and game.state.draws < most_cards:
            if family.app.table.scene.wants_press:
                act = dice.choice([family.press, partial(family.key, "space")])
            else:
                act = partial(family.touch, dice.choice(choices(family)).box.centre)
            act(then_wait=dice.uniform(0.1, 1))
            after_one = len(game.entries)
            act(then_wait=dice.uniform(2.2, 2.6))
            assert len(game.entries) == after_one, (name, seed, game.state.draws)
            doubled += 1
        assert shown >= set(range(1, game.state.draws + 1))
        return game.state.draws, doubled
    finally:
        family.switch_off()


def choices(family):
    return [tile for tile in family.page.tiles if tile.id.startswith("choice:")]


if __name__ == "__main__":
    totals = []
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 3):
        for name, ways in WAYS:
            with tempfile.TemporaryDirectory() as data:
                totals.append(play(Path(data), name, ways, seed))
    cards, doubled = map(sum, zip(*totals, strict=True))
    print(f"{len(totals)} games, {cards} cards, {doubled} inputs made twice; no card was skipped")
