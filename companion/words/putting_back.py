"""What to tell the players after an undo or a redo."""

from collections.abc import Sequence

from companion.editions.model import Colour
from companion.language.message import Message, passage
from companion.rules.board import HOME, START
from companion.rules.position import Pawns, Step
from companion.words.landmarks import landmark, whereabouts
from companion.words.names import Names
from companion.words.phrases import Mark, Phrase, Row


def table_changes(names: Names, on_table: Pawns, wanted: Pawns) -> list[Message]:
    """Who has come back or gone."""
    return [
        names.about(colour, "player-is-back" if colour in wanted else "player-is-gone")
        for colour in names.board.edition.colours
        if (colour in wanted) != (colour in on_table)
    ]


def things_to_put_back(
    names: Names,
    remarks: tuple[Message, ...],
    steps: tuple[Step, ...],
    tokens: dict[Colour, int],
    power_ups: Sequence[Row],
) -> tuple[tuple[Row, ...], tuple[Phrase, ...]]:
    """The rows and the sentences. Those that name a square are no instruction, and wait for Repeat.

    `tokens` has only the players whose count is now different.
    """
    rows, speech = [], list(map(_instruction, remarks))
    if remarks:
        rows.append(Row((Mark("people"),), Message("put-back.first"), passage(remarks)))
    for step in steps:
        origin, place = step.path[0], step.path[-1]
        to = place if place in (START, HOME) else "square"
        put = names.about(step.colour, "put-pawn", to=to, place=landmark(names.board, place))
        rows.append(Row((Mark("pawn", step.colour),), put.part("title"), put.detail))
        speech += (_instruction(put), Phrase(whereabouts(names.board, origin)), Phrase(put.hint))
    if tokens:
        held = tuple(
            names.about(each, "token-character.hint", count=tokens[each]) for each in tokens
        )
        detail = Message("put-back.holdings", holdings=held)
        rows.append(Row((Mark("token"),), Message("put-back.tokens"), detail))
        speech += map(_instruction, held)
    rows += power_ups
    speech += (_instruction(row.detail) for row in power_ups if row.detail)
    if not rows:
        nothing = names.message("nothing-to-move")
        return (Row((Mark("done"),), nothing, nothing.detail),), (_instruction(nothing),)
    return tuple(rows), tuple(speech)


def _instruction(message: Message) -> Phrase:
    return Phrase(message, is_instruction=True)
