"""Who sits at a game, and how they like to play."""

from collections.abc import Collection
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from companion.editions.model import Colour
from companion.rules.lengths import Length

Level = Literal["gentle", "random", "easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
# How much is said on a player's turn, from most to least.
Talk = Literal["teach", "brief", "moments"]
TALKS: tuple[Talk, ...] = get_args(Talk)


class Seat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    colour: Colour
    name: str = ""
    character: str = ""
    # "Count it yourself": no moves are shown, and even a pass is the player's to call.
    counts_alone: bool = False
    # How well the computer plays this seat; None for a person.
    level: Level | None = None
    # Whose wins and points these are. An unnamed player keeps their id through a series.
    person_id: str = ""
    talk: Talk = "teach"
    # Quick mode for this player's moves, whatever the setting.
    quick: bool = False
    # They begin each game with a head start.
    helped: bool = False
    # The ideas that have been explained to them, once for each telling.
    told: tuple[str, ...] = ()
    # How many of those, at the end, are from this game's log, and so follow Undo.
    told_here: int = 0
    # The number of the first entry in the log that they heard at their level of talk.
    listening_from: int = 0

    @property
    def is_learning(self) -> bool:
        return self.talk == "teach" and not self.level

    @property
    def holder(self) -> tuple[str, bool]:
        """It changes when the seat changes hands, to another person or to or from the robot."""
        return self.person_id, bool(self.level)

    @property
    def told_earlier(self) -> tuple[str, ...]:
        """What they had been told before they sat down."""
        return self.told[: len(self.told) - self.told_here]


class Setup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    seats: tuple[Seat, ...]
    first: Colour
    real_cards: bool = False
    real_tokens: bool = False
    # The address of the edition's file, if it is not in the data folder.
    edition_file: str = ""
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
    # The day that it began, as YYYY-MM-DD. It is empty if the clock could not be trusted.
    played_on: str = ""
    # How many cards have been timed, and how long they took in all.
    timed_cards: int = 0
    timed_seconds: float = 0

    def seat(self, colour: Colour) -> Seat:
        return next(seat for seat in self.seats if seat.colour == colour)

    @property
    def listeners(self) -> tuple[Seat, ...]:
        """The people or, if robots are playing each other, whoever watches for them."""
        return tuple(seat for seat in self.seats if not seat.level) or self.seats

    def talk_for(self, colour: Colour) -> Talk:
        """Anyone may have to move a robot's pawn, so it talks for whoever needs the most."""
        seat = self.seat(colour)
        return (
            min((each.talk for each in self.listeners), key=TALKS.index)
            if seat.level
            else seat.talk
        )

    def knows_the_game(self, colour: Colour) -> bool:
        return self.talk_for(colour) != "teach"

    def is_quick(self, colour: Colour) -> bool:
        seat = self.seat(colour)
        return all(each.quick for each in self.listeners) if seat.level else seat.quick

    def find(self, colour: Colour) -> Seat | None:
        return next((seat for seat in self.seats if seat.colour == colour), None)

    def with_seat(self, seat: Seat) -> "Setup":
        seats = {old.colour: old for old in self.seats} | {seat.colour: seat}
        return replace(self, seats=tuple(seats.values()))

    def only(self, colours: Collection[Colour]) -> "Setup":
        return replace(self, seats=tuple(seat for seat in self.seats if seat.colour in colours))

    def taken_by(self, seat: Seat) -> "Setup":
        """Put that player in their seat. If they hold it already, their ways of playing stay."""
        old = self.find(seat.colour)
        if old and old.person_id == seat.person_id:
            heard = old if old.holder == seat.holder else seat
            seat = replace(
                old,
                name=seat.name,
                level=seat.level,
                told=heard.told,
                told_here=heard.told_here,
                listening_from=heard.listening_from,
            )
        return self.with_seat(seat)


class Seating(Struct, frozen=True, forbid_unknown_fields=True):
    """A change of who has a seat. For a latecomer there was nobody `before`."""

    before: Seat | None
    after: Seat

    def undone(self, setup: Setup) -> Setup:
        """The seats as they were before this change."""
        if self.before:
            return setup.with_seat(self.before)
        return setup.only([each.colour for each in setup.seats if each.colour != self.after.colour])
