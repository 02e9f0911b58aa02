"""Every way to play a face."""

from collections.abc import Iterable, Iterator
from functools import cache

from msgspec import Struct

from companion.rules import legs
from companion.rules.board import HOME, START, Board, Place
from companion.rules.edition import Colour, Face
from companion.rules.legs import Leg
from companion.rules.position import Pawn, Pawns, Step, layout
from companion.rules.refusal import Reason, Refusal

SPLIT = 7
_FORWARD: dict[Face, int] = {
    "1": 1, "2": 2, "3": 3, "5": 5, "7": SPLIT, "8": 8, "10": 10, "11": 11, "12": 12,
}  # fmt: skip
_BACK: dict[Face, int] = {"4": 4, "10": 1}
# A named tuple is slower to build than to look up.
_pawn = cache(Pawn)
_SORRY_FROM_START = Refusal(Reason.SORRY_FROM_START)


class Move(Struct, frozen=True):
    """One leg, or the two of a split 7 in the order they are played."""

    legs: tuple[Leg, ...]

    @property
    def after(self) -> Pawns:
        return self.legs[-1].after

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for leg in self.legs for step in leg.steps)

    @property
    def tokens(self) -> int:
        earned = 0
        for leg in self.legs:
            earned += leg.steps[-1].kind == "token"
        return earned


class Hand(Struct, frozen=True):
    """What a player has to decide: a face to play from a position or, with no face, a zoom."""

    board: Board
    pawns: Pawns
    colour: Colour
    face: Face | None

    @property
    def forward_count(self) -> int:
        if self.face == "sorry" and self.board.rules.sorry_may_go_four:
            return 4
        return _FORWARD.get(self.face, 0) if self.face else 0

    @property
    def back_count(self) -> int:
        return _BACK.get(self.face, 0) if self.face else 0

    @property
    def enters(self) -> bool:
        """Whether this face puts a pawn on the exit, with no counting."""
        return self.face in ("1", "2") and self.board.rules.leave_start == "one-or-two"


def legal_moves(hand: Hand) -> tuple[Move, ...]:
    """Every route, even where two end alike. Pawns in Start are interchangeable and count once."""
    moves: list[Move] = []
    movable = _movable(hand.pawns[hand.colour], from_start=_may_leave_start(hand))
    for pawn in movable:
        for leg in attempts(hand, pawn):
            if isinstance(leg, Leg):
                moves.append(Move((leg,)))
        if hand.face == "7":
            moves += _splits(hand, pawn)
    return tuple(moves)


def may_pass(hand: Hand, moves: Iterable[Move]) -> bool:
    for move in moves:
        if move.legs[0].action != "switch" or hand.board.rules.must_switch:
            return False
    return True


def goes_again(hand: Hand, *, played: bool) -> bool:
    rules = hand.board.rules
    return hand.face == "2" and rules.two_goes_again and (played or rules.unplayed_two_goes_again)


def distinct_results(moves: Iterable[Move]) -> list[Move]:
    """The first route to each result: results differ in their pawns or in the tokens earned."""
    results: dict[object, Move] = {}
    for move in moves:
        results.setdefault((layout(move.after), move.tokens), move)
    return list(results.values())


def attempts(hand: Hand, pawn: int) -> Iterator[Leg | Refusal]:
    """Each way one pawn could use the whole face, or why it cannot."""
    board, pawns, colour = hand.board, hand.pawns, hand.colour
    origin = pawns[colour][pawn]
    if origin == HOME:
        yield Refusal(Reason.ALREADY_HOME)
        return
    if hand.face is None:
        yield legs.zoom(board, pawns, colour, pawn)
    elif origin == START and hand.enters:
        yield legs.enter(board, pawns, colour, pawn)
    elif count := hand.forward_count:
        yield legs.forward(board, pawns, colour, pawn, count)
    if hand.face in _BACK:
        yield legs.back(board, pawns, colour, pawn, hand.back_count)
    if hand.face == "11" and isinstance(origin, int):
        for other, _ in _exposed_opponents(hand):
            yield legs.switch(board, pawns, colour, pawn, other)
    if hand.face == "sorry":
        if origin != START:
            yield _SORRY_FROM_START
        elif opponents := _exposed_opponents(hand):
            yield from (legs.sorry(board, pawns, colour, pawn, square) for _, square in opponents)
        else:
            yield Refusal(Reason.NOBODY_TO_BUMP)


def _splits(hand: Hand, pawn: int) -> Iterator[Move]:
    board, colour = hand.board, hand.colour
    from_start = _may_leave_start(hand)
    # A first part can bump a partner back to Start, but never brings one into play.
    if not _movable(hand.pawns[colour], from_start=from_start, besides=pawn):
        return
    for count in range(SPLIT - 1, 0, -1):
        first = legs.forward(board, hand.pawns, colour, pawn, count)
        if isinstance(first, Leg):
            for partner in _movable(first.after[colour], from_start=from_start, besides=pawn):
                second = legs.forward(board, first.after, colour, partner, SPLIT - count)
                if isinstance(second, Leg):
                    yield Move((first, second))


def _may_leave_start(hand: Hand) -> bool:
    return hand.face in (None, "1", "2", "sorry") or hand.board.rules.leave_start == "any-forward"


def _movable(places: tuple[Place, ...], *, from_start: bool, besides: int = -1) -> list[int]:
    """The pawns worth trying: none in Home, and at most one in Start."""
    movable = []
    for pawn, place in enumerate(places):
        if place == HOME or pawn == besides:
            continue
        if place != START:
            movable.append(pawn)
        elif from_start:
            movable.append(pawn)
            from_start = False
    return movable


def _exposed_opponents(hand: Hand) -> list[tuple[Pawn, int]]:
    return [
        (_pawn(colour, pawn), place)
        for colour, places in hand.pawns.items()
        if colour != hand.colour
        for pawn, place in enumerate(places)
        if isinstance(place, int)
    ]
