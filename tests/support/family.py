"""Drives the real app as a family would: through its widgets, its keys and a mock GPIO pin."""

import importlib
import os
import pkgutil
import re
from contextlib import closing

from gpiozero.pins.mock import MockFactory

from companion.app import Companion, Flags
from companion.dialogue.prompt import Stage
from companion.rules.board import spot_of
from companion.rules.position import Pawn
from companion.store.games.game_store import GameStore
from companion.table.events import Announcement, Notice
from companion.ui import screens
from companion.ui.kit.layout import VIEW
from companion.ui.kit.page import Page
from companion.ui.kit.widgets import Painted, Tile
from companion.ui.screens.playing.page import PlayPage
from companion.ui.screens.seats.own_settings_page import OwnSettingsPage
from companion.voice import transcript
from companion.voice.script import is_spoken
from companion.words.phrases import as_passage
from tests.support.clock import FakeClock
from tests.support.english import shown, spoken
from tests.support.recorded import unrecorded

KEYS = {"tab": 9, "space": 32, "enter": 13, "w": 119, "f2": 283}
# A process has one window, so other sizes are tested in processes of their own.
SIZE = tuple(map(int, os.environ.get("SORRY_TEST_SIZE", "800x480").split("x")))

# Tests listen to the table itself, so the printed announcements would only be noise.
transcript.STANDARD_OUTPUT = os.open(os.devnull, os.O_WRONLY)


