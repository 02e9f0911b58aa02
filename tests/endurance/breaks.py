"""Breaks off at every stage of a turn, beside a real board that moves whenever a move is shown.

Usage: python -m tests.endurance.breaks [GAMES]
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from companion.dialogue.inputs import Choose, Control
from companion.dialogue.prompt import Stage
from companion.editions.built_in import BUILT_IN, built_in
from companion.person import TALKS
from companion.rules import last_round
from companion.rules.position import replay
from companion.rules.seats import Seat, Setup
from companion.table import commands
from companion.table.events import Announcement, Scene
from tests.support.bare_table import BareTable


class Evening:
    """The family makes each move that it is shown, unless it is asked whether it has already."""

    def __init__(self, folder, name, seed):
        self.folder, self.dice, self.counts = folder, random.Random(seed), Counter()
        self.bare = self.real = self.scene = None
        self._switch_on(seed)
        edition = built_in(name)
        colours = edition.colours[: self.dice.choice([2, 3, 4, 4])]
        seats = [
            Seat(each, each, talk=self.dice.choice(TALKS), quick=self.dice.random() < 0.7)
            for each in colours
        ]
        if self.dice.random() < 0.5:
            seats[-1] = Seat(colours[-1], level="easy")
        teams = len(seats) == 4 and self.dice.random() < 0.3
        setup = Setup(tuple(seats), colours[0], teams=teams, power_ups=edition.power_ups)
        self._send(commands.StartGame(edition, setup))

    @property
    def game(self):
        return self.bare.table.game

    def go_on(self):
        prompt, id = self.scene.prompt, self.scene.id
        if prompt.can_go_back and self.dice.random() < 0.15:
            self.real = self.game.state.pawns  # whoever changes their mind puts the pawn back
            self._send(commands.Answer(Control.BACK, id))
        elif prompt.choices and (prompt.stage is not Stage.DRAW or self.dice.random() < 0.6):
            self._send(commands.Answer(Choose(self.dice.randrange(len(prompt.choices))), id))
        elif prompt.stage is Stage.CONFIRM and self.scene.wants_press:
            self._send(commands.ConfirmAndDraw(None))
        elif prompt.waits_for_done:
            self._send(commands.Answer(Control.DONE, id))
        elif self.game.seat.is_robot:
            self.bare.clock.advance(30)
        else:
            self._send(commands.Draw(id))

    def break_off(self):
        self.counts["breaks"] += 1
        if self.real != self.game.state.pawns:
            self.counts["breaks with a pawn ahead of the game"] += 1
        breaks = [self._pull_the_plug, self._go_to_bed, self._look_at_the_menu, self._change_talk]
        if last_round.may_call(self.game.state):
            breaks.append(self._call_a_last_round)
        self.dice.choice(breaks)()

    def _pull_the_plug(self):
        self.bare.close()
        self._switch_on()
        self._send(commands.CarryOn(self.bare.store.latest()))

    def _go_to_bed(self):
        self._send(commands.Pause(), commands.Bedtime())
        self._pull_the_plug()

    def _call_a_last_round(self):
        self._send(commands.Pause(), commands.LastRound())
        self.go_on()
        if self.scene.prompt.stage is not Stage.WON:
            self._go_to_bed()  # which calls it off, or every game would be short

    def _look_at_the_menu(self):
        self._send(commands.Pause(), commands.Resume())

    def _change_talk(self):
        seat = self.game.setup.seats[0]
        change = commands.ChangePlayer(seat.colour, {"talk": self.dice.choice(TALKS)})
        self._send(commands.Pause(), change, commands.Resume())

    def _switch_on(self, seed=0):
        self.bare = BareTable(self.folder, seed=seed)
        self.bare.bus.listeners += [self._watch, self.bare.robot]

    def _send(self, *sent):
        assert isinstance(self.bare.send(*sent, then_wait=0.001), commands.Accepted)

    def _watch(self, event):
        if isinstance(event, Scene):
            self.scene = event
            self.real = self.real or event.state.pawns
            if event.prompt.stage is not Stage.CONFIRM:
                assert self.real == event.state.pawns, "the screen has forgotten a move"
        elif isinstance(event, Announcement) and self.scene.prompt.stage is Stage.CONFIRM:
            said = [each.message.id for each in event.phrases if each.message]
            moved = replay(self.scene.state.pawns, self.scene.prompt.trail)
            if "tap-if-there" in said:
                assert self.real == moved, "they are asked about another move than they made"
            else:
                assert self.real == self.scene.state.pawns, "a pawn is moved twice"
                self.real = moved


def play(folder, name, seed, inputs):
    evening = Evening(folder, name, seed)
    try:
        for _ in range(inputs):
            if evening.scene.prompt.stage is Stage.WON:
                break
            if evening.dice.random() < 0.3:
                evening.break_off()
            else:
                evening.go_on()
    finally:
        evening.bare.close()
    return evening.counts


if __name__ == "__main__":
    total = Counter()
    for seed in range(int(sys.argv[1]) if sys.argv[1:] else 10):
        for name in BUILT_IN:
            with tempfile.TemporaryDirectory() as scratch:
                total += play(Path(scratch), name, seed, inputs=1000)
    print(dict(total), "and no pawn was moved twice")
