"""Paints the parts of the panel beside the board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from companion.dialogue.faces import meaning
from companion.dialogue.inputs import RealFace
from companion.dialogue.prompt import Choice, Mark, Row, Stage
from companion.table.events import Scene
from companion.ui.board.drawing import paint_pawns
from companion.ui.board.geometry import Geometry
from companion.ui.kit import art, theme, widgets
from companion.ui.kit.layout import Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look


def header(p: Painter, box: Box, look: Look, scene: Scene, hint: str, badge: bool) -> None:
    words = box.inset(12, 3)
    if badge:
        frame, words = words.cut_left(46, 12)
        art.pawn(p, frame.centre, 20, scene.prompt.colour, halo=True)
    height = 56 if p.width(hint, 16) <= words.w else 68
    top, bottom = Box.around(words.centre, words.w, min(words.h, height)).cut_top(30)
    p.text(scene.prompt.title, top, 26, look.ink, bold=True, align="left")
    p.text(hint, bottom, 18, look.ink, align="left")


def choice_face(choice: Choice) -> widgets.Face:
    def face(p: Painter, box: Box, look: Look) -> None:
        if choice.label.isdigit():
            _distance(p, box.inset(6, 4), choice, look)
        elif choice.colour is None:
            picture = partial(_large_mark, choice.marks[0])
            widgets.pictured(picture, choice.label, choice.detail if box.w > 250 else "")(
                p, box, look
            )
        elif box.w > 250:
            _wide_choice(p, box.inset(12, 6), choice, look)
        else:
            _narrow_choice(p, box.inset(7, 5), choice, look)

    return face


def real_face(choice: Choice, spins: bool) -> widgets.Face:
    def face(p: Painter, box: Box, _look: Look) -> None:
        if isinstance(choice.then, RealFace):
            art.face(p, box.inset(10), choice.then.face, spins)

    return face


def allowance(p: Painter, box: Box, look: Look) -> None:
    frame, words = box.inset(6).cut_top(box.h * 0.42)
    p.icon("ruling", frame.centre, 34, look.ink)
    p.text("Allow it anyway", words, 17, look.ink, bold=True)


def rows(p: Painter, box: Box, groups: Sequence[Sequence[Row]]) -> None:
    """The steps for the hand. A long split gets a column for each pawn."""
    p.rect(box, theme.CREAM)
    inside, flat = box.inset(10, 6), [row for group in groups for row in group]
    if len(groups) > 1 and len(flat) > 5:
        p.rect(Box.around(inside.centre, 2, inside.h - 8), theme.SAND, 0)
        for column, group in zip(inside.columns(len(groups), 14), groups, strict=True):
            for slot, row in zip(column.rows(max(map(len, groups))), group, strict=False):
                _row(p, slot, row, widgets.PAPER, size=0.76)
        return
    slots = Box.around(inside.centre, inside.w, min(inside.h, 92 * len(flat))).rows(len(flat))
    for slot, row in zip(slots, flat, strict=True):
        _row(p, slot, row, widgets.PAPER, size=min(slot.h / 54, 1.15))
    if len(groups) > 1:
        p.rect(Box(inside.x, slots[len(groups[0])].y - 1, inside.w, 2), theme.SAND, 0)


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
            _row(p, slot, replace(row, marks=row.marks[:1]), look, size=min(slot.h / 60, 1.15))
    else:
        icon = "button" if scene.prompt.stage is Stage.DRAW else "cards"
        picture = art.icon_picture(icon, theme.SLATE, theme.GOLD)
        words_below, above = inside.cut_bottom(64)
        picture(p, above.inset(10))
        steps = f"{scene.names.draw.title()}, move your real {scene.names.pawn}, then tap Done."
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
    face, inside = scene.prompt.face, box.inset(8, 6)
    text = meaning(scene.names, face) if face else f"Any {scene.names.pawn} goes straight Home"
    if scene.state.phase == "token":
        text = "You stopped on a token space"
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


def bubble_box(board: Box) -> Box:
    return Box.around(board.centre, board.w * 0.68, 116)


def refusal(p: Painter, box: Box, text: str) -> None:
    p.rect(box.shifted(0, 4), theme.faded(theme.INK, 0.35), 20)
    p.rect(box, theme.INK, 20)
    p.rect(box.inset(3), theme.GOLD, 17)
    frame, words = box.inset(14, 10).cut_left(44, 12)
    art.badge(p, frame.centre, 22, "repeat", theme.INK, theme.GOLD)
    p.text(text, words, 22, bold=True, align="left")


def _face_picture(p: Painter, box: Box, scene: Scene) -> None:
    art.face(p, box, scene.prompt.face, scene.names.board.edition.spins)


def _row(p: Painter, box: Box, row: Row, look: Look, size: float) -> None:
    side = min(44 * size, box.h - 4)
    frame, words = box.cut_left(side * min(1 + 0.55 * (len(row.marks) - 1), 2.1 * size), 10 * size)
    art.marks(p, Box.around(frame.centre, frame.w, side), row.marks)
    words = Box.around(words.centre, words.w, min(words.h, 70 * size))
    one_line = p.width(row.detail, 17 * size) <= words.w
    if one_line:
        words = Box.around(words.centre, words.w, min(words.h, 50 * size))
    title, detail = words.cut_top(min(28 * size, words.h * 0.55) if row.detail else words.h)
    p.text(row.title, title, 24 * size, look.ink, bold=True, align="left")
    p.text(row.detail, detail, 17 * size, look.soft_ink, align="left", top=True)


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
    p.text(choice.label, title, 25, look.ink, bold=True, align="left")
    p.text(choice.detail, detail, 16, look.soft_ink, align="left")
    art.marks(p, strip.cut_top(31)[0], choice.marks)


def _narrow_choice(p: Painter, box: Box, choice: Choice, look: Look) -> None:
    top, words = box.cut_top(36)
    frame, strip = top.cut_left(38, 10)
    _choice_pawn(p, frame, choice)
    pictures = choice.marks
    # With much to show, the count gives way: the label has it too.
    crowded = len(pictures) > 2 and pictures[0].icon in ("forward", "back")
    art.marks(p, strip.inset(0, 3), pictures[crowded:])
    if box.w < 120:  # where it stands matters most, and the pictures tell the rest
        p.text(choice.detail, words, 14, look.ink, align="left")
        return
    title, detail = words.cut_top(22 if p.width(choice.label, 15, bold=True) < words.w else 35)
    p.text(choice.label, title, 19, look.ink, bold=True, align="left")
    p.text(choice.detail, detail.inset(0, -1.5), 15, look.soft_ink, align="left", top=True)


def _distance(p: Painter, box: Box, choice: Choice, look: Look) -> None:
    strip, words = box.cut_bottom(25)
    detail, number = words.cut_bottom(19)
    p.text(choice.label, number, 50, look.ink, bold=True)
    p.text(choice.detail, detail, 15, look.soft_ink)
    art.marks(p, strip, choice.marks, centred=True)
