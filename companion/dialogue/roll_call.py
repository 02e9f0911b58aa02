"""Where one player's pawns stand, and the tokens that they hold, to see or to hear."""

from collections import Counter

from companion.dialogue.landmarks import whereabouts
from companion.dialogue.names import Names, capital, counted, sentence
from companion.dialogue.prompt import Mark, Row
from companion.rules.edition import Colour
from companion.rules.turns import State


def rows(names: Names, state: State, colour: Colour) -> tuple[Row, ...]:
    board = names.board
    places = Counter(sorted(state.pawns[colour], key=lambda place: board.to_home(colour, place)))
    found = [
        Row(
            (Mark("pawn", colour),),
            capital(whereabouts(board, place)),
            counted(count, names.pawn) if count > 1 else "",
        )
        for place, count in places.items()
    ]
    if board.edition.has_tokens:
        held = state.tokens[colour]
        found.append(Row((Mark("token"),), counted(held, "token") if held else "No tokens"))
    return tuple(found)


def sentences(names: Names, state: State, colour: Colour) -> list[str]:
    said = [f"{names.player(colour)}'s {names.pawn}s."]
    for row in rows(names, state, colour):
        place = row.title[0].lower() + row.title[1:]
        said.append(sentence(f"{row.detail} {place}" if row.detail else row.title))
    return said


def everyone(names: Names, state: State) -> list[str]:
    """The whole table, beginning with the player whose turn it is."""
    colours = sorted(state.pawns, key=lambda colour: colour != state.turn)
    return [text for colour in colours for text in sentences(names, state, colour)]
