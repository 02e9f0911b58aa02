"""A plain measure of who is ahead, and the moves that do best by it."""

from collections.abc import Sequence

from companion.editions.model import Colour
from companion.rules import turns
from companion.rules.board import Board
from companion.rules.moves import Move, distinct_results
from companion.rules.turns import State, Team

# What each power-up is taken to be worth, at the least.
_ICE_STEPS, _FIRE_STEPS = 5, 12
# In a shorter game, the hindmost pawns matter only if a leader is bumped.
_SPARE_WORTH = 0.3


def lead(board: Board, state: State, team: Team, rivals: Sequence[Colour]) -> float:
    """How many steps nearer Home than the average rival the team is."""
    theirs = sum(_steps_left(board, state, rival) for rival in rivals) / max(len(rivals), 1)
    return theirs * len(team) - sum(_steps_left(board, state, each) for each in team)


def shown_moves(board: Board, state: State, moves: Sequence[Move]) -> Sequence[Move]:
    """Those of `moves` that the player is shown: all, unless a helping hand picks the two best."""
    if not state.has_privilege(state.turn, "best-two") or state.phase not in ("move", "zoom"):
        return moves
    results = distinct_results(moves, state.power_ups.fire if state.power_ups else None)
    if len(results) <= 2:
        return moves
    team = state.team_of(state.turn)
    rivals = [colour for colour in state.active if colour not in team]

    def worth(move: Move) -> tuple[bool, float]:
        after = turns.play(board, state, move)
        return state.is_home(team, move.after), lead(board, after, team, rivals)

    return sorted(results, key=worth, reverse=True)[:2]


def _steps_left(board: Board, state: State, colour: Colour) -> float:
    """Ice holds a pawn up. Fire is worth more the nearer its pawn is to Home."""
    steps = [board.to_home(colour, place) for place in state.pawns[colour]]
    left, held = float(sum(steps)), state.power_ups
    if spare := state.spares_of(colour):
        left -= (1 - _SPARE_WORTH) * sum(sorted(steps)[-spare:])
    if held and held.ice and held.ice.colour == colour:
        left += _ICE_STEPS * (2 - steps[held.ice.number] / board.size)
    if held and held.fire and held.fire.colour == colour:
        left -= _FIRE_STEPS * (2 - steps[held.fire.number] / board.size)
    return left
