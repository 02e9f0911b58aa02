"""Why a suggested move is worth making, read from its steps."""

from companion.language.message import Message
from companion.rules.board import START
from companion.rules.moves import Decision, Move
from companion.rules.position import Pawns, all_home
from companion.rules.power_ups import brings_fire_home
from companion.words.names import Names


def tip(names: Names, decision: Decision, move: Move | None, *, wins: bool) -> Message:
    """The best thing about the move. Each sentence is true of it, whatever the expert saw."""
    if move is None:
        return names.message("tip-leave-it" if decision.card.power else "tip-stay")
    if decision.card.places:
        return names.about(move.legs[0].colour, f"tip-{move.legs[0].action}")
    ours, board, steps = decision.movers, decision.board, move.steps
    kinds = {step.kind for step in steps if step.colour in ours}

    def steps_left(pawns: Pawns) -> int:
        return sum(board.to_home(colour, place) for colour in ours for place in pawns[colour])

    gain = steps_left(decision.pawns) - steps_left(move.after)
    bumped = [step.colour for step in steps if step.kind == "bump" and step.colour not in ours]
    tips = (
        (all(all_home(move.after[colour]) for colour in ours), "tip-win"),
        (wins, "tip-goal"),
        (brings_fire_home(decision.fire, steps), "tip-bonus"),
        ("home" in kinds, "tip-home"),
        (any(leg.steps[0].reaches_safety for leg in move.legs), "tip-safe"),
        (bumped, "tip-bump"),
        ("back" in kinds and gain > board.size / 2, "tip-short-cut"),
        ("token" in kinds, "tip-token"),
        ("teleport" in kinds, "tip-portal"),
        ("slide" in kinds, "tip-slide"),
        (any(leg.origin == START for leg in move.legs), "tip-out"),
        (gain > 0, "tip-closer"),
    )
    id = next((id for applies, id in tips if applies), "tip-least-harm")
    return names.about(bumped[0] if bumped else decision.player, id, count=gain)
