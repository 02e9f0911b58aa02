"""Paints the tile of each choice, to be read from across a table."""

from collections.abc import Sequence
from functools import partial

from companion.dialogue.inputs import RealFace
from companion.dialogue.prompt import Choice
from companion.dialogue.selection import Unplayable
from companion.table.events import Scene
from companion.ui.board import framing
from companion.ui.board.geometry import between
from companion.ui.board.little_map import LittleMap
from companion.ui.board.options import accents
from companion.ui.board.trail import WALKS
from companion.ui.board.view import BoardView
from companion.ui.kit import art, card_art, theme, widgets
from companion.ui.kit.layout import Box, Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.widgets import Look, TileArt
from companion.ui.screens.playing.panel import captioned
from companion.words.choices import Caption
from companion.words.moves import PLACINGS
from companion.words.names import Names
from companion.words.phrases import Mark

# More than these would bury the pawn that is to move.
_MOST_TARGETS = 4
_WIDE = 250
_BAND = 24


class Places:
    """Paints choices as places: a map of the board and, where there is room, how the move ends."""

    def __init__(self, board: BoardView, scene: Scene) -> None:
        self._board, self._whole, self._pawns = board, board.geometry, scene.prompt.pawns
        self._choices, self._held = scene.prompt.choices, scene.state.power_ups
        self._inks = accents(self._choices)

    def arranged(self, slots: Sequence[Box]) -> list[Box]:
        """A slot for each choice, so that the tiles lie roughly as their pawns do on the board."""
        choices = [choice for choice in self._choices if not choice.for_grown_ups]
        order = list(range(len(choices)))
        # A split's counts stay in their order, and so do groups of moves.
        if all(len(choice.legs) == 1 or not choice.pawns[1:] for choice in choices):
            places = {at: self._place(choices[at]) for at in order if choices[at].pawns}
            placed = sorted(places, key=lambda at: places[at][1])
            across = sum(slot.y == slots[0].y for slot in slots)
            rows = (placed[at : at + across] for at in range(0, len(placed), across))
            others = [at for at in order if at not in places]
            order = [
                at for row in rows for at in sorted(row, key=lambda at: places[at][0])
            ] + others
        return [slots[order.index(index)] for index in range(len(choices))]

    def paint(self, choice: Choice, p: Painter, box: Box, look: Look) -> None:
        frame, spare = box, None
        if box.w > _WIDE:
            frame, spare = box.cut_left(min(box.h, box.w / 2))
        elif box.h > box.w * 1.3:
            frame, spare = box.cut_top(box.w)
        little = LittleMap(self._whole, frame.inset(2), self._pawns)
        steps = [step for leg in choice.legs for step in leg.steps]
        targets = choice.targets if len(choice.targets) <= _MOST_TARGETS else ()
        little.paint(p, choice.pawns, steps, self._inks, targets)
        self._paint_counts(p, little, choice)
        if spare and box.w > _WIDE:
            self._paint_ending(p, spare.inset(6), choice, look)
        elif spare:
            events = [mark for mark in choice.caption.marks if not mark.count or not choice.legs]
            if choice.caption.warning:
                events.append(Mark("warning"))
            art.marks(p, Box.around(spare.centre, spare.w - 8, 34), events, centred=True)
        elif choice.caption.warning:
            art.mark(p, little.g.box.at(0.5, 0.76), little.radius * 1.8, Mark("warning"))
        if not choice.legs and not spare:
            strip = Box.around(little.g.box.centre, little.g.box.w * 0.62, little.radius * 2.6)
            art.marks(p, strip, choice.caption.marks, centred=True)
        if choice.caption.warning:
            p.rect(box, theme.PINK, rim=4)

    def _place(self, choice: Choice) -> Point:
        pawn = (choice.targets if choice.legs and choice.targets else choice.pawns)[0]
        return self._whole.centre(pawn.colour, self._pawns[pawn.colour][pawn.number])

    def _paint_counts(self, p: Painter, little: LittleMap, choice: Choice) -> None:
        """The count of each leg goes in the map's open middle, in the colour of its arrow."""
        walks = [leg for leg in choice.legs if leg.action in WALKS]
        walks.sort(key=lambda leg: little.place_of(leg.mover))
        (x, y), radius = little.g.box.centre, little.radius * (1.15 if walks[1:] else 1.45)
        for at, leg in enumerate(walks):
            centre = x + (at - (len(walks) - 1) / 2) * radius * 2.3, y
            text = art.signed(leg.count, back=leg.action == "back")
            art.count(p, centre, radius, text, self._inks[leg.mover], theme.WHITE)
        for leg in choice.legs:
            if leg.action in PLACINGS:
                beside = little.inside(little.place_of(leg.mover), 2)
                art.power_up(p, beside, little.radius, leg.action)
            elif leg.action == "switch" and leg.victim:
                middle = between(little.place_of(leg.mover), little.place_of(leg.victim), 0.5)
                art.mark(p, little.inside(middle, 1.6), little.radius * 2, Mark("switch"))

    def _paint_ending(self, p: Painter, box: Box, choice: Choice, look: Look) -> None:
        caption = choice.caption
        box = _above_any_warning(p, box, caption)
        if caption.detail and not caption.warning:
            lines = 2 if p.width(caption.detail, 17, bold=True) > box.w else 1
            words, box = box.cut_bottom(20 * lines, 2)
            p.text(caption.detail, words, 18, look.ink, bold=True)
        if len(choice.legs) != 1:
            _large_marks(caption.marks, p, box)
            return
        leg = choice.legs[0]
        rest = self._whole.centre(leg.colour, leg.rest)
        held = self._held and self._held.after(leg.steps[:1] if leg.action in PLACINGS else ())
        pane = framing.arrival(self._whole, framing.Shot(self._pawns, leg.steps), box, rest)
        self._board.close_up.paint_pane(p, pane, held)


