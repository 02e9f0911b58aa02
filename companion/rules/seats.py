"""Who sits at a game, and the ways in which it is played."""

from collections.abc import Collection
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from companion.editions.model import Colour
from companion.person import TALKS, Learner, Talk
from companion.rules.lengths import Length

# How well a robot plays.
Level = Literal["gentle", "random", "easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Seat(Learner, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A colour, and the person or robot who plays it.

    A person brings their own settings, so those follow a change of seat through Undo and Redo.
    """

    colour: Colour
    name: str = ""
    character: str = ""
    # None for a person.
    level: Level | None = None
    # Whose wins and points these are. An unnamed player keeps their id through a series.
    person_id: str = ""

    @property
    def is_robot(self) -> bool:
        """Whether the robot is playing it, even for a person who has handed it over."""
        return self.level is not None

    @property
    def is_learning(self) -> bool:
        """Whether it is a person to whom the host explains things."""
        return self.talk == "teach" and not self.is_robot

    @property
    def holder(self) -> tuple[str, bool]:
        """Who has the seat. It changes with the person, and when the robot takes or returns it."""
        return self.person_id, self.is_robot


class Setup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A game's seats as they are now, with the options that were chosen for it."""

    seats: tuple[Seat, ...]
    first: Colour
    real_cards: bool = False
    real_tokens: bool = False
    # Opposite colours are partners.
    teams: bool = False
    power_ups: bool = False
    for_points: bool = False
    # It begins with only the cards and the turn order. `State.tracked` says how it goes on.
    just_deal: bool = False
    # The games that "Play again" has led to share a series, and are its rounds.
    series: str = ""
    round: int = 0
    # Points by person from earlier rounds that are not stored as games of this series.
    carried: dict[str, int] = {}
    length: Length = "full"

    def seat(self, colour: Colour) -> Seat:
        """The seat of a colour that is playing or has left. Raises `KeyError` for any other."""
        for seat in self.seats:
            if seat.colour == colour:
                return seat
        raise KeyError(colour)

    def find(self, colour: Colour) -> Seat | None:
        """The seat of that colour, or None if nobody has had it."""
        return next((seat for seat in self.seats if seat.colour == colour), None)

    @property
    def listeners(self) -> tuple[Seat, ...]:
        """The people or, if robots are playing each other, whoever watches for them."""
        return tuple(seat for seat in self.seats if not seat.is_robot) or self.seats

    def talk_for(self, colour: Colour) -> Talk:
        """How much is said on that colour's turn. For a robot, the most that any listener wants."""
        seat = self.seat(colour)
        if seat.is_robot:
            return min((each.talk for each in self.listeners), key=TALKS.index)
        return seat.talk

    def knows_the_game(self, colour: Colour) -> bool:
        """Whether that colour's turn needs no teaching."""
        return self.talk_for(colour) != "teach"

    def is_quick(self, colour: Colour) -> bool:
        """Whether a press confirms that colour's move. For a robot, if it does for everyone."""
        seat = self.seat(colour)
        if seat.is_robot:
            return all(each.quick for each in self.listeners)
        return seat.quick

    def with_seat(self, seat: Seat) -> "Setup":
        """The same, with that seat in place of its colour's, or else added."""
        seats = {old.colour: old for old in self.seats} | {seat.colour: seat}
        return replace(self, seats=tuple(seats.values()))

    def only(self, colours: Collection[Colour]) -> "Setup":
        """The same, without the seats of any other colour."""
        return replace(self, seats=tuple(seat for seat in self.seats if seat.colour in colours))

    def taken_by(self, seat: Seat) -> "Setup":
        """Put that player in their seat. If they hold it already, their settings stay."""
        old = self.find(seat.colour)
        if not old or old.person_id != seat.person_id:
            return self.with_seat(seat)
        kept = replace(old, name=seat.name, level=seat.level)
        if old.holder != seat.holder:
            kept = kept.taught_as(seat)
        return self.with_seat(kept)


class Seating(Struct, frozen=True, forbid_unknown_fields=True):
    """A change of who has a seat. For a latecomer there was nobody `before`."""

    before: Seat | None
    after: Seat

    def undone(self, setup: Setup) -> Setup:
        """The seats as they were before this change."""
        if self.before:
            return setup.with_seat(self.before)
        return setup.only([each.colour for each in setup.seats if each.colour != self.after.colour])
