"""A game being set up, before there is anything to save."""

from dataclasses import dataclass, field

from companion.rules.edition import Colour, Edition
from companion.rules.game import Seat, Setup


@dataclass
class Draft:
    edition: Edition
    playing: set[Colour]
    names: dict[Colour, str] = field(default_factory=dict)
    characters: dict[Colour, str] = field(default_factory=dict)
    counting: set[Colour] = field(default_factory=set)
    real_cards: bool = False
    real_tokens: bool = False

    @classmethod
    def like(cls, last: Setup | None, edition: Edition, characters: dict[Colour, str]) -> "Draft":
        """The same people and ways as last time, or else the first two colours."""
        if last is None:
            return cls(edition, set(edition.colours[:2]), {}, characters)
        names = {seat.colour: seat.name for seat in last.seats}
        counting = {seat.colour for seat in last.seats if seat.counts_alone}
        return cls(
            edition, set(names), names, characters, counting, last.real_cards, last.real_tokens
        )

    @property
    def is_playable(self) -> bool:
        return len(self.playing) >= 2

    @property
    def needs_pairing(self) -> bool:
        paired = {self.character(colour) for colour in self.edition.colours}
        return not paired >= set(self.edition.characters)

    def character(self, colour: Colour) -> str:
        character = self.edition.side(colour).character or self.characters.get(colour, "")
        return character if character in self.edition.characters else ""

    def toggle(self, colour: Colour) -> None:
        self.playing ^= {colour}

    def adopt(self, ways: Setup) -> None:
        self.real_cards, self.real_tokens = ways.real_cards, ways.real_tokens
        self.counting = {seat.colour for seat in ways.seats if seat.counts_alone}

    def setup(self, first: Colour) -> Setup:
        seats = tuple(
            Seat(
                colour,
                name=self.names.get(colour, ""),
                character=self.character(colour),
                counts_alone=colour in self.counting,
            )
            for colour in self.edition.colours
            if colour in self.playing
        )
        return Setup(seats, first, self.real_cards, self.real_tokens)
