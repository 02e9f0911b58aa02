"""The settings that are changed by touch, and the power switch."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import PurePath
from typing import Any

from companion.ui.appliance.check_up import CheckUpPage
from companion.ui.appliance.orienting import orient
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.page import Action
from companion.ui.kit.widgets import text_only
from companion.ui.pages.frame import FramedPage, Option, OptionsPage
from companion.ui.pages.switches import SwitchesPage, Toggle
from companion.ui.shell import Shell

# Pins 0 and 1 belong to add-on boards.
_PINS = range(2, 28)
_TURNS = ("Not turned.", "A quarter turn.", "Upside down.", "Three quarters.")


class _PinPage(FramedPage):
    def __init__(
        self,
        title: str,
        pins: list[int | None],
        used: int | None,
        pick: Callable[[int | None], object],
        back: Action,
    ) -> None:
        super().__init__(title, "GPIO (BCM) numbers, not places on the header", back)
        self._pins, self._used, self._pick = pins, used, pick

    def build_content(self, box: Box) -> None:
        columns = 7 if box.is_wide else 4
        slots = box.grid(columns, math.ceil(len(self._pins) / columns), 6)
        for slot, pin in zip(slots, self._pins, strict=False):
            label, used = "None" if pin is None else str(pin), pin == self._used
            look = widgets.GO if used else widgets.PAPER
            self.tile(slot, label, text_only(label), partial(self._pick, pin), look, default=used)


class SettingsFlow:
    def __init__(self, shell: Shell, back: Action) -> None:
        self._shell, self._settings, self._back = shell, shell.settings, back

    def menu(self) -> None:
        def group(
            title: str, detail: str, icon: str, toggles: Callable[[], list[Toggle]]
        ) -> Option:
            return Option(
                title, detail, art.icon_picture(icon), partial(self._show, title, toggles)
            )

        check_up = partial(CheckUpPage, self._shell, self.menu)
        options = [
            group("Playing", "One button, quick mode, lock", "people", self._playing),
            group("Sound", "Speaker, voice and speed", "sound", self._sound),
            group("Screen", "Rotation, touch and dimming", "board", self._screen),
            group("Buttons", "Pins and the button box", "button", self._buttons),
            Option(
                "Check-up",
                "Find what is wrong",
                art.icon_picture("done"),
                lambda: self._shell.show(check_up()),
            ),
        ]
        self._shell.show(OptionsPage("Settings", "", options, self._back, a_sheet=6))

    def _show(self, title: str, toggles: Callable[[], list[Toggle]]) -> None:
        self._shell.show(SwitchesPage(title, "", toggles, self.menu, self._shell.table.say))

    def _switch(self, key: str, title: str, when_on: str, when_off: str) -> Toggle:
        on = getattr(self._settings.current, key)
        return Toggle(
            title, when_on if on else when_off, on, partial(self._settings.change, **{key: not on})
        )

    def _cycle(self, key: str, title: str, lines: Mapping[Any, str]) -> Toggle:
        """The file may hold a value that is not among those offered; the next tap leaves it."""
        value, values = getattr(self._settings.current, key), list(lines)
        following = values[(values.index(value) + 1) % len(values)] if value in lines else values[0]
        return Toggle(
            title,
            lines.get(value, f"{value}."),
            None,
            partial(self._settings.change, **{key: following}),
        )

    def _playing(self) -> list[Toggle]:
        return [
            self._switch(
                "one_button",
                "One-button play",
                "Press for the next choice. Hold to take it.",
                "Choose by touch.",
            ),
            self._switch(
                "quick_mode",
                "Quick mode",
                "The next press confirms the move too.",
                "Each move needs Done.",
            ),
            self._switch(
                "reduced_motion",
                "Reduced motion",
                "Nothing spins or flies.",
                "Spins and moves are animated.",
            ),
            self._switch(
                "grown_up_lock",
                "Grown-up lock",
                "A sum guards fixes and settings.",
                "Anyone can fix and change things.",
            ),
        ]

    def _sound(self) -> list[Toggle]:
        machine = self._shell.machine
        toggles = [
            self._cycle(
                "sound_device",
                "Speaker",
                {name: f"{label}." for name, label in machine.sound_outputs()},
            ),
            self._cycle(
                "volume",
                "Volume",
                {level: f"{level // 10} out of 10." for level in range(10, 101, 10)},
            ),
            self._cycle(
                "speech_speed", "Speech speed", {130: "Slow.", 160: "Steady.", 190: "Quick."}
            ),
        ]
        if machine.has_natural_voice():
            toggles.append(
                self._switch(
                    "natural_voice",
                    "Natural voice",
                    "The natural voice speaks.",
                    "The plain voice speaks.",
                )
            )
        return toggles

    def _screen(self) -> list[Toggle]:
        dimming = {minutes: f"After {minutes} minutes." for minutes in (2, 5, 15, 30)} | {
            0: "Never."
        }
        drivers = {"sdl": "The usual one.", "mtdev": "mtdev, from the next start."}
        again = partial(orient, self._shell, partial(self._show, "Screen", self._screen))
        return [
            self._cycle("screen_turns", "Turn the picture", dict(enumerate(_TURNS))),
            Toggle("Turn the touch", "Touch four stars to line it up.", None, again),
            self._cycle("dim_minutes", "Dim when idle", dimming),
            self._cycle("touch_driver", "Touch driver", drivers),
        ]

    def _buttons(self) -> list[Toggle]:
        current = self._settings.current
        ports = {
            port: f"{PurePath(port).name[:36]}." for port in self._shell.machine.serial_ports()
        }
        lamp = "No lamp." if current.lamp_pin is None else f"GPIO {current.lamp_pin}."
        return [
            Toggle(
                "Button pin",
                f"GPIO {current.button_pin}.",
                None,
                partial(self._pick_pin, "button_pin"),
            ),
            Toggle("Lamp pin", lamp, None, partial(self._pick_pin, "lamp_pin")),
            self._cycle(
                "serial_port",
                "Button box",
                {"auto": "Found by itself.", "off": "Not used.", **ports},
            ),
        ]

    def _pick_pin(self, key: str) -> None:
        current, back = self._settings.current, partial(self._show, "Buttons", self._buttons)
        is_lamp = key == "lamp_pin"
        taken = current.button_pin if is_lamp else current.lamp_pin
        pins: list[int | None] = [pin for pin in _PINS if pin != taken]

        def pick(pin: int | None) -> None:
            self._settings.change(**{key: pin})
            back()

        title = f"Which pin is the {'lamp' if is_lamp else 'button'} on?"
        self._shell.show(
            _PinPage(title, [*pins, None] if is_lamp else pins, getattr(current, key), pick, back)
        )


def ask_power_off(shell: Shell, back: Action) -> None:
    def power_off() -> None:
        wait = Option("Goodbye!", "Unplug when the screen goes dark.", art.icon_picture("power"))
        shell.show(OptionsPage("Switching off", "", [wait], back))
        shell.machine.power_off()

    options = [
        Option("Keep playing", "", art.icon_picture("play", theme.INK), back, widgets.GO),
        Option("Switch off", "", art.icon_picture("power", *theme.PAINTS["red"][:2]), power_off),
    ]
    shell.show(OptionsPage("Switch off?", "Your game is kept for next time", options, back))
