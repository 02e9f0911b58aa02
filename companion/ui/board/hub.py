"""The middle of the board: the spinner, or the deck and its turned card."""

import math

from companion.editions.model import Face
from companion.table.timing import Clock
from companion.ui.board.geometry import between
from companion.ui.board.plan import Circle
from companion.ui.kit import art, card_art, icons, textures, theme
from companion.ui.kit.layout import VIEW, Box, Point
from companion.ui.kit.painter import Painter
from companion.ui.kit.tween import Tween, ease_in_out, ease_out
from companion.ui.kit.widgets import Painted
from companion.words.cards import pictures
from companion.words.names import Names
from companion.words.phrases import Mark

_DEGREES_A_SECOND = 900
# Longer than the table ever waits for the disk.
_WIND_UP_SECONDS = 2.0


class Hub(Painted):
    def __init__(self, circle: Circle, names: Names, clock: Clock) -> None:
        super().__init__(Box.around(circle.centre, circle.radius * 2))
        self._names, self._edition = names, names.board.edition
        self._wedges = self._edition.chance.all_faces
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
        return self._tween.running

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
                min(0.05 + seconds * 2, 0.2),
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
        size, cards = VIEW.pixels(radius * 0.96) * 2, list(map(self._names.card, self._wedges))
        p.disc(centre, radius, theme.INK)
        with p.transformed(centre, angle=self._angle):
            for tint in dict.fromkeys(map(card_art.tint, cards)):
                alike = tuple(at for at, card in enumerate(cards) if card_art.tint(card) == tint)
                p.stamp(textures.wedges(size, count, alike), centre, tint)
        at_rest = self.face if self._turned is None else None
        if at_rest:
            p.stamp(textures.wedges(size, count, (0,)), centre, theme.GOLD)
        for index, card in enumerate(cards):
            angle, share = self._angle + 360 * index / count - 90, min(0.2, 2.4 / count)
            place = icons.polar(*centre, radius * 0.82, angle)
            p.glyph(card_art.glyph(card), place, radius * share, theme.INK)
            # Every wedge but these goes forward, so only what is special is pictured.
            for mark in [each for each in pictures(card) if each.icon != "forward"][-1:]:
                art.mark(p, icons.polar(*centre, radius * 0.59, angle), radius * share, mark)
        if at_rest:
            card_art.wedge(p, centre, radius * 0.47, self._names.card(at_rest))
        else:
            p.disc(centre, radius * 0.47, theme.INK)
            p.icon("spinner", centre, radius * 0.6, theme.GOLD, self._angle)
        tip = centre[0], centre[1] - radius * 1.02
        p.icon("arrowhead", tip, radius * 0.24, theme.WHITE, 90)
        p.icon("arrowhead", tip, radius * 0.18, theme.INK, 90)

    def _paint_cards(self, p: Painter) -> None:
        """The card that is face up lies across the deck, and is most of the picture."""
        width = self.box.w * 0.68
        deck, pile = self.box.at(0.27, 0.5), self.box.at(0.65, 0.5)
        if not self.face:
            outline = Box.around(pile, width, width * card_art.TALL)
            p.rect(outline, theme.faded(theme.WHITE, 0.55), width * 0.12)
        with p.transformed(deck, scale=0.8):
            under = Box.around((deck[0], deck[1] + width * 0.05), width, width * card_art.TALL)
            card_art.blank(p, under, theme.WHITE)
            self._paint_card(p, deck, width, None)
        if self.face:
            self._paint_card(p, pile, width, self.face)
        if self._turned is not None:
            centre, half_turn = between(deck, pile, self._turned), math.pi * self._turned
            scale = 0.8 + 0.2 * self._turned + 0.2 * math.sin(half_turn)
            with p.transformed(centre, scale=scale, squeeze=abs(math.cos(half_turn))):
                self._paint_card(p, centre, width, self._coming if self._turned > 0.5 else None)

    def _paint_card(self, p: Painter, centre: Point, width: float, face: Face | None) -> None:
        box = Box.around(centre, width, width * card_art.TALL)
        if face:
            card_art.front(p, box, self._names.card(face))
        else:
            card_art.back(p, box, self._edition)

    def _paint_prize(self, p: Painter) -> None:
        centre, radius = self.box.centre, self.box.w / 2
        p.icon("burst", centre, radius * 2, theme.GOLD)
        art.mark(p, centre, radius * 1.2, Mark(self._prize))
