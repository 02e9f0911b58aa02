"""The one place where the parts are wired together."""

import gc
import os
import signal
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from companion.devices.appliance import Appliance
from companion.devices.check_up import CheckUp
from companion.devices.connections import Connections
from companion.devices.heartbeat import start_heartbeat
from companion.devices.outputs import sound_outputs
from companion.devices.stick import Stick
from companion.editions.model import Colour, Edition
from companion.gate.gate import Gate
from companion.language.catalogue import Catalogue, load_catalogue
from companion.language.languages import ENGLISH, language_of_locale
from companion.language.message import Message
from companion.person import SWITCHES, Talk
from companion.rules.lengths import Length
from companion.rules.seats import Seat, Setup
from companion.store import error_log
from companion.store.config.edition_files import address_of
from companion.store.folder_reader import FolderReader
from companion.store.games.game_store import GameStore
from companion.store.opening import open_settings
from companion.table.background_jobs import BackgroundJobs
from companion.table.bus import Bus
from companion.table.command_handler import CommandHandler
from companion.table.commands import StartGame
from companion.table.events import Rescuing
from companion.table.robot import Robot
from companion.table.table import Table
from companion.table.timing import Clock, Pace, pace_for
from companion.ui import window as kivy_window
from companion.ui.drafts.new_game import character_of
from companion.ui.keys import Keys
from companion.ui.kit.fonts import FONTS
from companion.ui.last_resort import LastResort
from companion.ui.machine import Machine
from companion.ui.navigator import Navigator, Route
from companion.ui.screens.wiring import Screens
from companion.ui.sender import Sender
from companion.ui.shell import Shell
from companion.ui.system_fonts import fonts_with
from companion.voice.announcer import Voice
from companion.voice.transcript import Transcript
from hardware import box, display, probes, system

# The first frame waits this long for its page. Only a rescue takes longer, and shows its progress.
_FIRST_PAGE_SECONDS = 1.0
_AUDIT_AFTER_SECONDS = 5
_FILES_OF_A_TURN = ("turn", "host", "moves", "names", "grammar")


@dataclass(frozen=True)
class Flags:
    data_dir: Path
    edition: Edition | None = None
    edition_file: Path | None = None
    players: tuple[Colour, ...] = ()
    names: tuple[str, ...] = ()
    teams: bool = False
    power_ups: bool = True
    just_deal: bool = False
    length: Length = "full"
    helped: tuple[Colour, ...] = ()
    talk: Talk | None = None
    seed: int | None = None
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    # Fill the screen, and set up on the first boot, as the appliance does.
    kiosk: bool = False
    mute: bool = False
    no_animation: bool = False
    serial: str | None = None
    language: str | None = None
    # A catalogue that is not one of the package's, in place of any language.
    catalogue: Catalogue | None = None
    # What the family is to be told of the start so far.
    notices: tuple[Message, ...] = ()


