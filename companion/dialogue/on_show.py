"""Remembers the move on show across a break, since the real pawn may already have made it."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from companion.dialogue import choosing
from companion.dialogue.selection import Deciding, PuttingBack, Selection
from companion.notes import ShownLeg
from companion.rules.game import Game
from companion.rules.moves import Move, legal_moves
from companion.rules.pawn_moves import Leg, by_ruling


def note(game: Game, selection: Selection) -> None:
    """Put the move on show in the game's notes. Putting other pawns back only interrupts it."""
    if not isinstance(selection, PuttingBack):
        game.notes = structs.replace(game.notes, on_show=_legs_on_show(game, selection))


def taken_up_again(game: Game, fresh: Selection) -> Selection:
    """The move in the game's notes, in place of a `fresh` start, for as long as it can be made."""
    shown = game.notes.on_show
    if not shown or not game.state.tracked:
        return fresh
    if game.dash and _noted(game.dash.legs) == shown:
        return Deciding((game.dash,), is_aside=True, is_resumed=True)
    if game.state.phase in ("draw", "token", "over"):
        return fresh
    moves = _beginning_with(game, shown)
    if not moves:
        return fresh
    if game.seat.is_robot or not isinstance(fresh, Deciding):
        return Deciding(moves[:1], is_resumed=True)
    if len(shown) < len(moves[0].legs):
        return replace(fresh, moves=moves, first=moves[0].legs[0], earlier=fresh)
    if _legs_on_show(game, fresh) == _noted(moves[0].legs):
        return replace(fresh, is_resumed=True)
    return Deciding(moves[:1], earlier=fresh, is_resumed=True)


def after_a_pause(game: Game, selection: Selection) -> Selection:
    """The same selection, once the players have looked away from it."""
    if isinstance(selection, Deciding) and _waits_for_done(game, selection):
        return replace(selection.calmed(), is_resumed=True)
    return selection


def _legs_on_show(game: Game, selection: Selection) -> tuple[ShownLeg, ...]:
    """The move that is waiting for Done, or the settled first part of a split."""
    if not isinstance(selection, Deciding):
        return ()
    if _waits_for_done(game, selection):
        return _noted(selection.moves[0].legs)
    if selection.first:
        return _noted([selection.first])
    return ()


def _waits_for_done(game: Game, deciding: Deciding) -> bool:
    is_decided = game.seat.is_robot or choosing.is_decided(deciding)
    return is_decided and bool(deciding.moves)


def _beginning_with(game: Game, shown: tuple[ShownLeg, ...]) -> tuple[Move, ...]:
    """The legal moves that begin like that, or the one that a grown-up has allowed."""
    decision, last = game.decision, shown[-1]
    moves = legal_moves(decision)
    if last.action != "ruling":
        return tuple(move for move in moves if _is_alike(move.legs[: len(shown)], shown))
    earlier: tuple[Leg, ...] = ()
    if len(shown) > 1:
        splits = _beginning_with(game, shown[:1])
        if not splits:
            return ()
        earlier = splits[0].legs[:1]
    pawns = earlier[0].after if earlier else decision.pawns
    colour = next((each for each in decision.movers if each == last.colour), None)
    # With another board, the same number may be another square.
    is_the_same_board = game.entries[game.head].kind != "board"
    if colour is None or not is_the_same_board or pawns[colour][last.pawn] != last.origin:
        return ()
    return (Move((*earlier, by_ruling(decision.board, pawns, colour, last.pawn, last.target))),)


def _is_alike(legs: Sequence[Leg], shown: tuple[ShownLeg, ...]) -> bool:
    """Whether the same pawns do the same, though a correction may have changed where from."""

    def deed(leg: ShownLeg) -> tuple[object, ...]:
        return leg.colour, leg.pawn, leg.action, leg.count or leg.target

    return list(map(deed, _noted(legs))) == list(map(deed, shown))


def _noted(legs: Sequence[Leg]) -> tuple[ShownLeg, ...]:
    return tuple(
        ShownLeg(leg.colour, leg.pawn, leg.action, leg.count, leg.origin, leg.target)
        for leg in legs
    )
