"""The one place where the parts are wired together."""

import gc
import signal
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from companion.devices.heartbeat import start_heartbeat
from companion.devices.peripherals import Peripherals
from companion.devices.transcript import Transcript
from companion.dialogue.setup import Draft
from companion.rules.edition import Colour, Edition
from companion.store.games import Library
from companion.store.settings import SettingsFile
from companion.table.computer import Computer
from companion.table.table import Table
from companion.table.timing import Clock, pace_for
from companion.ui import window as kivy_window
from companion.ui.routes import Routes
from companion.ui.shell import Shell
from hardware import display
from hardware.host import release_free_memory

_TIDY_SECONDS = 10


@dataclass(frozen=True)
class Options:
    data_dir: Path
    edition: Edition | None = None
    players: tuple[Colour, ...] = ()
    seed: int | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    appliance: bool = False
    mute: bool = False
    no_animation: bool = False
    serial: str | None = None


class Companion:
    """The running app, less its main loop. Tests give it their own clock and GPIO pins."""

    def __init__(self, options: Options, clock: Clock, pin_factory: Any = None) -> None:
        self._options, self._clock = options, clock
        with ExitStack() as parts:
            self.library = parts.enter_context(closing(Library(options.data_dir)))
            settings = self.settings = parts.enter_context(closing(SettingsFile(options.data_dir)))
            if options.mute:
                settings.override(muted=True)
            pace = pace_for(settings.current, instant=options.no_animation)
            table = self.table = Table(self.library, clock, pace, options.seed)
            self.devices = Peripherals(table, settings, options.serial, pin_factory)
            parts.callback(self.devices.close)

            fullscreen = options.fullscreen or (options.appliance and not options.size)
            self.window = kivy_window.open_window(
                options.size, fullscreen, settings.current.touch_driver
            )
            self.shell = parts.enter_context(
                closing(Shell(table, settings, self.devices, self.window))
            )
            transcript = parts.enter_context(closing(Transcript()))
            self.computer = Computer(table)
            table.listeners += [self.shell.hear, transcript, self.devices, self.computer]
            settings.listeners.append(self._apply_settings)

            if settings.problem:
                table.notice(settings.problem)
            self._open_first_page()
            parts.callback(clock.call_after_frame(0, self._first_frame_drawn).cancel)
            self._parts = parts.pop_all()

    def close(self) -> None:
        self._parts.close()

    def _first_frame_drawn(self) -> None:
        driver = kivy_window.video_driver()
        if driver == "KMSDRM" and display.is_held_by_another():
            raise SystemExit("Another program has the display, such as a desktop or Plymouth.")
        if driver != "offscreen":
            self.devices.note_frame()
        start_heartbeat(self._clock)
        # Loading the GPIO library would have held up that frame.
        self.devices.connect()

    def _apply_settings(self) -> None:
        self.table.pace = pace_for(self.settings.current, instant=self._options.no_animation)
        self.shell.apply_settings()
        self.devices.connect()

    def _open_first_page(self) -> None:
        options, settings, routes = self._options, self.settings.current, Routes(self.shell)
        if options.edition:
            draft = Draft(options.edition, set(options.players), characters=settings.characters)
            routes.start(options.edition, draft.setup(first=options.players[0]))
        elif options.appliance and not settings.first_boot_done:
            routes.first_boot()
        else:
            routes.opening()


def run(options: Options) -> None:
    clock = kivy_window.KivyClock()

    def tidy_memory() -> None:
        release_free_memory()
        clock.call_later(_TIDY_SECONDS, tidy_memory)

    with closing(Companion(options, clock)):
        clock.call_later(_TIDY_SECONDS, tidy_memory)
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: clock.call_later(0, kivy_window.stop_main_loop))
        # All that is loaded by now stays for good, so no collection need pause to look at it.
        gc.freeze()
        kivy_window.run_main_loop()
