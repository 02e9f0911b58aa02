"""The settings that are changed by touch."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from companion.editions.built_in import BUILT_IN, built_in
from companion.editions.default_words import edition_title
from companion.language.message import Argument, Message, verbatim
from companion.ui.kit import widgets
from companion.ui.kit.art import icon_picture
from companion.ui.kit.layout import Box
from companion.ui.kit.options_page import OptionsPage
from companion.ui.kit.page import Page
from companion.ui.kit.titled_page import Button, Option, TitledPage
from companion.ui.kit.toggles_page import Toggle, TogglesPage
from companion.ui.kit.widgets import OnTap, text_only
from companion.ui.machine import Machine
from companion.ui.navigator import Loading
from companion.ui.screens.context import Context, Flow
from companion.ui.screens.machine.check_up import CheckUpPage
from companion.ui.screens.machine.language import LanguagePage
from companion.ui.screens.machine.orienting import orient

# Pins 0 and 1 belong to add-on boards.
_PINS = range(2, 28)
_PLAYING = ("one_button", "reduced_motion", "grown_up_lock")


class _PluggedIn(NamedTuple):
    outputs: dict[str, Message]
    ports: list[str]


class _PinPage(TitledPage):
    def __init__(
        self,
        title: Message,
        pins: list[int | None],
        used: int | None,
        pick: Callable[[int | None], object],
    ) -> None:
        super().__init__(title, title.hint)
        self._pins, self._used, self._pick = pins, used, pick

    def build_content(self, box: Box) -> None:
        columns = 7 if box.is_wide else 4
        slots = box.grid(columns, math.ceil(len(self._pins) / columns), 6)
        for slot, pin in zip(slots, self._pins, strict=False):
            label, used = Message("no-pin") if pin is None else verbatim(pin), pin == self._used
            look, pick = widgets.GO if used else widgets.PAPER, partial(self._pick, pin)
            self.tile(slot, label, text_only(label), pick, look, default=used, id=f"pin:{pin}")


class SettingsMenu(Flow):
    def __init__(self, context: Context, machine: Machine) -> None:
        super().__init__(context)
        self._machine = machine
        self._plugged_in = _PluggedIn({}, [])

    def open(self, stick: OnTap | None) -> None:
        def group(
            id: str, icon: str, toggles: Callable[[], list[Toggle]], *, looks: bool = False
        ) -> Option:
            def page() -> Page | Loading[None]:
                made = TogglesPage(Message(id), None, toggles)
                return Loading(self._look, lambda _: made) if looks else made

            return Option.of(Message(id), icon_picture(icon), partial(self._nav.open, page))

        check_up = partial(self._nav.open, lambda: CheckUpPage(self._machine.run_checks))
        languages = partial(self._nav.open, lambda: LanguagePage(self._pick_language))
        options = [
            group("settings-playing", "ways", self._playing),
            group("settings-sound", "sound", self._sound, looks=True),
            group("settings-screen", "screen", self._screen),
            group("settings-builder", "spanner", self._for_the_builder, looks=True),
            Option.of(Message("settings-language"), icon_picture("globe"), languages),
            Option.of(Message("check-up"), icon_picture("done"), check_up),
        ]
        menu = OptionsPage(Message("settings"), None, options, a_sheet=6)
        if stick:
            menu.corner = [Button(Message("usb-stick"), "stick", stick, widgets.QUIET)]
        self._nav.open(menu)

    def _pick_language(self, language: str) -> None:
        self._send.settings(language=language)
        self._nav.back()

    def _look(self) -> None:
        machine = self._machine
        self._plugged_in = _PluggedIn(machine.sound_outputs(), machine.serial_ports())

    def _switch(self, key: str) -> Toggle:
        on = getattr(self._settings(), key)
        return Toggle(Message(f"setting-{key}"), on, partial(self._send.settings, **{key: not on}))

    def _cycle(self, key: str, values: Sequence[object], **args: Argument) -> Toggle:
        """The file may hold a value that is not among those offered; the next tap leaves it."""
        value = getattr(self._settings(), key)
        following = (
            values[(values.index(value) + 1) % len(values)] if value in values else values[0]
        )

        def change() -> None:
            self._send.settings(**{key: following})
            if key in ("sound_device", "serial_port"):
                self._nav.meanwhile(self._look)  # the next tap may be for something just plugged in

        return Toggle(
            Message(f"setting-{key}", value=value, offered=value in values, **args),
            None,
            change,
            # A turned picture moves the tile from under the finger.
            is_rapid=len(values) > 2 and key != "screen_turns",
        )

    def _playing(self) -> list[Toggle]:
        def box(name: str) -> Toggle:
            boxes = self._settings().boxes
            others = tuple(each for each in boxes if each != name)
            flip = partial(self._send.settings, boxes=others if name in boxes else (*others, name))
            label = Message("our-box", edition=edition_title(built_in(name)))
            return Toggle(label, name in boxes, flip, f"box:{name}")

        title = Message("our-boxes")
        page = partial(TogglesPage, title, None, lambda: list(map(box, BUILT_IN)))
        boxes = Toggle(title, None, partial(self._nav.open, page), opens=True)
        return [*map(self._switch, _PLAYING), boxes]

    def _sound(self) -> list[Toggle]:
        current, outputs = self._settings(), self._plugged_in.outputs
        return [
            self._cycle(
                "sound_device",
                list(outputs),
                name=outputs.get(current.sound_device, current.sound_device),
            ),
            self._cycle("volume", range(10, 101, 10), level=current.volume // 10),
            self._cycle("speech_speed", (130, 160, 190)),
            self._switch("natural_voice"),
        ]

    def _screen(self) -> list[Toggle]:
        def line_up() -> None:
            here = partial(self._nav.back_to, self._nav.bookmark())
            orient(self._nav, self._settings, self._send.settings, here)

        return [
            self._cycle("screen_turns", range(4)),
            Toggle(Message("turn-the-touch"), None, line_up),
            self._cycle("dim_minutes", (2, 5, 15, 30, 0)),
        ]

    def _for_the_builder(self) -> list[Toggle]:
        current, ports = self._settings(), self._plugged_in.ports
        port, lamp = current.serial_port, "none" if current.lamp_pin is None else current.lamp_pin
        return [
            Toggle(
                Message("setting-button_pin", value=current.button_pin),
                None,
                partial(self._pick_pin, "button_pin"),
            ),
            Toggle(
                Message("setting-lamp_pin", value=lamp), None, partial(self._pick_pin, "lamp_pin")
            ),
            self._cycle(
                "serial_port",
                ("auto", "off", *ports),
                name=PurePath(port).name[:36] if port in ports else port,
            ),
            self._cycle("touch_driver", ("sdl", "mtdev")),
        ]

    def _pick_pin(self, key: str) -> None:
        current, is_lamp = self._settings(), key == "lamp_pin"
        taken = current.button_pin if is_lamp else current.lamp_pin
        pins: list[int | None] = [pin for pin in _PINS if pin != taken]

        def pick(pin: int | None) -> None:
            self._send.settings(**{key: pin})
            self._nav.back()

        title = Message("which-pin", lamp=is_lamp)
        self._nav.open(
            _PinPage(title, [*pins, None] if is_lamp else pins, getattr(current, key), pick)
        )
