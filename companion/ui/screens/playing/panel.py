"""Paints the parts of the panel beside the board."""

from dataclasses import replace

from companion.dialogue.prompt import Stage
from companion.editions.model import Colour
from companion.language.message import Message
from companion.rules.position import Pawn
from companion.table.events import Scene
from companion.ui.board.drawing import paint_pawns
from companion.ui.board.geometry import Geometry
from companion.ui.board.little_map import LittleMap
from companion.ui.board.power_ups import paint_power_ups
from companion.ui.kit import art, card_art, theme
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.rows import paint_row
from companion.ui.kit.widgets import Look, TileArt
from companion.words.cards import meaning


def header(
    p: Painter, box: Box, look: Look, scene: Scene, hint: Message | None, badge: bool
) -> None:
    words = box.inset(10, 1)
    colour, mood = scene.prompt.colour, scene.robot_mood
    seat = scene.setup.seat(colour)
    is_robots_turn = seat.is_robot
    if mood and is_robots_turn and badge:
        frame, words = words.cut_left(54, 8)
        art.robot(p, frame.centre, 29, mood, colour)
    elif seat.animal and not is_robots_turn:
        frame, words = words.cut_left(54 if badge else 40, 8)
        bumped = {step.colour for step in scene.prompt.trail if step.kind == "bump"}
        if cheers := bool(bumped - set(scene.state.team_of(colour))):
            p.icon("burst", frame.centre, frame.w * 1.4, theme.GOLD)
        art.player(p, frame.centre, frame.w / 2, seat, cheers=cheers)
    elif badge:
        frame, words = words.cut_left(38, 8)
        art.pawn(p, frame.centre, 21, colour, halo=True)
    if scene.state.last_to_play:
        frame, words = words.cut_right(30, 4)
        p.icon("moon", frame.centre, 30, look.ink)
    elif mood and not is_robots_turn:
        frame, words = words.cut_right(46, 6)
        art.robot(p, frame.centre, 27, mood, _robots_colour(scene))
    height = 56 if p.width(hint, 16) <= words.w else 68
    words = Box.around(words.centre, words.w, min(words.h, height))
    top, bottom = words.cut_top(min(30, max(words.h - 38, 20)) if height > 56 else 30)
    top = top if hint else words
    p.text(scene.prompt.title, top, 26, look.ink, bold=True, align="left")
    p.text(hint, bottom, 18, look.ink, align="left")


def robots_turn(p: Painter, box: Box, scene: Scene) -> None:
    p.rect(box, theme.DUSK)
    frame, words = box.inset(14, 6).cut_left(box.h - 12, 14)
    art.robot(p, frame.centre, frame.side / 2, scene.robot_mood or "thinks", scene.prompt.colour)
    p.text(Message("play.robots-turn"), words, 40, theme.WHITE, bold=True, align="left")


def _robots_colour(scene: Scene) -> Colour | None:
    """None if there are several."""
    first, *others = (seat.colour for seat in scene.setup.seats if seat.is_robot)
    return None if others else first


def captioned(icon: str, label: Message) -> TileArt:
    """For a label of two lines."""

    def draw(p: Painter, box: Box, look: Look) -> None:
        frame, words = box.inset(6).cut_top(box.h * 0.42)
        p.icon(icon, frame.centre, 36, look.ink)
        p.text(label, words, 17, look.ink, bold=True)

    return draw


