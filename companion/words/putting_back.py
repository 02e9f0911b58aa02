"""What to tell the players after an undo or a redo."""

from collections.abc import Sequence

from companion.editions.model import Colour
from companion.language.message import Message, passage
from companion.rules.position import Pawns, Step
from companion.words.landmarks import landmark, whereabouts
from companion.words.names import Names
from companion.words.phrases import Mark, Row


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
) -> tuple[tuple[Row, ...], tuple[Message, ...]]:
    """The rows and the sentences. `tokens` has only the players whose count is now different."""
    rows, speech = [], list(remarks)
    if remarks:
        rows.append(Row((Mark("people"),), Message("put-back.first"), passage(remarks)))
    for step in steps:
        where = whereabouts(names.board, step.path[0])
        find = names.about(
            step.colour,
            "find-pawn",
            place=landmark(names.board, step.path[-1]),
            origin=landmark(names.board, step.path[0]),
        )
        rows.append(Row((Mark("pawn", step.colour),), find.part("title"), find.detail))
        speech += (find, where, find.hint)
    if tokens:
        held = tuple(
            names.about(each, "token-character.hint", count=tokens[each]) for each in tokens
        )
        detail = Message("put-back.holdings", holdings=held)
        rows.append(Row((Mark("token"),), Message("put-back.tokens"), detail))
        speech += held
    rows += power_ups
    speech += (row.detail for row in power_ups if row.detail)
    if not rows:
        nothing = names.message("nothing-to-move")
        return (Row((Mark("done"),), nothing, nothing.detail),), (nothing,)
    return tuple(rows), tuple(speech)
