"""Judges one pawn's journey, as a player enters it: this pawn went there."""

from collections.abc import Sequence

from companion.rules import legs
from companion.rules.board import HOME, START, Place, Spot, is_safe
from companion.rules.legs import Leg
from companion.rules.moves import SPLIT, Hand, Move, attempts
from companion.rules.position import Pawns, layout, pawn_at
from companion.rules.refusal import Reason, Refusal


def why_no_move(hand: Hand) -> tuple[Refusal, ...]:
    """Why the player must pass: one refusal for each rule that holds a pawn, front pawn first."""
    places = hand.pawns[hand.colour]
    if hand.face == "sorry" and not hand.forward_count:
        return (Refusal(Reason.NOBODY_TO_BUMP if START in places else Reason.NONE_IN_START),)
    waiting = [pawn for pawn, place in enumerate(places) if place != HOME]
    waiting.sort(key=lambda pawn: hand.board.to_home(hand.colour, places[pawn]))
    refusals: dict[Reason, Refusal] = {}
    for pawn in waiting:
        refusal = _why_stuck(hand, pawn, None)
        refusals.setdefault(refusal.reason, refusal)
    return tuple(refusals.values())


def judge_pawn(
    hand: Hand, moves: Sequence[Move], pawn: int, first: Leg | None = None
) -> tuple[Move, ...] | Refusal:
    """The moves in which `pawn` goes next, after the `first` part of a split if there is one."""
    if first and pawn == first.pawn:
        return Refusal(Reason.SPLIT_NEEDS_ANOTHER, needed=SPLIT - first.count)
    origin = standing(hand, first)[hand.colour][pawn]
    if first:
        fits = tuple(
            move
            for move in moves
            if move.legs[0] == first and len(move.legs) > 1 and move.legs[1].origin == origin
        )
    else:
        fits = tuple(move for move in moves if move.legs[0].origin == origin)
    return fits or _why_stuck(hand, pawn, first)


def judge_journey(
    hand: Hand, moves: Sequence[Move], pawn: int, spot: Spot, first: Leg | None = None
) -> tuple[Move, ...] | Refusal:
    """The moves in which `pawn` goes to `spot`: where its count ends, or where it slides to."""
    candidates = judge_pawn(hand, moves, pawn, first)
    if isinstance(candidates, Refusal):
        return candidates
    if spot.owner not in (None, hand.colour):
        if hand.face in ("11", "sorry") and pawn_at(hand.pawns, spot):
            return Refusal(Reason.SHELTERED, colour=spot.owner)
        return Refusal(Reason.ANOTHERS_PLACE, colour=spot.owner)
    part = 1 if first else 0
    fits = tuple(move for move in candidates if spot.place in move.legs[part].stops)
    return fits or why_not_there(hand, pawn, spot.place, first)


def richest_route(moves: Sequence[Move], move: Move) -> Move:
    """`move`, unless another route to the same position earns more tokens."""
    alike = (other for other in moves if layout(other.after) == layout(move.after))
    return max((move, *alike), key=lambda route: route.tokens)


def why_not_there(hand: Hand, pawn: int, place: Place, first: Leg | None = None) -> Refusal:
    """Why a pawn that is free to move cannot end on `place`."""
    origin = standing(hand, first)[hand.colour][pawn]
    if hand.face is None:
        return Refusal(Reason.ZOOM_GOES_HOME)
    if place == origin:
        return Refusal(Reason.DID_NOT_MOVE)
    if place == START:
        return Refusal(Reason.NOT_INTO_START)
    if hand.face == "sorry" and (origin == START or not hand.forward_count):
        return Refusal(Reason.SORRY_NEEDS_OPPONENT)
    if origin == START and hand.enters:
        return Refusal(Reason.ENTERS_ON_EXIT)
    occupant = pawn_at(hand.pawns, Spot(place)) if isinstance(place, int) else None
    if hand.face == "11" and occupant and occupant.colour != hand.colour:
        return Refusal(Reason.SWITCH_FROM_TRACK)
    return _false_ride(hand, pawn, place, first) or _miscount(hand, pawn, place, first)


