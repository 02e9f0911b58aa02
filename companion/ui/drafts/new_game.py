"""A game being set up, before there is anything to save."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN
from companion.editions.model import Colour, Edition
from companion.language.message import Message
from companion.person import ABILITIES
from companion.rules.game import Game
from companion.rules.points import suits_points
from companion.rules.seats import Level, Seat, Setup
from companion.rules.standings import standings
from companion.store.config.settings import Settings
from companion.store.config.typed_values import folded
from companion.store.games.records import Person
from companion.store.habits import usual_colour
from companion.store.people import People, seat_of

# The levels that the screen offers.
ROBOTS: tuple[Level, ...] = ("gentle", "normal", "expert")
# As many of the most recent people as might still sit down.
_NEAR = 4
_USUAL_WAYS = Setup((), "red", power_ups=True)
KNOWS_THE_GAME, IS_LEARNING = ABILITIES["knows"], ABILITIES["learning"]


def needs_board_check(edition: Edition, settings: Settings) -> bool:
    """A family is asked once about each built-in board that is only assumed."""
    is_a_guess = edition.board_is_assumed and edition.name in BUILT_IN
    return is_a_guess and edition.name not in settings.boards_offered


def character_of(edition: Edition, colour: Colour, pairing: dict[Colour, str]) -> str:
    """The pairing may have been typed into the settings."""
    wanted = folded(edition.side(colour).character or pairing.get(colour, ""))
    return next((each for each in edition.characters if folded(each) == wanted), "")


@dataclass
class NewGame:
    edition: Edition
    # The ways of playing that have been asked for. `setup` leaves out those that do not apply.
    ways: Setup = _USUAL_WAYS
    # In the order in which they joined.
    seats: dict[Colour, Seat] = field(default_factory=dict)
    characters: dict[Colour, str] = field(default_factory=dict)
    first: Colour | None = None
    # The seats of newcomers whose settings have been chosen by hand.
    settled: set[Colour] = field(default_factory=set)
    # As `Notes.edition_file`.
    edition_file: str = ""

    @classmethod
    def like(cls, last: Game | None, edition: Edition) -> "NewGame":
        """The same pieces as last time, with nobody at the table."""
        draft = cls(edition)
        if last:
            used = last.setup
            draft.ways = replace(
                draft.ways,
                real_cards=used.real_cards,
                real_tokens=used.real_tokens,
                for_points=used.for_points,
            )
        return draft

    @classmethod
    def rematch(cls, game: Game) -> "NewGame":
        """Those who are still at the table, with whoever came last to begin."""
        *_, last = standings(game.board, game.state)
        seats = {colour: game.setup.seat(colour) for colour in game.state.pawns}
        for colour, seat in seats.items():
            if seat.is_robot:  # a seat that was handed over is no longer that person's
                seats[colour] = Seat(colour, character=seat.character, level=seat.level)
        ways = replace(game.setup, just_deal=not game.state.tracked)
        characters = {colour: seat.character for colour, seat in seats.items()}
        return cls(
            game.edition, ways, seats, characters, last, edition_file=game.notes.edition_file
        )

    @property
    def is_playable(self) -> bool:
        return len(self.seats) >= 2

    @property
    def is_full(self) -> bool:
        return len(self.seats) == len(self.edition.colours)

    @property
    def needs_pairing(self) -> bool:
        paired = {self.seat(colour).character for colour in self.edition.colours}
        return not paired >= set(self.edition.characters)

    @property
    def people(self) -> list[Seat]:
        return [self.seat(colour) for colour, seat in self.seats.items() if not seat.is_robot]

    @property
    def strangers(self) -> list[Colour]:
        """The players of whom it is not yet known whether they can play."""
        new = (seat.colour for seat in self.people if not seat.person_id)
        return [colour for colour in new if colour not in self.settled]

    def seat(self, colour: Colour) -> Seat:
        """An empty one, if nobody has that colour."""
        character = character_of(self.edition, colour, self.characters)
        return replace(self.seats.get(colour) or Seat(colour), character=character)

    def colour_of(self, name: str, person_id: str = "") -> Colour | None:
        """Where someone is sitting, if they are."""
        theirs = (seat for seat in self.people if (seat.name, seat.person_id) == (name, person_id))
        return next((seat.colour for seat in theirs), None)

    def put(self, seat: Seat) -> None:
        self.seats[seat.colour] = seat

    def change(self, colour: Colour, settings: dict[str, object]) -> None:
        self.put(replace(self.seats[colour], **settings))

    def leave(self, colour: Colour) -> None:
        del self.seats[colour]
        self.settled.discard(colour)

    def move(self, colour: Colour, to: Colour) -> None:
        """Whoever has the other colour gets this one."""
        swap = {colour: to, to: colour}
        moved = (replace(seat, colour=swap.get(old, old)) for old, seat in self.seats.items())
        self.seats = {seat.colour: seat for seat in moved}
        self.settled = {swap.get(each, each) for each in self.settled}

    def welcome(self, name: str, person: Person | None, people: People) -> Colour:
        """Seat someone in their usual colour, or else in the free one that is least missed."""
        free = [colour for colour in self.edition.colours if colour not in self.seats]
        usual = usual_colour(people, person.id) if person else None
        if usual not in free:
            spoken_for = {usual_colour(people, id) for id in list(people.tallies)[:_NEAR]}
            usual = min(free, key=lambda colour: colour in spoken_for)
        assert usual is not None
        self.put(seat_of(person, Seat(usual)) if person else Seat(usual, name))
        self.recognise(people)
        return usual

    def recognise(self, people: People) -> None:
        """Give each remembered player their own name and settings, and a newcomer an animal."""
        for seat in self.people:
            taken = {people.resolve(other.person_id) for other in self.people}
            called = min(people.called(seat.name), key=lambda each: each.id in taken, default=None)
            if person := people.find(seat.person_id) or called:
                self.put(seat_of(person, seat))
        for seat in self.people:
            self.put(people.with_an_animal(seat, self.people))

    def next_robot(self, colour: Colour) -> None:
        """Seat the gentlest robot, or step to the next."""
        level = self.seat(colour).level
        following = ROBOTS[(ROBOTS.index(level) + 1) % len(ROBOTS)] if level in ROBOTS else None
        self.put(Seat(colour, level=following or ROBOTS[0]))

    def face_the_robot(self, seat: Seat, level: Level) -> None:
        """One person, with the robot across the board."""
        opposite = self.edition.opposite(seat.colour)
        self.seats = {seat.colour: seat, opposite: Seat(opposite, level=level)}

    def dropped_ways(self) -> list[Message]:
        """Why each way of playing that was asked for cannot be had with these players."""
        setup, reasons = self.setup(), []
        if self.ways.for_points and suits_points(self.edition) and not setup.for_points:
            reasons.append(Message("refused.no-points"))
        if self.ways.just_deal and not setup.just_deal:
            reasons.append(Message("refused.robot-needs-pawns"))
        return reasons

    def setup(self) -> Setup:
        ways, edition = self.ways, self.edition
        has_a_robot, teams = len(self.people) < len(self.seats), ways.teams and self.is_full
        for_points = ways.for_points and suits_points(edition) and not has_a_robot and not teams
        # The youngest usually begins, and is the likeliest to be helped or to be learning.
        youngest = sorted(self.people, key=lambda seat: (not seat.helped, seat.talk != "teach"))
        order = (*(seat.colour for seat in youngest), *self.seats, *edition.colours)
        return replace(
            ways,
            seats=tuple(self.seat(colour) for colour in edition.colours if colour in self.seats),
            first=self.first if self.first and self.first in self.seats else order[0],
            teams=teams,
            power_ups=ways.power_ups and edition.power_ups,
            for_points=for_points,
            just_deal=ways.just_deal and not has_a_robot,
        )
