"""Fits any board's Safety Zones, Starts, Homes and hub into a unit square without overlaps."""

import math
from functools import lru_cache
from typing import NamedTuple

from companion.editions.model import Side
from companion.ui.kit.layout import Point

# The way each side runs, clockwise from the top left corner.
DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_CENTRE = (0.5, 0.5)
_SCALES = (1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.42)


class Circle(NamedTuple):
    centre: Point
    radius: float

    def gap(self, other: "Circle") -> float:
        return math.dist(self.centre, other.centre) - self.radius - other.radius


class SidePlan(NamedTuple):
    squares: list[Point]
    safety: list[Circle]
    home: Circle
    start: Circle
    tokens: Point


class Plan(NamedTuple):
    cell: float
    sides: list[SidePlan]
    hub_radius: float
    # How deeply things still overlap, when no scale leaves room for everything.
    crowding: float


def offset(point: Point, direction: Point, distance: float) -> Point:
    return point[0] + direction[0] * distance, point[1] + direction[1] * distance


@lru_cache(maxsize=16)
def plan(sides: tuple[Side, ...]) -> Plan:
    """Everything as large as it can be: the inside shrinks only if it must."""
    tried = []
    for scale in _SCALES:
        tried.append(_at_scale(sides, scale))
        if not tried[-1].crowding:
            break
    return min(tried, key=lambda each: round(each.crowding, 3))


def _at_scale(sides: tuple[Side, ...], scale: float) -> Plan:
    cell = 1 / (max(side.squares for side in sides) + 1)
    near, far, pen = cell / 2, 1 - cell / 2, 0.0875 * scale
    corners = ((near, near), (far, near), (far, far), (near, far))
    tracks, lanes = [], []
    for index, side in enumerate(sides):
        along, inward = DIRECTIONS[index], DIRECTIONS[(index + 1) % 4]
        track = [
            offset(corners[index], along, (far - near) * at / side.squares)
            for at in range(side.squares)
        ]
        size = min(cell, scale * 5 / 16 / side.safety_length)
        entry = offset(track[side.safety_entry], inward, near)
        lane = [
            Circle(offset(entry, inward, size * (at + 0.5)), size / 2)
            for at in range(side.safety_length)
        ]
        home = offset(entry, inward, size * side.safety_length + pen * 0.95)
        # A Home beside the track leans in, so as not to cover it.
        x, y = (min(max(value, cell + pen), 1 - cell - pen) for value in home)
        tracks.append(track)
        lanes.append([*lane, Circle((x, y), pen)])

    placed = [Circle(_CENTRE, 0.14)]
    crowding = 0.0
    for lane in lanes:
        crowding += sum(_overlap(circle, placed, cell) for circle in lane)
        placed += lane
    starts = []
    for index, side in enumerate(sides):
        inward = DIRECTIONS[(index + 1) % 4]
        wanted = offset(tracks[index][side.start_exit], inward, near + pen * 1.02)
        options = [
            Circle(
                offset(offset(wanted, DIRECTIONS[index], pen * across / 4), inward, pen * depth),
                pen,
            )
            for depth in (0, 1, 2)
            for across in sorted(range(-6, 7), key=abs)
        ]
        starts.append(_roomiest(options, placed, cell))
        crowding += _overlap(starts[-1], placed, cell)
        placed.append(starts[-1])
    tokens = [_token_row(index, start, placed, cell) for index, start in enumerate(starts)]
    hub = min(Circle(_CENTRE, 0).gap(circle) for circle in placed[1:]) - 0.005
    side_plans = [
        SidePlan(track, lane[:-1], lane[-1], start, row)
        for track, lane, start, row in zip(tracks, lanes, starts, tokens, strict=True)
    ]
    return Plan(cell, side_plans, min(max(hub, 0.13), 0.2), crowding)


def _overlap(circle: Circle, others: list[Circle], cell: float) -> float:
    """How far `circle` runs into the others, or onto the track."""
    to_track = min(min(value, 1 - value) for value in circle.centre) - cell - circle.radius
    return sum(-gap for gap in (to_track, *map(circle.gap, others)) if gap < -0.004)


def _roomiest(options: list[Circle], placed: list[Circle], cell: float) -> Circle:
    """The first that is clear, or else the one that overlaps least."""
    clear = next((option for option in options if not _overlap(option, placed, cell)), None)
    return clear or min(options, key=lambda option: _overlap(option, placed, cell))


def _token_row(index: int, start: Circle, placed: list[Circle], cell: float) -> Point:
    along, inward = DIRECTIONS[index], DIRECTIONS[(index + 1) % 4]
    pen = start.radius
    spots = [(0.2, 1.36), (0.9, 1.36), (-0.9, 1.36), (1.95, -0.5), (-1.95, -0.5), (1.95, 0.5)]
    rows = [offset(offset(start.centre, along, pen * x), inward, pen * y) for x, y in spots]

    def coins(row: Point) -> list[Circle]:
        return [Circle(offset(row, along, pen * 0.58 * at), pen * 0.27) for at in (-1, 0, 1)]

    best = min(rows, key=lambda row: sum(_overlap(coin, placed, cell) for coin in coins(row)))
    placed += coins(best)
    return best
