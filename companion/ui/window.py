"""Kivy's window, clock and main loop."""

import time
from collections.abc import Callable
from typing import Any

from kivy.config import Config

from companion.table.timing import Timer

DEFAULT_SIZE = (800, 480)


class KivyClock:
    def __init__(self) -> None:
        from kivy.clock import Clock

        self._clock = Clock

    def now(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> Timer:
        timer: Timer = self._clock.schedule_once(lambda _elapsed: callback(), seconds)
        return timer


def open_window(size: tuple[int, int] | None, *, fullscreen: bool = False) -> Any:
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
