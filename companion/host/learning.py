"""How far a learner has got, judged from what they have been told."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.host.memory import GAME, GAMES_TO_LEARN
from companion.rules.game import Game
from companion.rules.seats import Seat, Setup

# Nobody has learnt the game without having moved, chosen, and reached their Safety Zone.
BASICS = ("move", "choice", "safe")


def is_new_learner(seat: Seat) -> bool:
    return seat.is_learning and not seat.told


def is_ready_to_move_on(told: Sequence[str]) -> bool:
    """Whether someone at Teach has played enough to be offered less talk."""
    return told.count(GAME) >= GAMES_TO_LEARN and all(topic in told for topic in BASICS)


def taking_over(game: Game, seat: Seat) -> Seat:
    """The seat for a change of hands. What was told to its last holder was not told to them."""
    old = game.setup.find(seat.colour)
    if old and old.holder == seat.holder:
        return seat
    return replace(seat, told_here=0, listening_from=len(game.entries))


def taught_afresh(game: Game, setup: Setup) -> Setup:
    """The game's new set-up, in which anyone whose level of talk has changed begins again."""
    for seat in setup.seats:
        if (old := game.setup.find(seat.colour)) and old.talk != seat.talk:
            afresh = replace(seat, told=(), told_here=0, listening_from=len(game.entries))
            setup = setup.with_seat(afresh)
    return setup
