"""What players, pawns and faces are called in one game."""

import re

from companion.rules.board import HOME, START, Board
from companion.rules.edition import Colour, Face
from companion.rules.game import Setup
from companion.rules.position import Pawn, Pawns

_FIRST_PERSON = {
    "where you were": "where I was", "You": "I", "Your": "My", "your": "my", "you": "I",
}  # fmt: skip
_SECOND_PERSON = re.compile(rf"\b(?:{'|'.join(_FIRST_PERSON)})\b")
_MIDDLE_RANKS = ("second", "third", "fourth", "fifth")


class Names:
    def __init__(self, board: Board, setup: Setup | None = None) -> None:
        edition = board.edition
        self.board = board
        self.pawn = edition.words.pawn
        self.switch = edition.words.switch
        self.draw, self.drew = ("spin", "spun") if edition.spins else ("draw", "drew")
        seats = setup.seats if setup else ()
        self._given = {
            seat.colour: "Robot"
            if seat.level
            else seat.name or edition.side(seat.colour).character or seat.character
            for seat in seats
        }
        self._robots = {seat.colour for seat in seats if seat.level}

    def colour(self, colour: Colour) -> str:
        return self.board.edition.side(colour).name

    def player(self, colour: Colour) -> str:
        """A typed name, else the character, else the colour. Namesakes get their colour too."""
        given = self._given.get(colour)
        if not given:
            return self.colour(colour)
        namesakes = [name for name in self._given.values() if name.casefold() == given.casefold()]
        return f"{self.colour(colour)} {given}" if len(namesakes) > 1 else given

    def everyone(self) -> str:
        return listed([self.player(colour) for colour in self._given])

    def addressed(self, colour: Colour, text: str) -> str:
        """Words for the player whose turn it is, with the robot speaking for itself."""
        if colour not in self._robots:
            return text
        return _SECOND_PERSON.sub(lambda match: _FIRST_PERSON[match[0]], text)

    def rank(self, pawns: Pawns, pawn: Pawn) -> str:
        """Tells a pawn from its fellows: "front pawn", "back pawn", "pawn in Start"."""
        places = pawns[pawn.colour]
        place = places[pawn.number]
        if place in (START, HOME):
            return f"{self.pawn} in {str(place).title()}"
        out = sorted(
            (other for other in places if other not in (START, HOME)),
            key=lambda other: self.board.to_home(pawn.colour, other),
        )
        if len(out) == 1:
            return f"front {self.pawn}" if START in places else self.pawn
        ranks = ("front", *_MIDDLE_RANKS[: len(out) - 2], "back")
        return f"{ranks[out.index(place)]} {self.pawn}"


def face_name(face: Face) -> str:
    return "Sorry!" if face == "sorry" else face


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return capital(text if text.endswith(("!", "?", ".")) else f"{text}.")


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