class Companion:
    """The running app, less its main loop. Tests give it their own clock and GPIO pins.

    Input flows one way: from the devices and the screen, through the gate and the command handler,
    to the table. The table's events come back on the bus.
    """

    def __init__(self, flags: Flags, clock: Clock, pin_factory: Any = None) -> None:
        self._flags, self._clock = flags, clock
        self._usual_language = ENGLISH if flags.kiosk else language_of_locale(os.environ)
        # The one test of whether this machine is the appliance.
        self._switches = system.find_the_appliance()
        self.bus, self.jobs = Bus(clock), BackgroundJobs(clock)
        with ExitStack() as parts:
            self._open_the_folder(parts)
            self._lay_the_table()
            machine = self._plug_in(parts, pin_factory)
            parts.callback(self.jobs.close)
            parts.callback(self.store.stop_mending)  # a background job may be waiting for a rescue
            self._open_the_window(parts, machine)
            transcript = parts.enter_context(closing(Transcript(self.catalogue)))
            self.bus.listeners += [self.gate.hear, self.shell.hear, transcript]
            self.bus.listeners += [self.devices, self.check_up, self.robot]
            self.settings.listeners.append(self._apply_settings)
            self._show_the_first_page(machine)
            self.jobs.wait(_FIRST_PAGE_SECONDS)
            parts.callback(clock.call_after_frame(0, self._first_frame_drawn).cancel)
            self._parts = parts.pop_all()

    def catalogue(self) -> Catalogue:
        chosen = self.settings.current.language
        return self._flags.catalogue or load_catalogue(
            self._usual_language if chosen == "auto" else chosen
        )

    def close(self) -> None:
        self._parts.close()

    def _open_the_folder(self, parts: ExitStack) -> None:
        flags, bus = self._flags, self.bus
        self.store = parts.enter_context(closing(GameStore(flags.data_dir)))
        self.store.on_problem = bus.notice
        self.store.on_progress = lambda share: bus.publish_soon(Rescuing(share))
        self.settings = parts.enter_context(closing(open_settings(flags.data_dir)))
        self.settings.on_problem = bus.notice
        if flags.mute:
            self.settings.override(muted=True)
        if flags.language:
            self.settings.override(language=flags.language)
        self.pace = pace_for(self.settings.current, instant=flags.no_animation)

    def _lay_the_table(self) -> None:
        bus, clock, pace = self.bus, self._clock, self._current_pace
        today = partial(system.trusted_date, is_appliance=self._switches is not None)
        self.table = Table(self.store, bus, clock, pace, self._flags.seed)
        self.commands = CommandHandler(
            self.table, self.store, self.settings, bus, self.jobs, clock, today
        )
        self.gate = Gate(self.table, self.commands.send, bus.publish, clock, pace)
        self.robot = Robot(self.table, self.commands.send, clock, pace)

    def _plug_in(self, parts: ExitStack, pin_factory: Any) -> Machine:
        bus, clock, settings, folder = self.bus, self._clock, self.settings, self.store.folder

        def changed() -> None:
            clock.call_later(0, lambda: self.check_up.look_again())

        is_ours = self._switches is not None
        voice = Voice(bus, settings, self.catalogue, on_change=changed, owns_the_mixer=is_ours)
        serial = self._flags.serial
        self.devices = Connections(
            voice, self.gate, bus.notice, settings, self.jobs, changed, serial, pin_factory
        )
        parts.callback(self.devices.close)
        self.check_up = CheckUp(folder, settings, clock, self.devices)
        self.appliance: Appliance | None = None
        if switches := self._switches:
            stick = Stick(self.store, clock, bus.notice, self.check_up.write_report)
            writers = self.store.writer, settings.writer
            self.appliance = Appliance(switches, stick, folder, writers, self.jobs, bus.notice)
            parts.callback(self.appliance.close)
            bus.listeners.append(self.appliance)
        return Machine(
            sound_outputs,
            box.serial_ports,
            voice.test,
            voice.sound_of,
            self.check_up.run_checks,
            self.check_up.note_touch,
            self.appliance,
        )

    def _open_the_window(self, parts: ExitStack, machine: Machine) -> None:
        flags, settings, gate = self._flags, self.settings, self.gate
        fullscreen = flags.fullscreen or (flags.kiosk and not flags.size)
        self.window = kivy_window.open_window(flags.size, fullscreen, settings.current.touch_driver)
        FONTS.look_with(fonts_with, self.bus.notice)
        self.shell = Shell(
            self.window, gate.touches, self.bus.say, self._clock, settings, machine, self.catalogue
        )
        parts.callback(self.shell.close)
        gate.screen = self.shell
        log_in = self.appliance.make_way_for_login if self.appliance else None
        parts.enter_context(closing(Keys(self.window, gate, self.shell, settings, log_in)))

    def _show_the_first_page(self, machine: Machine) -> None:
        flags, settings, notice = self._flags, self.settings, self.bus.notice
        discards = probes.has_read_only_overlay(Path("/"))
        self.shell.notices.show_unsaved(discards, for_good=discards)
        overlay = Message("games.overlay") if discards else None
        for message in filter(None, (overlay, *flags.notices, settings.problem)):
            notice(message)
        reader = FolderReader(self.store, settings, notice, discards=discards)
        nav = Navigator(self.shell.show, self.jobs)
        send = Sender(self.gate, self.commands.objection_to, nav, notice)
        table, clock, pace = self.table, self._clock, self._current_pace
        screens = Screens(nav, send, table, reader, machine, clock, lambda: settings.current, pace)
        self.last_resort = LastResort(clock, self._fallback_screens(nav, screens))
        if flags.edition:
            send(_start_from(flags, flags.edition, settings.current.characters), screens.game)
        elif flags.kiosk and not settings.current.first_boot_done:
            screens.first_boot()
        else:
            nav.start_over(screens.opening())

    def _current_pace(self) -> Pace:
        return self.pace

    def _first_frame_drawn(self) -> None:
        driver = kivy_window.video_driver()
        if driver == "KMSDRM" and display.is_held_by_another():
            raise SystemExit("Another program has the display, such as a desktop or Plymouth.")
        if driver != "offscreen":
            self.check_up.note_frame(kivy_window.renderer())
        start_heartbeat(self._clock)
        # Loading the GPIO library would have held up that frame.
        self.devices.connect()
        self.catalogue().read_ahead(_FILES_OF_A_TURN)
        self._parts.callback(self._clock.call_later(_AUDIT_AFTER_SECONDS, self.store.audit).cancel)

    def _apply_settings(self) -> None:
        self.pace = pace_for(self.settings.current, instant=self._flags.no_animation)
        self.shell.apply_settings()
        self.catalogue().read_ahead(_FILES_OF_A_TURN)
        self.devices.connect()

    def _fallback_screens(self, nav: Navigator, screens: Screens) -> list[Callable[[], None]]:
        table = self.table

        def saved_game() -> None:
            table.forget_unsaved()
            self.bus.notice(Message("device.mishap"))
            if game := self.store.as_last_saved():
                screens.game()
                table.carry_on(game)
            else:
                nav.start_over(screens.opening())

        def away_from_it(route: Callable[[], Route]) -> None:
            table.forget_unsaved()
            self.bus.notice(Message("device.mishap-again"))
            nav.start_over(route())

        return [
            saved_game,
            *(partial(away_from_it, each) for each in (screens.opening, screens.afresh)),
        ]


