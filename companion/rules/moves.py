"""Every way to play a card."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from msgspec import Struct

from companion.editions.model import Colour, Face
from companion.rules import pawn_moves
from companion.rules.board import HOME, START, Board, Place
from companion.rules.cards import Card
from companion.rules.helping_hand import past_shields
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawn, Pawns, Step, layout
from companion.rules.power_ups import dash, fire_placings, ice_placings, past_ice, place_of
from companion.rules.refusal import Reason, Refusal

# A named tuple is slower to build than to look up.
_pawn = cache(Pawn)
_SORRY_FROM_START = Refusal(Reason.SORRY_FROM_START)


class Move(Struct, frozen=True):
    """One way to play a card: a single leg, or the two of a split in the order they are played."""

    legs: tuple[Leg, ...]

    @property
    def after(self) -> Pawns:
        """Where all the pawns stand once it has been made."""
        return self.legs[-1].after

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps of all its legs, in order."""
        return tuple(step for leg in self.legs for step in leg.steps)

    @property
    def tokens(self) -> int:
        """How many tokens it earns: one for each leg that ends on a token space."""
        earned = 0
        for leg in self.legs:
            if leg.steps[-1].kind == "token":
                earned += 1
        return earned


class Decision(Struct, frozen=True):
    """A card to play from a position. `player` acts, and may move the pawns of any of `movers`."""

    board: Board
    pawns: Pawns
    card: Card
    player: Colour
    movers: tuple[Colour, ...]
    # The square of the pawn that has Ice, and the pawn that has Fire.
    ice: int | None = None
    fire: Pawn | None = None
    # The colours that have each of these privileges.
    any_home: tuple[Colour, ...] = ()
    shielded: tuple[Colour, ...] = ()

    @classmethod
    def alone(cls, board: Board, pawns: Pawns, face: Face | None, player: Colour) -> "Decision":
        """The decision for a player with no partner and no power-ups. No `face` is the zoom."""
        return cls(board, pawns, board.cards[face], player, (player,))

    def forward(self, pawns: Pawns, colour: Colour, pawn: int, count: int) -> Leg | Refusal:
        """Count one pawn forward as one part of a split, or say why it cannot go."""
        leg = pawn_moves.forward(self.board, pawns, colour, pawn, count, colour in self.any_home)
        return self.past_guards(leg, pawns, (colour, pawn))

    def past_guards(
        self, leg: Leg | Refusal, pawns: Pawns, mover: tuple[Colour, int]
    ) -> Leg | Refusal:
        """A leg that was worked out with no Ice and no shields, as it is with them."""
        if self.ice is not None:
            leg = past_ice(leg, self.ice, pawns, mover)
        return past_shields(leg, self.shielded, pawns) if self.shielded else leg

    def standing(self, first: Leg | None) -> Pawns:
        """The pawns after the `first` part of a split, once it is settled."""
        return first.after if first else self.pawns

    def left_after(self, first: Leg | None) -> int:
        """How much of the forward count is still to be used."""
        return self.card.forward - (first.count if first else 0)


def legal_moves(decision: Decision) -> tuple[Move, ...]:
    """Every legal move for a decision. It is empty if there is none.

    Each route is listed, even where two end alike. Pawns in Start are interchangeable and count
    once. A pass is not a move: see `may_pass`.
    """
    moves: list[Move] = []
    card = decision.card
    if card.power and not card.zooms:
        return tuple(Move((leg,)) for leg in _power_legs(decision) if isinstance(leg, Leg))
    from_start = card.enters or card.bumps_from_start or card.zooms or decision.board.counts_out
    for colour in decision.movers:
        for pawn in _movable(decision.pawns[colour], from_start):
            for leg in attempts(decision, colour, pawn):
                if isinstance(leg, Leg):
                    moves.append(Move((leg,)))
            if card.splits:
                moves += _splits(decision, colour, pawn)
    return tuple(moves)


