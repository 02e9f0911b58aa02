"""Mashes the real app. Usage: python -m tests.endurance.monkey [ACTIONS [SEED]]"""

import os
import random
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from unittest import mock

from companion.rules.board import HOME
from companion.table.commands import Correct
from companion.ui.screens.editing.flow import TOPICS
from tests.support.positions import game_at

os.environ["SDL_VIDEODRIVER"] = "offscreen"

from companion.store.games.saved_games import SavedGames
from companion.ui.kit.layout import VIEW
from companion.ui.kit.lock_page import LockPage
from companion.ui.screens.machine.orienting import CornersPage
from companion.ui.screens.playing.page import PlayPage
from tests.support.family import KEYS, Family, kinds_of_page
from tests.support.games import check_invariants

PAUSES = (0, 0, 0.02, 0.15, 0.3, 0.3, 0.4, 0.9, 1.1, 1.6, 3)
ACTIONS_BETWEEN_RESTARTS = 500
# A game to come back to after each restart, in turn, so that the rarer ways get their share.
WAYS = (
    None,
    {"edition": "fire-and-ice", "ways": ["teams"], "red": [20, 52], "fire": ("red", 1)},
    {"edition": "classic", "ways": ["real_cards", "points"], "red": [20, "safe2"]},
    {
        "edition": "fire-and-ice",
        "ways": ["real_cards", "counts_alone"],
        "red": [7],
        "fire": ("red", 0),
    },
    {"edition": "phineas-ferb", "ways": ["teams", "power_ups"], "robots": {"blue": "expert"}},
    {"edition": "fire-and-ice", "ways": ["just_deal", "power_ups"]},
    {"edition": "phineas-ferb", "ways": ["quick", "power_ups"], "talk": "brief", "red": [12, 30]},
)
EDITED = [f"topic-{topic.id}" for topic in TOPICS] + ["topic-pawns", "topic-house-rules"] * 4


class Monkey:
    def __init__(self, family, seed):
        self.family, self.dice = family, random.Random(seed)
        self.tapped, self.edits, self.double_presses = Counter(), 0, 0

    def anywhere(self):
        return VIEW.box.at(self.dice.random(), self.dice.random())

    def somewhere_likely(self):
        """Mostly a button, and rather one that has seldom been tried; or a place on the board."""
        page, dice = self.family.page, self.dice
        if isinstance(page, CornersPage) and dice.random() < 0.9:
            return page.star
        has_board = getattr(page, "geometry", None) or (isinstance(page, PlayPage) and page.board)
        if has_board and dice.random() < 0.35:
            geometry = page.board.geometry if isinstance(page, PlayPage) else page.geometry
            return dice.choice(list(geometry.centres.values()))
        if not page.tiles or dice.random() < 0.1:
            return self.anywhere()
        tile = min(dice.choices(page.tiles, k=3), key=lambda tile: self.tapped[type(page), tile.id])
        self.tapped[type(page), tile.id] += 1
        return tile.box.centre

    def tap(self):
        self.family.touch(self.somewhere_likely(), then_wait=0)

    def drag(self):
        self.family.touch(
            self.somewhere_likely(), self.anywhere(), self.somewhere_likely(), then_wait=0
        )

    def two_fingers(self):
        fingers = [self.family.finger(self.somewhere_likely()) for _ in range(2)]
        for finger in self.dice.sample(fingers, 2):
            self.family.wait(self.dice.choice(PAUSES))
            finger.touch_up()

    def key(self):
        self.family.key(self.dice.choice([*KEYS, "enter", "enter"]), then_wait=0)

    def bounce(self):
        self.family.app.devices.button.opened.wait()
        pin = self.family.pins.pin(self.family.app.settings.current.button_pin)
        for _ in range(self.dice.randint(1, 4)):
            pin.drive_low()
            self.family.wait(self.dice.choice((0.002, 0.002, 0.05, 1)))
            pin.drive_high()

    def play_on(self):
        """What a player who has calmed down would do, so that games get finished too."""
        if isinstance(self.family.page, LockPage):
            self.family.solve_the_sum()
        for _ in range(12):
            if not isinstance(self.family.page, PlayPage):
                break
            draws = self.family.prompt.draws_at_a_press
            self.family.key("space" if draws else "enter", then_wait=2.6)

    def double_press(self):
        """The second press, up to a second after the first, must change nothing."""
        family = self.family
        family.wait(3)
        if not isinstance(family.page, PlayPage) or family.app.settings.current.one_button:
            return
        if not family.app.table.scene.wants_press or any(s.level for s in family.game.setup.seats):
            return
        game = family.game
        draws, press = game.state.draws, partial(family.key, "space")
        press(then_wait=self.dice.uniform(0.1, 1))
        entries = len(game.entries)
        press(then_wait=3)
        assert len(game.entries) == entries
        assert game.state.draws <= draws + 1
        self.double_presses += 1

    def edit_the_board(self):
        """In mid-game and, half the time, once some players are nearly or wholly Home."""
        family, dice = self.family, self.dice
        if not isinstance(family.page, PlayPage) or family.game.state.phase == "over":
            return
        state = family.game.state
        if dice.random() < 0.5:
            pawns = {
                colour: tuple(HOME if dice.random() < 0.75 else place for place in places)
                for colour, places in state.pawns.items()
            }
            family.app.commands.send(Correct(pawns, state.turn, state.tokens), lambda _reply: None)
            family.wait(8)
        edits = dice.choices(EDITED, k=dice.randint(1, 3))
        for id in ("menu", "ways-to-play", "board-differs", *edits, "save"):
            if isinstance(family.page, LockPage):
                family.solve_the_sum()
            if self.tap_if_there(id) and id in EDITED:
                for _ in range(dice.randint(1, 4)):
                    self.tap()
                    family.wait(0.3)
                self.tap_if_there("done")
        self.edits += isinstance(family.page, PlayPage) and family.game.entries[-1].kind == "board"

    def tap_if_there(self, id):
        found = [tile.id for tile in self.family.page.tiles if tile.id == id]
        self.family.tap(*found[:1], then_wait=1.2)
        return bool(found)

    def act(self):
        kinds = (
            self.tap,
            self.drag,
            self.two_fingers,
            self.key,
            self.bounce,
            self.play_on,
            self.edit_the_board,
            self.double_press,
        )
        action = self.dice.choices(kinds, (52, 9, 7, 20, 10, 2, 2, 10))[0]
        action()
        self.family.wait(self.dice.choice(PAUSES))