class Family:
    def __init__(self, folder):
        self.folder = folder
        self.app = None
        self.taps = 0
        self.waits_for_the_stick = True
        # A catalogue to use whatever the settings say.
        self.catalogue = None
        # How the touch panel is mounted on the glass.
        self.panel = lambda across, down: (across, down)

    def switch_on(self, **options):
        from kivy.base import EventLoop

        self.clock, self.pins, self.heard = FakeClock(), MockFactory(), []
        options = {"mute": True, "seed": 1, "size": SIZE, "serial": "off", **options}
        options["catalogue"] = self.catalogue
        self.heard_in_its_language = []
        self.app = Companion(Flags(self.folder, **options), self.clock, self.pins)
        self.app.bus.listeners.append(self._hear)
        self.clock.between = self._let_threads_finish
        EventLoop.add_event_listener(self.app.window)
        self.wait(0.1)
        self.app.devices.button.opened.wait()
        self.wait(0)
        return self

    def switch_off(self):
        if self.app:
            self.app.close()
            self.app = None

    def restart(self, **options):
        self.switch_off()
        return self.switch_on(**options)

    def save(self, game):
        self.switch_off()
        with closing(GameStore(self.folder)) as store:
            store.save(game, lambda failure: None)
        return self

    def sit_down_to(self, game, **options):
        return self.save(game).switch_on(**options).carry_on()

    def carry_on(self, then_wait=8.0):
        """From the opening screen, with the real board as it was left."""
        self.tap("Carry on", then_wait=then_wait)
        if any(tile.id == "still-out" for tile in self.page.tiles):
            self.wait(1)
            self.tap("still-out", then_wait=then_wait)
        return self

    # What can be seen and heard.

    @property
    def page(self):
        return self.app.shell.page

    @property
    def game(self):
        return self.app.table.game

    @property
    def prompt(self):
        return self.app.table.scene.prompt

    @property
    def stage(self):
        return self.prompt.stage

    def widgets(self, kind=Painted):
        return [widget for widget in self.app.shell.walk(restrict=True) if isinstance(widget, kind)]

    @property
    def labels(self):
        return [shown(tile.label) for tile in self.page.tiles]

    @property
    def text(self):
        return " | ".join(
            each.text for widget in self.widgets() for each in widget.written if not each.is_picture
        )

    def tile(self, label):
        """By its id, or by its label in English, whatever language is showing."""
        found = [tile for tile in self.widgets(Tile) if label in (tile.id, shown(tile.label))]
        assert found, f"no {label!r} among {self.labels}"
        return found[0]

    def draw(self):
        """One frame. Kivy frees textures on its own clock, so tick that too."""
        from kivy.clock import Clock

        Clock.tick()
        self.app.window.dispatch("on_draw")
        self.app.window.dispatch("on_flip")

    def screenshot(self):
        from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels
        from PIL import Image

        window = self.app.window
        window.dispatch("on_draw")
        pixels = glReadPixels(0, 0, *window.system_size, GL_RGBA, GL_UNSIGNED_BYTE)
        image = Image.frombytes("RGBA", tuple(window.system_size), pixels).convert("RGB")
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    # What can be done. Each waits long enough for any animation and any guard to pass.

    def wait(self, seconds):
        self.clock.advance(seconds)

    def press(self, then_wait=3.0):
        pin = self.pins.pin(self.app.settings.current.button_pin)
        pin.drive_low()
        pin.drive_high()
        self.wait(then_wait)

    def key(self, name, then_wait=8.0, holding=()):
        self.app.window.dispatch("on_key_down", KEYS[name], 0, None, list(holding))
        self.app.window.dispatch("on_key_up", KEYS[name], 0)
        self.wait(then_wait)

    def reported(self, point):
        """What the touch panel reports for a finger on `point` of the picture."""
        across, down = point[0] / VIEW.whole.w, (point[1] - VIEW.whole.y) / VIEW.whole.h
        for _ in range(self.app.settings.current.screen_turns):
            across, down = 1 - down, across
        across, down = self.panel(across, down)
        return across * (self.app.window.width - 1), (1 - down) * (self.app.window.height - 1)

    def hold(self, seconds=1.0):
        pin = self.pins.pin(self.app.settings.current.button_pin)
        pin.drive_low()
        self.wait(seconds)
        pin.drive_high()
        self.wait(8)

    def finger(self, point):
        from kivy.tests.common import UnitTestTouch

        touch = UnitTestTouch(*self.reported(point))
        touch.touch_down()
        return touch

    def touch(self, point, *then_through, then_wait=8.0):
        self.taps += 1
        touch = self.finger(point)
        for step in then_through:
            touch.touch_move(*self.reported(step))
        touch.touch_up()
        self.wait(then_wait)

    def tap(self, *labels, then_wait=8.0):
        for label in labels:
            self.touch(self.tile(label).box.centre, then_wait=then_wait)
        return self

    def hold_down(self, label, seconds=2.0):
        touch = self.finger(self.tile(label).box.centre)
        self.wait(seconds)
        touch.touch_up()
        self.wait(8)

    def choose(self, index, then_wait=8.0):
        self.touch(self.page.tiles[index].box.centre, then_wait=then_wait)

    def pick(self, *places, then_wait=8.0):
        """Answer a question for each place: the pawn that is there, or the way to there."""
        for place in places:
            answers = [self._places_of(choice) for choice in self.prompt.choices]
            index = next((at for at, each in enumerate(answers) if place in each), None)
            assert index is not None, f"{place} is not among {answers}"
            self.tap(f"choice:{index}", then_wait=then_wait)

    def _places_of(self, choice):
        if choice.pawn:
            return {self.prompt.pawns[choice.pawn.colour][choice.pawn.number]}
        return choice.leg.stops if choice.leg else set()

    def find_and_tap(self, label):
        """Turn the sheets of a list until `label` is there."""
        while label not in self.labels:
            self.tap("More")
        self.tap(label)

    def type(self, text):
        for _ in self.page.text:
            self.tap("Erase")
        self.tap(*text.upper(), "Done")
        if isinstance(self.page, OwnSettingsPage):  # someone new keeps the animal that is offered
            self.tap("Done")

    def open_the_book_at(self, name):
        if shown(self.page.line.name) != name:
            self.tap(name)
        return self

    def begin_first_boot(self, language="English"):
        """As far as the stars."""
        self.switch_on(kiosk=True).tap(language)

    def solve_the_sum(self):
        one, other = re.search(r"(\d+) \N{MULTIPLICATION SIGN} (\d+)", self.text).groups()
        self.tap(*str(int(one) * int(other)))

    @property
    def geometry(self):
        """Of the whole board, which is asked for if a close-up is showing."""
        if not isinstance(self.page, PlayPage):
            return self.page.geometry
        if self.page.board.is_close:
            self.tap("see-the-board")
        return self.page.board.geometry

    def touch_places(self, *places, colour="red"):
        for place in places:
            self.touch(self.place_point(place, colour))

    def play_to_the_end(self):
        while self.stage is not Stage.WON:
            self.key("space")
            self.key("enter")

    def pawn_point(self, colour, number):
        for index, choice in self.prompt.on_the_board.items():
            if choice.pawn == (colour, number) and isinstance(self.page, PlayPage):
                return self.tile(f"choice:{index}").box.centre
        place = self.prompt.pawns[colour][number]
        return self.geometry.seat(Pawn(colour, number), place).centre

    def place_point(self, place, colour=None):
        return self.geometry.centres[spot_of(colour or self.prompt.colour, place)]

    def enter_journey(self, number, place):
        """Drag one of the current player's pawns to where it went, and have it judged."""
        pawn, target = self.pawn_point(self.prompt.colour, number), self.place_point(place)
        self.touch(pawn, self.page.board.box.centre, target)
        if self.prompt.remark and self.prompt.remark.id == "only-a-picture":
            return
        assert self.stage is Stage.AIM
        self.tap("It's here")

    def _let_threads_finish(self):
        if self.app:
            self.app.jobs.wait()
            if self.waits_for_the_stick and self.app.appliance:
                self.app.appliance.stick.jobs.wait()
            if self.app.store.auditor:
                self.app.store.auditor.join()
            self.app.store.writer.wait()
            if self.app.robot.thinking:
                self.app.robot.thinking.join()

    def _hear(self, event):
        if isinstance(event, Announcement):
            assert all(is_spoken(each.message.id) for each in event.phrases if each.message)
            if not os.environ.get("SORRY_TEST_UNRECORDED"):
                missing = unrecorded(*(each.message for each in event.phrases))
                assert not missing, f"Record {missing}, or set SORRY_TEST_UNRECORDED=1."
            self.heard.append(spoken(event.phrases))
            self.heard_in_its_language.append(self.app.catalogue().text(as_passage(event.phrases)))
        elif isinstance(event, Notice):
            self.heard.append(shown(event.message))


def kinds_of_page():
    """Every page that can be shown; a class that has subclasses is only their frame."""
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        importlib.import_module(module.name)
    return _leaves(Page)


def _leaves(base):
    for kind in base.__subclasses__():
        yield from _leaves(kind) if kind.__subclasses__() else [kind]