def news(p: Painter, box: Box, scene: Scene) -> None:
    """What just happened. It is flat and dark, so that nobody takes it for a button."""
    latest = scene.prompt.rows[0]
    fills = {"candace": theme.PINK, "crown": theme.VIOLET}
    p.rect(
        box,
        next(
            (fills[row.marks[0].icon] for row in latest if row.marks[0].icon in fills), theme.DUSK
        ),
    )
    inside, look = box.inset(12, 8), Look(theme.DUSK, theme.WHITE, theme.WHITE)
    if len(latest) == 1 and scene.prompt.face and box.h > 150:
        top, bottom = inside.cut_top(inside.h * 0.5, 4)
        frame, words = top.cut_left(top.h * (1 if scene.names.board.edition.spins else 0.72), 14)
        paint_card(p, frame, scene)
        p.text(latest[0].title, words, 26, look.ink, bold=True, align="left")
        if latest[0].marks[0].icon == "pass":
            p.text(latest[0].detail, bottom, 21, theme.GOLD, align="left")
        else:
            strip, words = bottom.cut_top(44, 4)
            art.marks(p, strip.inset(0, 2), latest[0].marks)
            p.text(latest[0].detail, words, 19, theme.MIST, align="left")
    elif latest or box.h < 150:
        latest = latest[-2:] if box.h < 150 else latest
        for slot, row in zip(inside.rows(len(latest) or 1), latest, strict=False):
            paint_row(p, slot, replace(row, marks=row.marks[:1]), look, size=min(slot.h / 60, 1.15))
    else:
        icon = "button" if scene.prompt.stage is Stage.DRAW else "cards"
        picture = art.icon_picture(icon, theme.SLATE, theme.GOLD)
        words_below, above = inside.cut_bottom(64)
        picture(p, above.inset(10))
        if scene.setup.for_points:
            steps = scene.names.message("play.first-card")
        elif scene.state.tracked:
            steps = scene.names.message("play.first-steps")
        else:
            steps = scene.names.message("just-deal.detail")
        p.text(steps, words_below, 20, theme.MIST)


def suspense(p: Painter, box: Box, scene: Scene) -> None:
    """Fills the panel while everyone is watching the board."""
    p.rect(box, theme.DUSK)
    p.icon("burst", box.centre, 220, theme.SLATE)
    if scene.state.phase == "over":
        p.icon("crown", box.centre, 110, theme.GOLD)
    elif scene.setup.seat(scene.prompt.colour).is_robot:
        art.robot(p, box.centre, 70, "thinks", scene.prompt.colour)
    else:
        p.glyph("?", box.centre, 120, theme.GOLD)


def card_in_hand(p: Painter, box: Box, scene: Scene) -> None:
    """The card, for a slot that no choice needs. A large slot says what it allows too."""
    p.rect(box, theme.DUSK)
    inside, names = box.inset(6), scene.names
    if box.w > 250:
        inside, words = inside.inset(6).cut_left(inside.h * 0.7, 12)
        card = scene.prompt.card or names.card(scene.prompt.face)
        p.text(meaning(names, card), words, 22, theme.WHITE, align="left")
    is_round = scene.prompt.card is not None and (
        scene.prompt.card.power or scene.prompt.card.zooms
    )
    paint_card(p, Box.around(inside.centre, min(inside.side, 96)) if is_round else inside, scene)


def move_on_the_map(p: Painter, box: Box, look: Look, scene: Scene, whole: Geometry) -> None:
    """Where on the board the close-up is."""
    prompt = scene.prompt
    switched = [Pawn(step.colour, step.pawn) for step in prompt.trail if step.kind == "switched"]
    little = LittleMap(whole, box.inset(2), prompt.pawns)
    little.paint(p, prompt.flashing, prompt.trail, switched)


def up_next(p: Painter, box: Box, look: Look, scene: Scene, icon: str) -> None:
    """The tile that deals the next card shows whose it will be."""
    colour, names = scene.prompt.presser, scene.names
    frame, words = box.inset(12, 8).cut_left(52, 10)
    art.player(p, frame.centre, 30, scene.setup.seat(colour))
    name, verb = words.cut_top(words.h * 0.45)
    p.text(names.player(colour), name, 24, look.ink, bold=True, align="left")
    frame, verb = verb.cut_left(34, 6)
    p.icon(icon, frame.centre, 34, look.ink)
    p.text(names.message("draw"), verb, 32, look.ink, bold=True, align="left")


def aimed_pieces(scene: Scene, p: Painter, g: Geometry) -> None:
    """What the lens shows: the pawns, and the held one hovering over its square."""
    prompt = scene.prompt
    paint_pawns(p, g, prompt.pawns)
    paint_power_ups(p, g, scene.state.power_ups, prompt.pawns)
    if prompt.aim and prompt.held:
        art.pawn(p, g.centres[prompt.aim], g.pawn_radius * 0.62, prompt.held.colour, halo=True)


def paint_card(p: Painter, box: Box, scene: Scene) -> None:
    card, names = scene.prompt.card, scene.names
    shown = card if card and card.power else names.card(scene.prompt.face)
    card_art.decided(p, box, shown, spins=names.board.edition.spins)
