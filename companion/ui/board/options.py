"""Paints every choice on the board at once: from which pawn, to where, and what it hits."""

from collections.abc import Sequence

from companion.dialogue.prompt import Choice
from companion.rules.board import HOME, Spot, spot_of
from companion.rules.pawn_moves import Leg
from companion.rules.position import Pawn, Pawns
from companion.ui.board import trail
from companion.ui.board.geometry import Geometry
from companion.ui.kit import art, theme
from companion.ui.kit.painter import Painter
from companion.ui.kit.theme import Rgba

_ACCENTS = (theme.VIOLET, theme.TEAL, theme.PINK, theme.SLATE)
# More arrows than this across the middle would hide one another.
_MOST_FLIGHTS = 4


def accents(choices: Sequence[Choice]) -> dict[Pawn, Rgba]:
    """A colour for each pawn that may move. Its arrows have it on the board and on the tiles."""
    pawns = dict.fromkeys(pawn for choice in choices for pawn in choice.pawns)
    return {pawn: _ACCENTS[at % len(_ACCENTS)] for at, pawn in enumerate(pawns)}


def paint_under_pawns(p: Painter, g: Geometry, choices: Sequence[Choice]) -> None:
    inks = accents(choices)
    for leg in _single_legs(choices):
        for step in leg.steps:
            if step.kind in ("slide", "dash") and step.colour == leg.colour:
                trail.band(p, g, step, inks[leg.mover])
    for leg in _single_legs(choices):
        trail.paint_under_pawns(p, g, [step for step in leg.steps if step.kind == "bump"])


def paint_over_pawns(p: Painter, g: Geometry, choices: Sequence[Choice], pawns: Pawns) -> None:
    inks, taken = accents(choices), trail.taken_squares(g, pawns)
    if any(choice.legs[1:] for choice in choices):
        _number_the_way(p, g, choices, pawns)
        return
    legs, labels = _single_legs(choices), []
    is_crowded = sum(leg.action in trail.FLIGHTS for leg in legs) > _MOST_FLIGHTS
    flown = ("enter",) if is_crowded else trail.FLIGHTS
    for leg in legs:
        ink, rest = inks[leg.mover], g.seat(leg.mover, leg.rest)
        for step in leg.steps:
            if step.kind in trail.WALKS:
                ends = (g.seat(leg.mover, step.path[at]).centre for at in (0, -1))
                top = trail.hop(p, g, next(ends), next(ends), ink)
                labels.append((top, art.signed(leg.count, back=leg.action == "back"), ink))
            elif step.kind in (leg.action, "teleport") and step.kind in flown:
                trail.flight(p, g, step, ink)
        if leg.rest != leg.origin:
            if rest.centre not in taken or leg.rest == HOME:
                art.ghost_pawn(p, *rest, leg.colour)
            if leg.rest != HOME:
                trail.target_ring(p, g, rest.centre, ink)
    for choice in choices:
        for target in () if choice.legs else choice.targets:
            centre = g.centre(target.colour, pawns[target.colour][target.number])
            trail.target_ring(p, g, centre, theme.INK)
    for centre, text, ink in labels:
        art.count(p, centre, g.pawn_radius * 0.95, text, ink, theme.WHITE)


def _single_legs(choices: Sequence[Choice]) -> list[Leg]:
    return [choice.legs[0] for choice in choices if len(choice.legs) == 1]


def _number_the_way(p: Painter, g: Geometry, choices: Sequence[Choice], pawns: Pawns) -> None:
    """For a split: number the squares ahead of each pawn, unless two rows of numbers would meet."""
    inks, taken = accents(choices), trail.taken_squares(g, pawns)
    legs = sorted((leg for choice in choices for leg in choice.legs), key=lambda leg: leg.count)
    furthest = {leg.mover: leg for leg in legs if leg.origin == pawns[leg.colour][leg.pawn]}
    numbered: set[Spot] = set()
    for pawn, leg in furthest.items():
        way = {spot_of(leg.colour, place) for place in leg.steps[0].path[1:]}
        if numbered.isdisjoint(way):
            trail.numbers(p, g, leg.steps[0], taken, inks[pawn])
            numbered |= way