def may_pass(decision: Decision, moves: Sequence[Move]) -> bool:
    """Whether the rules allow a pass. `moves` must be all the decision's legal moves."""
    if power := decision.card.power:
        # Ice has to move, unless it is in the middle already.
        return power in ("fire", "dash") or (power == "ice" and decision.ice is None)
    if decision.card.switches and not decision.card.must_switch:
        return all(move.legs[0].action == "switch" for move in moves)
    return not moves


def distinct_results(moves: Iterable[Move], fire: Pawn | None = None) -> list[Move]:
    """The first route to each result: they differ in pawns, tokens earned or Fire's place."""
    results: dict[object, Move] = {}
    for move in moves:
        results.setdefault((layout(move.after), move.tokens, place_of(fire, move.after)), move)
    return list(results.values())


def attempts(decision: Decision, colour: Colour, pawn: int) -> Iterator[Leg | Refusal]:
    """Each way one pawn could use the whole card, or why it cannot."""
    ways = _ways(decision, colour, pawn)
    if decision.ice is None and not decision.shielded:
        return ways
    return (decision.past_guards(way, decision.pawns, (colour, pawn)) for way in ways)


def _power_legs(decision: Decision) -> Iterator[Leg | Refusal | None]:
    pawns, ice, fire = decision.pawns, decision.ice, decision.fire
    if decision.card.power == "ice":
        yield from ice_placings(pawns, decision.movers, ice)
    elif decision.card.power == "fire":
        yield from fire_placings(pawns, decision.movers, fire)
    elif fire and fire.colour == decision.player:
        leg = dash(decision.board, pawns, fire)
        yield None if leg is None else decision.past_guards(leg, pawns, fire)


def _ways(decision: Decision, colour: Colour, pawn: int) -> Iterator[Leg | Refusal]:
    board, pawns, card = decision.board, decision.pawns, decision.card
    origin = pawns[colour][pawn]
    if origin == HOME:
        yield Refusal(Reason.ALREADY_HOME)
        return
    if card.enters and origin == START:
        yield pawn_moves.enter(board, pawns, colour, pawn)
    elif card.forward:
        yield pawn_moves.forward(
            board, pawns, colour, pawn, card.forward, colour in decision.any_home
        )
    elif card.zooms:
        yield pawn_moves.zoom(board, pawns, colour, pawn, "bonus" if card.power else "zoom")
    if card.back:
        yield pawn_moves.back(board, pawns, colour, pawn, card.back)
    if card.switches and isinstance(origin, int):
        for other, _ in _exposed(pawns, colour):
            yield pawn_moves.switch(board, pawns, colour, pawn, other)
    if card.bumps_from_start:
        if origin != START:
            yield _SORRY_FROM_START
        elif targets := _exposed(pawns, colour):
            for _, square in targets:
                yield pawn_moves.sorry(board, pawns, colour, pawn, square)
        else:
            yield Refusal(Reason.NOBODY_TO_BUMP)


def _splits(decision: Decision, colour: Colour, pawn: int) -> Iterator[Move]:
    whole, from_start = decision.card.forward, decision.board.counts_out
    # A first part can bump the second pawn back to Start, but never brings one into play.
    if len(decision.movers) == 1 and not _movable(decision.pawns[colour], from_start, pawn):
        return
    for count in range(whole - 1, 0, -1):
        first = decision.forward(decision.pawns, colour, pawn, count)
        if not isinstance(first, Leg):
            continue
        for mover in decision.movers:
            for other in _movable(first.after[mover], from_start, pawn if mover == colour else -1):
                second = decision.forward(first.after, mover, other, whole - count)
                if isinstance(second, Leg):
                    yield Move((first, second))


def _movable(places: tuple[Place, ...], from_start: bool, besides: int = -1) -> list[int]:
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


def _exposed(pawns: Pawns, mover: Colour) -> list[tuple[Pawn, int]]:
    """The pawns of other colours that are out on the track, with their squares."""
    return [
        (_pawn(colour, pawn), place)
        for colour, places in pawns.items()
        if colour != mover
        for pawn, place in enumerate(places)
        if isinstance(place, int)
    ]
