"""Why the rules refuse something."""

from companion.language.message import Message
from companion.rules.journey_verdicts import why_no_move
from companion.rules.moves import Decision, legal_moves
from companion.rules.refusal import Refusal
from companion.words.names import Names, card_key

_MOST_REASONS = 2


def explain(names: Names, decision: Decision, refusal: Refusal) -> Message:
    other = refusal.colour or decision.player
    return names.message(
        f"reason-{refusal.reason.name.lower().replace('_', '-')}",
        face=card_key(decision.card),
        player=names.player(decision.player),
        other=names.player(other),
        colour=names.colour(other),
        count=refusal.counted,
        needed=refusal.needed,
    )


def reasons_for_passing(decision: Decision) -> tuple[Refusal, ...]:
    """Those worth telling, for a player who has no move."""
    return why_no_move(decision)[:_MOST_REASONS]


def reasons_to_pass(names: Names, decision: Decision) -> list[Message]:
    """Why there is no move; nothing if there is one."""
    if legal_moves(decision):
        return []
    return [explain(names, decision, refusal) for refusal in reasons_for_passing(decision)]
