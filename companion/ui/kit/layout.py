"""Rectangles to lay out with, in units, with y running down the screen."""

from typing import NamedTuple

Point = tuple[float, float]
_SMALLEST_SCALE = 0.25


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def side(self) -> float:
        return min(self.w, self.h)

    @property
    def is_wide(self) -> bool:
        return self.w >= self.h

    def square(self) -> "Box":
        return Box.around(self.centre, self.side)

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def shifted(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def scaled(self, scale: float, origin: Point, to: Point) -> "Box":
        """Grown about `origin`, which then moves `to` another point."""
        x, y = to[0] + (self.x - origin[0]) * scale, to[1] + (self.y - origin[1]) * scale
        return Box(x, y, self.w * scale, self.h * scale)

    def overlaps(self, other: "Box") -> bool:
        across = min(self.right, other.right) - max(self.x, other.x)
        return across > 0.5 and min(self.bottom, other.bottom) - max(self.y, other.y) > 0.5

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The strip that is cut off, and the rest. So for the other three edges."""
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(y=self.bottom - h, h=h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(x=self.right - w, w=w), self._replace(w=self.w - w - gap)

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        w, h = (self.w + gap) / columns - gap, (self.h + gap) / rows - gap
        return [
            Box(self.x + column * (w + gap), self.y + row * (h + gap), w, h)
            for row in range(rows)
            for column in range(columns)
        ]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        return self.grid(1, count, gap)

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        return self.grid(count, 1, gap)


def corrected(shares: Point, turns: int, mirrored: bool, screen_turns: int) -> Point:
    """Where a touch really was, as shares of the picture, on a panel that is turned or mirrored."""
    across, down = shares
    if mirrored:  # left to right on the glass, however the picture lies on it
        across, down = (across, 1 - down) if screen_turns % 2 else (1 - across, down)
    for _ in range(turns):
        across, down = 1 - down, across
    return across, down


class Viewport:
    """Maps units to the window's pixels. Any window is at least 800x480 units, or 480x800."""

    def __init__(self) -> None:
        self.resize(800, 480)
        self.correct_touches(0, False, 0)

    def correct_touches(self, turns: int, mirrored: bool, screen_turns: int) -> None:
        self._correction = turns, mirrored, screen_turns

    def resize(self, width: float, height: float, banner: float = 0) -> None:
        """Fit the page below a `banner` that many units high.

        A window that is too small to use shows only a corner of the page.
        """
        across, down = (800, 480) if width >= height else (480, 800)
        self.scale = max(min(width / across, height / (down + banner)), _SMALLEST_SCALE)
        self.box = Box(
            0, 0, max(width / self.scale, across), max(height / self.scale - banner, down)
        )
        self.whole = Box(0, -banner, self.box.w, self.box.h + banner)

    def pixels(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def to_window(self, point: Point) -> Point:
        return point[0] * self.scale, (self.box.h - point[1]) * self.scale

    def shares(self, position: Point) -> Point:
        """A position in the window, as shares of its width and of its height from the top."""
        return position[0] / self.scale / self.whole.w, 1 - position[1] / self.scale / self.whole.h

    def touched(self, position: Point) -> Point:
        """The point under a finger that Kivy reports at `position`."""
        return self.whole.at(*corrected(self.shares(position), *self._correction))

    def rectangle(self, box: Box) -> tuple[tuple[int, int], tuple[int, int]]:
        """Kivy's position and size for `box`, on whole pixels."""
        left, bottom = map(round, self.to_window((box.x, box.bottom)))
        right, top = map(round, self.to_window((box.right, box.y)))
        return (left, bottom), (right - left, top - bottom)


# A process has one window.
VIEW = Viewport()
