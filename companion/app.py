"""The one place where the parts are wired together."""

import gc
import signal
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from companion.devices.heartbeat import start_heartbeat
from companion.devices.peripherals import Peripherals
from companion.editions.model import Colour, Edition
from companion.language.catalogue import Catalogue, english
from companion.rules.game import Talk
from companion.store.config.settings import SettingsFile
from companion.store.games.library import Library
from companion.table.command_handler import CommandHandler
from companion.table.commands import StartGame
from companion.table.computer import Computer
from companion.table.errands import Errands
from companion.table.new_game import NewGame
from companion.table.shelf import Shelf
from companion.table.table import Table
from companion.table.timing import Clock, pace_for
from companion.ui import window as kivy_window
from companion.ui.navigator import Navigator
from companion.ui.screens.wiring import Screens
from companion.ui.sender import Sender
from companion.ui.shell import Shell
from companion.voice.transcript import Transcript
from hardware import display
from hardware.host import release_free_memory

_TIDY_SECONDS = 10


@dataclass(frozen=True)
class Flags:
    data_dir: Path
    edition: Edition | None = None
    players: tuple[Colour, ...] = ()
    talk: Talk | None = None
    seed: int | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    appliance: bool = False
    mute: bool = False
    no_animation: bool = False
    serial: str | None = None
    words: Catalogue = field(default_factory=english)


class Companion:
    """The running app, less its main loop. Tests give it their own clock and GPIO pins."""

    def __init__(self, flags: Flags, clock: Clock, pin_factory: Any = None) -> None:
        self._flags, self._clock = flags, clock
        with ExitStack() as parts:
            self.library = parts.enter_context(closing(Library(flags.data_dir)))
            settings = self.settings = parts.enter_context(closing(SettingsFile(flags.data_dir)))
            if flags.mute:
                settings.override(muted=True)
            pace = pace_for(settings.current, instant=flags.no_animation)
            table = self.table = Table(self.library, clock, pace, flags.seed)
            errands = self.errands = Errands(clock)
            self.devices = Peripherals(
                table, settings, errands, flags.words, flags.serial, pin_factory
            )
            parts.callback(self.devices.close)
            parts.callback(errands.close)

            fullscreen = flags.fullscreen or (flags.appliance and not flags.size)
            self.window = kivy_window.open_window(
                flags.size, fullscreen, settings.current.touch_driver
            )
            self.shell = parts.enter_context(
                closing(Shell(table, settings, self.devices, flags.words, self.window))
            )
            transcript = parts.enter_context(closing(Transcript(flags.words)))
            self.computer = Computer(table)
            table.listeners += [self.shell.hear, transcript, self.devices, self.computer]
            settings.listeners.append(self._apply_settings)

            if settings.problem:
                table.notice(settings.problem)
            shelf = Shelf(self.library, table.notice)
            self.commands = CommandHandler(table, settings, errands)
            nav = Navigator(self.shell.show, errands)
            send = Sender(self.commands, nav, table.notice)
            screens = Screens(nav, send, table, lambda: settings.current, shelf, self.devices)
            self._open_first_page(nav, send, screens)
            errands.wait()  # so that the first frame has that page on it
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
        self.table.pace = pace_for(self.settings.current, instant=self._flags.no_animation)
        self.shell.apply_settings()
        self.devices.connect()

    def _open_first_page(self, nav: Navigator, send: Sender, screens: Screens) -> None:
        flags, settings = self._flags, self.settings.current
        if flags.edition:
            draft = NewGame(flags.edition, set(flags.players), characters=settings.characters)
            draft.talk = dict.fromkeys(flags.players, flags.talk or "teach")
            send(StartGame(flags.edition, draft.setup(first=flags.players[0])), screens.game)
        elif flags.appliance and not settings.first_boot_done:
            screens.first_boot()
        else:
            nav.start_over(screens.opening())


def run(flags: Flags) -> None:
    clock = kivy_window.KivyClock()

    def tidy_memory() -> None:
        release_free_memory()
        clock.call_later(_TIDY_SECONDS, tidy_memory)

    with closing(Companion(flags, clock)):
        clock.call_later(_TIDY_SECONDS, tidy_memory)
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: clock.call_later(0, kivy_window.stop_main_loop))
        # All that is loaded by now stays for good, so no collection need pause to look at it.
        gc.freeze()
        kivy_window.run_main_loop()
