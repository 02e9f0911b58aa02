"""A whole game at the real table, with no screen: random choices, and all that is said."""

import random
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from companion.dialogue.inputs import Choose, Control
from companion.dialogue.prompt import Stage
from companion.rules.seats import Seat, Setup
from companion.store.games.records import with_seats
from companion.table.commands import Answer, Draw
from companion.table.events import Announcement, Drawing, Scene, Spoken
from companion.table.timing import INSTANT
from tests.support.bare_table import BareTable
from tests.support.english import spoken
from tests.support.positions import CAST

NAMES = {"red": "Maya", "blue": "Sam", "yellow": "Mom", "green": "Dad"}
# A game that only deals cannot end by itself.
DEALT_CARDS = 100
_TICK = 0.01


class Evening(NamedTuple):
    game: object
    announcements: list
    # Presses and taps.
    inputs: int
    # Whose turn it was at each announcement.
    turns: list
    # The seconds from each input until the table took the next, in all.
    held_up: float

    @property
    def lines(self):
        return [line for line in map(spoken, self.announcements) if line]

    @property
    def words_a_card(self):
        return sum(len(line.split()) for line in self.lines) / self.game.state.draws


def seated(edition, talk, players=4, *, quick=False, robots=(), **ways):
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
    return Setup(seats, colours[0], power_ups=edition.power_ups, **ways)


def played_again(game):
    """The set-up of the same people's next game, with all that they have been told."""
    return with_seats(game.setup, lambda seat: replace(seat, told_here=0))


def play_an_evening(edition, setup, seed, pace=INSTANT):
    """The players are never slow: each input is made again and again until the table takes it."""
    dice, heard, turns, inputs, held_up = random.Random(seed), [], [], 0, 0.0
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(BareTable(Path(folder), pace, seed)) as bare,
    ):
        bare.store.save = lambda _game, report: report(None)  # syncing would take most of the time
        table, clock = bare.table, bare.clock
        is_turning = False

        def listen(event):
            nonlocal is_turning
            if isinstance(event, Drawing | Scene):
                is_turning = isinstance(event, Drawing)
            if isinstance(event, Announcement):
                heard.append(event.phrases)
                turns.append(table.game.state.turn)
                bare.bus.publish_soon(Spoken(event))

        bare.bus.listeners += [bare.robot, listen]
        table.start(edition, setup)
        clock.advance(0)
        answer, made_at = None, clock.now()
        while table.scene.prompt.stage is not Stage.WON:
            scene, earlier = table.scene, answer
            if answer := _answer(scene, dice):
                # The screen ignores a second tap in the same place, so allow for the worst.
                if isinstance(answer, Choose) and isinstance(earlier, Choose):
                    clock.advance(max(made_at + pace.repeat - clock.now(), 0))
                entries = len(table.game.entries)
                command = answer if isinstance(answer, Draw) else Answer(answer, scene.id)
                bare.send(command)
                while table.scene is scene and len(table.game.entries) == entries:
                    clock.advance(_TICK)
                    bare.send(command)
                inputs, held_up, made_at = inputs + 1, held_up + clock.now() - made_at, clock.now()
            while table.scene is scene or is_turning:
                clock.advance(_TICK)
    return Evening(table.game, heard, inputs, turns, held_up)


def _answer(scene, dice):
    """None while it is up to the robot."""
    prompt = scene.prompt
    if prompt.stage is Stage.DEALT and scene.state.draws >= DEALT_CARDS:
        return Control.WINNER
    if prompt.dash is not None and dice.random() < 0.7:
        return Choose(prompt.dash)
    if scene.wants_press:
        return Draw(scene.id)
    if prompt.waits_for_done:
        return Control.DONE
    return Choose(dice.randrange(len(prompt.choices))) if prompt.choices else None