def plain_art(caption: Caption) -> TileArt:
    def draw(p: Painter, box: Box, look: Look) -> None:
        detail = caption.detail if box.w > _WIDE else None
        widgets.pictured(partial(_large_marks, caption.marks), caption.label, detail)(p, box, look)

    return draw


def real_face(choice: Choice, names: Names) -> TileArt:
    def draw(p: Painter, box: Box, look: Look) -> None:
        if isinstance(choice.then, RealFace | Unplayable):
            card = names.card(choice.then.face)
            card_art.decided(p, box.inset(6), card, spins=names.board.edition.spins)
        else:
            captioned(choice.caption.marks[0].icon, choice.caption.label)(p, box, look)

    return draw


def dash_art(choice: Choice) -> TileArt:
    def draw(p: Painter, box: Box, look: Look) -> None:
        frame, words = _above_any_warning(p, box, choice.caption).inset(14, 6).cut_left(68, 16)
        art.power_up(p, frame.centre, min(frame.side / 2, 34), "fire")
        words = Box.around(words.centre, words.w, min(words.h, 78))
        title, strip = words.cut_top(min(38, words.h * 0.52), 2)
        p.text(choice.caption.label, title, 30, look.ink, bold=True, align="left")
        art.marks(p, strip, choice.caption.marks)

    return draw


def _above_any_warning(p: Painter, box: Box, caption: Caption) -> Box:
    if caption.warning:
        band, box = box.cut_bottom(_BAND, 3)
        p.rect(band.inset(3, 0).shifted(0, -3), theme.PINK, 10)
        p.text(caption.warning, band.inset(7, 1).shifted(0, -3), 18, theme.WHITE, bold=True)
    return box


def _large_marks(marks: Sequence[Mark], p: Painter, box: Box) -> None:
    art.marks(p, Box.around(box.centre, box.w, min(box.side / 1.1, 72)), marks, centred=True)
