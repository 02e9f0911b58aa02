"""Touches on the screen's board: a tap picks a move, and a journey that is entered is judged."""

from dataclasses import replace

from companion.dialogue.choosing import is_decided, narrowed
from companion.dialogue.inputs import Drag, Play, Tap
from companion.dialogue.prompt import Choice, Prompt, Stage
from companion.dialogue.selection import Deciding
from companion.language.message import Message
from companion.rules.board import HOME, START, Spot, spot_of
from companion.rules.journey_verdicts import judge_journey, judge_pawn, richest_route
from companion.rules.moves import Decision, Move, legal_moves
from companion.rules.pawn_moves import by_ruling
from companion.rules.position import Pawn, layout, pawn_at
from companion.rules.refusal import Reason, Refusal
from companion.words.choices import Caption
from companion.words.landmarks import place_name
from companion.words.names import Names
from companion.words.phrases import Mark, Phrase
from companion.words.power_ups import fire_goes_out
from companion.words.reasons import explain


def touch(names: Names, decision: Decision, deciding: Deciding, gesture: Tap | Drag) -> Deciding:
    deciding = replace(deciding, is_praised=False, anyway=None, is_on_the_glass=False)
    if decision.card.places:
        return _place(names, decision, deciding, gesture)
    if isinstance(gesture, Drag):
        holding = _pick_up(names, decision, deciding, gesture.pawn)
        return _aim(holding, gesture.spot) if gesture.pawn.colour in decision.movers else holding
    near = gesture.near
    if (
        not deciding.held
        and not deciding.hidden
        and (picked := _picked(decision, deciding, gesture))
    ):
        return picked
    if deciding.held:
        if near and _changes_mind(decision, deciding, near, gesture.spot):
            return _pick_up(names, decision, deciding, near)
        return _aim(deciding, gesture.spot)
    movable = {move.legs[deciding.part].mover for move in deciding.moves}
    may_be_a_target = near is None or (
        decision.card.takes_opponent and near.colour not in decision.movers
    )
    if len(movable) == 1 and may_be_a_target and not deciding.hidden:
        # Only one pawn can be meant, so the tap is where it went.
        return _aim(_pick_up(names, decision, deciding, *movable), gesture.spot)
    if near is None:
        return replace(deciding, refusal=names.message("touch-pawn-first"))
    return _pick_up(names, decision, deciding, near)


def aiming(names: Names, decision: Decision, deciding: Deciding, prompt: Prompt) -> Prompt:
    """A square is smaller than a finger, so the aim can be nudged before it is judged."""
    held, aim = deciding.held, deciding.aim
    assert held is not None
    assert aim is not None

    def choice(id: str, icon: str, then: Deciding | Play) -> Choice:
        return Choice(Caption(Message(id), marks=(Mark(icon),)), then)

    back, on = (_aim(deciding, decision.board.nudged(held.colour, aim, way)) for way in (-1, 1))
    if deciding.refusal:
        verdict = choice("try-again", "again", _empty_handed(deciding))
    else:
        verdict = choice("aim-here", "target", _judged(names, decision, deciding, held, aim))
    choices = verdict, choice("nudge-back", "arrow", back), choice("nudge-on", "arrow", on)
    question = names.message("aim")
    speech = Phrase(place_name(decision.board, aim.place)), Phrase(question)
    return replace(
        prompt, stage=Stage.AIM, hint=question.detail, speech=speech, choices=choices, aim=aim
    )


def _picked(decision: Decision, deciding: Deciding, tap: Tap) -> Deciding | None:
    """Narrow the choice to the moves that a tap points at: an exact end, or another pawn."""
    part, pawns = deciding.part, decision.standing(deciding.first)
    under = tap.near if tap.spot.place == START else pawn_at(pawns, tap.spot)

    def ends_there(move: Move) -> bool:
        leg = move.legs[part]
        return tap.spot in (spot_of(leg.colour, leg.target), spot_of(leg.colour, leg.rest))

    def counts_to_there(move: Move) -> bool:
        return tap.spot == spot_of(move.legs[part].colour, move.legs[part].target)

    def moves_it(move: Move) -> bool:
        leg = move.legs[part]
        # Pawns in Start are all alike.
        is_its_colour = under is not None and under.colour == leg.colour
        return is_its_colour and tap.spot == spot_of(leg.colour, leg.origin)

    movers = {move.legs[part].mover for move in deciding.moves}
    if len(movers) == 1 and not is_decided(deciding):
        for test in (counts_to_there, ends_there):
            if fits := tuple(filter(test, deciding.moves)):
                return narrowed(decision, deciding.calmed(), fits)
    asked: Deciding | None = deciding
    while asked and asked.part == part:
        fits = tuple(filter(moves_it, asked.moves))
        if len(fits) == len(asked.moves):
            return None  # it is the pawn in hand
        if fits:
            return narrowed(decision, asked.calmed(), fits)
        asked = asked.earlier
    return None