def check_for_a_way_on(family):
    """No dead end: once the waits are over there is always something to tap."""
    if not family.page.tiles and not isinstance(family.page, CornersPage):
        family.wait(30)
        assert family.page.tiles, f"nothing can be tapped on {type(family.page).__name__}"


def check_the_game_goes_on(family):
    """Whatever state the monkey left the game in, Space and Enter get a card played."""
    game = family.game
    if game and isinstance(family.page, PlayPage) and not family.app.settings.current.one_button:
        family.page.rebuild(keep_highlight=False)
        entries = len(game.entries)
        for _ in range(14):
            if len(game.entries) > entries or game.state.phase == "over":
                return
            family.key("space")
            family.key("enter")
        raise AssertionError(f"stuck at {family.stage} after {family.heard[-6:]}")


def run(folder, actions, seed=0):
    random.seed(seed)  # the grown-up lock's sums
    family = Family(folder)
    monkey, seen = Monkey(family, seed), set()
    settings = f'sound_device = "null"\nfirst_boot_done = {bool(seed % 2)}'
    (folder / "settings.toml").write_text(settings)
    with (
        mock.patch.dict(os.environ, SORRY_COMPANION_POWER_OFF=str(folder / "off")),
        mock.patch("hardware.system.set_backlight"),
        mock.patch("hardware.sound_cards.outputs", return_value=[("null", "Nowhere")]),
    ):
        try:
            for count in range(actions):
                if count % ACTIONS_BETWEEN_RESTARTS == 0:
                    family.switch_off()
                    ways = WAYS[(seed + count // ACTIONS_BETWEEN_RESTARTS) % len(WAYS)]
                    if ways:
                        family.save(game_at(**ways, id=f"ways-{count}", yellow=[], green=[]))
                    family.switch_on(kiosk=True, seed=seed + count)
                    if ways and "Carry on" in family.labels:
                        family.carry_on()
                monkey.act()
                seen.add(type(family.page))
                check_for_a_way_on(family)
                if family.game:
                    check_invariants(family.game)
                if count % 200 == 0:
                    family.draw()
                    check_the_game_goes_on(family)
        except BaseException as error:
            error.add_note(f"at action {count} of seed {seed}, on {type(family.page).__name__}")
            raise
        finally:
            family.switch_off()
    saved = SavedGames(folder)
    games = [saved.load(game_id) for game_id in saved.all_games()]
    for game in games:
        check_invariants(game)
    missed = sorted(kind.__name__ for kind in set(kinds_of_page()) - seen)
    return {
        "actions": actions,
        "kinds of page": len(seen),
        "missed": missed,
        "boards changed in mid-game": monkey.edits,
        "double presses": monkey.double_presses,
        "buttons": len(monkey.tapped),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        print(run(Path(data), *map(int, sys.argv[1:] or [100_000])), "and nothing broke")
