"""A game's log as the cards that were played, each with what stands out about it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from companion.editions.model import Colour
from companion.rules.board import Board
from companion.rules.cards import Card
from companion.rules.game import Entry, Game
from companion.rules.position import Step
from companion.rules.seats import Setup
from companion.rules.turns import State, decision_of

Feat = Literal[
    "win", "zoom", "bump", "switch", "portal", "home", "slide", "shortcut", "safe", "enter", "run"
]
_MOVES = ("move", "zoom", "bonus", "dash")
_PART_OF_A_PLAY = (*_MOVES, "draw", "token", "ice", "fire", "check", "bedtime")
# A plain count has to gain this many spaces to be a shortcut or a run.
_LEAST_GAIN = 5
# From the most striking to the least.
_BY_STEP: dict[str, Feat] = {
    "zoom": "zoom", "bonus": "zoom", "bump": "bump", "switched": "switch", "teleport": "portal",
    "home": "home", "slide": "slide", "back": "shortcut", "safe": "safe", "enter": "enter",
    "forward": "run", "dash": "run",
}  # fmt: skip


class Play(NamedTuple):
    """A card and all that it led to, or a dash. It is pictured by the last move that it made."""

    board: Board
    # Who sat where at the time.
    setup: Setup
    # Before the card was drawn, and after the last thing that it led to.
    before: State
    after: State
    # The move, and the state that it was made from.
    card: Card
    steps: tuple[Step, ...]
    position: State
    feat: Feat
    # Whose feat it is, and whose pawn suffered it, if anyone's.
    colour: Colour
    other: Colour | None


def plays(game: Game) -> list[Play]:
    """A game's plays in order, up to the win.

    Passes, dull moves and interrupted cards are left out, so it may be empty.
    """
    found: list[Play] = []
    before, move = None, None
    for entry, setup in reversed(list(game.backwards_with_seats())):
        position = game.before(entry)
        if position.finished:
            break
        if position.phase == "draw":
            before, move = position, None
        if entry.kind not in _PART_OF_A_PLAY or not position.tracked:
            before = None
        move = entry if entry.kind in _MOVES else move
        if before and move and entry.state.phase in ("draw", "over"):
            found += _play(game, setup, before, move, entry.state)
    return found


def _play(game: Game, setup: Setup, before: State, move: Entry, after: State) -> Iterator[Play]:
    board, position, player = game.board_before(move), game.before(move), before.turn
    team = position.team_of(player)
    if position.is_home(team, after.pawns):
        feat: tuple[Feat, Colour, Colour | None] | None = "win", player, None
    else:
        feat = _feat(board, team, move.steps)
    if feat:
        card = decision_of(board, position).card
        yield Play(board, setup, before, after, card, move.steps, position, *feat)


def _feat(
    board: Board, team: Sequence[Colour], steps: Sequence[Step]
) -> tuple[Feat, Colour, Colour | None] | None:
    """The most striking thing that the steps did for that team."""
    for kind, feat in _BY_STEP.items():
        for step in steps:
            if kind != step.kind and not (kind == "safe" and step.reaches_safety):
                continue
            first, last = (board.to_home(step.colour, step.path[at]) for at in (0, -1))
            if feat in ("bump", "switch"):
                if step.colour not in team:
                    return feat, team[0], step.colour
            elif feat not in ("shortcut", "run") or first - last >= _LEAST_GAIN:
                return feat, step.colour, None
    return None