def _place(names: Names, decision: Decision, deciding: Deciding, gesture: Tap | Drag) -> Deciding:
    """A power-up goes on the pawn that is touched, or dragged to."""
    pawn = gesture.near if isinstance(gesture, Tap) else pawn_at(decision.pawns, gesture.spot)
    fits = tuple(move for move in legal_moves(decision) if move.legs[0].mover == pawn)
    if fits and fits[0].legs[0].action != "thaw":
        return narrowed(decision, deciding.earlier or deciding.calmed(), fits)
    reason = Reason.ICE_NEEDS_OPPONENT if decision.card.power == "ice" else Reason.FIRE_NEEDS_OWN
    return replace(deciding, refusal=explain(names, decision, Refusal(reason)))


def _empty_handed(deciding: Deciding) -> Deciding:
    while deciding.held and deciding.earlier:
        deciding = deciding.earlier
    return deciding.calmed()


def _pick_up(names: Names, decision: Decision, deciding: Deciding, pawn: Pawn) -> Deciding:
    base = _empty_handed(deciding)
    verdict = judge_pawn(decision, legal_moves(decision), pawn, base.first)
    if not isinstance(verdict, Refusal):
        return replace(base, moves=verdict, held=pawn, earlier=base)
    reason = explain(names, decision, verdict)
    if verdict.reason is Reason.NOT_YOUR_PAWN:
        return replace(deciding, refusal=reason)
    return replace(base, held=pawn, refusal=reason, earlier=base)


def _aim(deciding: Deciding, spot: Spot) -> Deciding:
    calm = deciding.calmed()
    return replace(calm, aim=spot, earlier=deciding.earlier if deciding.aim else calm)


def _changes_mind(decision: Decision, deciding: Deciding, near: Pawn, spot: Spot) -> bool:
    """Whether a tap by one of the player's own pawns picks it up, or says "I landed there"."""
    assert deciding.held is not None
    place = decision.standing(deciding.first)[near.colour][near.number]
    if near.colour not in decision.movers or spot != spot_of(near.colour, place) or place == HOME:
        return False
    if near == deciding.held or place == START or deciding.refusal:
        return True
    verdict = judge_journey(decision, legal_moves(decision), deciding.held, spot, deciding.first)
    if not isinstance(verdict, Refusal):
        return False
    miscounted = verdict.counted and abs(verdict.counted - verdict.needed) == 1
    return verdict.reason is not Reason.OWN_PAWN_THERE and not miscounted


def _judged(
    names: Names, decision: Decision, deciding: Deciding, pawn: Pawn, spot: Spot
) -> Deciding | Play:
    moves = legal_moves(decision)
    fits = judge_journey(decision, moves, pawn, spot, deciding.first)
    if isinstance(fits, Refusal):
        anyway = _overruled(decision, deciding, pawn, spot)
        return replace(deciding, refusal=explain(names, decision, fits), anyway=anyway)
    earlier, first = _empty_handed(deciding), fits[0].legs[0]
    if not deciding.first and all(len(move.legs) > 1 and move.legs[0] == first for move in fits):
        return replace(
            earlier, moves=fits, first=first, is_praised=deciding.hidden, earlier=earlier
        )
    if len({layout(move.after) for move in fits}) == 1:
        fits = (richest_route(moves, fits[0]),)
    keeps_fire = not fire_goes_out(names, decision, fits[0])
    if deciding.hidden and len(fits) == 1 and keeps_fire and _is_all_done(fits[0], spot):
        return Play(fits[0], is_praised=True)
    return replace(narrowed(decision, earlier, fits), is_praised=deciding.hidden)


def _is_all_done(move: Move, touched: Spot) -> bool:
    """Whether the real board is right once the pawn stands where the player touched."""
    *earlier, last = move.legs
    moves_others = any(step.kind in ("bump", "switched") for step in move.steps)
    slid_earlier = any(leg.rest != leg.target for leg in earlier)
    return touched.place == last.rest and not moves_others and not slid_earlier


def _overruled(decision: Decision, deciding: Deciding, pawn: Pawn, spot: Spot) -> Deciding | None:
    if spot.owner not in (None, pawn.colour):
        return None
    leg = by_ruling(decision.board, decision.standing(deciding.first), *pawn, spot.place)
    move = Move((deciding.first, leg) if deciding.first else (leg,))
    return Deciding((move,), earlier=deciding.calmed())
