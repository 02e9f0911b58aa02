"""What a game's length changes: where the pawns begin, and how it is won."""

from collections import Counter
from functools import partial

from companion.editions.model import Colour
from companion.language.message import Message, passage
from companion.rules.lengths import Length, course
from companion.rules.turns import State
from companion.words.helping_hand import everyones_privileges
from companion.words.landmarks import landmark
from companion.words.names import Names


def goal(names: Names, length: Length) -> Message:
    """What wins a game of that length."""
    edition, partners = names.board.edition, bool(names.setup and names.setup.teams)
    each = course(edition, length).goal
    count = 2 * each if partners else each
    return names.message("goal", partners=partners, every=each == edition.pawns, count=count)


def set_out(names: Names, length: Length) -> list[Message]:
    """Where the pawns begin, and what wins. With a pawn already out, that is one line."""
    edition = names.board.edition
    wanted = course(edition, length)
    if wanted.one_out or wanted.one_safe:
        begin = "safe" if wanted.one_safe else "out"
        return [passage([names.message("shorter-game", begin=begin), goal(names, length)])]
    return [names.message("all-in-start", count=edition.pawns), goal(names, length)]


def how_to_begin(names: Names, state: State, length: Length) -> list[Message]:
    """The goal and each privilege, or nothing for an ordinary game."""
    privileges = [words for _, words in everyones_privileges(names, state)]
    return privileges if length == "full" else [*set_out(names, length), *privileges]


def where_pawns_begin(names: Names, state: State, colour: Colour) -> Message:
    """A sentence for each place that has any of that player's pawns, nearest Home first."""
    board = names.board
    places = Counter(sorted(state.pawns[colour], key=partial(board.to_home, colour)))
    return passage(
        names.message("pawns-begin", count=count, place=landmark(board, place))
        for place, count in places.items()
    )


def how_it_was_won(names: Names, state: State) -> Message | None:
    """Why the winners won, unless it is the usual way, with every pawn Home."""
    if state.last_to_play and (state.leaders or not state.tracked):
        return Message("won-last-round")
    return names.message("won-shorter") if state.spare_pawns else None
