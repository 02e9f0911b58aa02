"""Where everything on a board lies in a square box. Plain arithmetic, with no Kivy."""

import math

from companion.editions.model import Colour
from companion.rules.board import HOME, START, Board, Place, Spot, spot_of
from companion.rules.position import Pawn, Pawns
from companion.ui.board.plan import DIRECTIONS, Circle, plan
from companion.ui.kit.layout import Box, Point

# A tap may wobble this far and not become a drag.
WOBBLE = 16
# How far from a pawn a finger may land and still mean it.
_REACH = 36


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def arch(start: Point, end: Point, towards: Point, share: float) -> Point:
    """A point on a curve from `start` to `end` that bows towards a third point."""
    bow = between(between(start, end, 0.5), towards, 0.45)
    return between(between(start, bow, share), between(bow, end, share), share)


class Geometry:
    """`turns` are quarter turns clockwise, to match how the real board lies."""

    def __init__(self, board: Board, box: Box, turns: int = 0) -> None:
        self.board, self.box, self.turns = board, box, turns
        inner, unit = box.inset(box.w * 0.008), plan(board.edition.sides)

        def placed(point: Point) -> Point:
            for _ in range(turns):
                point = 1 - point[1], point[0]
            return inner.at(*point)

        self.cell = unit.cell * inner.w
        self.pawn_radius = min(self.cell * 0.49, inner.w * 0.04)
        self.pen_radius = unit.sides[0].home.radius * inner.w
        self.hub = Circle(box.centre, unit.hub_radius * inner.w)
        self._seats: dict[tuple[Pawn, Place], Circle] = {}
        self.centres: dict[Spot, Point] = {}
        self.along: dict[Colour, Point] = {}
        self.inward: dict[Colour, Point] = {}
        self.safety_cell: dict[Colour, float] = {}
        self.token_row: dict[Colour, Point] = {}
        for index, (colour, side) in enumerate(zip(board.edition.colours, unit.sides, strict=True)):
            self.along[colour] = DIRECTIONS[(index + turns) % 4]
            self.inward[colour] = DIRECTIONS[(index + turns + 1) % 4]
            self.safety_cell[colour] = side.safety[0].radius * 2 * inner.w
            self.token_row[colour] = placed(side.tokens)
            for square, point in enumerate(side.squares, board.corner[colour]):
                self.centres[Spot(square)] = placed(point)
            places = (*board.route[colour][board.size :], START)
            for place, circle in zip(places, (*side.safety, side.home, side.start), strict=True):
                self.centres[Spot(place, colour)] = placed(circle.centre)

    def centre(self, colour: Colour, place: Place) -> Point:
        return self.centres[spot_of(colour, place)]

    def seat(self, pawn: Pawn, place: Place) -> Circle:
        """Where a pawn is drawn. In Start and Home each has a seat of its own."""
        if (pawn, place) not in self._seats:
            self._seats[pawn, place] = self._seat(pawn, place)
        return self._seats[pawn, place]

    def away_from_the_word(self, colour: Colour, place: Place) -> int:
        """1 if a pen's word is above its pawns, and -1 if that is their way out of Start."""
        leaves_upwards = self.inward[colour][1] > 0
        return -1 if place == START and leaves_upwards else 1

    def _seat(self, pawn: Pawn, place: Place) -> Circle:
        centre = self.centre(pawn.colour, place)
        if isinstance(place, int):
            return Circle(centre, self.pawn_radius)
        if place not in (START, HOME):
            return Circle(centre, min(self.pawn_radius, self.safety_cell[pawn.colour] * 0.6))
        count = self.board.edition.pawns
        columns = min(count, 2 if count <= 4 else 3)
        rows = math.ceil(count / columns)
        if count <= 2:
            radius = self.pen_radius * 0.35
        elif count <= 4:
            radius = self.pen_radius * 0.27
        else:
            radius = self.pen_radius * 0.23
        row, column = divmod(pawn.number, columns)
        across = (column - (min(count - row * columns, columns) - 1) / 2) * radius * 2.12
        down = (row - (rows - 1) / 2) * radius * 1.9 + self.pen_radius * 0.2
        down *= self.away_from_the_word(pawn.colour, place)
        return Circle((centre[0] + across, centre[1] + down), radius)

    def spot_at(self, point: Point) -> Spot | None:
        """The place under a finger, or None in the open middle of the board."""

        def gap(spot: Spot) -> float:
            size = self.pen_radius if spot.place in (START, HOME) else self.cell / 2
            return math.dist(point, self.centres[spot]) - size

        nearest = min(self.centres, key=gap)
        return nearest if gap(nearest) < self.box.w / 20 else None

    def square_near(self, point: Point) -> int | None:
        """The nearest square of the track, whatever else is nearer."""
        distance, square = min(
            (math.dist(point, self.centres[Spot(square)]), square)
            for square in range(self.board.size)
        )
        return square if distance < self.box.w / 8 else None

    def pawn_near(self, point: Point, pawns: Pawns, favoured: Colour | None = None) -> Pawn | None:
        """The pawn that a finger means: one it is on, or else the nearest, `favoured` first."""
        spot = self.spot_at(point)
        found = []
        for colour, places in pawns.items():
            for number, place in enumerate(places):
                distance = math.dist(point, self.seat(Pawn(colour, number), place).centre)
                beside = spot != spot_of(colour, place)
                if not beside or distance <= _REACH:
                    found.append((beside, colour != favoured, distance, Pawn(colour, number)))
        return min(found)[-1] if found else None