def _start_from(flags: Flags, edition: Edition, pairing: dict[Colour, str]) -> StartGame:
    """The game that the flags ask for."""
    names = dict(zip(flags.players, flags.names, strict=False))
    seats = tuple(
        Seat(colour, names.get(colour, ""), character_of(edition, colour, pairing))
        for colour in edition.colours
        if colour in flags.players
    )
    setup = Setup(
        seats,
        flags.players[0],
        teams=flags.teams,
        power_ups=flags.power_ups and edition.power_ups,
        just_deal=flags.just_deal,
        length=flags.length,
    )
    own: dict[str, object] = {
        name: False for name, switch in SWITCHES.items() if switch.changes_the_questions
    }
    if flags.talk:
        own["talk"] = flags.talk
    overrides = dict.fromkeys(flags.players, own)
    overrides |= dict.fromkeys(flags.helped, own | {"helped": True})
    return StartGame(
        edition, setup, overrides=overrides, edition_file=address_of(flags.edition_file)
    )


def run(flags: Flags) -> None:
    clock = kivy_window.KivyClock()
    errors = error_log.kept_in(flags.data_dir, is_for_a_report=flags.kiosk)
    with errors, closing(Companion(flags, clock)) as app:
        if not os.environ.get("SORRY_COMPANION_STRICT"):
            kivy_window.catch_errors(app.last_resort)
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: clock.call_later(0, kivy_window.stop_main_loop))
        # All that is loaded by now stays for good, so no collection need pause to look at it.
        gc.freeze()
        kivy_window.run_main_loop()
