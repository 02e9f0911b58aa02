"""Judges one pawn's journey when nobody has kept track of the other pawns."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from companion.editions.model import Colour, Face
from companion.rules.board import HOME, START, Board, Place, Spot
from companion.rules.journey_verdicts import judge_journey
from companion.rules.moves import Decision, legal_moves
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawn, moved
from companion.rules.refusal import Refusal


class Verdict(NamedTuple):
    """A journey is allowed if there is a `leg`, though perhaps only on a `condition`.

    The `refusal` says why it is not allowed, or why it would not be without the condition.
    """

    decision: Decision
    leg: Leg | None = None
    refusal: Refusal | None = None
    condition: Literal["split", "switch", "sorry"] | None = None

    @property
    def counted(self) -> Leg | None:
        """The count to show: the one that was made, or else the first that the card allows."""
        legs = (self.leg, *(move.legs[0] for move in legal_moves(self.decision)))
        return next((leg for leg in legs if leg and leg.count), None)


def judge_alone(
    board: Board, face: Face, colour: Colour, was: Place, went: Spot, *, any_home: bool = False
) -> Verdict:
    """Whether that card could take a pawn from where it `was` to where it `went`."""
    rival = next(each for each in board.edition.colours if each != colour)
    others = board.edition.pawns - 1
    pawns = {colour: (was, *[HOME] * others), rival: (START, *[START] * others)}
    decision = Decision.alone(board, pawns, face, colour)
    if any_home:
        decision = replace(decision, any_home=(colour,))
    plain = _judged(decision, went)
    if isinstance(plain, Leg):
        return Verdict(decision, plain)
    card = decision.card
    if card.splits and went.owner in (None, colour):
        for count in range(1, card.forward):
            leg = decision.forward(pawns, colour, 0, count)
            if isinstance(leg, Leg) and went.place in leg.stops:
                return Verdict(decision, leg, condition="split")
    if card.takes_opponent and isinstance(went.place, int) and went.place != was:
        aimed = _judged(replace(decision, pawns=moved(pawns, rival, 0, went.place)), went)
        if isinstance(aimed, Leg) and card.switches:
            return Verdict(decision, aimed, plain, "switch")
        if isinstance(aimed, Leg):
            return Verdict(decision, aimed, condition="sorry")
    if card.bumps_from_start and not card.forward and was == START:
        # With somebody to bump, the reason is about this journey and not about an empty board.
        anywhere = moved(pawns, rival, 0, board.exit[rival])
        plain = _judged(replace(decision, pawns=anywhere), went)
    assert isinstance(plain, Refusal)
    return Verdict(decision, refusal=plain)


def _judged(decision: Decision, went: Spot) -> Leg | Refusal:
    fits = judge_journey(decision, legal_moves(decision), Pawn(decision.player, 0), went)
    return fits if isinstance(fits, Refusal) else fits[0].legs[0]
