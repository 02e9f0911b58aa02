"""What the main loop does between frames.

Kivy sleeps through a touch, reads it, and sleeps again before acting on it. These naps end as soon
as there is something to do.
"""

import ctypes
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from kivy.clock import Clock

_FRAME_SECONDS = 1 / 60
# On a bare console SDL cannot wait for input, so it has to be asked.
_LOOK_SECONDS = 0.006
# Another thread may set a timer during a nap.
_LONGEST_SECONDS = 0.1
# From SDL_QUIT to just before SDL_POLLSENTINEL, which is SDL's note to itself.
_ANY_EVENT = (0x100, 0x7EFF)

# Not an Event, whose lock a signal handler could find held by its own thread.
_alarms: SimpleQueue[None] = SimpleQueue()


def wake() -> None:
    """From any thread."""
    if _alarms.empty():
        _alarms.put(None)


def nap(until: float, sdl: ctypes.CDLL) -> None:
    while (left := until - time.monotonic()) > 0:
        sdl.SDL_PumpEvents()
        if sdl.SDL_HasEvents(*_ANY_EVENT):
            return
        with suppress(Empty):
            _alarms.get(timeout=min(left, _LOOK_SECONDS))
            return


def replace_kivys_sleep(window: Any, sdl: ctypes.CDLL) -> None:
    read_events, frame_began = window.mainloop, time.monotonic()

    def nap_and_read_events() -> None:
        nonlocal frame_began
        next_timer = Clock.get_min_timeout() - Clock.time()
        rest = 0 if window.canvas.needs_redraw else min(next_timer, _LONGEST_SECONDS)
        nap(max(frame_began + _FRAME_SECONDS, time.monotonic() + rest), sdl)
        frame_began = time.monotonic()
        read_events()

    Clock._max_fps = 0
    window.mainloop = nap_and_read_events
