"""Paints the parts of the panel beside the board."""

from dataclasses import replace
from functools import partial

from companion.dialogue.inputs import RealFace
from companion.dialogue.prompt import Choice, Stage
from companion.language.message import Message
from companion.table.events import Scene
from companion.ui.board.drawing import paint_pawns
from companion.ui.board.geometry import Geometry
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.rows import paint_row
from companion.ui.kit.widgets import Look, TileArt
from companion.words.cards import meaning
from companion.words.choices import Caption
from companion.words.phrases import Mark


def header(
    p: Painter, box: Box, look: Look, scene: Scene, hint: Message | None, badge: bool
) -> None:
    words = box.inset(12, 3)
    if badge:
        frame, words = words.cut_left(46, 12)
        art.pawn(p, frame.centre, 20, scene.prompt.colour, halo=True)
    height = 56 if p.width(hint, 16) <= words.w else 68
    top, bottom = Box.around(words.centre, words.w, min(words.h, height)).cut_top(30)
    p.text(scene.prompt.title, top, 26, look.ink, bold=True, align="left")
    p.text(hint, bottom, 18, look.ink, align="left")


def choice_art(choice: Choice) -> TileArt:
    caption = choice.caption

    def draw(p: Painter, box: Box, look: Look) -> None:
        if choice.is_distance:
            _distance(p, box.inset(6, 4), caption, look)
        elif choice.colour is None:
            picture, detail = partial(_large_mark, caption.marks[0]), caption.detail
            widgets.pictured(picture, caption.label, detail if box.w > 250 else None)(p, box, look)
        elif box.w > 250:
            _wide_choice(p, box.inset(12, 6), choice, look)
        else:
            _narrow_choice(p, box.inset(7, 5), choice, look)

    return draw


def real_face(choice: Choice, spins: bool) -> TileArt:
    def draw(p: Painter, box: Box, _look: Look) -> None:
        if isinstance(choice.then, RealFace):
            art.face(p, box.inset(10), choice.then.face, spins)

    return draw


def allowance(p: Painter, box: Box, look: Look) -> None:
    frame, words = box.inset(6).cut_top(box.h * 0.42)
    p.icon("ruling", frame.centre, 34, look.ink)
    p.text(Message("allow-anyway"), words, 17, look.ink, bold=True)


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
    if len(latest) == 1 and scene.prompt.face:
        top, bottom = inside.cut_top(inside.h * 0.44, 6)
        frame, words = top.cut_left(top.h * 0.72, 14)
        _face_picture(p, frame, scene)
        p.text(latest[0].title, words, 26, look.ink, bold=True, align="left")
        if latest[0].marks[0].icon == "pass":
            p.text(latest[0].detail, bottom, 21, theme.GOLD, align="left")
        else:
            strip, words = bottom.cut_top(44, 4)
            art.marks(p, strip.inset(0, 2), latest[0].marks)
            p.text(latest[0].detail, words, 19, theme.MIST, align="left")
    elif latest:
        for slot, row in zip(inside.rows(len(latest)), latest, strict=True):
            paint_row(p, slot, replace(row, marks=row.marks[:1]), look, size=min(slot.h / 60, 1.15))
    else:
        icon = "button" if scene.prompt.stage is Stage.DRAW else "cards"
        picture = art.icon_picture(icon, theme.SLATE, theme.GOLD)
        words_below, above = inside.cut_bottom(64)
        picture(p, above.inset(10))
        steps = scene.names.message("play.first-steps")
        p.text(steps, words_below, 20, theme.MIST)


def suspense(p: Painter, box: Box, scene: Scene) -> None:
    """Fills the panel while everyone is watching the board."""
    p.rect(box, theme.DUSK)
    p.icon("burst", box.centre, 220, theme.SLATE)
    if scene.state.phase == "over":
        p.icon("crown", box.centre, 110, theme.GOLD)
    else:
        p.glyph("?", box.centre, 120, theme.GOLD)


def face_meaning(p: Painter, box: Box, scene: Scene) -> None:
    p.rect(box, theme.DUSK)
    names, inside = scene.names, box.inset(8, 6)
    text = meaning(names, names.board.cards[scene.prompt.face])
    if scene.state.phase == "token":
        text = names.message("play.token-space")
    if box.w < 150:
        frame, words = inside.cut_top(inside.h * 0.45, 2)
        p.text(text, words.inset(-4, 0), 14, theme.WHITE)
    else:
        frame, words = inside.inset(4, 6).cut_left(inside.h * 0.62, 12)
        p.text(text, words, 21, theme.WHITE, align="left")
    _face_picture(p, frame, scene)


def aimed_pieces(scene: Scene, p: Painter, g: Geometry) -> None:
    """What the lens shows: the pawns, and the held one hovering over its square."""
    prompt = scene.prompt
    paint_pawns(p, g, prompt.pawns)
    if prompt.aim:
        art.pawn(p, g.centres[prompt.aim], g.pawn_radius * 0.62, prompt.colour, halo=True)


def _face_picture(p: Painter, box: Box, scene: Scene) -> None:
    art.face(p, box, scene.prompt.face, scene.names.board.edition.spins)


def _large_mark(mark: Mark, p: Painter, box: Box) -> None:
    art.mark(p, box.centre, min(box.side, 60), mark)


def _choice_pawn(p: Painter, box: Box, choice: Choice) -> None:
    radius = box.side * 0.44
    assert choice.colour is not None
    art.pawn(p, box.centre, radius, choice.colour)
    if choice.letter:
        corner = box.centre[0] + radius * 0.75, box.centre[1] + radius * 0.55
        art.letter_badge(p, corner, max(radius * 0.5, 11), choice.letter)


def _wide_choice(p: Painter, box: Box, choice: Choice, look: Look) -> None:
    frame, words = Box.around(box.centre, box.w, min(box.h, 96)).cut_left(64, 16)
    _choice_pawn(p, frame, choice)
    title, rest = words.cut_top(30)
    detail, strip = rest.cut_top(21, 4)
    p.text(choice.caption.label, title, 25, look.ink, bold=True, align="left")
    p.text(choice.caption.detail, detail, 16, look.soft_ink, align="left")
    art.marks(p, strip.cut_top(31)[0], choice.caption.marks)


def _narrow_choice(p: Painter, box: Box, choice: Choice, look: Look) -> None:
    top, words = box.cut_top(36)
    frame, strip = top.cut_left(38, 10)
    _choice_pawn(p, frame, choice)
    pictures = choice.caption.marks
    # With much to show, the count gives way: the label has it too.
    crowded = len(pictures) > 2 and pictures[0].icon in ("forward", "back")
    art.marks(p, strip.inset(0, 3), pictures[crowded:])
    if box.w < 120:  # where it stands matters most, and the pictures tell the rest
        p.text(choice.caption.detail, words, 14, look.ink, align="left")
        return
    title, detail = words.cut_top(
        22 if p.width(choice.caption.label, 15, bold=True) < words.w else 35
    )
    p.text(choice.caption.label, title, 19, look.ink, bold=True, align="left")
    p.text(choice.caption.detail, detail.inset(0, -1.5), 15, look.soft_ink, align="left", top=True)


def _distance(p: Painter, box: Box, caption: Caption, look: Look) -> None:
    strip, words = box.cut_bottom(25)
    detail, number = words.cut_bottom(19)
    p.text(caption.label, number, 50, look.ink, bold=True)
    p.text(caption.detail, detail, 15, look.soft_ink)
    art.marks(p, strip, caption.marks, centred=True)
