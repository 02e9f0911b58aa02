"""The last round: everyone has one more turn, and then whoever is furthest along wins."""

from msgspec.structs import replace

from companion.editions.model import Colour
from companion.rules.board import Board
from companion.rules.standings import leaders
from companion.rules.turns import State, first_from


def may_call(state: State) -> bool:
    """Whether the last round can be called: it has not been yet, and nobody has finished."""
    return state.last_to_play is None and not state.finished


def called(board: Board, state: State) -> State:
    """The state once the last round is called. The turn that is under way is its first."""
    return replace(state, last_to_play=_before(board, state.turn, state.active))


def is_last_card(board: Board, state: State) -> bool:
    """Whether the card in hand is the last of the game."""
    is_theirs = state.card is not None and state.turn == state.last_to_play
    return is_theirs and not board.cards[state.card].again


def after(board: Board, before: State, state: State, *, is_corrected: bool) -> State:
    """`state`, or the end of the game if the last round has ended on the way from `before`.

    A correction may hand the turn to anyone, so it ends no round. If the round had ended already,
    the corrected position is judged afresh.
    """
    last = state.last_to_play
    if last is None or (state.leaders and not is_corrected):
        return state
    if state.finished:  # then a win ends the game, even where the rest would play on
        return replace(state, leaders=(), pending=(), card=None, turn=state.finished[0])
    has_played = before.turn == last != state.turn and not is_corrected
    if state.tracked and (has_played or before.leaders):
        winners = leaders(board, state)
        rest = tuple(colour for colour in state.active if colour not in winners)
        state = replace(state, leaders=winners, finished=winners, active=rest)
        return replace(state, pending=(), card=None, turn=winners[0])
    if last not in state.active:
        return replace(state, last_to_play=_before(board, last, state.active))
    return state


def _before(board: Board, colour: Colour, active: tuple[Colour, ...]) -> Colour:
    """The active player whose turn comes before that colour's."""
    return active[active.index(first_from(board, colour, active)) - 1]
