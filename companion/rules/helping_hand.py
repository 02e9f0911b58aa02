"""The helping hand: a privilege or two that one sentence explains. The cards are never touched."""

from collections.abc import Collection
from typing import Literal

from msgspec.structs import replace

from companion.editions.model import Colour
from companion.person import Hand
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawns, replay
from companion.rules.refusal import Reason, Refusal

# Being shown only one's two best moves; needing no exact count for Home; and a shield.
Privilege = Literal["best-two", "any-home", "shield"]
# From the least help to the most. `tools.benchmarks.helping_hand` measures each step.
LADDER: dict[Hand, tuple[Privilege, ...]] = {
    "light": ("any-home",),
    "usual": ("any-home", "best-two"),
    "strong": ("shield", "best-two"),
}


def past_shields(leg: Leg | Refusal, shielded: Collection[Colour], pawns: Pawns) -> Leg | Refusal:
    """A leg that was worked out as if nobody had a shield, as it is when those colours do.

    It is refused if it would switch with such a pawn, or stop on one. A slide passes them by.
    """
    if isinstance(leg, Refusal):
        return leg
    hits = [x for x in leg.steps if x.kind in ("bump", "switched") and x.colour in shielded]
    if not hits:
        return leg
    stops = {step.path[-1] for step in leg.steps if step.kind != "bump"}
    for hit in hits:
        if hit.path[0] in stops:
            reason = Reason.OWN_PAWN_THERE if hit.colour == leg.colour else Reason.SHIELDED
            return Refusal(reason, colour=hit.colour)
    steps = tuple(step for step in leg.steps if step not in hits)
    return replace(leg, steps=steps, after=replay(pawns, steps))
