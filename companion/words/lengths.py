"""What a game's length and a helping hand change: where the pawns begin, and how it is won."""

from collections import Counter
from functools import partial

from companion.editions.model import Colour
from companion.language.message import Message, parts_of, passage
from companion.rules.board import START, is_safe
from companion.rules.lengths import Length, course
from companion.rules.turns import State
from companion.words.landmarks import landmark
from companion.words.names import Names


def goal(names: Names, length: Length) -> Message:
    """One sentence: how a game of that length begins, and what wins it."""
    edition = names.board.edition
    wanted, teams = course(edition, length), bool(names.setup and names.setup.teams)
    count = wanted.goal * (2 if teams else 1)
    begin = "safe" if wanted.one_safe else "out" if wanted.one_out else "start"
    return names.message(
        "goal-partners" if teams else "goal-alone",
        begin=begin,
        every=wanted.goal == edition.pawns,
        count=count,
    )


def set_out(names: Names, state: State) -> Message:
    """Where the pawns of everyone without a helping hand go, in an opening `state`."""
    usual = [places for colour, places in state.pawns.items() if colour not in state.helped]
    places = usual[0] if usual else (START,)
    begin = "start" if places[0] == START else "safe" if is_safe(places[0]) else "out"
    if begin == "out" and START not in places:
        begin = "only"
    return names.message("opening", begin=begin, count=len(places))


def helping_hand(names: Names, state: State, colour: Colour) -> Message:
    """Whole sentences: who is helped, where each of their pawns goes, and what they need to win."""
    team, where = state.team_of(colour), parts_of(where_pawns_begin(names, state, colour))
    needs = names.message(
        "helped-needs", count=state.still_needed(team, state.pawns), partners=len(team) > 1
    )
    return passage([names.about(colour, "helped-player"), *where, needs])


def how_to_begin(names: Names, state: State, length: Length) -> list[Message]:
    """The goal and each helping hand, or nothing for an ordinary game."""
    hands = [
        each for colour in state.helped for each in parts_of(helping_hand(names, state, colour))
    ]
    return [goal(names, length)] * (length != "full") + hands


def where_pawns_begin(names: Names, state: State, colour: Colour) -> Message:
    """A sentence for each place that has any of that player's pawns, nearest Home first."""
    board = names.board
    places = Counter(sorted(state.pawns[colour], key=partial(board.to_home, colour)))
    return passage(
        names.message("pawns-at", count=count, place=landmark(board, place))
        for place, count in places.items()
    )


def how_it_was_won(names: Names, state: State) -> Message | None:
    """Why the winners won, unless it is the usual way, with every pawn Home."""
    if state.last_to_play and (state.leaders or not state.tracked):
        return Message("won-last-round")
    return names.message("won-shorter") if state.spare_pawns else None
