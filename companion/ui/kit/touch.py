"""Follows fingers on the glass, so that a resting hand neither blocks a touch nor counts as one."""

from typing import Any, ClassVar

from kivy.uix.widget import Widget

from companion.ui.kit.layout import VIEW, Box, Point


def landing(touch: Any) -> Point:
    """Where a finger came down. After a slow frame, Kivy's `pos` is already where it went next."""
    return VIEW.touched(touch.opos)


class Touchable(Widget):
    """A widget that acts when a finger lifts. Any others that are down then were only resting."""

    box: Box
    # Kivy's own grab is weak, and a page may be rebuilt under a finger.
    _fingers: ClassVar[dict[Any, "Touchable"]] = {}

    def pressed(self, finger: Any) -> bool:
        """A finger has come down here. Say whether to follow it."""
        return True

    def moved(self, finger: Any, to: Point) -> None:
        """It has slid."""

    def released(self) -> None:
        """It has lifted, or no longer counts."""

    def lifted(self, finger: Any, at: Point) -> None:
        """It has lifted, and counts."""

    def on_touch_down(self, touch: Any) -> bool:
        if not self.box.contains(landing(touch)):
            return False
        if self.pressed(touch):
            touch.grab(self)
            self._fingers[touch] = self
        return True

    def on_touch_move(self, touch: Any) -> bool:
        if touch.grab_current is not self or touch not in self._fingers:
            return False
        self.moved(touch, VIEW.touched(touch.pos))
        return True

    def on_touch_up(self, touch: Any) -> bool:
        if touch.grab_current is not self:
            return False
        touch.ungrab(self)
        if touch in self._fingers:
            touched = list(self._fingers.values())
            self._fingers.clear()
            for widget in touched:
                widget.released()
            self.lifted(touch, VIEW.touched(touch.pos))
        return True
