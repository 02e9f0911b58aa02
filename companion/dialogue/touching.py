"""Entering a move on the screen's board: the pawn, then where it went, then the verdict."""

from dataclasses import replace

from companion.dialogue.choosing import narrowed
from companion.dialogue.inputs import Drag, Tap
from companion.dialogue.names import Names
from companion.dialogue.prompt import Choice, Mark
from companion.dialogue.reasons import explain
from companion.dialogue.selection import Deciding
from companion.rules.board import HOME, START, Board, Spot, spot_of
from companion.rules.edition import Colour
from companion.rules.legs import by_ruling
from companion.rules.moves import SPLIT, Hand, Move, legal_moves
from companion.rules.position import Pawn, layout
from companion.rules.refusal import Reason, Refusal
from companion.rules.verdicts import judge_journey, judge_pawn, richest_route, standing


def touch(names: Names, hand: Hand, deciding: Deciding, gesture: Tap | Drag) -> Deciding:
    deciding = replace(deciding, praise="", anyway=None)
    if isinstance(gesture, Drag):
        holding = _pick_up(names, hand, deciding, gesture.pawn)
        return _aim(holding, gesture.spot) if gesture.pawn.colour == hand.colour else holding
    near = gesture.near
    if deciding.held is not None:
        if near and _changes_mind(hand, deciding, near, gesture.spot):
            return _pick_up(names, hand, deciding, near)
        return _aim(deciding, gesture.spot)
    movers = {move.legs[deciding.part].pawn for move in deciding.moves}
    targets = hand.face in ("11", "sorry") or near is None
    if (
        len(movers) == 1
        and targets
        and not (deciding.hidden or (near and near.colour == hand.colour))
    ):
        # Only one pawn can be meant, so the tap is where it went.
        return _aim(_pick_up(names, hand, deciding, Pawn(hand.colour, *movers)), gesture.spot)
    if near is None:
        return replace(deciding, refusal=f"Touch your {names.pawn} first, then where it went.")
    return _pick_up(names, hand, deciding, near)


def aim_choices(names: Names, hand: Hand, deciding: Deciding) -> tuple[Choice, ...]:
    """A square is smaller than a finger, so the aim can be nudged before it is judged."""
    assert deciding.aim is not None
    back, on = (nudged(hand.board, hand.colour, deciding.aim, way) for way in (-1, 1))
    if deciding.refusal:
        verdict = Choice("Try again", _empty_handed(deciding), marks=(Mark("again"),))
    else:
        verdict = Choice("It's here", _judged(names, hand, deciding), marks=(Mark("target"),))
    return (
        verdict,
        Choice("1 back", _aim(deciding, back), marks=(Mark("back"),)),
        Choice("1 on", _aim(deciding, on), marks=(Mark("forward"),)),
    )


def _empty_handed(deciding: Deciding) -> Deciding:
    while deciding.held is not None and deciding.earlier:
        deciding = deciding.earlier
    return deciding.calmed()


def _pick_up(names: Names, hand: Hand, deciding: Deciding, pawn: Pawn) -> Deciding:
    if pawn.colour != hand.colour:
        refusal = Refusal(Reason.NOT_YOUR_PAWN, colour=pawn.colour)
        return replace(deciding, refusal=explain(names, hand, refusal))
    base = _empty_handed(deciding)
    verdict = judge_pawn(hand, legal_moves(hand), pawn.number, base.first)
    if isinstance(verdict, Refusal):
        reason = explain(names, hand, verdict)
        return replace(base, held=pawn.number, refusal=reason, earlier=base)
    return replace(base, moves=verdict, held=pawn.number, earlier=base)


def _aim(deciding: Deciding, spot: Spot) -> Deciding:
    calm = deciding.calmed()
    return replace(calm, aim=spot, earlier=deciding.earlier if deciding.aim else calm)


def _changes_mind(hand: Hand, deciding: Deciding, near: Pawn, spot: Spot) -> bool:
    """Whether a tap by one of the player's own pawns picks it up, or says "I landed there"."""
    assert deciding.held is not None
    places = standing(hand, deciding.first)[hand.colour]
    if near.colour != hand.colour or spot != spot_of(hand.colour, places[near.number]):
        return False
    if spot.place == HOME:
        return False
    if near.number == deciding.held or spot.place == START or deciding.refusal:
        return True
    verdict = judge_journey(hand, legal_moves(hand), deciding.held, spot, deciding.first)
    if not isinstance(verdict, Refusal):
        return False
    miscounted = verdict.counted and abs(verdict.counted - verdict.needed) == 1
    return verdict.reason is not Reason.OWN_PAWN_THERE and not miscounted


def nudged(board: Board, mover: Colour, spot: Spot, way: int) -> Spot:
    colour = spot.owner or mover
    if spot.place == START and way < 0:
        return spot
    walk = board.forward if way > 0 else board.backward
    return next((spot_of(colour, place) for place in walk(colour, spot.place, 1)), spot)


def _judged(names: Names, hand: Hand, deciding: Deciding) -> Deciding:
    assert deciding.held is not None
    assert deciding.aim is not None
    moves = legal_moves(hand)
    fits = judge_journey(hand, moves, deciding.held, deciding.aim, deciding.first)
    if isinstance(fits, Refusal):
        anyway = _overruled(hand, deciding, deciding.held, deciding.aim)
        return replace(deciding, refusal=explain(names, hand, fits), anyway=anyway)
    earlier = _empty_handed(deciding)
    praise = "Yes, that's right!" if deciding.hidden else ""
    if not deciding.first and all(_begins_like(fits[0], move) for move in fits):
        return replace(earlier, moves=fits, first=fits[0].legs[0], praise=praise, earlier=earlier)
    if len({layout(move.after) for move in fits}) == 1:
        fits = (richest_route(moves, fits[0]),)
    return replace(narrowed(earlier, fits), praise=praise)


def _overruled(hand: Hand, deciding: Deciding, pawn: int, spot: Spot) -> Deciding | None:
    if spot.owner not in (None, hand.colour):
        return None
    leg = by_ruling(hand.board, standing(hand, deciding.first), hand.colour, pawn, spot.place)
    move = Move((deciding.first, leg) if deciding.first else (leg,))
    return Deciding((move,), earlier=deciding.calmed())


def _begins_like(split: Move, other: Move) -> bool:
    return (
        0 < split.legs[0].count < SPLIT and len(other.legs) > 1 and other.legs[0] == split.legs[0]
    )
