"""Sorts a card's moves into as many choices as the screen has room for."""

from collections.abc import Callable, Hashable, Iterable

from companion.rules.moves import Decision, Move
from companion.rules.pawn_moves import Leg
from companion.rules.position import layout
from companion.rules.power_ups import place_of

# Three rows of three tiles, each large enough for a child's finger.
ROOM = 9

Group = tuple[Move, ...]


def groups(decision: Decision, moves: Group, part: int, room: int) -> list[Group]:
    """Each outcome apart if they all fit, and otherwise in the smallest groups that do.

    `part` is the first leg that is still to be decided.
    """

    def pawns(move: Move) -> Hashable:
        return tuple(sorted((leg.colour, str(leg.origin)) for leg in move.legs[part:]))

    def counts(move: Move) -> Hashable:
        return frozenset((leg.colour, leg.origin, leg.count) for leg in move.legs)

    def aimed_at(move: Move) -> Hashable:
        victim = move.legs[part].victim
        return victim.colour if victim else None

    keys: tuple[Callable[[Move], Hashable], ...] = (
        # Two splits may end alike, but a player looks for the counts that they used.
        lambda move: (outcome(decision, move), counts(move)),
        lambda move: (pawns(move), aimed_at(move)),
        lambda move: (pawns(move), bool(aimed_at(move))),
        lambda move: (move.legs[part].colour, move.legs[part].origin),
        lambda move: (move.legs[part].colour, move.legs[part].action == "thaw"),
        lambda move: move.legs[-1].colour,
    )
    ordered = sorted(moves, key=lambda move: _order(decision, move.legs[part:]))
    each = _grouped(ordered, keys[0])
    if len(each) <= room:
        return [routes[:1] for routes in each]
    coarser = (_grouped(ordered, key) for key in keys[1:])
    return next(found for found in coarser if 1 < len(found) <= room)


def outcome(decision: Decision, move: Move) -> Hashable:
    """Equal for two moves that leave the same things on the table."""
    if decision.card.places:
        return move.steps
    return layout(move.after), move.tokens, place_of(decision.fire, move.after)


def _grouped(moves: Iterable[Move], key: Callable[[Move], Hashable]) -> list[Group]:
    found: dict[Hashable, list[Move]] = {}
    for move in moves:
        found.setdefault(key(move), []).append(move)
    return [tuple(group) for group in found.values()]


def _order(decision: Decision, legs: Iterable[Leg]) -> list[tuple[int, ...]]:
    """The player's own pawns first, from the front; and for each, the furthest count first."""
    board = decision.board
    colours = [*decision.movers, *board.edition.colours]

    def rank(leg: Leg) -> tuple[int, ...]:
        pawn = (
            leg.action == "thaw",
            colours.index(leg.colour),
            board.to_home(leg.colour, leg.origin),
        )
        if victim := leg.victim:
            return *pawn, colours.index(victim.colour), board.to_home(victim.colour, leg.target)
        return *pawn, -1, -leg.count

    return sorted(map(rank, legs))
