"""A touch panel on a bare console: finger events in SDL's own queue, and no mouse."""

import ctypes
import struct

from companion.ui.kit.layout import VIEW

_DOWN, _UP, _MOTION = 0x700, 0x701, 0x702
# SDL_TouchFingerEvent: type, time, device, finger, x, y, dx, dy, pressure, window; then padding.
_FINGER_EVENT = struct.Struct("IIqqfffffI8x")


class Panel:
    def __init__(self, family):
        from kivy.base import EventLoop
        from kivy.core.window import _window_sdl2

        self._family, self._loop = family, EventLoop
        self._sdl = ctypes.CDLL(_window_sdl2.__file__)
        self.frame()

    def down(self, point, finger=0):
        self._send(_DOWN, finger, point)

    def move(self, point, finger=0):
        self._send(_MOTION, finger, point)

    def up(self, point, finger=0):
        self._send(_UP, finger, point)

    def frame(self, then_wait=0):
        """The part of Kivy's loop that reads SDL's queue and hands on what it found."""
        self._loop.window.mainloop()
        self._loop.dispatch_input()
        self._family.wait(then_wait)

    def touch(self, first, *then_through, finger=0, in_one_frame=False):
        path = [first, *then_through]
        steps = [(self.down, first), *((self.move, at) for at in path[1:]), (self.up, path[-1])]
        for step, point in steps:
            step(point, finger)
            if not in_one_frame:
                self.frame()
        self.frame(8)

    def tap(self, *labels, finger=0):
        for label in labels:
            self.touch(self._family.tile(label).box.centre, finger=finger)

    def _send(self, kind, finger, point):
        across, down = point[0] / VIEW.box.w, point[1] / VIEW.box.h
        for _ in range(self._family.app.settings.current.screen_turns):
            across, down = 1 - down, across
        event = _FINGER_EVENT.pack(kind, 0, 1, finger, across, down, 0, 0, 1, 0)
        assert self._sdl.SDL_PushEvent(ctypes.create_string_buffer(event)) == 1
