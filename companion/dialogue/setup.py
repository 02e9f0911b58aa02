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

    @classmethod
    def like(cls, last: Setup | None, edition: Edition, characters: dict[Colour, str]) -> "Draft":
        """The same people as last time, or else the first two colours."""
        if last is None:
            return cls(edition, set(edition.colours[:2]), {}, characters)
        names = {seat.colour: seat.name for seat in last.seats}
        return cls(edition, set(names), names, characters)

    @property
    def is_playable(self) -> bool:
        return len(self.playing) >= 2

    @property
    def needs_pairing(self) -> bool:
        cast = self.edition.characters
        return bool(cast) and sorted(self.characters.values()) != sorted(cast)

    def character(self, colour: Colour) -> str:
        character = self.characters.get(colour, "")
        return character if character in self.edition.characters else ""

    def toggle(self, colour: Colour) -> None:
        self.playing ^= {colour}

    def setup(self, first: Colour) -> Setup:
        seats = tuple(
            Seat(colour, name=self.names.get(colour, ""), character=self.character(colour))
            for colour in self.edition.colours
            if colour in self.playing
        )
        return Setup(seats, first)
