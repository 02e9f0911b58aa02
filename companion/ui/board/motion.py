"""The animation that follows Done: each step in turn, then each token turned over."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.editions.default_words import character_name
from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.position import Pawn, Pawns, Step, replay
from companion.rules.power_ups import PowerUps
from companion.rules.turns import State
from companion.table.events import Scene
from companion.ui.board.drawing import paint_pawns, paint_tokens
from companion.ui.board.geometry import Geometry, arch, between
from companion.ui.board.power_ups import paint_power_ups, token_radius
from companion.ui.board.trail import WALKS, flight_bow
from companion.ui.kit import art, icons, theme
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.tween import ease_in_out, ease_out
from companion.words.moves import PLACINGS

_SECONDS = {
    "slide": 0.35,
    "teleport": 0.7,
    "zoom": 1.1,
    "token": 0.0,
    "home": 0.45,
    "bonus": 1.1,
    "bump": 0.7,
}


class Beat(NamedTuple):
    seconds: float
    tokens: dict[Colour, int]
    paint: Callable[[Painter, Geometry, float], None]


def seconds_for(step: Step) -> float:
    return min(0.12 * len(step.path), 1.0) if step.kind in WALKS else _SECONDS.get(step.kind, 0.45)


def beats(before: State, scene: Scene) -> list[Beat]:
    found, characters = list[Beat](), iter(scene.token_characters)
    for entry in scene.happened:
        found += beats_of_steps(before, entry.steps)
        if entry.token:
            busted = entry.token == "candace"
            paint = partial(_paint_token, entry.state.pawns, busted, next(characters))
            found.append(Beat(2.4 if busted else 1.3, before.tokens, paint))
        before = entry.state
    return found


def beats_of_steps(before: State, steps: Sequence[Step]) -> list[Beat]:
    found, pawns, held = [], before.pawns, before.power_ups
    for step in steps:
        if step.kind not in PLACINGS:
            paint = partial(_paint_step, pawns, held, step)
            found.append(Beat(seconds_for(step), before.tokens, paint))
        pawns = replay(pawns, [step])
        if held:
            held = held.after([step])
    return found


def paint_at(p: Painter, g: Geometry, timeline: Sequence[Beat], progress: float) -> None:
    time = progress * sum(beat.seconds for beat in timeline)
    for beat in timeline:
        if time < beat.seconds:
            paint_tokens(p, g, beat.tokens)
            beat.paint(p, g, time / beat.seconds)
            return
        time -= beat.seconds


def _paint_step(
    pawns: Pawns, held: PowerUps | None, step: Step, p: Painter, g: Geometry, progress: float
) -> None:
    pawn = Pawn(step.colour, step.pawn)
    is_burning = held is not None and held.fire == pawn
    paint_pawns(p, g, pawns, except_for=[pawn])
    paint_power_ups(p, g, held, pawns, besides="fire" if is_burning else "")
    x, y = paint_mover(p, g, step, progress)
    if is_burning:
        art.power_up(p, (x, y - g.pawn_radius * 1.7), token_radius(g), "fire")


def paint_mover(p: Painter, g: Geometry, step: Step, progress: float, alpha: float = 1) -> Point:
    """Paint a pawn part of the way through a step, and return where it is."""
    points = [g.seat(Pawn(step.colour, step.pawn), place).centre for place in step.path]
    start, end, lift, angle = points[0], points[-1], math.sin(math.pi * progress), 0.0
    lean = math.copysign(1, end[0] - start[0]) if abs(end[0] - start[0]) > 1 else 0
    if step.kind in WALKS:
        hops, share = divmod(progress * (len(points) - 1), 1)
        x, y = between(points[int(hops)], points[int(hops) + 1], ease_in_out(share))
        height = math.sin(math.pi * share)
        p.disc((x, y + g.pawn_radius * 0.7), g.pawn_radius * 0.55, theme.faded(theme.INK, 0.25))
        centre, scale = (x, y - g.pawn_radius * 0.7 * height), 1.05 + 0.2 * height
    elif step.kind == "slide":
        centre, scale, angle = between(start, end, progress**2), 1.1, -28 * lean * min(lift * 2, 1)
    elif step.kind == "dash":
        centre, scale, angle = between(start, end, ease_in_out(progress)), 1.1, 20 * lean * lift
        p.bar(start, centre, g.cell * 0.4, theme.faded(theme.ORANGE, 1 - progress**3))
    elif step.kind == "teleport":
        centre, scale = start if progress < 0.5 else end, abs(1 - 2 * progress)
        for portal in (start, end):
            with p.transformed(portal, angle=progress * 720, scale=0.5 + 0.5 * lift):
                art.badge(p, portal, g.pawn_radius * 2, "teleport", theme.VIOLET, theme.WHITE)
    elif step.kind == "home":
        centre, scale = end, 1 + 0.5 * lift
        for way in range(0, 360, 45):
            spark = icons.polar(*end, g.pen_radius * 1.4 * ease_out(progress), way)
            p.icon("star", spark, g.pawn_radius * 1.3, theme.faded(theme.ORANGE, 1 - progress**3))
    else:
        path = partial(arch, start, end, flight_bow(g, step))
        centre, scale = (
            path(ease_in_out(progress)),
            1 + (1.2 if step.kind in ("zoom", "bonus") else 0.6) * lift,
        )
        if step.kind == "bump":
            angle = 720 * ease_out(progress) * (lean or 1)
            with p.transformed(start, scale=0.4 + 0.6 * ease_out(progress)):
                p.icon("burst", start, g.pawn_radius * 5, theme.faded(theme.ORANGE, 1 - progress))
        if step.kind in ("zoom", "bonus"):
            for lag in range(1, 9):
                behind = path(ease_in_out(max(progress - lag * 0.04, 0)))
                p.icon(
                    "star",
                    behind,
                    g.pawn_radius * 2,
                    theme.faded(theme.ORANGE, 1 - lag / 9),
                    lag * 20,
                )
    with p.transformed(centre, scale=scale, angle=angle):
        art.pawn(p, centre, g.pawn_radius, step.colour, alpha=alpha)
    return centre


def _paint_token(
    pawns: Pawns, busted: bool, character: int | None, p: Painter, g: Geometry, progress: float
) -> None:
    paint_pawns(p, g, pawns)
    p.rect(g.box, theme.faded(theme.NIGHT, 0.82 * min(progress * 8, (1 - progress) * 10, 1)))
    centre, radius = g.box.at(0.5, 0.43), g.box.w * 0.2
    flip = min(progress / (0.22 if busted else 0.4), 1)
    if flip == 1:
        with p.transformed(centre, angle=progress * 40):
            p.icon("burst", centre, radius * 3.1, theme.GOLD if busted else theme.VIOLET)
        caption = Box.around(g.box.at(0.5, 0.85), g.box.w * 0.9, 60)
        title = Message("token-candace" if busted else "token-character")
        if character is not None:
            title = Message(
                "token-of", character=character_name(g.board.edition.characters[character])
            )
        p.text(title, caption, 42, theme.WHITE, bold=True)
    ringing = 9 * math.sin(progress * 40) * (1 - progress) if busted and flip == 1 else 0
    with p.transformed(centre, squeeze=abs(math.cos(math.pi * flip)), angle=ringing):
        if flip < 0.5:
            p.disc(centre, radius, theme.MIST)
            p.glyph("?", centre, radius * 1.3, theme.SLATE)
        elif busted:
            art.candace(p, centre, radius)
        else:
            art.token(p, centre, radius, character)
