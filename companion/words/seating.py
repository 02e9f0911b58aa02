"""Who has come, who has changed, and who is ahead."""

from companion.language.message import Message
from companion.rules.seats import Seating
from companion.rules.standings import standings
from companion.rules.turns import State
from companion.words.names import Names
from companion.words.phrases import Mark, Row


def seating_row(names: Names, seating: Seating, *, is_back: bool) -> Row:
    """It names the player as they were called then."""
    old, new = seating.before, seating.after
    if old is None or is_back:
        id = "seat-back" if old else "seat-joined"
    elif old.level != new.level:
        id = "seat-to-robot" if new.level else "seat-taken-back"
    else:
        id = "seat-renamed"
    message = names.with_seat(new).about(
        new.colour, id, level=Message(f"level-{new.level or 'gentle'}")
    )
    return Row((Mark("robot" if new.level else "pawn", new.colour),), message, message.hint)


def who_is_ahead(names: Names, state: State) -> Message:
    shares = {
        each: share for each, share in standings(names.board, state).items() if each in state.active
    }
    leaders = [colour for colour, share in shares.items() if share == max(shares.values())]
    if len(leaders) == len(shares):
        return Message("all-level")
    return Message("ahead", players=names.players(leaders), count=len(leaders))
