"""An edition's board as look-up tables: where each colour walks, slides and teleports."""

from typing import NamedTuple

from companion.editions.model import Colour, Edition, Face
from companion.rules.cards import cards_under

# A track square's number, "start", "safe1", "safe2" ... or "home".
Place = int | str
START = "start"
HOME = "home"


class Spot(NamedTuple):
    """A place that anyone can point at: off the track, it has an owner."""

    place: Place
    owner: Colour | None = None


def spot_of(colour: Colour, place: Place) -> Spot:
    """The spot for a colour's place. A track square has no owner."""
    return Spot(place) if isinstance(place, int) else Spot(place, colour)


def is_safe(place: Place) -> bool:
    """Whether a place is in a Safety Zone. Start and Home are not."""
    return isinstance(place, str) and place.startswith("safe")


class Board:
    """An edition's squares, slides, portals and cards, as tables to look things up in.

    Track squares are numbered clockwise from the first side's corner. The edition is not checked.
    `to_home`, `forward` and `backward` raise `KeyError` for a place that the board lacks.
    """

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.rules = edition.rules
        self.cards = cards_under(edition.rules)
        # Whether any forward count takes a pawn out of Start.
        self.counts_out = edition.rules.leave_start == "any-forward"
        self.size = sum(side.squares for side in edition.sides)
        self.corner: dict[Colour, int] = {}
        self.exit: dict[Colour, int] = {}
        self.safety_entry: dict[Colour, int] = {}
        # Every place a colour can walk forward through, ending in Home.
        self.route: dict[Colour, tuple[Place, ...]] = {}
        # The squares of each slide and its colour, by its first square.
        self.slides: dict[int, tuple[int, ...]] = {}
        self.slide_colour: dict[int, Colour] = {}
        self.slide_carries: dict[int, tuple[Colour, ...]] = {}
        self.token_spaces: set[int] = set()
        portals: list[int | None] = []

        corner = 0
        for side in edition.sides:
            entry = corner + side.safety_entry
            self.corner[side.colour] = corner
            self.exit[side.colour] = corner + side.start_exit
            self.safety_entry[side.colour] = entry
            self.route[side.colour] = (
                *((entry + step) % self.size for step in range(1, self.size + 1)),
                *(f"safe{step}" for step in range(1, side.safety_length + 1)),
                HOME,
            )
            for slide in side.slides:
                first = corner + slide.start
                self.slides[first] = tuple(range(first, corner + slide.end + 1))
                self.slide_colour[first] = side.colour
                self.slide_carries[first] = edition.carried_by(slide, side.colour)
            self.token_spaces.update(corner + offset for offset in side.token_spaces)
            portals.append(None if side.portal is None else corner + side.portal)
            corner += side.squares

        opposites = portals[2:] + portals[:2]
        self.portals: dict[int, int] = {
            here: there
            for here, there in zip(portals, opposites, strict=True)
            if here is not None and there is not None
        }
        # Each face's cards, or wedges of the spinner.
        self.deck: dict[Face, tuple[Face, ...]] = {
            face: (face,) * count for face, count in sorted(edition.chance.faces.items())
        }
        # Where something may follow from landing, even with nobody there.
        self.landmarks: set[Place] = {HOME, *self.slides, *self.token_spaces}
        self._index = {
            colour: {place: index for index, place in enumerate(route)}
            for colour, route in self.route.items()
        }
        for colour, index in self._index.items():
            index[START] = index[self.exit[colour]] - 1

    def has(self, colour: Colour, place: Place) -> bool:
        """Whether a pawn of that colour could stand on that place."""
        return place in self._index[colour]

    def to_home(self, colour: Colour, place: Place) -> int:
        """The forward steps from `place` to Home; from Start, the exit is the first."""
        return len(self.route[colour]) - 1 - self._index[colour][place]

    def forward(self, colour: Colour, place: Place, count: int) -> tuple[Place, ...]:
        """The places counted going forward: fewer than `count` if Home comes first."""
        index = self._index[colour][place] + 1
        return self.route[colour][index : index + count]

    def backward(self, colour: Colour, place: Place, count: int) -> tuple[Place, ...]:
        """The places counted going back, which pass a Safety Zone without entering it.

        The place must not be Start, which is not checked.
        """
        route, index = self.route[colour], self._index[colour][place]
        if index >= count:
            return route[index - count : index][::-1]
        return tuple(
            route[behind if behind >= 0 else behind % self.size]
            for behind in range(index - 1, index - count - 1, -1)
        )

    def nudged(self, mover: Colour, spot: Spot, way: int) -> Spot:
        """The spot one place on or, with a negative `way`, one back. If there is none, `spot`."""
        colour = spot.owner or mover
        if spot.place == START and way < 0:
            return spot
        walk = self.forward if way > 0 else self.backward
        return next((spot_of(colour, place) for place in walk(colour, spot.place, 1)), spot)

    def slide_for(self, colour: Colour, square: int) -> tuple[int, ...] | None:
        """The slide that carries a pawn of `colour` which ends its count on `square`.

        It is given as its squares, in order. None if no such slide begins there.
        """
        return self.slides[square] if colour in self.slide_carries.get(square, ()) else None

    def shows_colours(self, first: int) -> bool:
        """Whether the slide that begins there has colours of its own.

        Raises `KeyError` if no slide begins there.
        """
        side = self.edition.side(self.slide_colour[first])
        offset = first - self.corner[side.colour]
        return any(slide.colours for slide in side.slides if slide.start == offset)

    def side_of(self, square: int) -> Colour:
        """The colour of the side that a track square is on. A side begins at its corner."""
        return next(colour for colour, corner in reversed(self.corner.items()) if corner <= square)
