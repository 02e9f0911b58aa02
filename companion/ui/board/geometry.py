"""Where everything on a board lies in a square box. Plain arithmetic, with no Kivy."""

import math
from typing import NamedTuple

from companion.rules.board import HOME, START, Board, Place, Spot, spot_of
from companion.rules.edition import Colour
from companion.rules.position import Pawn, Pawns
from companion.ui.kit.layout import Box, Point

# The way each side runs, clockwise from the top left corner.
_DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Circle(NamedTuple):
    centre: Point
    radius: float


def offset(point: Point, direction: Point, distance: float) -> Point:
    return point[0] + direction[0] * distance, point[1] + direction[1] * distance


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def arch(start: Point, end: Point, towards: Point, share: float) -> Point:
    """A point on a curve from `start` to `end` that bows towards a third point."""
    bow = between(between(start, end, 0.5), towards, 0.45)
    return between(between(start, bow, share), between(bow, end, share), share)


class Geometry:
    def __init__(self, board: Board, box: Box) -> None:
        self.board = board
        self.box = box
        inner = box.inset(box.w * 0.008)
        self.cell = inner.w / (max(side.squares for side in board.edition.sides) + 1)
        self.pawn_radius = min(self.cell * 0.49, inner.w * 0.04)
        self.centres: dict[Spot, Point] = {}
        self.along: dict[Colour, Point] = {}
        self.inward: dict[Colour, Point] = {}
        self.safety_cell: dict[Colour, float] = {}
        self.token_row: dict[Colour, Point] = {}
        self.pen_radius = inner.w * 0.0875
        self.hub = Circle(box.centre, inner.w * 0.2)

        track = inner.inset(self.cell / 2)
        corners = [track.at(0, 0), track.at(1, 0), track.at(1, 1), track.at(0, 1)]
        for index, side in enumerate(board.edition.sides):
            colour = side.colour
            self.along[colour] = _DIRECTIONS[index]
            self.inward[colour] = _DIRECTIONS[(index + 1) % 4]
            for step in range(side.squares):
                centre = offset(corners[index], self.along[colour], track.w * step / side.squares)
                self.centres[Spot(board.corner[colour] + step)] = centre
            self._place_inside(colour, side.safety_length, inner.w)

    def _place_inside(self, colour: Colour, safety_length: int, width: float) -> None:
        inward, edge = self.inward[colour], self.cell / 2
        entry = self.centres[Spot(self.board.safety_entry[colour])]
        size = self.safety_cell[colour] = min(self.cell, width * 5 / 16 / safety_length)
        for step in range(safety_length):
            depth = edge + size * (step + 0.5)
            self.centres[Spot(f"safe{step + 1}", colour)] = offset(entry, inward, depth)
        depth = edge + size * safety_length + self.pen_radius * 0.95
        self.centres[Spot(HOME, colour)] = offset(entry, inward, depth)
        exit_square = self.centres[Spot(self.board.exit[colour])]
        start = offset(exit_square, inward, edge + self.pen_radius * 1.02)
        self.centres[Spot(START, colour)] = start
        self.token_row[colour] = offset(start, inward, self.pen_radius * 1.36)

    def centre(self, colour: Colour, place: Place) -> Point:
        return self.centres[spot_of(colour, place)]

    def seat(self, pawn: Pawn, place: Place) -> Circle:
        """Where a pawn is drawn. In Start and Home each has a seat of its own."""
        centre = self.centre(pawn.colour, place)
        if place not in (START, HOME):
            return Circle(centre, self.pawn_radius)
        count = self.board.edition.pawns
        columns = min(count, 2 if count <= 4 else 3)
        rows = math.ceil(count / columns)
        radius = self.pen_radius * (0.35 if count <= 2 else 0.27 if count <= 4 else 0.23)
        row, column = divmod(pawn.number, columns)
        across = (column - (min(count - row * columns, columns) - 1) / 2) * radius * 2.12
        down = (row - (rows - 1) / 2) * radius * 2.06 + self.pen_radius * 0.2
        return Circle((centre[0] + across, centre[1] + down), radius)

    def spot_at(self, point: Point) -> Spot | None:
        """The place under a finger, or None in the open middle of the board."""

        def gap(spot: Spot) -> float:
            size = self.pen_radius if spot.place in (START, HOME) else self.cell / 2
            return math.dist(point, self.centres[spot]) - size

        nearest = min(self.centres, key=gap)
        return nearest if gap(nearest) < self.box.w / 20 else None

    def pawn_near(self, point: Point, pawns: Pawns, favoured: Colour, reach: float) -> Pawn | None:
        """The pawn that a finger means: one it is on, or else the nearest, `favoured` first."""
        spot = self.spot_at(point)
        found = []
        for colour, places in pawns.items():
            for number, place in enumerate(places):
                distance = math.dist(point, self.seat(Pawn(colour, number), place).centre)
                beside = spot != spot_of(colour, place)
                if not beside or distance <= reach:
                    found.append((beside, colour != favoured, distance, Pawn(colour, number)))
        return min(found)[-1] if found else None
