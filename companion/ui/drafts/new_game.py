"""A game being set up, before there is anything to save."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from companion.editions.built_in import BUILT_IN
from companion.editions.edits import in_section
from companion.editions.model import Colour, Edition
from companion.rules.game import Game
from companion.rules.points import suits_points
from companion.rules.seats import LEVELS, Level, Seat, Setup, Talk
from companion.rules.standings import standings
from companion.store.config.settings import Settings
from companion.store.config.typed_values import folded
from companion.store.people import People


def needs_board_check(edition: Edition, settings: Settings) -> bool:
    """A family is asked once about each built-in board that is only assumed."""
    is_a_guess = edition.board_is_assumed and edition.name in BUILT_IN
    return is_a_guess and edition.name not in settings.boards_offered


def character_of(edition: Edition, colour: Colour, pairing: dict[Colour, str]) -> str:
    """The pairing may have been typed into the settings."""
    wanted = folded(edition.side(colour).character or pairing.get(colour, ""))
    return next((each for each in edition.characters if folded(each) == wanted), "")


def rematch_of(game: Game) -> Setup:
    """Those who are still at the table, with whoever came last to begin."""
    *_, last = standings(game.board, game.state)
    seats = tuple(
        game.setup.seat(colour) for colour in game.edition.colours if colour in game.state.pawns
    )
    teams = game.setup.teams and len(seats) == len(game.edition.colours)
    return replace(
        game.setup, seats=seats, first=last, teams=teams, just_deal=not game.state.tracked
    )


@dataclass
class NewGame:
    edition: Edition
    playing: set[Colour]
    names: dict[Colour, str] = field(default_factory=dict)
    characters: dict[Colour, str] = field(default_factory=dict)
    counting: set[Colour] = field(default_factory=set)
    real_cards: bool = False
    real_tokens: bool = False
    levels: dict[Colour, Level] = field(default_factory=dict)
    talk: dict[Colour, Talk] = field(default_factory=dict)
    quick: set[Colour] = field(default_factory=set)
    edition_file: str = ""
    teams: bool = False
    # These two count only on an edition that allows them.
    power_ups: bool = True
    for_points: bool = False
    just_deal: bool = False
    # Who has each colour, where that is known. Anyone else is recognised by their name.
    person_ids: dict[Colour, str] = field(default_factory=dict)
    series: str = ""
    _is_seated: bool = False

    @classmethod
    def like(cls, last: Setup | None, edition: Edition, characters: dict[Colour, str]) -> "NewGame":
        """The same people and ways as last time, or else the first two colours."""
        if last is None:
            return cls(edition, set(edition.colours[:2]), {}, characters)
        names = {seat.colour: seat.name for seat in last.seats}
        counting = {seat.colour for seat in last.seats if seat.counts_alone}
        return cls(
            edition,
            set(names),
            names,
            characters,
            counting,
            last.real_cards,
            last.real_tokens,
            {seat.colour: seat.level for seat in last.seats if seat.level},
            teams=last.teams,
            for_points=last.for_points,
            person_ids={seat.colour: seat.person_id for seat in last.seats if seat.name},
        )

    def follow(self, last: Setup) -> None:
        """Make this the next round of that game's series."""
        self.edition_file, self.series = last.edition_file, last.series
        self.person_ids = {seat.colour: seat.person_id for seat in last.seats}

    def put(self, seat: Seat) -> None:
        self.names[seat.colour], self.person_ids[seat.colour] = seat.name, seat.person_id

    def on(self, edition: Edition) -> "NewGame":
        """The same people, on a board that has just been picked."""
        return dataclasses.replace(self, edition=edition, edition_file="", _is_seated=False)

    @property
    def is_playable(self) -> bool:
        return len(self.playing) >= 2

    @property
    def needs_pairing(self) -> bool:
        paired = {self.character(colour) for colour in self.edition.colours}
        return not paired >= set(self.edition.characters)

    @property
    def first_person(self) -> Colour:
        people, colours = self.playing - set(self.levels), self.edition.colours
        return next((colour for colour in colours if colour in people), colours[0])

    def character(self, colour: Colour) -> str:
        return character_of(self.edition, colour, self.characters)

    def toggle(self, colour: Colour) -> None:
        self.playing ^= {colour}
        self.teams = False

    def toggle_teams(self) -> None:
        self.teams = not self.teams
        if self.teams:
            self.playing, self.for_points = set(self.edition.colours), False

    @property
    def has_a_robot(self) -> bool:
        return not self.playing.isdisjoint(self.levels)

    @property
    def plays_for_points(self) -> bool:
        is_plain = not self.has_a_robot and not self.teams
        return self.for_points and suits_points(self.edition) and is_plain

    @property
    def just_deals(self) -> bool:
        return self.just_deal and not self.has_a_robot

    def next_level(self, colour: Colour) -> None:
        """From a person through each kind of robot, and round again."""
        order = (None, *LEVELS)
        level = order[(order.index(self.levels.pop(colour, None)) + 1) % len(order)]
        if level:
            self.levels[colour] = level

    def seat_one_person(self) -> None:
        """Against the robot, as like the last game as may be."""
        if len(self.playing) != 2 or len(self.playing & set(self.levels)) != 1:
            # There is no knowing which of the last players this is.
            self.names, self.person_ids = {}, {}
        self.face_the_robot(self.first_person, next(iter(self.levels.values()), "gentle"))
        if "gentle" in self.levels.values() and not self._is_seated:
            self._give_head_start()
        self._is_seated = True

    def pick_level(self, level: Level) -> None:
        """The gentle robot is for the youngest, who have the least patience for Start."""
        self.face_the_robot(self.first_person, level)
        if level == "gentle":
            self._give_head_start()

    def _give_head_start(self) -> None:
        self.edition = in_section(self.edition, "rules", one_pawn_starts_out=True)

    def strangers(self, people: People) -> set[Colour]:
        """The people who are not remembered, and so have no level of talk of their own yet."""
        playing = self.playing - set(self.levels)
        return {colour for colour in playing if not people.called(self.names.get(colour, ""))}

    def answer_for(self, colours: Iterable[Colour], *, knows_it: bool) -> None:
        for colour in colours:
            self.talk[colour] = "brief" if knows_it else "teach"
            self.quick = self.quick | {colour} if knows_it else self.quick - {colour}

    def face_the_robot(self, colour: Colour, level: Level) -> None:
        """One person, with the robot across the board."""
        self.put(replace(self.seat(self.first_person), colour=colour))
        opposite, self.teams = self.edition.opposite(colour), False
        self.playing, self.levels = {colour, opposite}, {opposite: level}

    def toggle_head_start(self) -> None:
        starts_out = not self.edition.rules.one_pawn_starts_out
        self.edition = in_section(self.edition, "rules", one_pawn_starts_out=starts_out)

    def adopt(self, ways: Setup) -> None:
        self.for_points, self.real_tokens = ways.for_points, ways.real_tokens
        self.real_cards, self.just_deal = ways.real_cards, ways.just_deal
        self.counting = {seat.colour for seat in ways.seats if seat.counts_alone}

    def setup(self, first: Colour) -> Setup:
        seats = tuple(
            self.seat(colour) for colour in self.edition.colours if colour in self.playing
        )
        return Setup(
            seats,
            first,
            self.real_cards or self.plays_for_points,
            self.real_tokens,
            self.edition_file,
            self.teams,
            self.power_ups and self.edition.power_ups,
            self.plays_for_points,
            self.just_deals,
            self.series,
        )

    def seat(self, colour: Colour) -> Seat:
        seat = Seat(colour, character=self.character(colour), level=self.levels.get(colour))
        seat = replace(seat, talk=self.talk.get(colour, "teach"), quick=colour in self.quick)
        if seat.level:
            return seat
        name, person_id = self.names.get(colour, ""), self.person_ids.get(colour, "")
        return replace(seat, name=name, person_id=person_id, counts_alone=colour in self.counting)
