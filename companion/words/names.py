"""What players, pawns and cards are called in one game."""

from collections.abc import Iterable
from copy import copy

from msgspec.structs import replace

from companion.editions.default_words import character_name, pawn_word, side_name, switch_word
from companion.editions.model import Colour, Face
from companion.language.message import Argument, Message, distinct, own_words
from companion.person import Known
from companion.rules.board import HOME, START, Board
from companion.rules.cards import Card
from companion.rules.game import Game
from companion.rules.position import Pawn, Pawns
from companion.rules.seats import Seat, Setup

_MIDDLE_RANKS = ("second", "third", "fourth", "fifth")


class Names:
    """Names the players and pawns of a game. A robot that is `acting` speaks for itself."""

    def __init__(
        self, board: Board, setup: Setup | None = None, acting: Colour | None = None
    ) -> None:
        self.board, self.setup, self.acting = board, setup, acting
        self._seats = {seat.colour: seat for seat in (setup.seats if setup else ())}
        edition, seat = board.edition, self._seats.get(acting) if acting else None
        self._about_the_game: dict[str, Argument] = {
            "pawn": pawn_word(edition),
            "switch": switch_word(edition),
            "chance": edition.chance.kind,
            "speaker": "robot" if seat and seat.is_robot else "host",
        }

    @classmethod
    def of(cls, game: Game) -> "Names":
        return cls(game.board, game.setup, game.state.turn)

    @classmethod
    def at_the_win(cls, game: Game) -> "Names":
        """For naming the winners, whose seats may have changed hands since."""
        return cls(game.board, game.seats_at_the_win, game.state.turn)

    def message(self, id: str, /, **args: Argument) -> Message:
        """With the arguments that any message about this game may use."""
        return Message(id, **self._about_the_game, **args)

    def about(self, colour: Colour, id: str, /, **args: Argument) -> Message:
        """The same, with a `$player`, their `$colour`, and `$another` if it is not their turn."""
        named = {"player": self.player(colour), "colour": self.colour(colour)}
        return self.message(id, **named, another=self.is_another(colour), **args)

    def card(self, face: Face | None) -> Card:
        """The row for a face, less any power-up that this game is played without."""
        card = self.board.cards[face]
        return card if self.setup and self.setup.power_ups else replace(card, power_up=None)

    def is_another(self, colour: Colour) -> bool:
        return self.acting not in (None, colour)

    def colour(self, colour: Colour) -> Message:
        """A side's name, or the colour that it is drawn in if its name is also another side's."""
        edition = self.board.edition
        name, drawn = side_name(edition.side(colour)), Message(f"colour-{colour}")
        others = (side_name(side) for side in edition.sides if side.colour != colour)
        return name if name == drawn else distinct(name, others, drawn)

    def player(self, colour: Colour) -> Message:
        """A typed name, else the character, else the colour. A shared one gets the colour too."""
        shade = self.colour(colour)
        if not (name := self._given(colour)):
            return shade
        rest = [each for each in self.board.edition.colours if each != colour]
        others = (*filter(None, map(self._given, rest)), *map(self.colour, rest))
        return distinct(name, others, Message("namesake", colour=shade, name=name, otherwise=shade))

    def with_seat(self, seat: Seat) -> "Names":
        other = copy(self)
        other._seats = self._seats | {seat.colour: seat}
        return other

    def players(self, colours: Iterable[Colour] | None = None) -> tuple[Message, ...]:
        """Those players, or else everyone."""
        return tuple(map(self.player, self._seats if colours is None else colours))

    def rank(self, pawns: Pawns, pawn: Pawn) -> str:
        """The key that tells a pawn from its fellows: "front", "back", "start", "only"."""
        places = pawns[pawn.colour]
        place = places[pawn.number]
        if place in (START, HOME):
            return str(place)
        out = sorted(
            (other for other in places if other not in (START, HOME)),
            key=lambda other: self.board.to_home(pawn.colour, other),
        )
        if len(out) == 1:
            return "front" if START in places else "only"
        return ("front", *_MIDDLE_RANKS[: len(out) - 2], "back")[out.index(place)]

    def _given(self, colour: Colour) -> Message | None:
        """What a player is called, unless that is only their colour."""
        if not (seat := self._seats.get(colour)):
            return None
        if seat.is_robot:
            return Message("robot")
        shade, part = (
            self.colour(colour),
            self.board.edition.side(colour).character or seat.character,
        )
        character = character_name(part, shade) if part else None
        if not seat.name:
            return character
        animals = [each.animal for each in self._seats.values() if not each.is_robot]
        otherwise = character or shade
        if seat.animal and animals.count(seat.animal) == 1:
            otherwise = Message(f"animal-{seat.animal}")
        return own_words(seat.name, otherwise, said=seat.sounds_like or seat.name)


def called(name: str, known: Known | None, number: int) -> Message:
    """A person's name away from any game. With no recording, it is their animal or `number`."""
    if known and known.animal:
        return own_words(name, Message(f"animal-{known.animal}"), said=known.sounds_like or name)
    return own_words(name, Message("some-name", number=number))


def face_key(face: Face | None) -> str:
    """A card as the catalogue's `$face`."""
    return face or "zoom"


def card_key(card: Card) -> str:
    """The same, for any decision."""
    return card.power or face_key(card.face)


def card_name(face: Face | None) -> Message:
    return Message("card-name", face=face_key(face))
