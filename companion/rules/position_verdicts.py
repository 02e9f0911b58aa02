"""Judges a whole position after a turn, when nobody says which pawn went where."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from companion.editions.model import Colour
from companion.rules.board import START, Place, spot_of
from companion.rules.journey_verdicts import judge_journey
from companion.rules.moves import Decision, Move, may_pass
from companion.rules.position import Pawn, Pawns, differences, layout
from companion.rules.refusal import Reason, Refusal

Journey = tuple[Pawn, Place]


def judge_result(decision: Decision, moves: Sequence[Move], after: Pawns) -> Refusal | None:
    """None if a move or a pass leads to `after`; otherwise the rule that was broken."""
    seen = layout(after)
    if any(layout(move.after) == seen for move in moves):
        return None
    changes = differences(decision.pawns, after)
    if not changes:
        return None if may_pass(decision, moves) else Refusal(Reason.MUST_MOVE)
    for step in changes:
        if step.path[0] == decision.ice:
            own_pawn = step.colour in decision.movers and step.path[-1] != START
            return Refusal(Reason.ICED if own_pawn else Reason.ICE_IN_THE_WAY, colour=step.colour)
    own = [step for step in changes if step.colour in decision.movers]
    if not own:
        return Refusal(Reason.NOT_YOUR_PAWN, colour=changes[0].colour)

    # A pawn that went back to Start was bumped, so only the others travelled.
    arrivals = [(step.colour, step.path[-1]) for step in own if step.path[-1] != START]
    if not arrivals:
        return Refusal(Reason.NOT_INTO_START)
    most, whole = 2 if decision.card.splits else 1, decision.card.forward
    if len(arrivals) > most:
        return Refusal(Reason.TOO_MANY_MOVED, needed=most)
    readings = [
        [(pawn, place) for pawn, (_, place) in zip(pawns, order, strict=True)]
        for pawns in permutations([Pawn(step.colour, step.pawn) for step in own], len(arrivals))
        for order in permutations(arrivals)
        if [pawn.colour for pawn in pawns] == [colour for colour, _ in order]
    ]
    readings.sort(key=lambda journeys: sum(abs(_length(decision, each)) for each in journeys))
    verdicts = [_follow(decision, moves, journeys) for journeys in readings]
    fits = [move for verdict in verdicts if not isinstance(verdict, Refusal) for move in verdict]
    if fits:
        nearest = min(fits, key=lambda move: len(differences(move.after, after)))
        return _what_was_missed(decision, nearest, after)
    lengths = [_length(decision, journey) for journey in readings[0]]
    if len(lengths) == 2 and min(lengths) > 0 and sum(lengths) != whole:
        return Refusal(Reason.SPLIT_WRONG_TOTAL, counted=sum(lengths), needed=whole)
    return next(verdict for verdict in verdicts if isinstance(verdict, Refusal))


def _length(decision: Decision, journey: Journey) -> int:
    (colour, number), place = journey
    origin = decision.pawns[colour][number]
    return decision.board.to_home(colour, origin) - decision.board.to_home(colour, place)


def _follow(
    decision: Decision, moves: Sequence[Move], journeys: list[Journey]
) -> tuple[Move, ...] | Refusal:
    (pawn, place), *rest = journeys
    fits = judge_journey(decision, moves, pawn, spot_of(pawn.colour, place))
    if isinstance(fits, Refusal):
        return fits
    if not rest:
        whole = tuple(move for move in fits if len(move.legs) == 1)
        first = fits[0].legs[0]
        return whole or Refusal(Reason.SPLIT_UNFINISHED, first.count, decision.left_after(first))
    verdict: tuple[Move, ...] | Refusal = Refusal(Reason.TOO_MANY_MOVED, needed=1)
    pawn, place = rest[0]
    for move in fits:
        if len(move.legs) > 1 and isinstance(verdict, Refusal):
            verdict = judge_journey(
                decision, moves, pawn, spot_of(pawn.colour, place), move.legs[0]
            )
    return verdict


def _what_was_missed(decision: Decision, move: Move, after: Pawns) -> Refusal:
    """The first step of `move` that `after` does not show, or a pawn that moved for no reason."""
    surplus: dict[Colour, Counter[Place]] = {
        colour: Counter(places) - Counter(move.after[colour]) for colour, places in after.items()
    }
    for step in move.steps:
        left_behind = step.path[0] in surplus[step.colour]
        if step.kind == "slide" and left_behind:
            return Refusal(Reason.MUST_SLIDE)
        if step.kind == "teleport" and left_behind:
            return Refusal(Reason.MUST_TELEPORT)
        if (
            step.kind == "switched"
            and surplus[step.colour]
            and step.path[-1] not in after[step.colour]
        ):
            return Refusal(Reason.MUST_SWITCH_BOTH, colour=step.colour)
        if step.kind == "bump" and after[step.colour].count(START) < move.after[step.colour].count(
            START
        ):
            return Refusal(Reason.MUST_BUMP, colour=step.colour)
    stray = next((colour for colour, places in surplus.items() if places), decision.player)
    return Refusal(Reason.NOT_TOUCHED, colour=stray)
