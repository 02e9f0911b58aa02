"""A whole game at the real table, with no screen: random choices, and all that is said."""

import random
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from companion.dialogue.inputs import Choose, Control, Press
from companion.dialogue.prompt import Stage
from companion.rules.seats import Seat, Setup
from companion.store.games.game_store import GameStore
from companion.table.computer import Computer
from companion.table.events import Announcement, Spoken
from companion.table.table import Table
from companion.table.timing import INSTANT
from tests.support.clock import FakeClock
from tests.support.english import spoken
from tests.support.positions import CAST

NAMES = {"red": "Maya", "blue": "Sam", "yellow": "Mom", "green": "Dad"}


class Evening(NamedTuple):
    game: object
    announcements: list
    # Presses and taps.
    inputs: int
    # Whose turn it was at each announcement.
    turns: list

    @property
    def lines(self):
        return [line for line in map(spoken, self.announcements) if line]

    @property
    def words_a_card(self):
        return sum(len(line.split()) for line in self.lines) / self.game.state.draws


def seated(edition, talk, players=4, *, quick=False, robots=(), teams=False):
    """Where the edition has characters they are the players, and theirs are the longest names."""
    colours = edition.colours[:players]
    seats = tuple(
        Seat(
            colour,
            "" if edition.characters or colour in robots else NAMES[colour],
            CAST[colour] if edition.characters else "",
            level="gentle" if colour in robots else None,
            talk=talk,
            quick=quick,
        )
        for colour in colours
    )
    return Setup(seats, colours[0], teams=teams, power_ups=edition.power_ups)


def play_an_evening(edition, setup, seed):
    dice, heard, turns, inputs = random.Random(seed), [], [], 0
    with tempfile.TemporaryDirectory() as folder, closing(GameStore(Path(folder))) as store:
        store.save = lambda _game, report: report(None)  # syncing would take most of the time
        table = Table(store, FakeClock(), INSTANT, seed)
        computer = Computer(table)
        table.clock.between = lambda: computer.thinking and computer.thinking.join()

        def listen(event):
            if isinstance(event, Announcement):
                heard.append(event.phrases)
                turns.append(table.game.state.turn)
                table.clock.call_later(0, lambda: table.tell(Spoken(event)))

        table.listeners += [computer, listen]
        table.start(edition, setup)
        while table.clock.advance(0.3) or table.scene.prompt.stage is not Stage.WON:
            scene, inputs = table.scene, inputs + 1
            if scene.prompt.dash is not None and dice.random() < 0.7:
                table.post(Choose(scene.prompt.dash))
            elif scene.wants_press:
                table.post(Press())
            elif scene.prompt.waits_for_done:
                table.post(Control.DONE)
            else:
                table.post(Choose(dice.randrange(len(scene.prompt.choices))))
    return Evening(table.game, heard, inputs, turns)
