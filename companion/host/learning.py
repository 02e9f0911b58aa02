"""How far a learner has got, judged from what they have been told."""

from collections.abc import Sequence

from companion.rules.seats import Seat

# This topic is noted once for each game that a learner has had a real share of.
GAME = "game"
GAMES_TO_LEARN = 3
# Nobody has learnt the game without having moved, chosen, and reached their Safety Zone.
BASICS = ("move", "choice", "safe")


def is_new_learner(seat: Seat) -> bool:
    return seat.talk == "teach" and not seat.level and not seat.told


def is_ready_to_move_on(told: Sequence[str]) -> bool:
    """Whether someone at Teach has played enough to be offered less talk."""
    return told.count(GAME) >= GAMES_TO_LEARN and all(topic in told for topic in BASICS)
