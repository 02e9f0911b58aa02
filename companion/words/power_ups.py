"""Where Fire and Ice are, and where they go."""

from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.board import Place, Spot
from companion.rules.game import Entry
from companion.rules.moves import Decision, Move
from companion.rules.position import Pawns, pawn_at
from companion.rules.power_ups import PowerUps
from companion.rules.turns import State
from companion.words.landmarks import landmark
from companion.words.names import Names
from companion.words.phrases import Mark, Row


def placing_row(names: Names, entry: Entry, before: State) -> Row:
    """For an entry in which a power-up was moved, or left alone."""
    power, step = entry.kind, entry.steps[0] if entry.steps else None
    title = names.about(before.turn, "recap-placing", power=power, moved=step is not None)
    pawn = (step.colour, step.path[0]) if step and step.kind != "thaw" else None
    detail = _where(names, power, pawn) if step else None
    return Row((Mark(power),), title, detail)


def power_up_rows(names: Names, spots: dict[str, Spot | None], pawns: Pawns) -> list[Row]:
    rows = []
    for power, spot in spots.items():
        pawn = pawn_at(pawns, spot) if spot else None
        detail = _where(names, power, (pawn.colour, spot.place) if pawn and spot else None)
        rows.append(Row((Mark(power),), Message("power-up", power=power), detail))
    return rows


def power_up_spots(state: State) -> dict[str, Spot | None]:
    return state.power_ups.spots(state.pawns) if state.power_ups else {}


def power_ups_moved(before: State, after: State) -> bool:
    old, new = before.power_ups, after.power_ups
    return bool(old and new and (old.ice, old.fire) != (new.ice, new.fire))


def fire_goes_out(names: Names, decision: Decision, move: Move) -> Row | None:
    """What the hand has to do, if the move bumps the pawn that has Fire or takes it Home."""
    if decision.fire is None or PowerUps(fire=decision.fire).after(move.steps).fire:
        return None
    return Row((Mark("fire"),), names.message("fire-goes-out.title"))


def _where(names: Names, power: str, pawn: tuple[Colour, Place] | None) -> Message:
    if pawn is None:
        return names.message("power-up-in-the-middle", power=power)
    return names.about(pawn[0], "power-up-on", power=power, place=landmark(names.board, pawn[1]))
