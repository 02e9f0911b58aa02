"""Kivy's window, clock and main loop."""

import ctypes
import time
from collections.abc import Callable
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from kivy.base import EventLoop, ExceptionManager, runTouchApp, stopTouchApp
from kivy.clock import Clock
from kivy.config import Config
from kivy.graphics.opengl import GL_RENDERER, glGetString

from companion.table.timing import Timer
from companion.ui import touch_drivers
from hardware.display import ConsoleSwitches

DEFAULT_SIZE = (800, 480)


class _KivyTimer:
    """Kivy counts a delay from the start of the frame, so on its own it can fire early."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._due = 0.0
        self._callback: Callable[[], None] | None = callback

    def start(self, seconds: float) -> None:
        self._due = time.monotonic() + seconds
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
        timer = _KivyTimer(callback)
        timer.start(seconds)
        return timer

    def call_after_frame(self, seconds: float, callback: Callable[[], None]) -> Timer:
        timer, window = _KivyTimer(callback), EventLoop.window

        def flipping(_window: Any) -> None:
            window.unbind_uid("on_flip", binding)
            Clock.schedule_once(lambda _elapsed: caught_up())

        def caught_up() -> None:
            # What was touched during the frame was aimed at the one before, so it goes first.
            EventLoop.dispatch_input()
            timer.start(seconds)

        binding = window.fbind("on_flip", flipping)
        window.canvas.ask_update()
        return timer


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
    touch_drivers.configure(touch_driver)

    EventLoop.ensure_window()
    window = EventLoop.window
    touch_drivers.connect(touch_driver, window)
    window.set_title("Sorry Companion")
    return window


def renderer() -> str:
    """OpenGL's name for what draws, such as "V3D 7.1" or "llvmpipe"."""
    return str(glGetString(GL_RENDERER).decode())


def video_driver() -> str:
    """SDL's name for what it draws on: "KMSDRM", "x11", or "offscreen" if it found no display."""
    # Importing this makes the window, which has to be configured first.
    from kivy.core.window import _window_sdl2

    current = ctypes.CDLL(_window_sdl2.__file__).SDL_GetCurrentVideoDriver
    current.restype = ctypes.c_char_p
    return str(current().decode())


def catch_errors(catch: Callable[[Exception], None]) -> None:
    """Any that would end the main loop."""

    def handle_exception(error: BaseException) -> int:
        if not isinstance(error, Exception):
            return int(ExceptionManager.RAISE)
        catch(error)
        return int(ExceptionManager.PASS)

    ExceptionManager.add_handler(SimpleNamespace(handle_exception=handle_exception))


def run_main_loop() -> None:
    if video_driver() == "KMSDRM":
        _draw_first_frame_twice(EventLoop.window)
        with suppress(OSError):
            _redraw_after_switches(EventLoop.window, ConsoleSwitches())
    runTouchApp()


def _draw_first_frame_twice(window: Any) -> None:
    """SDL remakes its surface inside the first flip, and shows black in place of what was drawn.

    The splash stays until that flip, so the slow first drawing goes before it.
    """

    def flipping(_window: Any) -> None:
        window.unbind_uid("on_flip", binding)
        window.flip()
        window.dispatch("on_draw")

    binding = window.fbind("on_flip", flipping)


def _redraw_after_switches(window: Any, switches: ConsoleSwitches) -> None:
    """SDL takes the display back without a word, and leaves it black until the next frame."""
    frames_owed = 0

    def look(_elapsed: float) -> None:
        nonlocal frames_owed
        if switches.happened():
            frames_owed = 3  # the first can be early, and the second lost
        if frames_owed:
            frames_owed -= 1
            window.canvas.ask_update()

    Clock.schedule_interval(look, 1)


def stop_main_loop() -> None:
    stopTouchApp()
