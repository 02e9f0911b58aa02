"""Judges one pawn's journey, as a player enters it: this pawn went there."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.rules.board import HOME, START, Place, Spot, is_safe
from companion.rules.moves import Decision, Move, attempts
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawn, layout, pawn_at
from companion.rules.refusal import Reason, Refusal


def why_no_move(decision: Decision) -> tuple[Refusal, ...]:
    """Why the player must pass: one refusal for each rule that holds a pawn, front pawn first.

    The caller must ensure that there is no legal move. If a pawn can move, this may raise
    `StopIteration`.
    """
    waiting = {
        Pawn(colour, number): place
        for colour in decision.movers
        for number, place in enumerate(decision.pawns[colour])
        if place != HOME
    }
    if decision.card.bumps_from_start and not decision.card.forward:
        has_one = START in waiting.values()
        iced = pawn_at(decision.pawns, Spot(decision.ice)) if decision.ice is not None else None
        if has_one and iced and any(colour != iced.colour for colour, _ in waiting):
            return (Refusal(Reason.ICE_IN_THE_WAY, colour=iced.colour),)
        for colour in decision.shielded if has_one else ():
            is_out = any(isinstance(place, int) for place in decision.pawns[colour])
            if is_out and any(mine != colour for mine, _ in waiting):
                return (Refusal(Reason.SHIELDED, colour=colour),)
        return (Refusal(Reason.NOBODY_TO_BUMP if has_one else Reason.NONE_IN_START),)
    refusals: dict[Reason, Refusal] = {}
    for pawn in sorted(
        waiting, key=lambda each: decision.board.to_home(each.colour, waiting[each])
    ):
        refusal = _why_stuck(decision, pawn, None)
        refusals.setdefault(refusal.reason, refusal)
    return tuple(refusals.values())


def judge_pawn(
    decision: Decision, moves: Sequence[Move], pawn: Pawn, first: Leg | None = None
) -> tuple[Move, ...] | Refusal:
    """The moves in which `pawn` goes next, after the `first` part of a split if there is one.

    `moves` must be all the legal moves. If none of them fits, it returns the refusal that says why.
    """
    if pawn.colour not in decision.movers:
        return Refusal(Reason.NOT_YOUR_PAWN, colour=pawn.colour)
    if first and pawn == first.mover:
        return Refusal(Reason.SPLIT_NEEDS_ANOTHER, needed=decision.left_after(first))
    if first:
        moves = [move for move in moves if move.legs[0] == first and len(move.legs) > 1]
    part, wanted = 1 if first else 0, (pawn.colour, _origin(decision, pawn, first))
    fits = tuple(
        move for move in moves if (move.legs[part].colour, move.legs[part].origin) == wanted
    )
    return fits or _why_stuck(decision, pawn, first)


def judge_journey(
    decision: Decision, moves: Sequence[Move], pawn: Pawn, spot: Spot, first: Leg | None = None
) -> tuple[Move, ...] | Refusal:
    """The moves in which `pawn` goes to `spot`: where its count ends, or where it slides to.

    `moves` must be all the legal moves. If none of them fits, it returns the refusal that says why.
    """
    candidates = judge_pawn(decision, moves, pawn, first)
    if isinstance(candidates, Refusal):
        return candidates
    if spot.owner not in (None, pawn.colour):
        if decision.card.takes_opponent and pawn_at(decision.pawns, spot):
            return Refusal(Reason.SHELTERED, colour=spot.owner)
        return Refusal(Reason.ANOTHERS_PLACE, colour=spot.owner)
    part = 1 if first else 0
    fits = tuple(move for move in candidates if spot.place in move.legs[part].stops)
    return fits or _why_not_there(decision, pawn, spot.place, first)


def richest_route(moves: Sequence[Move], move: Move) -> Move:
    """`move`, unless another route to the same position earns more tokens."""
    alike = (other for other in moves if layout(other.after) == layout(move.after))
    return max((move, *alike), key=lambda route: route.tokens)


def _origin(decision: Decision, pawn: Pawn, first: Leg | None) -> Place:
    return decision.standing(first)[pawn.colour][pawn.number]


def _why_not_there(decision: Decision, pawn: Pawn, place: Place, first: Leg | None) -> Refusal:
    """Why a pawn that is free to move cannot end on `place`."""
    card, origin = decision.card, _origin(decision, pawn, first)
    if card.zooms:
        return Refusal(Reason.ZOOM_GOES_HOME)
    if place == origin:
        return Refusal(Reason.DID_NOT_MOVE)
    if place == START:
        return Refusal(Reason.NOT_INTO_START)
    if held_up := _held_up(decision, pawn, place, first):
        return held_up
    if card.bumps_from_start and not card.forward:
        return Refusal(Reason.SORRY_NEEDS_OPPONENT)
    if card.bumps_from_start and origin == START and not decision.board.counts_out:
        return Refusal(Reason.SORRY_NEEDS_OPPONENT)
    if origin == START and card.enters:
        return Refusal(Reason.ENTERS_ON_EXIT)
    occupant = pawn_at(decision.pawns, Spot(place)) if isinstance(place, int) else None
    if card.switches and occupant and occupant.colour != pawn.colour:
        return Refusal(Reason.SWITCH_FROM_TRACK)
    return _false_ride(decision, pawn, place, first) or _miscount(decision, pawn, place, first)


def _whole_counts(decision: Decision, pawn: Pawn, first: Leg | None) -> list[Leg | Refusal]:
    if first:
        return [decision.forward(first.after, *pawn, decision.left_after(first))]
    return list(attempts(decision, *pawn))


def _held_up(decision: Decision, pawn: Pawn, place: Place, first: Leg | None) -> Refusal | None:
    """Whether it is Ice or a shield that stands in the way."""
    unguarded = _whole_counts(replace(decision, ice=None, shielded=()), pawn, first)
    for leg, verdict in zip(unguarded, _whole_counts(decision, pawn, first), strict=True):
        if isinstance(leg, Leg) and isinstance(verdict, Refusal) and place in leg.stops:
            return verdict
    if decision.ice is None:
        return None
    iced = pawn_at(decision.pawns, Spot(decision.ice))
    return (
        Refusal(Reason.ICE_IN_THE_WAY, colour=iced.colour)
        if iced and place == decision.ice
        else None
    )


def _why_stuck(decision: Decision, pawn: Pawn, first: Leg | None) -> Refusal:
    return next(way for way in _whole_counts(decision, pawn, first) if isinstance(way, Refusal))


def _false_ride(decision: Decision, pawn: Pawn, place: Place, first: Leg | None) -> Refusal | None:
    """Spot a right count followed by a slide or a portal that does not work for this pawn."""
    board = decision.board
    for leg in _whole_counts(decision, pawn, first):
        if isinstance(leg, Leg) and isinstance(leg.rest, int) and leg.rest == leg.target:
            if board.portals.get(leg.rest) == place:
                return Refusal(Reason.PORTAL_NEEDS_SLIDE)
            slide = board.slides.get(leg.rest)
            if slide and place in (slide[-1], board.portals.get(slide[-1])):
                if board.shows_colours(leg.rest):
                    return Refusal(Reason.SLIDE_LACKS_COLOUR, colour=pawn.colour)
                own = board.slide_colour[leg.rest] == pawn.colour
                return Refusal(Reason.OWN_SLIDE if own else Reason.ANOTHERS_SLIDE)
    return None


def _miscount(decision: Decision, pawn: Pawn, place: Place, first: Leg | None) -> Refusal:
    board, colour, pawns = decision.board, pawn.colour, decision.standing(first)
    card, origin = decision.card, pawns[colour][pawn.number]
    ahead = board.to_home(colour, origin) - board.to_home(colour, place)
    behind = -ahead if ahead < 0 else board.size - ahead
    on_track = isinstance(origin, int) and isinstance(place, int)
    # On a loop every square is both ahead and behind: take the reading nearer to the face.
    clockwise = ahead % board.size if on_track else ahead
    if on_track and card.forward and card.back:
        went_back = abs(behind - card.back) < abs(clockwise - card.forward)
    elif on_track:
        went_back = behind + card.forward < clockwise + card.back
    else:
        went_back = ahead < 0 or (is_safe(origin) and isinstance(place, int))

    if not card.forward and not went_back:
        passed = board.backward(colour, origin, card.back)
        backed_in = not isinstance(place, int) and board.safety_entry[colour] in passed
        return Refusal(Reason.NO_BACKING_IN if backed_in else Reason.GOES_BACK)
    if went_back and origin != START:
        if not card.back:
            return Refusal(Reason.GOES_FORWARD)
        if behind == card.back:
            return Refusal(Reason.OWN_PAWN_THERE)
        return Refusal(Reason.WRONG_COUNT_BACK, counted=behind, needed=card.back)
    if ahead <= 0:
        return Refusal(Reason.GOES_FORWARD if origin == START else Reason.MUST_TURN_IN)

    needed = decision.left_after(first)
    splitting = card.splits and not first and ahead < card.forward
    if ahead == needed or splitting:
        leg = decision.forward(pawns, *pawn, ahead)
        if isinstance(leg, Refusal):
            return leg
        return Refusal(Reason.SPLIT_HAS_NO_PARTNER, counted=ahead, needed=card.forward - ahead)
    if place == HOME and ahead < needed:
        return Refusal(Reason.NEEDS_EXACT_COUNT, needed=ahead)
    reason = Reason.SPLIT_WRONG_REST if first else Reason.WRONG_COUNT
    return Refusal(reason, counted=ahead, needed=needed)
