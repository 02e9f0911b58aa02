"""Who has come, who has changed, and who is ahead."""

from companion.language.message import Message
from companion.rules.board import START
from companion.rules.seats import Seating
from companion.rules.standings import leaders
from companion.rules.turns import State
from companion.words.lengths import where_pawns_begin
from companion.words.names import Names
from companion.words.phrases import Mark, Row


def seating_row(names: Names, seating: Seating, state: State, *, is_back: bool) -> Row:
    """A change of seat, as a row of the game's history.

    It names the player as they were called then. `state` is the one that it led to.
    """
    old, new = seating.before, seating.after
    if old is None or is_back:
        id = "seat-back" if old else "seat-joined"
    elif old.level != new.level:
        id = "seat-to-robot" if new.is_robot else "seat-taken-back"
    else:
        id = "seat-renamed"
    level = new.level if new.is_robot else "gentle"
    message = names.with_seat(new).about(new.colour, id, level=Message(f"level-{level}"))
    is_under_way = old is None and set(state.pawns[new.colour]) != {START}
    detail = where_pawns_begin(names, state, new.colour) if is_under_way else message.hint
    return Row((Mark("robot" if new.is_robot else "pawn", new.colour),), message, detail)


def who_is_ahead(names: Names, state: State) -> Message:
    ahead = leaders(names.board, state)
    if ahead == state.active:
        return Message("all-level")
    return Message("ahead", players=names.players(ahead), count=len(ahead))
