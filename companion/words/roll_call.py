"""Where one player's pawns stand, and the tokens that they hold, to see or to hear."""

from collections import Counter
from collections.abc import Iterator

from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.position import pawn_at
from companion.rules.turns import State
from companion.words.landmarks import landmark, whereabouts
from companion.words.names import Names
from companion.words.phrases import Mark, Row
from companion.words.power_ups import power_up_rows, power_up_spots


def held_rows(names: Names, state: State, colour: Colour) -> tuple[Row, ...]:
    """Their tokens, and any power-up that one of their pawns has."""
    tokens = (Row((Mark("token"),), held) for held in _tokens(names, state, colour))
    return (*tokens, *(Row(row.marks, row.title) for row in _power_ups(names, state, colour)))


def sentences(names: Names, state: State, colour: Colour) -> list[Message]:
    places = _places(names, state, colour)
    held = [row.detail for row in _power_ups(names, state, colour) if row.detail]
    return [names.about(colour, "pawns-of"), *places, *_tokens(names, state, colour), *held]


def everyone(names: Names, state: State) -> list[Message]:
    """The whole table, beginning with the player whose turn it is."""
    colours = sorted(state.pawns, key=lambda colour: colour != state.turn)
    return [message for colour in colours for message in sentences(names, state, colour)]


def _places(names: Names, state: State, colour: Colour) -> Iterator[Message]:
    """Each place, nearest Home first, and how many pawns are there if there are several."""
    board = names.board
    places = Counter(sorted(state.pawns[colour], key=lambda place: board.to_home(colour, place)))
    for place, count in places.items():
        if count > 1:
            yield names.message("pawns-at", count=count, place=landmark(board, place))
        else:
            yield whereabouts(board, place)


def _power_ups(names: Names, state: State, colour: Colour) -> list[Row]:
    spots = power_up_spots(state)
    theirs = {
        power: spot
        for power, spot in spots.items()
        if spot and pawn_at({colour: state.pawns[colour]}, spot)
    }
    return power_up_rows(names, dict(theirs), state.pawns)


def _tokens(names: Names, state: State, colour: Colour) -> list[Message]:
    held = names.message("tokens-held", count=state.tokens[colour])
    return [held] if names.board.edition.has_tokens else []
