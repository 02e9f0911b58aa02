"""The one place where the parts are wired together."""

import signal
import sys
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from companion.devices.box import BoxButtons
from companion.devices.buttons import GpioButton
from companion.devices.transcript import Transcript
from companion.devices.voice import Voice
from companion.dialogue.setup import Draft
from companion.rules.edition import Colour, Edition
from companion.store.games import Library
from companion.store.settings import SettingsFile
from companion.table.table import Table
from companion.table.timing import INSTANT, Clock, Pace
from companion.ui import window as kivy_window
from companion.ui.routes import Routes
from companion.ui.shell import Shell


@dataclass(frozen=True)
class Options:
    data_dir: Path
    edition: Edition | None = None
    players: tuple[Colour, ...] = ()
    seed: int | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    mute: bool = False
    no_animation: bool = False
    serial: str | None = None


class Companion:
    """The running app, less its main loop. Tests give it their own clock and GPIO pins."""

    def __init__(self, options: Options, clock: Clock, pin_factory: Any = None) -> None:
        with ExitStack() as parts:
            self.library = parts.enter_context(closing(Library(options.data_dir)))
            self.settings = parts.enter_context(closing(SettingsFile(options.data_dir)))
            if options.mute:
                self.settings.override(muted=True)
            pace = INSTANT if options.no_animation else Pace()
            table = self.table = Table(self.library, clock, pace, options.seed)

            self.window = kivy_window.open_window(options.size, fullscreen=options.fullscreen)
            self.shell = Shell(table, self.settings)
            self.shell.attach(self.window)
            parts.callback(self.shell.detach, self.window)

            voice = parts.enter_context(closing(Voice(table, self.settings)))
            table.listeners += [self.shell.hear, Transcript(sys.stdout), voice]
            if options.serial:
                box = parts.enter_context(closing(BoxButtons(table, options.serial)))
                table.listeners.append(box)
            if self.settings.problem:
                table.notice(self.settings.problem)
            self._open_first_page(options)
            pin = self.settings.current.button_pin
            self.button = parts.enter_context(closing(GpioButton(table, pin, pin_factory)))
            self._parts = parts.pop_all()

    def close(self) -> None:
        self._parts.close()

    def _open_first_page(self, options: Options) -> None:
        routes = Routes(self.shell)
        if options.edition is None:
            routes.opening()
            return
        characters = self.settings.current.characters
        draft = Draft(options.edition, set(options.players), characters=characters)
        routes.start(options.edition, draft.setup(first=options.players[0]))


def run(options: Options) -> None:
    clock = kivy_window.KivyClock()
    with closing(Companion(options, clock)):
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: clock.call_later(0, kivy_window.stop_main_loop))
        kivy_window.run_main_loop()
