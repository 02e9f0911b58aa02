"""What a game's length and a helping hand change: where the pawns begin, and how it is won."""

from collections import Counter
from functools import partial

from companion.editions.model import Colour
from companion.language.message import Argument, Message, parts_of, passage
from companion.rules.lengths import Length, course
from companion.rules.turns import State
from companion.words.landmarks import landmark
from companion.words.names import Names


def goal(names: Names, length: Length) -> Message:
    """What wins a game of that length."""
    return names.message("goal", **_goal_of(names, length))


def set_out(names: Names, length: Length) -> list[Message]:
    """Where the pawns begin, and what wins. With a pawn already out, that is one sentence."""
    edition = names.board.edition
    wanted = course(edition, length)
    if wanted.one_out or wanted.one_safe:
        begin = "safe" if wanted.one_safe else "out"
        return [names.message("shorter-game", begin=begin, **_goal_of(names, length))]
    return [names.message("all-in-start", count=edition.pawns), goal(names, length)]


def _goal_of(names: Names, length: Length) -> dict[str, Argument]:
    edition, partners = names.board.edition, bool(names.setup and names.setup.teams)
    each = course(edition, length).goal
    count = 2 * each if partners else each
    return {"partners": partners, "every": each == edition.pawns, "count": count}


def helping_hand(names: Names, state: State, colour: Colour) -> Message:
    """Whole sentences: who is helped, where each of their pawns goes, and what they need to win."""
    where = parts_of(where_pawns_begin(names, state, colour))
    return passage(
        [names.about(colour, "helped-player"), *where, helped_goal(names, state, colour)]
    )


def helped_goal(names: Names, state: State, colour: Colour) -> Message:
    team = state.team_of(colour)
    count = state.still_needed(team, state.pawns)
    return names.message("helped-needs", count=count, partners=len(team) > 1)


def how_to_begin(names: Names, state: State, length: Length) -> list[Message]:
    """The goal and each helping hand, or nothing for an ordinary game."""
    hands = [
        each for colour in state.helped for each in parts_of(helping_hand(names, state, colour))
    ]
    if length == "full":
        return hands
    if hands:
        return [*hands, Message("everyone-else"), *set_out(names, length)]
    return list(set_out(names, length))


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
