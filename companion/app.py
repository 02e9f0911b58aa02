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

from companion.devices.heartbeat import start_heartbeat
from companion.devices.peripherals import Peripherals
from companion.editions.model import Colour, Edition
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
from companion.table.command_handler import CommandHandler
from companion.table.commands import StartGame
from companion.table.computer import Computer
from companion.table.table import Table
from companion.table.timing import Clock, pace_for
from companion.ui import window as kivy_window
from companion.ui.drafts.new_game import character_of
from companion.ui.last_resort import LastResort
from companion.ui.navigator import Navigator, Route
from companion.ui.screens.wiring import Screens
from companion.ui.sender import Sender
from companion.ui.shell import Shell
from companion.voice.transcript import Transcript
from hardware import display, probes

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
    appliance: bool = False
    mute: bool = False
    no_animation: bool = False
    serial: str | None = None
    language: str | None = None
    # A catalogue that is not one of the package's, in place of any language.
    catalogue: Catalogue | None = None
    # What the family is to be told of the start so far.
    notices: tuple[Message, ...] = ()


class Companion:
    """The running app, less its main loop. Tests give it their own clock and GPIO pins."""

    def __init__(self, flags: Flags, clock: Clock, pin_factory: Any = None) -> None:
        self._flags, self._clock = flags, clock
        self._usual_language = ENGLISH if flags.appliance else language_of_locale(os.environ)
        with ExitStack() as parts:
            self.store = parts.enter_context(closing(GameStore(flags.data_dir)))
            settings = self.settings = parts.enter_context(closing(open_settings(flags.data_dir)))
            if flags.mute:
                settings.override(muted=True)
            if flags.language:
                settings.override(language=flags.language)
            pace = pace_for(settings.current, instant=flags.no_animation)
            table = self.table = Table(self.store, clock, pace, flags.seed)
            jobs = self.jobs = BackgroundJobs(clock)
            self.devices = Peripherals(
                table, settings, jobs, self.catalogue, flags.serial, pin_factory
            )
            parts.callback(self.devices.close)
            parts.callback(jobs.close)
            parts.callback(self.store.stop_mending)  # a background job may be waiting for a rescue

            fullscreen = flags.fullscreen or (flags.appliance and not flags.size)
            self.window = kivy_window.open_window(
                flags.size, fullscreen, settings.current.touch_driver
            )
            self.shell = parts.enter_context(
                closing(Shell(table, settings, self.devices, self.catalogue, self.window))
            )
            transcript = parts.enter_context(closing(Transcript(self.catalogue)))
            self.computer = Computer(table)
            table.listeners += [self.shell.hear, transcript, self.devices, self.computer]
            settings.listeners.append(self._apply_settings)

            settings.on_problem = table.notice
            discards = probes.has_read_only_overlay(Path("/"))
            self.shell.notices.show_unsaved(discards, for_good=discards)
            overlay = Message("games.overlay") if discards else None
            for notice in filter(None, (overlay, *flags.notices, settings.problem)):
                table.notice(notice)
            reader = FolderReader(self.store, settings, table.notice, discards=discards)
            self.commands = CommandHandler(table, settings, jobs)
            nav = Navigator(self.shell.show, jobs)
            send = Sender(self.commands, nav, table.notice)
            screens = Screens(nav, send, table, lambda: settings.current, reader, self.devices)
            self.last_resort = LastResort(clock, self._fallback_screens(nav, screens))
            self._open_first_page(nav, send, screens)
            jobs.wait(_FIRST_PAGE_SECONDS)
            parts.callback(clock.call_after_frame(0, self._first_frame_drawn).cancel)
            self._parts = parts.pop_all()

    def catalogue(self) -> Catalogue:
        chosen = self.settings.current.language
        return self._flags.catalogue or load_catalogue(
            self._usual_language if chosen == "auto" else chosen
        )

    def close(self) -> None:
        self._parts.close()

    def _first_frame_drawn(self) -> None:
        driver = kivy_window.video_driver()
        if driver == "KMSDRM" and display.is_held_by_another():
            raise SystemExit("Another program has the display, such as a desktop or Plymouth.")
        if driver != "offscreen":
            self.devices.note_frame(kivy_window.renderer())
        start_heartbeat(self._clock)
        # Loading the GPIO library would have held up that frame.
        self.devices.connect()
        self.catalogue().read_ahead(_FILES_OF_A_TURN)
        self._parts.callback(self._clock.call_later(_AUDIT_AFTER_SECONDS, self.store.audit).cancel)

    def _apply_settings(self) -> None:
        self.table.pace = pace_for(self.settings.current, instant=self._flags.no_animation)
        self.shell.apply_settings()
        self.catalogue().read_ahead(_FILES_OF_A_TURN)
        self.devices.connect()

    def _fallback_screens(self, nav: Navigator, screens: Screens) -> list[Callable[[], None]]:
        table = self.table

        def saved_game() -> None:
            table.forget_unsaved()
            table.notice(Message("device.mishap"))
            if game := self.store.as_last_saved():
                screens.game()
                table.carry_on(game)
            else:
                nav.start_over(screens.opening())

        def away_from_it(route: Callable[[], Route]) -> None:
            table.forget_unsaved()
            table.notice(Message("device.mishap-again"))
            nav.start_over(route())

        return [
            saved_game,
            *(partial(away_from_it, each) for each in (screens.opening, screens.afresh)),
        ]

    def _open_first_page(self, nav: Navigator, send: Sender, screens: Screens) -> None:
        flags, settings = self._flags, self.settings.current
        if flags.edition:
            send(_start_from(flags, flags.edition, settings.characters), screens.game)
        elif flags.appliance and not settings.first_boot_done:
            screens.first_boot()
        else:
            nav.start_over(screens.opening())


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
    with error_log.kept_in(flags.data_dir), closing(Companion(flags, clock)) as app:
        if not os.environ.get("SORRY_COMPANION_STRICT"):
            kivy_window.catch_errors(app.last_resort)
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: clock.call_later(0, kivy_window.stop_main_loop))
        # All that is loaded by now stays for good, so no collection need pause to look at it.
        gc.freeze()
        kivy_window.run_main_loop()
