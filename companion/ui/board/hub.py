"""The middle of the board: the spinner, or the deck and its turned card."""

import math

from companion.editions.model import Edition, Face
from companion.language.message import Message
from companion.rules.cards import PRINTED
from companion.table.timing import Clock
from companion.ui.board.plan import Circle
from companion.ui.kit import art, icons, textures, theme
from companion.ui.kit.layout import VIEW, Box
from companion.ui.kit.painter import Painter
from companion.ui.kit.tween import Tween, ease_in_out, ease_out
from companion.ui.kit.widgets import Painted
from companion.words.phrases import Mark

_DEGREES_A_SECOND = 900
# Longer than the table ever waits for the disk.
_WIND_UP_SECONDS = 2.0


class Hub(Painted):
    def __init__(self, circle: Circle, edition: Edition, clock: Clock) -> None:
        super().__init__(Box.around(circle.centre, circle.radius * 2))
        self._edition = edition
        self._wedges = edition.chance.all_faces
        self._tween = Tween(clock)
        self.face: Face | None = None
        # The icon of a zoom or a bonus that is being taken.
        self._prize = ""
        self._angle = 0.0
        # How far the card has come from the deck, from 0 to 1; None when nothing is moving.
        self._turned: float | None = None
        self._coming: Face | None = None

    @property
    def moving(self) -> bool:
        return self._turned is not None

    def show(self, face: Face | None, *, prize: str = "") -> None:
        if self.canvas.before.children and (face, prize, None) == (
            self.face,
            self._prize,
            self._turned,
        ):
            return
        self._tween.cancel()
        self.face, self._prize, self._turned, self._coming = face, prize, None, None
        if face in self._wedges:
            self._angle = self._angle_of(face)
        self.repaint()

    def set_off(self) -> None:
        """Start moving at the press, before the face is known."""
        start = self._angle

        def frame(progress: float) -> None:
            seconds = progress * _WIND_UP_SECONDS
            self._angle, self._turned = (
                start + seconds * _DEGREES_A_SECOND,
                min(0.05 + seconds, 0.2),
            )
            self.repaint()

        self._tween.start(_WIND_UP_SECONDS, frame)

    def come_to_rest(self, face: Face, seconds: float) -> None:
        start, lifted, self._coming = self._angle, self._turned or 0, face
        sweep = (self._angle_of(face) - start) % 360 + 360

        def frame(progress: float) -> None:
            self._angle = start + sweep * ease_out(progress)
            self._turned = lifted + (1 - lifted) * ease_in_out(min(progress * 1.4, 1))
            self.repaint()

        self._tween.start(seconds, frame)

    def stop(self) -> None:
        self._tween.cancel()

    def paint(self, p: Painter) -> None:
        if self._prize:
            self._paint_prize(p)
        elif self._edition.spins:
            self._paint_spinner(p)
        else:
            self._paint_cards(p)

    def _angle_of(self, face: Face) -> float:
        return -360 * self._wedges.index(face) / len(self._wedges)

    def _paint_spinner(self, p: Painter) -> None:
        centre, radius, count = self.box.centre, self.box.w / 2, len(self._wedges)
        size = VIEW.pixels(radius * 0.95) * 2
        at_rest = self.face is not None and not self.moving
        p.disc(centre, radius, theme.INK)
        with p.transformed(centre, angle=self._angle):
            p.stamp(textures.wedges(size, count, 1), centre, theme.WHITE)
        if at_rest:
            p.stamp(textures.wedges(size, count, count), centre, theme.GOLD)
        for index, face in enumerate(self._wedges):
            place = icons.polar(*centre, radius * 0.74, self._angle + 360 * index / count - 90)
            ink = theme.INK if PRINTED[face].forward else theme.PAINTS["red"].main
            p.glyph(art.face_glyph(face), place, radius * min(0.24, 2.7 / count), ink)
        p.disc(centre, radius * 0.53, theme.INK)
        if at_rest and PRINTED[self.face].bumps_from_start:
            p.word(Message("printed.sorry"), centre, radius * 0.3, theme.WHITE, radius)
        elif at_rest and self.face:
            p.glyph(art.face_glyph(self.face), centre, radius * 0.66, theme.WHITE)
        else:
            p.icon("again", centre, radius * 0.6, theme.GOLD, self._angle)
        tip = centre[0], centre[1] - radius * 0.99
        p.icon("arrowhead", tip, radius * 0.3, theme.CREAM, 90)
        p.icon("arrowhead", tip, radius * 0.23, theme.INK, 90)

    def _paint_cards(self, p: Painter) -> None:
        width = self.box.w * 0.47
        deck, pile = self.box.at(0.25, 0.5), self.box.at(0.76, 0.5)
        for depth in (6, 3, 0):
            art.card(p, Box.around((deck[0], deck[1] + depth), width, width * 1.4), None)
        if self.face:
            art.card(p, Box.around(pile, width, width * 1.4), self.face)
        else:
            p.rect(Box.around(pile, width, width * 1.4), theme.SAND, width * 0.13, rim=2)
        if self._turned is not None:
            centre = deck[0] + (pile[0] - deck[0]) * self._turned, deck[1]
            half_turn = math.pi * self._turned
            scale, squeeze = 1 + 0.45 * math.sin(half_turn), abs(math.cos(half_turn))
            with p.transformed(centre, scale=scale, squeeze=squeeze):
                face = self._coming if self._turned > 0.5 else None
                art.card(p, Box.around(centre, width, width * 1.4), face)

    def _paint_prize(self, p: Painter) -> None:
        centre, radius = self.box.centre, self.box.w / 2
        p.icon("burst", centre, radius * 2, theme.GOLD)
        art.mark(p, centre, radius * 1.2, Mark(self._prize))
