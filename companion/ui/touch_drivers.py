"""Gets each touch from the panel to Kivy, exactly once.

This leans on Kivy's internals, which is why the appliance pins Kivy's version.
"""

import itertools
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from kivy.clock import Clock
from kivy.config import Config

from hardware import probes
from hardware.touch_panel import TouchPanel

_LOOK_SECONDS = 2.0
_FULL_PRESSURE = 1.0


def configure(driver: str) -> None:
    """Before the window is made."""
    # Kivy's default providers report each tap twice on a Pi.
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    if driver == "sdl":
        Config.set("input", "mouse", "mouse,disable_multitouch")
    # Under X11, SDL would report each finger as the mouse too.
    if sys.platform == "linux":
        os.environ["SDL_TOUCH_MOUSE_EVENTS"] = "0"


def connect(driver: str, window: Any) -> None:
    """After the window is made."""
    # It loads every input provider, which is slow, and which Kivy does as it makes the window.
    from kivy.input.motionevent import MotionEvent

    # Kivy would forget where a finger landed if it moves within the frame, as it does on a Pi.
    MotionEvent.sync_with_dispatch = property(lambda _touch: False, lambda _touch, _wish: None)
    if driver == "mtdev":
        panels = _Panels()
        Clock.schedule_interval(lambda _elapsed: panels.look(), _LOOK_SECONDS)
        Clock.schedule_interval(lambda _elapsed: panels.read(), 0)
    elif sys.platform == "linux" and not isinstance(window._win, _WithFingers):
        window._win = _WithFingers(window._win)


def is_finger(touch: Any) -> bool:
    return bool(touch.device != "mouse")


class _Fingers:
    """Hands finger events to the provider that Kivy has for SDL's."""

    # Panels reuse their numbers, so a finger that never lifted would be taken for the next.
    _serials = itertools.count(1)

    def __init__(self) -> None:
        # Importing this makes the window, which has to be configured first.
        from kivy.core.window.window_sdl2 import SDL2MotionEventProvider

        self._provider = SDL2MotionEventProvider
        self._landings: dict[int, int] = {}

    def pass_on(self, action: str, number: int, *details: float) -> None:
        if action == "fingerdown":
            self._landings[number] = next(self._serials)
        if serial := self._landings.get(number):
            self._provider.q.appendleft((action, serial, *details))
        if action == "fingerup":
            self._landings.pop(number, None)


class _WithFingers:
    """SDL's window, with its finger events passed on. On Linux, Kivy drops them."""

    def __init__(self, sdl_window: Any) -> None:
        self._sdl_window, self._fingers = sdl_window, _Fingers()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sdl_window, name)

    def poll(self) -> Any:
        event = self._sdl_window.poll()
        if event and event[0].startswith("finger"):
            self._fingers.pass_on(*event)
        return event


class _Panels:
    """Reads each multitouch panel directly, including any that is plugged in later."""

    def __init__(self) -> None:
        self._open: dict[Path, tuple[TouchPanel, _Fingers]] = {}

    def look(self) -> None:
        for device in probes.touchscreens(Path("/")).keys() - self._open.keys():
            with suppress(OSError):  # udev may not have granted it yet
                self._open[device] = TouchPanel(device), _Fingers()

    def read(self) -> None:
        for device, (panel, fingers) in list(self._open.items()):
            try:
                for contact in panel.contacts():
                    fingers.pass_on(*contact, _FULL_PRESSURE)
            except OSError:
                panel.close()
                del self._open[device]
