"""Why a suggested move is worth making, read from its steps."""

from companion.dialogue.names import Names, counted
from companion.rules.board import START, is_safe
from companion.rules.moves import Hand, Move
from companion.rules.position import all_home


def reason(names: Names, hand: Hand, move: Move | None) -> str:
    """The best thing about the move. Each sentence is true of it, whatever the expert saw."""
    if move is None:
        return "Staying put keeps your place."
    me, board, steps = hand.colour, hand.board, move.steps
    kinds = {step.kind for step in steps if step.colour == me}
    gain = sum(board.to_home(me, place) for place in hand.pawns[me])
    gain -= sum(board.to_home(me, place) for place in move.after[me])
    bumped = next(
        (step.colour for step in steps if step.kind == "bump" and step.colour != me), None
    )
    sheltered = any(is_safe(leg.rest) and not is_safe(leg.origin) for leg in move.legs)
    reasons = (
        (all_home(move.after[me]), f"This gets your last {names.pawn} Home!"),
        ("home" in kinds, f"This gets a {names.pawn} Home."),
        (sheltered, "This gets you into your Safety Zone."),
        (bumped, f"This bumps {names.player(bumped or me)} back to Start."),
        ("back" in kinds and gain > board.size / 2, "Going backward is a short cut Home!"),
        ("token" in kinds, "This earns you a token."),
        ("teleport" in kinds, "This takes you through the portal."),
        ("slide" in kinds, "This lands you on a slide."),
        (any(leg.origin == START for leg in move.legs), f"This gets a {names.pawn} out of Start."),
        (gain > 0, f"This gets you {counted(gain, 'space')} closer to Home."),
    )
    return next((text for applies, text in reasons if applies), "This does you the least harm.")
