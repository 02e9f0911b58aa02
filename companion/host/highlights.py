"""What is worth remarking on in a move. Every highlight is true of the log."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from companion.editions.model import Colour
from companion.rules.board import HOME, START, Board
from companion.rules.position import ACTIONS, Step, replay
from companion.rules.power_ups import brings_fire_home
from companion.rules.standings import progress
from companion.rules.turns import State

# Forced passes in a row that make a run of bad luck, and a wait in Start worth ending with a cheer.
UNLUCKY_RUN = 4
_LONG_WAIT = 3
_NEARLY_SAFE = 4
# A lead is in steps to Home. An early or a narrow one changes hands too often to be news.
_CLEAR_LEAD = 5
_UNDER_WAY = 40
_CRIES = {"slide": "slide", "teleport": "portal", "home": "home"}


class Standing(NamedTuple):
    """What earlier turns have left that a later one may be measured against."""

    leader: Colour | None = None
    passes: Mapping[Colour, int] = {}
    # Who last bumped each player, until it is paid back.
    grudges: Mapping[Colour, Colour] = {}


class Highlight(NamedTuple):
    kind: str
    # Whom it is about: the victim of a bump, and otherwise the player.
    colour: Colour


def cries(steps: Sequence[Step]) -> list[Highlight]:
    """The slides, portals, bumps and arrivals Home, each once and in order."""
    found, mover = [], steps[0].colour
    for step in steps:
        mover = step.colour if step.kind in ACTIONS else mover
        found.append(cry_at(mover, step))
    return list(dict.fromkeys(filter(None, found)))


def cry_at(mover: Colour, step: Step) -> Highlight | None:
    if step.kind == "bump":
        return Highlight("own-bump" if step.colour == mover else "bump", step.colour)
    return Highlight(_CRIES[step.kind], step.colour) if step.kind in _CRIES else None


def reaction(
    board: Board, before: State, steps: Sequence[Step], standing: Standing
) -> Highlight | None:
    """The one most notable thing about the move, if there is any."""
    player, after = before.turn, replay(before.pawns, steps)
    bumps = [
        step for step in steps if step.kind == "bump" and step.colour not in before.team_of(player)
    ]
    needed = before.still_needed(before.team_of(player), after)
    fire = before.power_ups.fire if before.power_ups else None
    if needed <= 0 or brings_fire_home(fire, steps):
        return None  # the win, or the bonus, says it all
    if needed == 1 and any(step.kind == "home" for step in steps):
        return Highlight("one-to-win", player)
    if len(bumps) == 2:
        return Highlight("double-bump", player)
    for bump in bumps:
        # Nobody cheers for getting even with whoever is last.
        if standing.grudges.get(player) == bump.colour != _last(board, before):
            return Highlight("payback", player)
    had_none_out = {START, HOME}.issuperset(before.pawns[player])
    is_out = not {START, HOME}.issuperset(after[player])
    if had_none_out and is_out and standing.passes.get(player, 0) >= _LONG_WAIT:
        return Highlight("out-at-last", player)
    for bump in bumps:
        to_safety = (
            board.to_home(bump.colour, bump.path[0]) - board.edition.side(bump.colour).safety_length
        )
        if to_safety <= _NEARLY_SAFE:
            return Highlight("near-miss", bump.colour)
    if not before.teams and standing.leader != player and _lead(board, before, player) <= 0:
        now = replace(before, pawns=after)
        is_under_way = _covered(board, now, player) >= _UNDER_WAY
        if is_under_way and _lead(board, now, player) >= _CLEAR_LEAD:
            return Highlight("new-leader", player)
    return None


def after_move(
    standing: Standing, player: Colour, steps: Sequence[Step], noted: Highlight | None
) -> Standing:
    grudges = dict(standing.grudges)
    for step in steps:
        if step.kind == "bump" and step.colour != player:
            grudges[step.colour] = player
            if grudges.get(player) == step.colour:
                del grudges[player]
    leader = player if noted and noted.kind == "new-leader" else standing.leader
    return Standing(leader, {**standing.passes, player: 0}, grudges)


def after_forced_pass(standing: Standing, player: Colour) -> Standing:
    return standing._replace(passes={**standing.passes, player: standing.passes.get(player, 0) + 1})


def _covered(board: Board, state: State, colour: Colour) -> int:
    return progress(board, state, colour)[0]


def _lead(board: Board, state: State, colour: Colour) -> int:
    rivals = (_covered(board, state, other) for other in state.pawns if other != colour)
    return _covered(board, state, colour) - max(rivals)


def _last(board: Board, state: State) -> Colour:
    return min(state.pawns, key=partial(_covered, board, state))
