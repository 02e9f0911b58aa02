"""Kivy's window, clock and main loop."""

import time
from collections.abc import Callable
from typing import Any

from kivy.clock import Clock
from kivy.config import Config

from companion.table.timing import Timer

DEFAULT_SIZE = (800, 480)


class _KivyTimer:
    """Kivy counts a delay from the start of the frame, so on its own it can fire early."""

    def __init__(self, seconds: float, callback: Callable[[], None]) -> None:
        self._due = time.monotonic() + seconds
        self._callback: Callable[[], None] | None = callback
        self._schedule(seconds)

    def cancel(self) -> None:
        self._callback = None

    def _schedule(self, seconds: float) -> None:
        # Kivy holds a method weakly, and a lambda strongly. To it, -1 is "within this frame".
        Clock.schedule_once(lambda _elapsed: self._fire(), seconds or -1)

    def _fire(self) -> None:
        if self._callback is None:
            return
        if (left := self._due - time.monotonic()) > 0:
            self._schedule(left)
        else:
            self._callback()


class KivyClock:
    def now(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        return _KivyTimer(seconds, callback)


def open_window(size: tuple[int, int] | None, fullscreen: bool, touch_driver: str) -> Any:
    """Kivy reads its configuration once, as the window is made, so this comes before any widget."""
    width, height = size or DEFAULT_SIZE
    Config.set("graphics", "width", str(width))
    Config.set("graphics", "height", str(height))
    Config.set("graphics", "fullscreen", "auto" if fullscreen else "0")
    Config.set("graphics", "show_cursor", "0" if fullscreen else "1")
    Config.set("graphics", "multisamples", "0")
    # Page flips that do not wait for the display garble the official one.
    Config.set("graphics", "vsync", "1")
    Config.set("kivy", "exit_on_escape", "0")
    # With Kivy's default providers, a Pi reports each tap twice.
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    if touch_driver == "mtdev":
        Config.set("input", "%(name)s", "probesysfs,provider=mtdev")
    else:
        Config.set("input", "mouse", "mouse,disable_multitouch")

    from kivy.base import EventLoop

    EventLoop.ensure_window()
    EventLoop.window.set_title("Sorry Companion")
    return EventLoop.window


def run_main_loop() -> None:
    from kivy.base import runTouchApp

    runTouchApp()


def stop_main_loop() -> None:
    from kivy.base import stopTouchApp

    stopTouchApp()
