"""Gets each touch from the panel to Kivy, exactly once.

This leans on Kivy's internals, which is why the appliance pins Kivy's version.
"""

import itertools
import os
import sys
from pathlib import Path
from typing import Any

from kivy.clock import Clock
from kivy.config import Config

from hardware import probes

_LOOK_SECONDS = 2.0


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
    from kivy.input.motionevent import MotionEvent

    # Kivy would forget where a finger landed if it moves within the frame, as it does on a Pi.
    MotionEvent.sync_with_dispatch = property(lambda _touch: False, lambda _touch, _wish: None)
    if driver == "mtdev":
        Clock.schedule_interval(_Panels(), _LOOK_SECONDS)
    elif sys.platform == "linux" and not isinstance(window._win, _WithFingers):
        window._win = _WithFingers(window._win)


def is_finger(touch: Any) -> bool:
    return bool(touch.device != "mouse")


class _WithFingers:
    """SDL's window, with its finger events passed on. On Linux, Kivy drops them."""

    def __init__(self, sdl_window: Any) -> None:
        from kivy.core.window.window_sdl2 import SDL2MotionEventProvider

        self._sdl_window, self._provider = sdl_window, SDL2MotionEventProvider
        # Panels reuse their numbers, so a finger that never lifted would be taken for the next.
        self._landings: dict[int, int] = {}
        self._serials = itertools.count(1)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._sdl_window, name)

    def poll(self) -> Any:
        event = self._sdl_window.poll()
        if event and event[0].startswith("finger"):
            self._pass_on(*event)
        return event

    def _pass_on(self, action: str, number: int, *details: float) -> None:
        if action == "fingerdown":
            self._landings[number] = next(self._serials)
        if serial := self._landings.get(number):
            self._provider.q.appendleft((action, serial, *details))
        if action == "fingerup":
            self._landings.pop(number, None)


class _Panels:
    """Reads each multitouch panel directly. Kivy's own search runs only once, at the start."""

    def __init__(self) -> None:
        self._opened: set[Path] = set()

    def __call__(self, _elapsed: float) -> None:
        from kivy.base import EventLoop
        from kivy.input.factory import MotionEventFactory

        reader = MotionEventFactory.get("mtdev") or MotionEventFactory.get("hidinput")
        for device in probes.touchscreens(Path("/")):
            # Kivy's reader gives up on one that udev has not granted yet, and follows a replug.
            if device not in self._opened and os.access(device, os.R_OK):
                self._opened.add(device)
                provider = reader(device.name, str(device))
                EventLoop.add_input_provider(provider)
                provider.start()