def standing(hand: Hand, first: Leg | None) -> Pawns:
    """The pawns after the `first` part of a split, once it is settled."""
    return first.after if first else hand.pawns


def _whole_counts(hand: Hand, pawn: int, first: Leg | None) -> list[Leg | Refusal]:
    if first:
        return [legs.forward(hand.board, first.after, hand.colour, pawn, SPLIT - first.count)]
    return list(attempts(hand, pawn))


def _why_stuck(hand: Hand, pawn: int, first: Leg | None) -> Refusal:
    return next(way for way in _whole_counts(hand, pawn, first) if isinstance(way, Refusal))


def _false_ride(hand: Hand, pawn: int, place: Place, first: Leg | None) -> Refusal | None:
    """Spot a right count followed by a slide or a portal that does not work for this pawn."""
    board = hand.board
    for leg in _whole_counts(hand, pawn, first):
        if isinstance(leg, Leg) and isinstance(leg.rest, int) and leg.rest == leg.target:
            if board.portals.get(leg.rest) == place:
                return Refusal(Reason.PORTAL_NEEDS_SLIDE)
            slide = board.slides.get(leg.rest)
            if slide and place in (slide[-1], board.portals.get(slide[-1])):
                own = board.slide_colour[leg.rest] == hand.colour
                return Refusal(Reason.OWN_SLIDE if own else Reason.ANOTHERS_SLIDE)
    return None


def _miscount(hand: Hand, pawn: int, place: Place, first: Leg | None) -> Refusal:
    board, colour, pawns = hand.board, hand.colour, standing(hand, first)
    origin = pawns[colour][pawn]
    ahead = board.to_home(colour, origin) - board.to_home(colour, place)
    behind = -ahead if ahead < 0 else board.size - ahead
    on_track = isinstance(origin, int) and isinstance(place, int)
    # On a loop every square is both ahead and behind: take the reading nearer to the face.
    clockwise = ahead % board.size if on_track else ahead
    if on_track and hand.forward_count and hand.back_count:
        went_back = abs(behind - hand.back_count) < abs(clockwise - hand.forward_count)
    elif on_track:
        went_back = behind + hand.forward_count < clockwise + hand.back_count
    else:
        went_back = ahead < 0 or (is_safe(origin) and isinstance(place, int))

    if not hand.forward_count and not went_back:
        passed = board.backward(colour, origin, hand.back_count)
        backed_in = not isinstance(place, int) and board.safety_entry[colour] in passed
        return Refusal(Reason.NO_BACKING_IN if backed_in else Reason.GOES_BACK)
    if went_back and origin != START:
        if not hand.back_count:
            return Refusal(Reason.GOES_FORWARD)
        if behind == hand.back_count:
            return Refusal(Reason.OWN_PAWN_THERE)
        return Refusal(Reason.WRONG_COUNT_BACK, counted=behind, needed=hand.back_count)
    if ahead <= 0:
        return Refusal(Reason.GOES_FORWARD if origin == START else Reason.MUST_TURN_IN)

    needed = SPLIT - first.count if first else hand.forward_count
    splitting = hand.face == "7" and not first and ahead < SPLIT
    if ahead == needed or splitting:
        leg = legs.forward(board, pawns, colour, pawn, ahead)
        if isinstance(leg, Refusal):
            return leg
        return Refusal(Reason.SPLIT_HAS_NO_PARTNER, counted=ahead, needed=SPLIT - ahead)
    if place == HOME and ahead < needed:
        return Refusal(Reason.NEEDS_EXACT_COUNT, needed=ahead)
    reason = Reason.SPLIT_WRONG_REST if first else Reason.WRONG_COUNT
    return Refusal(reason, counted=ahead, needed=needed)
