"""Fire and Ice: where they are, the moves that they bring, and what Ice does to any other move."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from companion.editions.model import Colour
from companion.rules import pawn_moves
from companion.rules.board import HOME, START, Board, Place, Spot, spot_of
from companion.rules.pawn_moves import Leg
from companion.rules.position import Action, Pawn, Pawns, Step, moved, pawn_at
from companion.rules.refusal import Reason, Refusal

_ICED = Refusal(Reason.ICED)


class PowerUps(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Which pawn has Ice, and which has Fire. With None, it is in the middle."""

    ice: Pawn | None = None
    fire: Pawn | None = None
    # Fire has dashed in this turn.
    dashed: bool = False

    def on(self, pawns: Pawns) -> "PowerUps":
        """The power-ups in that position. One whose pawn cannot hold it goes to the middle."""
        ice, fire = (place_of(pawn, pawns) for pawn in (self.ice, self.fire))
        return PowerUps(
            self.ice if isinstance(ice, int) else None,
            self.fire if may_burn(fire) else None,
            self.dashed,
        )

    def spots(self, pawns: Pawns) -> dict[str, Spot | None]:
        """The spots of "ice" and "fire", as an onlooker sees them. None is the middle."""
        held = {"ice": self.ice, "fire": self.fire}
        return {
            name: spot_of(pawn.colour, pawns[pawn.colour][pawn.number]) if pawn else None
            for name, pawn in held.items()
        }

    def after(self, steps: Iterable[Step]) -> "PowerUps":
        """The power-ups once those steps have been made."""
        now = self
        for step in steps:
            pawn = Pawn(step.colour, step.pawn)
            if step.kind in ("ice", "thaw"):
                now = replace(now, ice=pawn if step.kind == "ice" else None)
            elif step.kind == "fire":
                now = replace(now, fire=pawn)
            elif step.kind == "dash":
                now = replace(now, dashed=True)
            # A pawn that a split bumps may be out again by its end, so every step is looked at.
            if pawn == now.fire and not may_burn(step.path[-1]):
                now = replace(now, fire=None)
            if pawn == now.ice and not isinstance(step.path[-1], int):
                now = replace(now, ice=None)
        return now


def place_of(pawn: Pawn | None, pawns: Pawns) -> Place | None:
    """Where a pawn stands. None if there is no pawn, or its colour has left."""
    return pawns[pawn.colour][pawn.number] if pawn and pawn.colour in pawns else None


def may_burn(place: Place | None) -> bool:
    """Whether a pawn there can have Fire: it is on the track or in a Safety Zone."""
    return place not in (None, START, HOME)


def brings_fire_home(fire: Pawn | None, steps: Iterable[Step]) -> bool:
    """Whether the steps take Fire's pawn Home. One that is bumped on the way has lost its Fire."""
    ends = (step.path[-1] for step in steps if (step.colour, step.pawn) == fire)
    return next((place for place in ends if not may_burn(place)), None) == HOME


def ice_placings(pawns: Pawns, team: tuple[Colour, ...], ice: int | None) -> Iterator[Leg]:
    """Each way to move Ice: to a rival's pawn on the track, or off the one on square `ice`."""
    for colour, places in pawns.items():
        for number, place in enumerate(places):
            if place == ice:
                yield _placing("thaw", Pawn(colour, number), pawns)
            elif colour not in team and isinstance(place, int):
                yield _placing("ice", Pawn(colour, number), pawns)


def fire_placings(pawns: Pawns, team: tuple[Colour, ...], fire: Pawn | None) -> Iterator[Leg]:
    """Each way to move Fire: to another of the team's pawns that may have it."""
    for colour in team:
        for number, place in enumerate(pawns[colour]):
            if may_burn(place) and (colour, number) != fire:
                yield _placing("fire", Pawn(colour, number), pawns)


def dash(board: Board, pawns: Pawns, fire: Pawn) -> Leg | Refusal | None:
    """Take Fire's pawn to the next corner, or refuse if its own colour blocks it.

    None unless there is a corner ahead of it on the track, before its Safety Zone.
    """
    origin = pawns[fire.colour][fire.number]
    if not isinstance(origin, int):
        return None
    count = min((corner - origin - 1) % board.size + 1 for corner in board.corner.values())
    path = board.forward(fire.colour, origin, count)
    if not isinstance(path[-1], int):
        return None
    return pawn_moves.walk(board, pawns, "dash", count, Step("dash", *fire, (origin, *path)))


def past_ice(
    leg: Leg | Refusal, ice: int, pawns: Pawns, mover: tuple[Colour, int]
) -> Leg | Refusal:
    """A leg that was worked out as if there were no Ice, as it is with Ice on that square.

    It is refused if the mover has Ice, or would stop on that square. A slide passes the iced pawn
    by. There must be a pawn on the square.
    """
    if pawns[mover[0]][mover[1]] == ice:
        return _ICED
    if isinstance(leg, Refusal):
        return leg
    iced = pawn_at(pawns, Spot(ice))
    assert iced is not None
    for step in leg.steps:
        if step.path[-1] == ice:
            reason = Reason.ICE_IN_THE_WAY if step is leg.steps[0] else Reason.ICE_ENDS_THE_SLIDE
            return Refusal(reason, colour=iced.colour)
    if leg.after[iced.colour][iced.number] == ice:
        return leg
    steps = tuple(step for step in leg.steps if (step.colour, step.pawn) != iced)
    return replace(leg, steps=steps, after=moved(leg.after, *iced, ice))


def _placing(action: Action, pawn: Pawn, pawns: Pawns) -> Leg:
    return Leg(action, 0, (Step(action, *pawn, (pawns[pawn.colour][pawn.number],)),), pawns)
