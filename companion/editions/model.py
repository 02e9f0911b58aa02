"""An edition: a board, a source of chance, and one switch for each rule that can differ."""

from typing import Literal, get_args

from msgspec import Struct

SCHEMA = 2

Colour = Literal["red", "blue", "yellow", "green"]
Face = Literal["1", "2", "3", "4", "5", "7", "8", "10", "11", "12", "sorry"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
FACES: tuple[Face, ...] = get_args(Face)


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of an edition file."""


class Slide(Section, frozen=True):
    start: int
    end: int
    # The colours that it shows, and so carries. With none, the rule `who_slides` decides.
    colours: tuple[Colour, ...] = ()


class Side(Section, frozen=True):
    """One colour's side of the board. Offsets count clockwise from its own corner, which is 0."""

    colour: Colour
    name: str
    squares: int
    start_exit: int
    safety_entry: int
    safety_length: int
    slides: tuple[Slide, ...] = ()
    portal: int | None = None
    token_spaces: tuple[int, ...] = ()
    character: str = ""


class Chance(Section, frozen=True):
    kind: Literal["cards", "spinner"]
    faces: dict[Face, int]

    @property
    def all_faces(self) -> tuple[Face, ...]:
        """Every card of the deck, or every wedge of the spinner."""
        return tuple(face for face in FACES for _ in range(self.faces.get(face, 0)))


class Tokens(Section, frozen=True):
    characters: int = 0
    candace: int = 0
    to_zoom: int = 3


class Rules(Section, frozen=True):
    """The defaults are the classic game."""

    leave_start: Literal["one-or-two", "any-forward"] = "one-or-two"
    own_pawn: Literal["refused", "bumped"] = "refused"
    who_slides: Literal["other-colours", "own-colour", "every-colour"] = "other-colours"
    must_switch: bool = False
    unplayed_two_goes_again: bool = True
    first_player: Literal["chosen", "youngest", "biggest-fan"] = "chosen"
    two_goes_again: bool = True
    switched_pawn_slides: bool = False
    one_pawn_starts_out: bool = False
    exact_home: bool = True
    sorry_may_go_four: bool = False
    play_on: bool = False


class Words(Section, frozen=True):
    pawn: str = "pawn"
    switch: str = "switch"
    # English forms, for where the guess is wrong: "cacti", "an X-wing".
    pawns: str = ""
    a_pawn: str = ""
    a_switch: str = ""


class Edition(Section, frozen=True):
    schema: int
    name: str
    title: str
    pawns: int
    chance: Chance
    sides: tuple[Side, ...]
    rules: Rules = Rules()
    tokens: Tokens = Tokens()
    words: Words = Words()
    characters: tuple[str, ...] = ()
    board_is_assumed: bool = False
    # The box has Fire and Ice, so set-up offers them.
    power_ups: bool = False

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The colours in clockwise order, which is also the order of turns."""
        return tuple(side.colour for side in self.sides)

    @property
    def has_tokens(self) -> bool:
        return self.tokens.characters > 0

    @property
    def has_coloured_slides(self) -> bool:
        return any(slide.colours for side in self.sides for slide in side.slides)

    @property
    def spins(self) -> bool:
        return self.chance.kind == "spinner"

    def side(self, colour: Colour) -> Side:
        return self.sides[self.colours.index(colour)]

    def opposite(self, colour: Colour) -> Colour:
        return self.colours[self.colours.index(colour) - 2]

    def carried_by(self, slide: Slide, side: Colour) -> tuple[Colour, ...]:
        if slide.colours:
            return tuple(colour for colour in self.colours if colour in slide.colours)
        barred = {"other-colours": {side}, "own-colour": set(self.colours) - {side}}
        return tuple(c for c in self.colours if c not in barred.get(self.rules.who_slides, ()))
