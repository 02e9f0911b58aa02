"""A monkey that breaks off at every stage of a turn, beside a model of the real board.

Usage: python -m tests.endurance.breaks [GAMES]
The real board moves whenever a move is shown, and no pawn may be moved twice.
"""

import os
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = "offscreen"

from companion.dialogue.prompt import Stage
from companion.editions.built_in import BUILT_IN, built_in
from companion.person import TALKS
from companion.rules import last_round
from companion.rules.game import Game
from companion.rules.position import replay
from companion.rules.seats import Seat, Setup
from companion.table.events import Announcement, Scene
from tests.support.family import Family


class Evening:
    """The family makes each move that it is shown, unless it is asked whether it has already."""

    def __init__(self, folder, name, seed):
        self.dice, self.counts = random.Random(seed), Counter()
        edition = built_in(name)
        colours = edition.colours[: self.dice.choice([2, 3, 4, 4])]
        seats = [
            Seat(each, talk=self.dice.choice(TALKS), quick=self.dice.random() < 0.7)
            for each in colours
        ]
        if self.dice.random() < 0.5:
            seats[-1] = Seat(colours[-1], level="easy")
        teams = len(seats) == 4 and self.dice.random() < 0.3
        setup = Setup(
            tuple(seats), colours[0], teams=teams, power_ups=edition.power_ups, length="medium"
        )
        game = Game.new("evening", str(seed), setup, edition)
        self.real, self.scene, self._folders = game.state.pawns, None, folder
        self.family = Family(folder / "first").save(game)
        self._switch_on()

    @property
    def is_over(self):
        return self.family.stage is Stage.WON

    def go_on(self):
        family, prompt = self.family, self.family.prompt
        if prompt.can_go_back and self.dice.random() < 0.15:
            self.real = family.game.state.pawns  # whoever changes their mind puts the pawn back
            family.tap("back")
        elif prompt.dash is not None and self.dice.random() < 0.6:
            family.tap("dash")
        elif prompt.stage is Stage.CHOOSE:
            family.tap(f"choice:{self.dice.randrange(len(prompt.choices))}")
        elif self.scene.wants_press:
            family.press(then_wait=8)
        elif prompt.waits_for_done:
            family.tap("done")
        else:
            family.wait(30)

    def break_off(self):
        self.counts["breaks"] += 1
        if self.real != self.family.game.state.pawns:
            self.counts["breaks with a pawn ahead of the game"] += 1
        breaks = [self._kill, self._go_to_bed, self._look_at_the_menu, self._look_at_fix]
        if last_round.may_call(self.family.game.state):
            breaks.append(self._call_a_last_round)
        self.dice.choice(breaks)()

    def _kill(self):
        """Go on from the files as they are while the app is running, as a kill would leave them."""
        family, left = self.family, self._folders / str(self.counts["breaks"])
        subprocess.run(["cp", "-r", family.folder, left], check=True)
        family.switch_off()
        family.folder = left
        self._switch_on()

    def _go_to_bed(self):
        self.family.tap("menu", "bedtime", "Good night")
        self._kill()

    def _call_a_last_round(self):
        self.family.tap("menu", "bedtime", "Last round")
        self.go_on()
        if not self.is_over:
            self._go_to_bed()  # which calls it off, or every game would be short

    def _look_at_the_menu(self):
        self.family.tap("menu", "Carry on")

    def _look_at_fix(self):
        self.family.tap("fix", "change-screen", "cancel")

    def _switch_on(self):
        self.family.switch_on().app.bus.listeners.append(self._watch)
        self.family.carry_on()

    def _watch(self, event):
        if isinstance(event, Scene):
            self.scene = event
            if event.prompt.stage is not Stage.CONFIRM:
                assert self.real == event.state.pawns, "the screen has forgotten a move"
        elif isinstance(event, Announcement):
            asking = self.family.app.table.asking
            if asking and asking.prompt.stage is Stage.CONFIRM:
                self._follow([each.message.id for each in event.phrases if each.message])

    def _follow(self, said):
        moved = replay(self.scene.state.pawns, self.scene.prompt.trail)
        if "moved-yet" in said:
            assert self.real == moved, "they are asked about another move than they made"
        else:
            assert self.real == self.scene.state.pawns, "a pawn is moved twice"
            self.real = moved


def play(folder, name, seed, inputs):
    evening = Evening(folder, name, seed)
    try:
        for _ in range(inputs):
            if evening.is_over:
                break
            if evening.dice.random() < 0.3:
                evening.break_off()
            else:
                evening.go_on()
    finally:
        evening.family.switch_off()
    return evening.counts


if __name__ == "__main__":
    total = Counter()
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 5):
        for name in BUILT_IN:
            with tempfile.TemporaryDirectory() as scratch:
                total += play(Path(scratch), name, seed, inputs=400)
    print(dict(total), "and no pawn was moved twice")
